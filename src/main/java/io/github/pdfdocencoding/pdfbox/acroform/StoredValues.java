package io.github.pdfdocencoding.pdfbox.acroform;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.pdfdocencoding.PdfStringException;
import io.github.pdfdocencoding.PdfTextString;
import io.github.pdfdocencoding.forms.FieldValue;
import io.github.pdfdocencoding.forms.format.Refusal;
import io.github.pdfdocencoding.forms.xml.RichText;
import io.github.pdfdocencoding.internal.Quote;
import io.github.pdfdocencoding.pdfbox.FieldType;
import io.github.pdfdocencoding.pdfbox.cos.Cos;
import io.github.pdfdocencoding.pdfbox.cos.Syntax;
import io.github.pdfdocencoding.pdfbox.format.Format;
import io.github.pdfdocencoding.pdfbox.format.Renderings;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.apache.pdfbox.cos.COSArray;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSNumber;
import org.apache.pdfbox.cos.COSStream;
import org.apache.pdfbox.cos.COSString;
import org.jspecify.annotations.Nullable;

/** Decodes what a field holds, strictly. Each error names the field. */
public final class StoredValues {
  private static final int LONGEST_STREAM = 64 << 20;

  private static final Pattern DECLARES_UTF_8 = Pattern.compile("(?i)<\\?xml[^>]*encoding=.utf-8");

  private StoredValues() {}

  /** Throws if a part of the name is undecodable. */
  public static void checkName(TerminalField field) throws IOException {
    if (field.name().indexOf(0xFFFD) >= 0) {
      for (Node part = field.node(); part != null; part = part.parent()) {
        if (part.dictionary().getDictionaryObject(COSName.T) instanceof COSString name) {
          text(field, name, "name");
        }
      }
    }
  }

  /** Returns the value that the PDF field holds, or else the one that only the XFA data holds. */
  public static FieldValue value(TerminalField field) throws IOException {
    FieldValue own = ownValue(field);
    FieldValue inXfa = field.isBlank(own) ? inXfa(field) : FieldValue.NONE;
    return field.isBlank(inXfa) ? own : inXfa;
  }

  /** Whether a field's value would go with the XFA. */
  public static boolean isOnlyInXfa(TerminalField field) {
    try {
      return !field.isBlank(inXfa(field)) && field.isBlank(ownValue(field));
    } catch (IOException e) {
      return false;
    }
  }

  /** Whether the XFA data holds something for a field that is not its value, such as a picture. */
  public static boolean differsInXfa(TerminalField field) {
    FieldValue current = field.current();
    if (field.xfa == null || field.xfa.data().isEmpty() || current == null) {
      return false;
    }
    if (field.type() != FieldType.TEXT) {
      FieldValue inXfa = inXfa(field);
      return !field.takesValues()
          || (!field.isBlank(inXfa)
              && !Set.copyOf(inXfa.texts()).equals(Set.copyOf(current.texts())));
    }
    String data = field.xfa.data().get(0);
    String own = String.join("", current.texts()).replaceAll("\\s", "");
    Format format = field.format();
    return !own.equals((format == null ? data : format.stored(data)).replaceAll("\\s", ""))
        && !own.equals(data.replaceAll("\\s", ""))
        && !Renderings.mayShow(data, own);
  }

  private static FieldValue inXfa(TerminalField field) {
    List<String> texts = field.xfa == null || !field.takesValues() ? List.of() : field.xfa.data();
    if (field.xfa == null || texts.isEmpty()) {
      return FieldValue.NONE;
    }
    if (field.hasStates()) {
      int button = field.xfa.buttonOn();
      return button < 0 ? FieldValue.NONE : state(OnStates.nameAt(field, button, texts.get(0)));
    }
    // A list that takes several choices may have them on the lines of one value.
    List<String> all = field.isChoice() ? texts.stream().flatMap(String::lines).toList() : texts;
    return all.size() == 1 ? new FieldValue.Text(all.get(0)) : new FieldValue.Multiple(all);
  }

  private static FieldValue ownValue(TerminalField field) throws IOException {
    FieldValue value = entry(field, COSName.V, "value");
    if (value instanceof FieldValue.None && field.hasStates()) {
      // Some programs tick a box without giving its field a value.
      for (Widget widget : field.widgets()) {
        COSName shown = widget.dictionary().getCOSName(COSName.AS);
        if (shown != null && !field.isBlank(state(shown))) {
          return state(shown);
        }
      }
    }
    // Beside an empty /V, rich text counts only where viewers would show it.
    if (field.type() == FieldType.TEXT
        && field.get(COSName.RV) != null
        && (value instanceof FieldValue.None
            || (field.isBlank(value) && field.has(FieldFlag.RICH_TEXT)))) {
      String plain = plainText(field);
      return plain.isBlank() ? value : new FieldValue.Text(plain);
    }
    return value;
  }

  private static String plainText(TerminalField field) throws IOException {
    COSBase rich = field.get(COSName.RV);
    try {
      // A stream may be an XML file, which names its own encoding.
      byte[] xml =
          rich instanceof COSStream stream ? Cos.read(stream, LONGEST_STREAM) : new byte[0];
      boolean utf8 =
          DECLARES_UTF_8
              .matcher(new String(xml, 0, Math.min(xml.length, 99), ISO_8859_1))
              .lookingAt();
      return RichText.ofString(utf8 ? new String(xml, UTF_8) : text(field, rich, "rich text"));
    } catch (Refusal e) {
      throw new IOException(
          "field " + Quote.of(field.name()) + ": its rich text cannot be read: " + e.getMessage());
    }
  }

  /** Returns /DV, or none if it is undecodable, as nothing depends on it. */
  public static FieldValue defaultValue(TerminalField field) {
    try {
      return entry(field, COSName.DV, "default value");
    } catch (IOException e) {
      return FieldValue.NONE;
    }
  }

  private static FieldValue entry(TerminalField field, COSName key, String what)
      throws IOException {
    COSBase value = field.takesValues() ? field.get(key) : null;
    if (value == null) {
      return FieldValue.NONE;
    }
    if (value instanceof COSArray array) {
      List<String> texts = new ArrayList<>();
      for (int i = 0; i < array.size(); i++) {
        texts.add(text(field, array.getObject(i), what));
      }
      return new FieldValue.Multiple(texts);
    }
    return value instanceof COSName name && field.hasStates()
        ? state(name)
        : new FieldValue.Text(text(field, value, what));
  }

  static FieldValue.State state(COSName name) {
    return FieldValue.State.ofBytes(name.getBytes());
  }

  private static String text(TerminalField field, @Nullable COSBase value, String what)
      throws IOException {
    try {
      if (value instanceof COSString string) {
        return PdfTextString.decodeStrict(string.getBytes());
      }
      if (value instanceof COSStream stream) {
        return PdfTextString.decodeStrict(Cos.read(stream, LONGEST_STREAM));
      }
    } catch (PdfStringException | IOException e) {
      String cause = e instanceof IOException ? "an unreadable stream" : e.getMessage();
      throw new IOException(
          "field " + Quote.of(field.name()) + ": " + cause + " of its " + what, e);
    }
    if (value instanceof COSName name) {
      return state(name).name();
    }
    if (value instanceof COSNumber number) {
      return digits(number);
    }
    throw new IOException("field " + Quote.of(field.name()) + ": its " + what + " is not text");
  }

  /** PDFBox keeps a real number's spelling, though it offers only a float. */
  static String digits(COSNumber number) {
    return new String(new Syntax(16).number(number).toBytes(), ISO_8859_1);
  }
}

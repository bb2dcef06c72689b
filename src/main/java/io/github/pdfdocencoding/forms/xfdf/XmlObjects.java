package io.github.pdfdocencoding.forms.xfdf;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static javax.xml.stream.XMLStreamConstants.CHARACTERS;
import static javax.xml.stream.XMLStreamConstants.END_ELEMENT;
import static javax.xml.stream.XMLStreamConstants.START_ELEMENT;

import io.github.pdfdocencoding.forms.annotation.Budget;
import io.github.pdfdocencoding.forms.annotation.Malformed;
import io.github.pdfdocencoding.forms.annotation.Numbers;
import io.github.pdfdocencoding.forms.annotation.PdfValue;
import io.github.pdfdocencoding.forms.annotation.Source;
import io.github.pdfdocencoding.forms.format.Limits;
import io.github.pdfdocencoding.forms.format.Refusal;
import io.github.pdfdocencoding.forms.xml.XmlCursor;
import io.github.pdfdocencoding.internal.Quote;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.Base64;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Acrobat's XML spelling of PDF objects, which an appearance has inside its Base64. */
final class XmlObjects {
  private static final HexFormat HEX = HexFormat.of().withUpperCase();

  private final XmlCursor cursor;
  private int count;

  private XmlObjects(XmlCursor cursor) {
    this.cursor = cursor;
  }

  /** Reads a document of one object. Its keys are not yet checked. */
  static PdfValue read(byte[] xml) throws Malformed, Refusal {
    try {
      // Bytes stand for themselves, as the data of a stream is no text.
      String text = new String(xml, ISO_8859_1).replaceFirst("^\u00EF\u00BB\u00BF", "");
      XmlCursor cursor = new XmlCursor(new StringReader(text));
      nextChild(cursor);
      return new XmlObjects(cursor).object();
    } catch (Refusal e) {
      throw Malformed.of(e);
    }
  }

  /** Moves to the next child element, or returns false at the end of the parent. */
  static boolean nextChild(XmlCursor cursor) throws Refusal {
    int event;
    while ((event = cursor.next()) != START_ELEMENT && event != END_ELEMENT) {}
    return event == START_ELEMENT;
  }

  /** Returns the text of the current element, which must have no children. */
  static String text(XmlCursor cursor) throws Malformed, Refusal {
    StringBuilder text = new StringBuilder();
    for (int event; (event = cursor.next()) != END_ELEMENT; ) {
      if (event == START_ELEMENT) {
        throw new Malformed("it holds the element " + Quote.of(cursor.name()) + ", not text");
      }
      if (event == CHARACTERS) {
        text.append(
            cursor.xml.getTextCharacters(), cursor.xml.getTextStart(), cursor.xml.getTextLength());
      }
    }
    return text.toString();
  }

  /** Acrobat writes some names in capitals. */
  static String attribute(XmlCursor cursor, String name) {
    for (int i = 0; i < cursor.xml.getAttributeCount(); i++) {
      if (cursor.attributeName(i).equalsIgnoreCase(name)) {
        return cursor.xml.getAttributeValue(i);
      }
    }
    return "";
  }

  /** Decodes the content of a data or string element. */
  static byte[] bytes(XmlCursor cursor) throws Malformed, Refusal {
    String encoding = attribute(cursor, "encoding").toLowerCase(Locale.ROOT);
    String value = attribute(cursor, "val");
    String text = value + text(cursor);
    return switch (encoding) {
      case "hex" -> hexadecimal(text);
      case "base64" -> base64(text);
      case "", "ascii" -> text.getBytes(text.chars().allMatch(c -> c < 256) ? ISO_8859_1 : UTF_8);
      default -> throw new Malformed("the encoding " + Quote.of(encoding) + " is unknown");
    };
  }

  static byte[] hexadecimal(String text) throws Malformed {
    try {
      return HEX.parseHex(withoutSpace(text));
    } catch (IllegalArgumentException e) {
      throw new Malformed("it is not hexadecimal");
    }
  }

  /** Takes a data URL too. */
  static byte[] base64(String text) throws Malformed {
    try {
      return Base64.getDecoder().decode(withoutSpace(text.substring(text.indexOf(',') + 1)));
    } catch (IllegalArgumentException e) {
      throw new Malformed("it is not Base64");
    }
  }

  private static String withoutSpace(String text) {
    return text.replace("\n", "").replace("\r", "").replace(" ", "").replace("\t", "");
  }

  private PdfValue object() throws Malformed, Refusal {
    Budget.checkObjects(++count);
    String element = cursor.name().toUpperCase(Locale.ROOT);
    return switch (element) {
      case "DICT", "STREAM" -> dictionary(element.equals("STREAM"));
      case "ARRAY" -> array();
      case "STRING" -> PdfValue.ofString(bytes(cursor));
      case "NAME" -> PdfValue.ofName(unescape(value()));
      case "BOOL" -> PdfValue.of(Boolean.parseBoolean(value()));
      case "INT", "FIXED" -> {
        String number = value().strip();
        yield PdfValue.of(Numbers.parse(number, 0, number.length()));
      }
      case "NULL" -> {
        value();
        yield PdfValue.NULL;
      }
      default -> throw new Malformed("the element " + Quote.of(element) + " is no PDF object");
    };
  }

  private String value() throws Malformed, Refusal {
    String value = attribute(cursor, "val");
    text(cursor);
    return value;
  }

  private PdfValue array() throws Malformed, Refusal {
    List<PdfValue> items = new ArrayList<>();
    while (nextChild(cursor)) {
      items.add(object());
    }
    return PdfValue.ofArray(items);
  }

  private PdfValue dictionary(boolean stream) throws Malformed, Refusal {
    Map<String, PdfValue> entries = new HashMap<>();
    byte[] data = {};
    boolean decoded = false;
    while (nextChild(cursor)) {
      if (cursor.name().equalsIgnoreCase("data")) {
        decoded = attribute(cursor, "mode").equalsIgnoreCase("filtered");
        data = bytes(cursor);
      } else {
        entries.put(unescape(attribute(cursor, "key")), object());
      }
    }
    if (decoded) {
      entries.remove("Filter");
      entries.remove("DecodeParms");
    }
    return stream ? PdfValue.ofStream(entries, data) : PdfValue.ofDictionary(entries);
  }

  /** Names have PDF's escapes for the bytes that XML could not hold. */
  private static String unescape(String name) {
    StringBuilder bytes = new StringBuilder(name.length());
    for (int i = 0; i < name.length(); i++) {
      boolean escape =
          name.charAt(i) == '#'
              && i + 2 < name.length()
              && HexFormat.isHexDigit(name.charAt(i + 1))
              && HexFormat.isHexDigit(name.charAt(i + 2));
      bytes.append(escape ? (char) HexFormat.fromHexDigits(name, i + 1, i + 3) : name.charAt(i));
      i += escape ? 2 : 0;
    }
    return bytes.toString();
  }

  /** Spells an object that has a key. */
  static byte[] write(String key, PdfValue object) throws Refusal {
    StringBuilder out = new StringBuilder();
    write(out, key, object);
    return out.toString().getBytes(ISO_8859_1);
  }

  private static void write(StringBuilder out, @Nullable String key, PdfValue object)
      throws Refusal {
    Limits.checkFileSize(out.length() + 2L * object.bytes().length);
    String element =
        switch (object.type()) {
          case BOOLEAN -> "BOOL";
          case NUMBER -> object.isInteger() ? "INT" : "FIXED";
          case DICTIONARY -> "DICT";
          default -> object.type().name();
        };
    out.append('<').append(element);
    if (key != null) {
      escape(out.append(" KEY=\""), key).append('"');
    }
    switch (object.type()) {
      case NULL -> out.append('>');
      case BOOLEAN, NUMBER -> out.append(" VAL=\"").append(object.token()).append("\">");
      case NAME -> escape(out.append(" VAL=\""), object.name()).append("\">");
      case STRING -> HEX.formatHex(out.append(" ENCODING=\"HEX\">"), object.bytes());
      case STREAM ->
          write(out.append(" DEFINE=\"\">"), "Length", PdfValue.of(object.bytes().length));
      case ARRAY, DICTIONARY -> out.append('>');
    }
    for (PdfValue item : object.items()) {
      write(out, null, item);
    }
    for (Map.Entry<String, PdfValue> entry : object.entries().entrySet()) {
      write(out, entry.getKey(), entry.getValue());
    }
    if (object.type() == Source.Type.STREAM) {
      HEX.formatHex(out.append("<DATA MODE=\"RAW\" ENCODING=\"HEX\">"), object.bytes());
      out.append("</DATA>");
    }
    out.append("</").append(element).append('>');
  }

  private static StringBuilder escape(StringBuilder out, String name) {
    for (int i = 0; i < name.length(); i++) {
      char c = name.charAt(i);
      if (c < ' ' || c > '~' || "#&<>\"".indexOf(c) >= 0) {
        out.append('#').append(HEX.toHexDigits((byte) c));
      } else {
        out.append(c);
      }
    }
    return out;
  }
}

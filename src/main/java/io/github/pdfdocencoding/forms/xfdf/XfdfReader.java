package io.github.pdfdocencoding.forms.xfdf;

import static javax.xml.stream.XMLStreamConstants.CHARACTERS;
import static javax.xml.stream.XMLStreamConstants.END_DOCUMENT;
import static javax.xml.stream.XMLStreamConstants.END_ELEMENT;
import static javax.xml.stream.XMLStreamConstants.PROCESSING_INSTRUCTION;
import static javax.xml.stream.XMLStreamConstants.START_ELEMENT;

import io.github.pdfdocencoding.forms.FieldValue;
import io.github.pdfdocencoding.forms.FileIds;
import io.github.pdfdocencoding.forms.FormField;
import io.github.pdfdocencoding.forms.IgnoredContent;
import io.github.pdfdocencoding.forms.format.Contents;
import io.github.pdfdocencoding.forms.format.Limits;
import io.github.pdfdocencoding.forms.format.Refusal;
import io.github.pdfdocencoding.forms.xml.RichText;
import io.github.pdfdocencoding.forms.xml.XmlCursor;
import io.github.pdfdocencoding.forms.xml.XmlDecoder;
import io.github.pdfdocencoding.internal.Quote;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Turns XFDF into form data. What could be a misplaced value is an error, never skipped. */
public final class XfdfReader {
  private static final Pattern FIELD_PART = Pattern.compile("(?i)fields?|value(-richtext)?");
  private static final Pattern HEXADECIMAL = Pattern.compile("(?:\\p{XDigit}{2})*+");

  /** Attributes that programs add to a field, and that cannot be meant as its value. */
  private static final Set<String> DESCRIPTIVE = Set.of("type", "flags", "id");

  private final XmlCursor cursor;
  private final Limits limits = new Limits();
  private final Contents contents = new Contents();
  private final List<FormField> fields = contents.fields;
  private final Set<IgnoredContent> ignored = contents.ignored;

  /** What our processing instruction last said. */
  private String hint = "";

  private @Nullable AnnotsReader annots;

  private XfdfReader(XmlCursor cursor) {
    this.cursor = cursor;
  }

  /** Takes the charset that the caller named, if any. */
  public static Contents read(byte[] bytes, @Nullable Charset charset) throws Refusal {
    XmlCursor cursor = new XmlCursor(new XmlDecoder(bytes, charset));
    try {
      return new XfdfReader(cursor).document();
    } catch (Refusal e) {
      throw cursor.locate(e);
    }
  }

  private Contents document() throws Refusal {
    if (!nextChild() || !cursor.name().equals("xfdf")) {
      throw new Refusal("not XFDF: the root element is " + Quote.of(cursor.name()));
    }
    boolean hasData = false;
    Refusal unknown = null;
    while (nextChild()) {
      String name = cursor.name();
      hasData |= name.equals("fields") || name.equals("annots") || name.equals("pages");
      switch (name) {
        case "fields" -> fields();
        case "f" -> {
          String href = cursor.attribute("href");
          contents.file = href == null ? null : limits.file(href);
          ignoreContent(IgnoredContent.OTHER);
        }
        case "ids" -> ids();
        case "annots" -> annots().read();
        case "add", "modify" -> {
          Refusal stray = cursor.locate(misplaced());
          if (annots().read()) {
            hasData = true;
          } else {
            ignored.add(IgnoredContent.OTHER);
            unknown = unknown == null ? stray : unknown;
          }
        }
        case "pages" -> ignoreContent(IgnoredContent.PAGES);
        default -> {
          if (FIELD_PART.matcher(name).matches()) {
            throw misplaced();
          }
          boolean script = name.endsWith("script");
          if (unknown == null && !script) {
            unknown = cursor.locate(misplaced());
          }
          IgnoredContent content = script ? IgnoredContent.SCRIPTS : IgnoredContent.OTHER;
          ignored.add(content);
          ignoreContent(content);
        }
      }
    }
    if (unknown != null && !hasData) {
      // With nothing else in the file, this was meant as the data.
      throw unknown;
    }
    while (cursor.next() != END_DOCUMENT) {}
    if (annots != null) {
      annots.finish();
    }
    return contents;
  }

  private AnnotsReader annots() {
    if (annots == null) {
      annots = new AnnotsReader(cursor, contents);
    }
    return annots;
  }

  private void ids() throws Refusal {
    byte[] original = hexadecimal("original");
    byte[] modified = hexadecimal("modified");
    if (original != null && modified != null) {
      contents.ids = limits.ids(FileIds.of(original, modified));
    } else if (cursor.xml.getAttributeCount() > 0) {
      ignored.add(IgnoredContent.OTHER);
    }
    ignoreContent(IgnoredContent.OTHER);
  }

  private byte @Nullable [] hexadecimal(String attribute) {
    String digits = cursor.attribute(attribute);
    boolean valid = digits != null && HEXADECIMAL.matcher(digits.strip()).matches();
    return digits != null && valid ? HexFormat.of().parseHex(digits.strip()) : null;
  }

  /** Moves to the next child element, or returns false at the end of the parent. */
  private boolean nextChild() throws Refusal {
    while (true) {
      int event = cursor.next();
      if (event == START_ELEMENT || event == END_ELEMENT) {
        return event == START_ELEMENT;
      }
      if (event == CHARACTERS && !cursor.xml.isWhiteSpace()) {
        throw new Refusal("text outside <value>: " + Quote.of(cursor.xml.getText().strip()));
      }
      if (event == PROCESSING_INSTRUCTION && cursor.xml.getPITarget().equals(XfdfKinds.TARGET)) {
        hint = String.valueOf(cursor.xml.getPIData()).strip();
      }
    }
  }

  /** Skips the current element, and reports it as {@code content} if it has children. */
  private void ignoreContent(IgnoredContent content) throws Refusal {
    int outside = cursor.depth() - 1;
    while (cursor.depth() > outside) {
      if (cursor.next() == START_ELEMENT) {
        ignored.add(content);
        // The fields of a template page are its own.
        if (content != IgnoredContent.PAGES && cursor.name().equalsIgnoreCase("field")) {
          throw misplaced();
        }
      }
    }
  }

  private Refusal misplaced() {
    return misplaced(cursor);
  }

  static Refusal misplaced(XmlCursor cursor) {
    return misplaced("element " + Quote.of(cursor.name()));
  }

  private static Refusal misplaced(String what) {
    return new Refusal(
        "the "
            + what
            + " does not belong here (XFDF has <fields><field name=\"...\"><value>, in lower case)");
  }

  private void fields() throws Refusal {
    Refusal stray = strayAttribute(0);
    int before = fields.size();
    while (nextChild()) {
      if (!cursor.name().equals("field")) {
        throw misplaced();
      }
      field(null, 1);
    }
    if (stray != null && fields.size() == before) {
      throw stray;
    }
  }

  private void field(@Nullable String parent, int depth) throws Refusal {
    String partial = cursor.attribute("name");
    if (partial == null) {
      throw new Refusal("a field has no name attribute");
    }
    String name = parent == null ? partial : parent + "." + partial;
    try {
      limits.node(name.length(), depth);
      content(name, depth);
    } catch (Refusal e) {
      throw e.in(name);
    }
  }

  private void content(String name, int depth) throws Refusal {
    Refusal stray = strayAttribute(1);
    int index = fields.size();
    List<String> texts = new ArrayList<>(1);
    List<String> rich = List.of();
    hint = "";
    while (nextChild()) {
      switch (cursor.name()) {
        case "value" -> texts.add(limits.value(value(texts.size())));
        case "value-richtext" -> {
          if (!rich.isEmpty()) {
            throw misplaced();
          }
          ignored.add(IgnoredContent.RICH_TEXT_FORMATTING);
          rich = List.of(limits.value(RichText.ofElement(cursor)));
        }
        case "field" -> {
          String own = hint;
          field(name, depth + 1);
          hint = own;
        }
        default -> throw misplaced();
      }
    }
    List<String> given = texts.isEmpty() ? rich : texts;
    if (stray != null && given.stream().allMatch(String::isEmpty)) {
      throw stray;
    }
    if (!given.isEmpty()) {
      fields.add(index, new FormField(name, XfdfKinds.value(given, hint)));
    } else if (fields.size() == index) {
      fields.add(new FormField(name, FieldValue.NONE));
    }
  }

  private String value(int earlier) throws Refusal {
    if (earlier > 0) {
      limits.entry();
    }
    Refusal stray = strayAttribute(0);
    String first = "";
    StringBuilder pieces = null;
    for (int event; (event = cursor.next()) != END_ELEMENT; ) {
      if (event == START_ELEMENT) {
        throw misplaced();
      }
      if (event == CHARACTERS && first.isEmpty()) {
        first = cursor.xml.getText();
      } else if (event == CHARACTERS) {
        pieces = pieces == null ? new StringBuilder(first) : pieces;
        cursor.appendText(pieces);
      }
    }
    if (stray != null && first.isEmpty()) {
      throw stray;
    }
    return pieces == null ? first : pieces.toString();
  }

  /** Notes unknown attributes, and returns what to throw if their element has no value. */
  private @Nullable Refusal strayAttribute(int known) {
    String stray = null;
    int count = cursor.xml.getAttributeCount();
    for (int i = 0; count > known && i < count; i++) {
      String attribute = cursor.attributeName(i);
      if (attribute.equals("name") || attribute.startsWith("xml")) {
        continue;
      }
      ignored.add(IgnoredContent.OTHER);
      boolean foreign = attribute.contains(":") && !attribute.endsWith(":value");
      if (!foreign
          && !DESCRIPTIVE.contains(attribute)
          && !cursor.xml.getAttributeValue(i).isEmpty()) {
        stray = attribute;
      }
    }
    return stray == null ? null : cursor.locate(misplaced("attribute " + Quote.of(stray)));
  }
}

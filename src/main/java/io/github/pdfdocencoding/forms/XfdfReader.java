package io.github.pdfdocencoding.forms;

import static javax.xml.stream.XMLStreamConstants.CHARACTERS;
import static javax.xml.stream.XMLStreamConstants.END_DOCUMENT;
import static javax.xml.stream.XMLStreamConstants.END_ELEMENT;
import static javax.xml.stream.XMLStreamConstants.PROCESSING_INSTRUCTION;
import static javax.xml.stream.XMLStreamConstants.START_ELEMENT;

import io.github.pdfdocencoding.internal.Quote;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Turns XFDF into form data. What could be a misplaced value is an error, never skipped. */
final class XfdfReader {
  private final XmlCursor cursor;
  private final Limits limits = new Limits();
  private final List<FormField> fields = new ArrayList<>();
  private final Set<IgnoredContent> ignored = EnumSet.noneOf(IgnoredContent.class);
  private @Nullable String file;

  /** What our processing instruction last said. */
  private String hint = "";

  private XfdfReader(XmlCursor cursor) {
    this.cursor = cursor;
  }

  static FormData read(byte[] bytes) throws FormDataException {
    XmlCursor cursor = new XmlCursor(new XmlDecoder(bytes));
    try {
      return new XfdfReader(cursor).document();
    } catch (FormDataException e) {
      throw e.at(cursor.position());
    }
  }

  private FormData document() throws FormDataException {
    if (!nextChild() || !cursor.name().equals("xfdf")) {
      throw new FormDataException("not XFDF: the root element is " + Quote.of(cursor.name()));
    }
    while (nextChild()) {
      switch (cursor.name()) {
        case "fields" -> fields();
        case "f" -> {
          String href = cursor.attribute("href");
          file = href == null ? null : limits.file(href);
          ignoreContent(IgnoredContent.OTHER);
        }
        case "ids" -> ignoreContent(IgnoredContent.OTHER);
        case "annots" -> ignoreContent(IgnoredContent.ANNOTATIONS);
        case "pages" -> ignoreContent(IgnoredContent.PAGES);
        case "field" -> throw misplaced();
        default -> {
          ignored.add(
              cursor.name().endsWith("script") ? IgnoredContent.SCRIPTS : IgnoredContent.OTHER);
          ignoreContent(null);
        }
      }
    }
    while (cursor.next() != END_DOCUMENT) {}
    return new FormData(fields, file, null, ignored);
  }

  /** Moves to the next child element, or returns false at the end of the parent. */
  private boolean nextChild() throws FormDataException {
    while (true) {
      int event = cursor.next();
      if (event == START_ELEMENT || event == END_ELEMENT) {
        return event == START_ELEMENT;
      }
      if (event == CHARACTERS && !cursor.xml.isWhiteSpace()) {
        throw new FormDataException(
            "text outside <value>: " + Quote.of(cursor.xml.getText().strip()));
      }
      if (event == PROCESSING_INSTRUCTION && cursor.xml.getPITarget().equals(XfdfKinds.TARGET)) {
        hint = String.valueOf(cursor.xml.getPIData()).strip();
      }
    }
  }

  /** Skips the current element, and reports it as {@code content} if it has children. */
  private void ignoreContent(@Nullable IgnoredContent content) throws FormDataException {
    int outside = cursor.depth() - 1;
    while (cursor.depth() > outside) {
      if (cursor.next() != START_ELEMENT) {
        continue;
      }
      if (content != null) {
        ignored.add(content);
      } else if (cursor.name().equals("field")) {
        throw misplaced();
      }
    }
  }

  private FormDataException misplaced() {
    return new FormDataException(
        "the element " + Quote.of(cursor.name()) + " does not belong here");
  }

  private void fields() throws FormDataException {
    while (nextChild()) {
      if (!cursor.name().equals("field")) {
        throw misplaced();
      }
      field(null, 1);
    }
  }

  private void field(@Nullable String parent, int depth) throws FormDataException {
    String partial = cursor.attribute("name");
    if (partial == null) {
      throw new FormDataException("a field has no name attribute");
    }
    String name = parent == null ? partial : parent + "." + partial;
    try {
      limits.node(name.length(), depth);
      noteAttributes(1);
      content(name, depth);
    } catch (FormDataException e) {
      throw e.in(name);
    }
  }

  private void content(String name, int depth) throws FormDataException {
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
    if (!given.isEmpty()) {
      fields.add(index, new FormField(name, XfdfKinds.value(given, hint)));
    } else if (fields.size() == index) {
      fields.add(new FormField(name, FieldValue.NONE));
    }
  }

  private String value(int earlier) throws FormDataException {
    if (earlier > 0) {
      limits.entry();
    }
    noteAttributes(0);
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
    return pieces == null ? first : pieces.toString();
  }

  private void noteAttributes(int known) {
    int count = cursor.xml.getAttributeCount();
    for (int i = 0; count > known && i < count; i++) {
      String attribute = cursor.attributeName(i);
      if (!attribute.equals("name") && !attribute.startsWith("xml")) {
        ignored.add(IgnoredContent.OTHER);
      }
    }
  }
}

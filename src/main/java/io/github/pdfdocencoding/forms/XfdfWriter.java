package io.github.pdfdocencoding.forms;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.pdfdocencoding.internal.Quote;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Writes XFDF. The JDK's XML writer lets CR and forbidden characters through unescaped. */
final class XfdfWriter extends FormWriter {
  /** A bit for each character below 64 that stands for itself. */
  private static final long ORDINARY =
      -1L << ' ' & ~(1L << '&' | 1L << '<' | 1L << '>' | 1L << '"');

  XfdfWriter() {
    super(UTF_8);
  }

  @Override
  void start(@Nullable String file) throws FormDataException {
    out.append("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n");
    out.append("<xfdf xmlns=\"http://ns.adobe.com/xfdf/\" xml:space=\"preserve\">\n");
    if (file != null) {
      out.append("<f href=\"");
      escape(file);
      out.append("\"/>\n");
    }
    out.append("<fields>\n");
  }

  @Override
  void openParent(String name) throws FormDataException {
    openField(name);
    out.append('\n');
  }

  @Override
  void closeParent() {
    out.append("</field>\n");
  }

  @Override
  void field(String name, FieldValue value) throws FormDataException {
    openField(name);
    String hint = XfdfKinds.hintFor(value);
    List<String> texts = value.texts();
    // An empty value is how other programs learn to clear a list.
    for (String text : hint != null && texts.isEmpty() ? List.of("") : texts) {
      out.append("<value>");
      escape(text);
      out.append("</value>");
    }
    if (hint != null) {
      out.append("<?" + XfdfKinds.TARGET + " ").append(hint).append("?>");
    }
    closeParent();
  }

  @Override
  void end() {
    out.append("</fields>\n</xfdf>\n");
  }

  private void openField(String name) throws FormDataException {
    out.append("<field name=\"");
    escape(name);
    out.append("\">");
  }

  private void escape(String text) throws FormDataException {
    int written = 0;
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (c < Long.SIZE ? (ORDINARY >>> c & 1) != 0 : c < Character.MIN_SURROGATE) {
        continue;
      }
      String escape =
          switch (c) {
            case '&' -> "&amp;";
            case '<' -> "&lt;";
            case '>' -> "&gt;";
            case '"' -> "&quot;";
            // Parsers turn these into spaces in a name, and editors change line ends.
            case '\t' -> "&#9;";
            case '\n' -> "&#10;";
            case '\r' -> "&#13;";
            default -> null;
          };
      if (escape != null) {
        out.append(text.substring(written, i)).append(escape);
        written = i + 1;
        flushIfFull();
      } else {
        i += Character.charCount(requireAllowed(text, i)) - 1;
      }
    }
    // Appending a whole string is a bulk copy; appending a range is a loop.
    out.append(text.substring(written));
    flushIfFull();
  }

  private static int requireAllowed(String text, int index) throws FormDataException {
    int c = text.codePointAt(index);
    if (c <= Character.MAX_SURROGATE || c == 0xFFFE || c == 0xFFFF) {
      throw new FormDataException(
          "XFDF cannot hold this text: XML forbids "
              + Quote.codePoint(c)
              + " at char index "
              + index);
    }
    return c;
  }
}

package io.github.pdfdocencoding.forms;

import static javax.xml.stream.XMLStreamConstants.CHARACTERS;
import static javax.xml.stream.XMLStreamConstants.END_DOCUMENT;
import static javax.xml.stream.XMLStreamConstants.END_ELEMENT;
import static javax.xml.stream.XMLStreamConstants.START_ELEMENT;

import java.io.StringReader;
import java.util.Set;
import java.util.regex.Pattern;

/** Takes the plain text from the XHTML of a rich-text value, with LF between its paragraphs. */
final class RichText {
  private static final Set<String> BLOCKS = Set.of("p", "div", "li");
  private static final Pattern MARKUP = Pattern.compile("\\s*+<(\\?xml|(body|html|p|span)[\\s/>])");

  /** White space with a line feed in it is layout. Acrobat writes a real break as CR. */
  private static final Pattern LAYOUT = Pattern.compile("(?<![ \\t])[ \\t]*+\\n[ \\t\\n]*+");

  private final StringBuilder text = new StringBuilder();
  private final StringBuilder line = new StringBuilder();
  private boolean hasLines;

  private RichText() {}

  /** Reads the content of the current element. Some programs put it there escaped. */
  static String ofElement(XmlCursor cursor) throws FormDataException {
    RichText rich = new RichText();
    return rich.read(cursor) ? rich.text.toString() : ofString(rich.line.toString());
  }

  /** Text with no markup stands for itself. */
  static String ofString(String markup) throws FormDataException {
    if (!MARKUP.matcher(markup).lookingAt()) {
      return markup;
    }
    // A wrapper lets paragraphs stand side by side, and a declaration may not be inside it.
    String content = markup.replaceFirst("^\\s*+<\\?xml[^>]*+>", "");
    XmlCursor cursor = new XmlCursor(new StringReader("<rich>" + content + "</rich>"));
    cursor.next();
    RichText rich = new RichText();
    rich.read(cursor);
    while (cursor.next() != END_DOCUMENT) {}
    return rich.text.toString();
  }

  /** Returns whether there was any element. If not, {@code line} has the text. */
  private boolean read(XmlCursor cursor) throws FormDataException {
    int outside = cursor.depth() - 1;
    boolean markup = false;
    boolean emptyBlock = false;
    for (int event = cursor.next(); cursor.depth() > outside; event = cursor.next()) {
      if (event == CHARACTERS) {
        cursor.appendText(line);
      } else if (event == START_ELEMENT || event == END_ELEMENT) {
        markup = true;
        if (BLOCKS.contains(cursor.name())) {
          endLine(event == END_ELEMENT && emptyBlock);
          emptyBlock = event == START_ELEMENT;
        } else if (event == START_ELEMENT && cursor.name().equals("br")) {
          endLine(true);
          emptyBlock = false;
        }
      }
    }
    if (markup) {
      endLine(false);
    }
    return markup;
  }

  private void endLine(boolean evenIfBlank) throws FormDataException {
    String words = LAYOUT.matcher(line).replaceAll("\n");
    line.setLength(0);
    if (evenIfBlank || !words.isBlank()) {
      int from = words.startsWith("\n") ? 1 : 0;
      int to = Math.max(from, words.length() - (words.endsWith("\n") ? 1 : 0));
      text.append(hasLines ? "\n" : "").append(words.substring(from, to).replace('\n', ' '));
      hasLines = true;
      Limits.checkValueLength(text.length());
    }
  }
}

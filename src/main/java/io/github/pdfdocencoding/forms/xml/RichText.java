package io.github.pdfdocencoding.forms.xml;

import static javax.xml.stream.XMLStreamConstants.CHARACTERS;
import static javax.xml.stream.XMLStreamConstants.END_DOCUMENT;
import static javax.xml.stream.XMLStreamConstants.END_ELEMENT;
import static javax.xml.stream.XMLStreamConstants.START_ELEMENT;

import io.github.pdfdocencoding.forms.format.Limits;
import io.github.pdfdocencoding.forms.format.Refusal;
import java.io.StringReader;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * Takes the plain text from the XHTML of a rich-text value, with LF between its paragraphs and a
 * tab between the cells of a row.
 */
public final class RichText {
  private static final int NOWHERE = -1;
  private static final Set<String> BLOCKS =
      Set.of(
          "p",
          "div",
          "li",
          "h1",
          "h2",
          "h3",
          "h4",
          "h5",
          "h6",
          "tr",
          "caption",
          "dt",
          "dd",
          "blockquote",
          "pre");

  /** These end a line, but are no line themselves when empty. */
  private static final Set<String> GROUPS = Set.of("table", "ul", "ol", "dl", "hr");

  private static final Set<String> UNSEEN = Set.of("head", "style", "script");
  private static final Pattern SPACE_RUN = Pattern.compile("(?i)xfa-spacerun\\s*+:\\s*+yes");

  // XML cannot hold these two, so in a line they mark white space that is not layout.
  private static final char KEPT_SPACE = '\uFFFE';
  private static final char NEXT_CELL = '\uFFFF';

  private static final Pattern MARKUP =
      Pattern.compile("\\s*+<(\\?xml|(body|html|p|span|div|h[1-6]|table|ul|ol)[\\s/>])");

  /** White space with a line feed in it is layout. Acrobat writes a real break as CR. */
  private static final Pattern LAYOUT = Pattern.compile("(?<![ \\t])[ \\t]*+\\n[ \\t\\n]*+");

  private static final Pattern CELL_LAYOUT = Pattern.compile("\\n?" + NEXT_CELL + "\\n?");

  private final StringBuilder text = new StringBuilder();
  private final StringBuilder line = new StringBuilder();
  private boolean hasLines;
  private boolean emptyBlock;
  private boolean rowHasCell;

  private RichText() {}

  /** Reads the content of the current element. Some programs put it there escaped. */
  public static String ofElement(XmlCursor cursor) throws Refusal {
    RichText rich = new RichText();
    return rich.read(cursor) ? rich.text.toString() : ofString(rich.line.toString());
  }

  /** Text with no markup stands for itself. */
  public static String ofString(String markup) throws Refusal {
    if (!isMarkup(markup)) {
      return markup;
    }
    XmlCursor cursor = open(markup);
    RichText rich = new RichText();
    rich.read(cursor);
    while (cursor.next() != END_DOCUMENT) {}
    return rich.text.toString();
  }

  /** As {@link #ofElement}, but takes escaped markup for the text that it is. */
  public static String ofContent(XmlCursor cursor) throws Refusal {
    RichText rich = new RichText();
    return (rich.read(cursor) ? rich.text : rich.line).toString();
  }

  public static boolean isMarkup(String text) {
    return MARKUP.matcher(text).lookingAt();
  }

  /** Whether an element ends a line. */
  public static boolean isBlock(String name) {
    return BLOCKS.contains(name) || GROUPS.contains(name);
  }

  /** Whether an element's text is not shown. */
  public static boolean isUnseen(String name) {
    return UNSEEN.contains(name);
  }

  /** Returns a cursor on an element whose content is the markup. */
  public static XmlCursor open(String markup) throws Refusal {
    Limits.checkRichTextLength(markup.length());
    // A wrapper lets paragraphs stand side by side, and a declaration may not be inside it.
    String content = markup.replaceFirst("^\\s*+<\\?xml[^>]*+>", "");
    XmlCursor cursor = new XmlCursor(new StringReader("<rich>" + content + "</rich>"));
    cursor.next();
    return cursor;
  }

  /** Returns whether there was any element. If not, {@code line} has the text. */
  private boolean read(XmlCursor cursor) throws Refusal {
    int outside = cursor.depth() - 1;
    boolean markup = false;
    int spaceRun = NOWHERE;
    for (int event = cursor.next(); cursor.depth() > outside; event = cursor.next()) {
      if (event == CHARACTERS) {
        append(cursor, spaceRun != NOWHERE);
      } else if (event == START_ELEMENT) {
        markup = true;
        String style = cursor.attribute("style");
        if (spaceRun == NOWHERE
            && style != null
            && mayBeSpaceRun(style)
            && SPACE_RUN.matcher(style).find()) {
          spaceRun = cursor.depth();
        }
        start(cursor);
      } else if (event == END_ELEMENT) {
        end(cursor.name().toLowerCase(Locale.ROOT));
      }
      spaceRun = cursor.depth() < spaceRun ? NOWHERE : spaceRun;
    }
    if (markup) {
      endLine(false);
    }
    return markup;
  }

  /** The pattern is slow on the long styles that Acrobat gives every span. */
  private static boolean mayBeSpaceRun(String style) {
    return style.toLowerCase(Locale.ROOT).contains("xfa-");
  }

  /** In a space run, XFA writes spaces as no-break spaces so that they are not merged. */
  private void append(XmlCursor cursor, boolean spaceRun) throws Refusal {
    int from = line.length();
    Limits.checkRichTextLength((long) from + cursor.xml.getTextLength());
    cursor.appendText(line);
    for (int i = from; spaceRun && i < line.length(); i++) {
      if (line.charAt(i) == ' ' || line.charAt(i) == '\u00A0') {
        line.setCharAt(i, KEPT_SPACE);
      }
    }
  }

  private void start(XmlCursor cursor) throws Refusal {
    String name = cursor.name().toLowerCase(Locale.ROOT);
    if (isBlock(name) || name.equals("br")) {
      endLine(name.equals("br"));
      emptyBlock = BLOCKS.contains(name);
      rowHasCell &= !name.equals("tr");
    } else if (name.equals("td") || name.equals("th")) {
      if (rowHasCell) {
        line.append(NEXT_CELL);
        Limits.checkRichTextLength(line.length());
      }
      rowHasCell = true;
    } else if (UNSEEN.contains(name)) {
      for (int depth = cursor.depth(); cursor.depth() >= depth; ) {
        cursor.next();
      }
    }
  }

  private void end(String name) throws Refusal {
    if (isBlock(name)) {
      endLine(emptyBlock);
      emptyBlock = false;
    }
  }

  private void endLine(boolean evenIfBlank) throws Refusal {
    String words = line.toString();
    line.setLength(0);
    words = words.indexOf('\n') < 0 ? words : LAYOUT.matcher(words).replaceAll("\n");
    words = words.indexOf(NEXT_CELL) < 0 ? words : CELL_LAYOUT.matcher(words).replaceAll("\t");
    if (evenIfBlank || !words.isBlank()) {
      int from = words.startsWith("\n") ? 1 : 0;
      int to = Math.max(from, words.length() - (words.endsWith("\n") ? 1 : 0));
      Limits.checkRichTextLength((long) text.length() + (hasLines ? 1 : 0) + to - from);
      text.append(hasLines ? "\n" : "");
      for (int i = from; i < to; i++) {
        char c = words.charAt(i);
        text.append(c == '\n' || c == KEPT_SPACE ? ' ' : c);
      }
      hasLines = true;
    }
  }
}

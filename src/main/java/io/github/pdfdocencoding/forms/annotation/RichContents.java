package io.github.pdfdocencoding.forms.annotation;

import static javax.xml.stream.XMLStreamConstants.CHARACTERS;
import static javax.xml.stream.XMLStreamConstants.END_DOCUMENT;
import static javax.xml.stream.XMLStreamConstants.END_ELEMENT;
import static javax.xml.stream.XMLStreamConstants.START_ELEMENT;

import io.github.pdfdocencoding.forms.IgnoredContent;
import io.github.pdfdocencoding.forms.format.Limits;
import io.github.pdfdocencoding.forms.format.Refusal;
import io.github.pdfdocencoding.forms.xml.RichText;
import io.github.pdfdocencoding.forms.xml.XmlCursor;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Rich text as one XHTML body, with its formatting and nothing that links, loads or runs. */
public final class RichContents {
  private static final String DECLARATION = "<?xml version=\"1.0\"?>";
  private static final String XHTML = "http://www.w3.org/1999/xhtml";
  private static final String XFA = "http://www.xfa.org/schema/xfa-data/1.0/";

  private static final Set<String> INLINE =
      Set.of(
          "span", "b", "i", "u", "s", "em", "strong", "strike", "sub", "sup", "font", "br", "td",
          "th", "thead", "tbody", "code");
  private static final Set<String> ATTRIBUTES =
      Set.of("style", "dir", "lang", "xml:lang", "xml:space", "align", "color", "face", "size");
  private static final Set<String> OF_XFA = Set.of("xfa:APIVersion", "xfa:spec", "xfa:contentType");

  /** CSS reaches outside through a function, a rule or an escape; only colours need one. */
  private static final Pattern REACHING_STYLE = Pattern.compile("(?i)[\\\\@]|(?<!rgb|rgba)\\(");

  /** Well-formed, with no declaration. */
  public final String markup;

  /** Its text, with CR between paragraphs as ISO 32000-2 12.5.6.2 asks. */
  public final String plain;

  /** The same as a PDF or FDF file spelt it, if nothing had to go. */
  private final @Nullable String original;

  private RichContents(String markup, String plain, @Nullable String original) {
    this.markup = markup;
    this.plain = plain.indexOf('\n') < 0 ? plain : plain.replace("\r\n", "\r").replace('\n', '\r');
    this.original = original;
  }

  /** Reads the content of the current element. Returns null if it is blank. */
  public static @Nullable RichContents ofElement(XmlCursor cursor, Set<IgnoredContent> ignored)
      throws Malformed, Refusal {
    Copier copier = new Copier(cursor, ignored);
    String plain = copier.copy();
    return copier.hasElements ? copier.result(plain, null) : ofString(plain, ignored);
  }

  /** Text with no markup stands for itself. Returns null if it is blank. */
  public static @Nullable RichContents ofString(String text, Set<IgnoredContent> ignored)
      throws Malformed, Refusal {
    if (text.isBlank()) {
      return null;
    }
    try {
      String markup = text;
      if (!RichText.isMarkup(text)) {
        StringBuilder paragraphs = new StringBuilder();
        text.lines().forEach(line -> escape(paragraphs.append("<p>"), line).append("</p>"));
        markup = paragraphs.toString();
      }
      // Programs in C leave a NUL at the end.
      XmlCursor cursor = RichText.open(markup.trim());
      Copier copier = new Copier(cursor, ignored);
      String plain = copier.copy();
      while (cursor.next() != END_DOCUMENT) {}
      return copier.result(plain, text.startsWith(DECLARATION + "<body") ? text : null);
    } catch (Refusal e) {
      throw Malformed.of(e);
    }
  }

  /** Returns it for /RC. */
  String forDictionary() {
    return original != null ? original : DECLARATION + markup;
  }

  private static StringBuilder escape(StringBuilder out, String text) {
    int written = 0;
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      String escape = c > '>' ? null : XmlCursor.escape(c);
      if (escape != null) {
        out.append(text, written, i).append(escape);
        written = i + 1;
      }
    }
    return out.append(text.substring(written));
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof RichContents that && markup.equals(that.markup);
  }

  @Override
  public int hashCode() {
    return markup.hashCode();
  }

  @Override
  public String toString() {
    return markup;
  }

  /** Writes the events that {@link RichText} takes the plain text from. */
  private static final class Copier implements XmlCursor.Listener {
    private final XmlCursor cursor;
    private final Set<IgnoredContent> ignored;
    private final int outside;
    private final StringBuilder out = new StringBuilder(400);

    /** The end tag of each open element, or nothing for one that is left out. */
    private final Deque<String> ends = new ArrayDeque<>();

    /** The depth of the element whose text is left out too. */
    private int unseen = Integer.MAX_VALUE;

    /** The depth of the body while it is open. */
    private int body;

    private boolean hasBody;
    private boolean altered;
    private boolean hasElements;

    Copier(XmlCursor cursor, Set<IgnoredContent> ignored) {
      this.cursor = cursor;
      this.ignored = ignored;
      this.outside = cursor.depth();
    }

    String copy() throws Refusal {
      cursor.listen(this);
      try {
        return RichText.ofContent(cursor);
      } finally {
        cursor.listen(null);
      }
    }

    RichContents result(String plain, @Nullable String original) throws Refusal {
      String markup = (hasBody ? out : openBody()).append("</body>").toString();
      return altered
          ? new RichContents(markup, RichText.ofString(markup), null)
          : new RichContents(markup, plain, original);
    }

    @Override
    public void see(int event) throws Refusal {
      if (event == START_ELEMENT) {
        hasElements = true;
        ends.push(cursor.depth() > unseen ? "" : start(cursor.name().toLowerCase(Locale.ROOT)));
      } else if (event == END_ELEMENT && cursor.depth() >= outside) {
        String end = ends.pop();
        if (!end.isEmpty()) {
          out.append("</").append(end).append('>');
        }
        unseen = cursor.depth() < unseen ? Integer.MAX_VALUE : unseen;
        body = cursor.depth() < body ? 0 : body;
      } else if (event == CHARACTERS && cursor.depth() < unseen) {
        if (body > 0 || !cursor.xml.isWhiteSpace() || (altered && hasBody)) {
          escape(inBody(), cursor.xml.getText());
        }
      } else if (event != END_ELEMENT) {
        altered = true;
      }
      Limits.checkRichTextLength(out.length());
    }

    private StringBuilder inBody() {
      altered |= body == 0;
      return hasBody ? out : openBody();
    }

    private StringBuilder openBody() {
      altered = true;
      hasBody = true;
      return out.append("<body xmlns=\"" + XHTML + "\">");
    }

    private String start(String name) {
      if (name.equals("body") && !hasBody) {
        hasBody = true;
        body = cursor.depth();
        attributes(out.append("<body"), true);
        return "";
      }
      if (INLINE.contains(name) || RichText.isBlock(name)) {
        attributes(inBody().append('<').append(name), false);
        return name;
      }
      altered = true;
      if (!name.equals("html") && !name.equals("body")) {
        leaveOut(name.equals("script") || name.equals("a"));
      }
      unseen = RichText.isUnseen(name) ? cursor.depth() : unseen;
      return "";
    }

    private void attributes(StringBuilder tag, boolean root) {
      boolean usesXfa = false;
      boolean declaresXfa = false;
      for (int i = 0; i < cursor.xml.getAttributeCount(); i++) {
        String name = cursor.attributeName(i);
        String value = cursor.xml.getAttributeValue(i);
        boolean ofXfa = root && OF_XFA.contains(name);
        boolean declaration = name.equals("xmlns:xfa") && value.equals(XFA);
        if (ofXfa
            || declaration
            || (name.equals("xmlns") && value.equals(XHTML))
            || (ATTRIBUTES.contains(name) && !reaches(value))) {
          escape(tag.append(' ').append(name).append("=\""), value).append('"');
          usesXfa |= ofXfa;
          declaresXfa |= declaration;
        } else {
          altered = true;
          if (!name.startsWith("xmlns") && !OF_XFA.contains(name)) {
            leaveOut(name.startsWith("on") || name.endsWith("href"));
          }
        }
      }
      tag.append(usesXfa && !declaresXfa ? " xmlns:xfa=\"" + XFA + "\">" : ">");
    }

    private static boolean reaches(String style) {
      boolean may = style.indexOf('(') >= 0 || style.indexOf('\\') >= 0 || style.indexOf('@') >= 0;
      return may && REACHING_STYLE.matcher(style).find();
    }

    private void leaveOut(boolean active) {
      ignored.add(active ? IgnoredContent.SCRIPTS : IgnoredContent.OTHER);
    }
  }
}

package io.github.pdfdocencoding.forms.xml;

import static javax.xml.stream.XMLStreamConstants.CDATA;
import static javax.xml.stream.XMLStreamConstants.CHARACTERS;
import static javax.xml.stream.XMLStreamConstants.DTD;
import static javax.xml.stream.XMLStreamConstants.END_DOCUMENT;
import static javax.xml.stream.XMLStreamConstants.END_ELEMENT;
import static javax.xml.stream.XMLStreamConstants.PROCESSING_INSTRUCTION;
import static javax.xml.stream.XMLStreamConstants.SPACE;
import static javax.xml.stream.XMLStreamConstants.START_ELEMENT;

import io.github.pdfdocencoding.forms.format.Limits;
import io.github.pdfdocencoding.forms.format.Refusal;
import io.github.pdfdocencoding.internal.Quote;
import java.io.IOException;
import java.io.Reader;
import java.util.HashSet;
import java.util.MissingResourceException;
import java.util.Set;
import javax.xml.stream.Location;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.jspecify.annotations.Nullable;

/** The JDK's StAX parser with no DTD, with our limits in place of its own, and with our errors. */
public final class XmlCursor {
  private static final int DISTINCT_NAMES = 10_000;

  public final XMLStreamReader xml;

  private final Source source;

  /** The parser keeps every name that it has seen. */
  private final Set<String> names = new HashSet<>();

  private int depth;
  private @Nullable Listener listener;

  /** Sees each event before the caller of {@link #next} does. */
  public interface Listener {
    void see(int event) throws Refusal;
  }

  /** Ignores namespaces, as files come with one, without it, and with prefixes never declared. */
  public XmlCursor(Reader in) throws Refusal {
    this(in, false);
  }

  /** With namespaces, a prefix that is never declared is an error. */
  public XmlCursor(Reader in, boolean namespaces) throws Refusal {
    XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
    factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
    factory.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
    factory.setProperty(XMLInputFactory.IS_NAMESPACE_AWARE, namespaces);
    // From Java 24 on, these would refuse a file for having 100,000 of "&amp;".
    factory.setProperty("jdk.xml.maxGeneralEntitySizeLimit", "0");
    factory.setProperty("jdk.xml.totalEntitySizeLimit", "0");
    factory.setProperty("jdk.xml.maxElementDepth", "0");
    source = new Source(in);
    try {
      xml = factory.createXMLStreamReader(source);
    } catch (XMLStreamException e) {
      throw translate(e).atLine(1 + source.skippedLines, 1);
    }
  }

  /** Returns the next event. All kinds of text come as CHARACTERS, in pieces. */
  public int next() throws Refusal {
    int event;
    try {
      source.sinceEvent = 0;
      event = xml.next();
    } catch (XMLStreamException e) {
      throw translate(e);
    } catch (MissingResourceException e) {
      // The JDK has no message for a bad character in a DTD that it skips.
      event = DTD;
    }
    switch (event) {
      case START_ELEMENT -> {
        Limits.check(++depth, Limits.SYNTAX_DEPTH, "levels of nesting");
        count(xml.getLocalName());
        for (int i = xml.getAttributeCount() - 1; i >= 0; i--) {
          count(attributeName(i));
        }
      }
      case END_ELEMENT -> depth--;
      case PROCESSING_INSTRUCTION -> count(xml.getPITarget());
      case DTD -> throw new Refusal("a DOCTYPE is not allowed");
      default -> {}
    }
    event = event == CDATA || event == SPACE ? CHARACTERS : event;
    if (listener != null) {
      listener.see(event);
    }
    return event;
  }

  public void listen(@Nullable Listener other) {
    listener = other;
  }

  /** Returns how to write a character so that it is read back, or null if it needs no escape. */
  public static @Nullable String escape(char c) {
    return switch (c) {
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
  }

  private void count(String name) throws Refusal {
    if (!name.equals("field") && !name.equals("value") && !name.equals("name") && names.add(name)) {
      Limits.check(names.size(), DISTINCT_NAMES, "different XML names");
    }
  }

  public int depth() {
    return depth;
  }

  /** Returns the current element's name without its prefix. */
  public String name() {
    String name = xml.getLocalName();
    return name.substring(name.indexOf(':') + 1);
  }

  /** Returns an attribute's name with its prefix. */
  public String attributeName(int index) {
    String prefix = xml.getAttributePrefix(index);
    String local = xml.getAttributeLocalName(index);
    return prefix == null || prefix.isEmpty() ? local : prefix + ":" + local;
  }

  public @Nullable String attribute(String name) {
    return xml.getAttributeValue(null, name);
  }

  /** Appends the current piece of text, within the limit for a value. */
  public void appendText(StringBuilder text) throws Refusal {
    Limits.checkValueLength((long) text.length() + xml.getTextLength());
    text.append(xml.getTextCharacters(), xml.getTextStart(), xml.getTextLength());
  }

  /** Moves to the start of the next child of the element at a depth, or else to its end. */
  public boolean nextChild(int parentDepth) throws Refusal {
    for (int event = next(); event != END_DOCUMENT && depth >= parentDepth; event = next()) {
      if (event == START_ELEMENT && depth == parentDepth + 1) {
        return true;
      }
    }
    return false;
  }

  /** Reads to the end of the current element, and returns all the text within it. */
  public String text() throws Refusal {
    StringBuilder text = new StringBuilder();
    for (int own = depth; depth >= own; ) {
      if (next() == CHARACTERS) {
        appendText(text);
      }
    }
    return text.toString();
  }

  /** Gives a refusal the current position, unless it has one. */
  public Refusal locate(Refusal refusal) {
    Location location = xml.getLocation();
    int line = Math.max(1, location.getLineNumber());
    int column = Math.max(1, location.getColumnNumber());
    return refusal.atLine(
        line + source.skippedLines, column + (line == 1 ? source.skippedColumns : 0));
  }

  private static Refusal translate(XMLStreamException e) {
    if (e.getNestedException() instanceof Refusal ours) {
      return ours;
    }
    String message = String.valueOf(e.getMessage());
    String reason = message.substring(message.indexOf('\n') + 1).replaceFirst("^Message: ", "");
    // The parser repeats names and values from the file.
    return new Refusal("malformed XML: " + Quote.of(reason.strip()));
  }

  /** Drops what may not come before a declaration, and bounds what the parser holds at once. */
  private static final class Source extends Reader {
    private final Reader in;
    private boolean started;
    private char previous;
    int skippedLines;
    int skippedColumns;
    int sinceEvent;

    Source(Reader in) {
      this.in = in;
    }

    @Override
    public int read(char[] out, int offset, int length) throws IOException {
      while (!started) {
        if (in.read(out, offset, 1) < 0) {
          return -1;
        }
        char c = out[offset];
        if (c == '\r' || c == '\n') {
          skippedLines += c == '\n' && previous == '\r' ? 0 : 1;
          skippedColumns = 0;
        } else if (c == ' ' || c == '\t') {
          skippedColumns++;
        } else if (c != '\uFEFF') {
          started = true;
          return 1 + Math.max(0, in.read(out, offset + 1, length - 1));
        }
        previous = c;
      }
      int count = in.read(out, offset, length);
      sinceEvent += count;
      Limits.check(sinceEvent, 2 * Limits.VALUE_CHARS, "characters in a tag, comment or section");
      return count;
    }

    @Override
    public void close() {}
  }
}

package io.github.pdfdocencoding.forms.xfdf;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.pdfdocencoding.forms.FieldValue;
import io.github.pdfdocencoding.forms.FileIds;
import io.github.pdfdocencoding.forms.annotation.Entries;
import io.github.pdfdocencoding.forms.annotation.Malformed;
import io.github.pdfdocencoding.forms.format.FormWriter;
import io.github.pdfdocencoding.forms.format.Refusal;
import io.github.pdfdocencoding.forms.xml.XmlCursor;
import io.github.pdfdocencoding.internal.Quote;
import java.util.HexFormat;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Writes XFDF. The JDK's XML writer lets CR and forbidden characters through unescaped. */
public final class XfdfWriter extends FormWriter {
  /** A bit for each character below 64 that stands for itself. */
  private static final long ORDINARY =
      -1L << ' ' & ~(1L << '&' | 1L << '<' | 1L << '>' | 1L << '"');

  public XfdfWriter() {
    super(UTF_8);
  }

  @Override
  protected void start(@Nullable String file, @Nullable FileIds ids) throws Refusal {
    out.append("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n");
    out.append("<xfdf xmlns=\"http://ns.adobe.com/xfdf/\" xml:space=\"preserve\">\n");
    if (file != null) {
      out.append("<f href=\"");
      escape(file);
      out.append("\"/>\n");
    }
    if (ids != null) {
      HexFormat hex = HexFormat.of().withUpperCase();
      out.append("<ids original=\"").append(hex.formatHex(ids.original()));
      out.append("\" modified=\"").append(hex.formatHex(ids.modified())).append("\"/>\n");
    }
    out.append("<fields>\n");
  }

  @Override
  protected void openParent(String name) throws Refusal {
    openField(name);
    out.append('\n');
  }

  @Override
  protected void closeParent() {
    out.append("</field>\n");
  }

  @Override
  protected void field(String name, FieldValue value) throws Refusal {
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
  protected void end(List<Entries> annotations) throws Refusal {
    out.append("</fields>\n");
    if (!annotations.isEmpty()) {
      out.append("<annots>\n");
      AnnotsWriter annots = new AnnotsWriter(this, out);
      for (Entries annotation : annotations) {
        try {
          annots.write(annotation);
        } catch (Malformed e) {
          throw e.refusal(annotation.label() + ": XFDF cannot hold it");
        } catch (Refusal e) {
          throw Malformed.of(e).refusal(annotation.label());
        }
        flushIfFull();
      }
      out.append("</annots>\n");
    }
    out.append("</xfdf>\n");
  }

  private void openField(String name) throws Refusal {
    out.append("<field name=\"");
    escape(name);
    out.append("\">");
  }

  void escape(String text) throws Refusal {
    int written = 0;
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (c < Long.SIZE ? (ORDINARY >>> c & 1) != 0 : c < Character.MIN_SURROGATE) {
        continue;
      }
      String escape = XmlCursor.escape(c);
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

  private static int requireAllowed(String text, int index) throws Refusal {
    int c = text.codePointAt(index);
    if (c <= Character.MAX_SURROGATE || c == 0xFFFE || c == 0xFFFF) {
      throw new Refusal(
          "XFDF cannot hold this text: XML forbids "
              + Quote.codePoint(c)
              + " at char index "
              + index);
    }
    return c;
  }
}

package io.github.pdfdocencoding.pdfbox.appearance;

import io.github.pdfdocencoding.pdfbox.cos.Rect;
import io.github.pdfdocencoding.pdfbox.cos.Syntax;
import io.github.pdfdocencoding.pdfbox.font.FontEmbedding;
import org.apache.pdfbox.cos.COSDictionary;

/** Turns a layout into content. */
public final class TextWriter {
  /** Acrobat's, for the chosen rows of a list. */
  private static final Colour HIGHLIGHT = Colour.of(0.6f, 0.757f, 0.855f);

  private final Palette palette;
  private final FontEmbedding fonts;

  /** Makes a writer for one output document. */
  public TextWriter(Palette palette, FontEmbedding fonts) {
    this.palette = palette;
    this.fonts = fonts;
  }

  /** Writes the text, leaving the graphics state as it was, and adds its fonts to a dictionary. */
  public void write(Layout layout, Colour colour, Syntax content, COSDictionary fontResources) {
    if (layout.runs().isEmpty() && layout.highlights().isEmpty()) {
      return;
    }
    content.op("q");
    for (Rect row : layout.highlights()) {
      palette.fill(HIGHLIGHT, content);
      content.numbers(row.left(), row.bottom(), row.width(), row.height()).op("re f");
    }
    palette.fill(colour, content);
    if (!layout.substitutes().isEmpty()) {
      palette.stroke(colour, content); // A font with no bold face is outlined.
    }
    content.op("BT");
    Spacing spacing = layout.spacing();
    if (spacing.scale() != 1) {
      content.number(100 * spacing.scale()).op("Tz");
    }
    Layout.Run last = null;
    for (Layout.Run run : layout.runs()) {
      if (spacing.characters() != 0 || spacing.words() != 0) {
        content.number(spacing.characters() * run.size()).op("Tc");
        content.number(spacing.words() * run.size()).op("Tw");
      }
      content.number(last == null ? run.x() : run.x() - last.x());
      content.number(last == null ? run.y() : run.y() - last.y()).op("Td");
      fonts.show(run.line(), run.size(), content, fontResources);
      last = run;
    }
    content.op("ET").op("Q");
  }
}

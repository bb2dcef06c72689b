package io.github.pdfdocencoding.pdfbox.appearance;

import io.github.pdfdocencoding.pdfbox.font.TextLine;
import io.github.pdfdocencoding.pdfbox.font.Typeface;

/**
 * How text is set.
 *
 * @param size in points, or 0 to choose one
 * @param quadding 0 for left, 1 for centred, 2 for right
 */
public record TextStyle(Typeface typeface, float size, int quadding, Spacing spacing) {
  /** The automatic size of several lines, where they fit. */
  static final float USUAL_SIZE = 12;

  private static final float SMALLEST_SIZE = 4;
  private static final float USUAL_LEADING = 1.15f;

  /** Returns the size below which text is shortened instead. */
  float smallest() {
    return size > 0 ? Math.min(size, SMALLEST_SIZE) : SMALLEST_SIZE;
  }

  /** Returns the size to try first. */
  float preferred(float automatic) {
    return size > 0 ? size : Math.max(automatic, SMALLEST_SIZE);
  }

  /** Returns the distance between baselines, in em. */
  float leading() {
    return spacing.leading() > 0
        ? spacing.leading()
        : Math.max(USUAL_LEADING, typeface.ascent() - typeface.descent());
  }

  /** Returns how far a line moves the pen, in em. */
  float advance(TextLine line) {
    return spacing.scale()
        * (line.width() + spacing.characters() * line.glyphs() + spacing.words() * line.spaces());
  }

  /** Returns a line's width from its first glyph's origin to the end of its last, in em. */
  float width(TextLine line) {
    return advance(line) - (line.glyphs() > 0 ? spacing.scale() * spacing.characters() : 0);
  }

  /** Returns that width with the ink that overhangs it. */
  float inkWidth(TextLine line) {
    return width(line) + spacing.scale() * (line.left() + line.right());
  }

  /** Says what it took to set text at a size. */
  Layout.Fit fit(float used) {
    return used < size ? Layout.Fit.SHRUNK : Layout.Fit.WHOLE;
  }
}

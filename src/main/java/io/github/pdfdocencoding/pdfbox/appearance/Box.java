package io.github.pdfdocencoding.pdfbox.appearance;

import io.github.pdfdocencoding.pdfbox.font.TextLine;
import io.github.pdfdocencoding.pdfbox.font.Typeface;

/**
 * The upright area of a widget, from the origin.
 *
 * @param border how much of each side its border takes
 */
public record Box(float width, float height, float border, Anchor anchor) {
  /** Ink stays this far from the border, as viewers' stand-ins for a font differ a little. */
  private static final float CLEARANCE = 0.25f;

  /** A box lower than this needs all of its height for the smallest text. */
  private static final float LOW = 4.5f;

  /** Where a font does not say otherwise, the height of capitals and digits in em. */
  private static final float CAP_HEIGHT = 0.72f;

  /** The least distance in em from the padding down to the first baseline, as Acrobat has it. */
  private static final float FIRST_LINE = 0.9f;

  /** Makes one whose text stands where it usually does. */
  public Box(float width, float height, float border) {
    this(width, height, border, Anchor.USUAL);
  }

  /** Returns how far from each side ink must stay. */
  float margin() {
    return border + (height < LOW ? 0 : CLEARANCE);
  }

  /** Returns how far from the sides text starts where there is room. */
  float padding() {
    return Math.min(Math.max(2, border + 1), Math.max(margin(), width / 4));
  }

  float inkWidth() {
    return width - 2 * margin();
  }

  float inkHeight() {
    return height - 2 * margin();
  }

  /** Returns the automatic size of one line. */
  float lineSize() {
    return (height - 2 * border) / 1.25f;
  }

  /** Returns the largest size at which ink of this extent in em fits. */
  float largest(float emWidth, float emHeight) {
    return Math.min(ratio(inkWidth(), emWidth), ratio(inkHeight(), emHeight));
  }

  private static float ratio(float room, float ems) {
    return ems > 0 ? room / ems : Float.MAX_VALUE;
  }

  /** Returns where a line starts: by its quadding, but with all its ink inside. */
  float x(TextStyle style, TextLine line, float size) {
    float free = width - 2 * padding() - size * style.width(line);
    float x = padding() + free * (free < 0 ? 0.5f : style.quadding() / 2f);
    float least = margin() + size * style.spacing().scale() * line.left();
    return clamp(x, least, least + inkWidth() - size * style.inkWidth(line));
  }

  /**
   * Returns the first baseline: by the anchor, with capitals centred unless that says otherwise,
   * but with all the ink inside.
   *
   * @param drop how far below it the last baseline is, in em
   */
  float baseline(Typeface typeface, float top, float bottom, float drop, float size) {
    float wanted =
        switch (anchor.side()) {
          case TOP -> hangingBaseline(typeface, size);
          case BOTTOM -> margin() + anchor.below() + size * (drop - typeface.descent());
          case USUAL, MIDDLE ->
              (height
                      + anchor.below()
                      - anchor.above()
                      + size * (drop - Math.min(typeface.ascent(), CAP_HEIGHT)))
                  / 2;
        };
    // Room for descenders, with or without them, keeps neighbouring fields on one baseline.
    float usual = within(wanted, typeface.ascent(), typeface.descent(), size);
    return within(usual, top, bottom, size);
  }

  /** Returns the baseline of a line that hangs from the top. */
  float hangingBaseline(Typeface typeface, float size) {
    return height
        - border
        - Math.max(1, anchor.above())
        - size * Math.max(FIRST_LINE, typeface.ascent());
  }

  /** Moves a baseline no further than it takes to bring ink of this extent in em inside. */
  float within(float baseline, float top, float bottom, float size) {
    return clamp(baseline, margin() - size * bottom, height - margin() - size * top);
  }

  private static float clamp(float value, float least, float most) {
    return least > most ? (least + most) / 2 : Math.max(least, Math.min(value, most));
  }
}

package io.github.pdfdocencoding.pdfbox.appearance;

/**
 * Tc, Tw, Tz and TL. Lengths are in em, so that they shrink with the text.
 *
 * @param scale 1 for Tz 100
 * @param leading 0 to leave it to the font
 */
public record Spacing(float characters, float words, float scale, float leading) {
  /** The font's own. */
  public static final Spacing NORMAL = new Spacing(0, 0, 1, 0);
}

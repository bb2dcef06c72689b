package io.github.pdfdocencoding.pdfbox.font;

/** A field's font, with the fonts that stand behind it. Any thread may use it. */
public interface Typeface {
  /** Returns the height of the font above the baseline, in em. */
  float ascent();

  /** Returns its depth below the baseline, in em: a negative number. */
  float descent();

  /** Picks the fonts for one whole value, which may hold line breaks and tabs. */
  Shaper shaperFor(String value);
}

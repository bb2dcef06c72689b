package io.github.pdfdocencoding.pdfbox.font;

import io.github.pdfdocencoding.internal.Quote;

/** A field's font, with the fonts that stand behind it. Any thread may use it. */
public interface Typeface {
  /** Returns the height of the font above the baseline, in em. */
  float ascent();

  /** Returns its depth below the baseline, in em: a negative number. */
  float descent();

  /** Picks the fonts for one whole value, which may hold line breaks and tabs. */
  Shaper shaperFor(String value);

  /** Returns text with each code of ZapfDingbats, if that is the font, turned into its symbol. */
  default String symbolsFor(String text) {
    return text;
  }

  /** Says why a character cannot be drawn, as the end of a sentence. */
  default String whyMissing(int codePoint) {
    return "no font has " + Quote.codePoint(codePoint);
  }
}

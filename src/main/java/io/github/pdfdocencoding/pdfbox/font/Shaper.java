package io.github.pdfdocencoding.pdfbox.font;

import java.util.List;

/** The fonts picked for one value. */
public interface Shaper {
  /** Returns the first code point that no font can draw, or -1. Shaping leaves such ones out. */
  int missing();

  /** Returns the names of the fonts used other than the field's own. */
  List<String> substitutes();

  /**
   * Turns text into glyphs, in the order in which they show.
   *
   * @param line part of the value with no line break or tab, perhaps with {@link #ellipsis} added
   * @param rightToLeft the base direction of the paragraph
   */
  TextLine shape(String line, boolean rightToLeft);

  /** Returns U+2026, or three full stops if the fonts lack it. */
  String ellipsis();
}

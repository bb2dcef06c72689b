package io.github.pdfdocencoding.pdfbox.appearance;

import io.github.pdfdocencoding.pdfbox.font.Shaper;
import io.github.pdfdocencoding.pdfbox.font.TextLine;
import java.text.Bidi;
import java.util.ArrayList;
import java.util.List;

/** Lays out one character in each cell. */
final class Comb {
  /** No comb has this many cells, and the JDK's Bidi fails on far more brackets. */
  private static final int LONGEST = 1000;

  private Comb() {}

  /** Text that the cells cannot hold is set as a plain line instead. */
  static Layout of(String value, int cells, TextStyle given, Box box) {
    if (value.isBlank() || value.length() > LONGEST) {
      return SingleLine.of(value, given, box);
    }
    String text = Lines.single(value);
    int[] ends = Lines.graphemeEnds(text);
    Shaper shaper = given.typeface().shaperFor(text);
    if (ends.length > cells || shaper.missing() >= 0) {
      return SingleLine.of(value, given, box);
    }
    TextStyle style =
        new TextStyle(given.typeface(), given.size(), given.quadding(), Spacing.NORMAL);
    TextLine[] glyphs = shape(text, ends, shaper);
    float top = 0;
    float bottom = 0;
    float widest = 0;
    for (TextLine glyph : glyphs) {
      top = Math.max(top, glyph.top());
      bottom = Math.min(bottom, glyph.bottom());
      widest = Math.max(widest, style.inkWidth(glyph));
    }
    float cell = box.width() / cells;
    // A glyph in an end cell moves inwards, off the border.
    float size = Math.min(style.preferred(box.lineSize()), box.largest(widest, top - bottom));
    size = Math.min(size, (cell - box.border()) / Math.max(widest, 0.01f));
    if (size < style.smallest()) {
      return SingleLine.of(value, given, box);
    }
    float y = box.baseline(style.typeface(), top, bottom, 0, size);
    int first = (int) ((long) (cells - glyphs.length) * style.quadding() / 2);
    List<Layout.Run> runs = new ArrayList<>(glyphs.length);
    for (int i = 0; i < glyphs.length; i++) {
      TextLine glyph = glyphs[i];
      float x = (first + i + 0.5f) * cell - size * glyph.width() / 2;
      x = Math.max(x, box.margin() + size * glyph.left());
      x = Math.min(x, box.width() - box.margin() - size * (glyph.width() + glyph.right()));
      runs.add(new Layout.Run(glyph, x, y, size));
    }
    return Layout.of(runs, style, style.fit(size), size, shaper);
  }

  /** Returns the characters from left to right. */
  private static TextLine[] shape(String text, int[] ends, Shaper shaper) {
    Bidi directions =
        Lines.isBidirectional(text) ? new Bidi(text, Bidi.DIRECTION_DEFAULT_LEFT_TO_RIGHT) : null;
    TextLine[] glyphs = new TextLine[ends.length];
    byte[] levels = new byte[ends.length];
    for (int i = 0, start = 0; i < ends.length; start = ends[i++]) {
      levels[i] = (byte) (directions == null ? 0 : directions.getLevelAt(start));
      glyphs[i] = shaper.shape(text.substring(start, ends[i]), levels[i] % 2 == 1);
    }
    if (directions != null) {
      Bidi.reorderVisually(levels, 0, glyphs, 0, glyphs.length);
    }
    return glyphs;
  }
}

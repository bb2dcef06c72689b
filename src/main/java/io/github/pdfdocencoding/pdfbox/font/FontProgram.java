package io.github.pdfdocencoding.pdfbox.font;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import org.apache.fontbox.cff.CFFFont;
import org.apache.fontbox.cff.CFFParser;
import org.apache.fontbox.ttf.CmapSubtable;
import org.apache.fontbox.ttf.CmapTable;
import org.apache.fontbox.ttf.GlyphDescription;
import org.apache.fontbox.ttf.TrueTypeFont;
import org.jspecify.annotations.Nullable;

/** The glyphs of a TrueType, OpenType or bare CFF font, as FontBox parsed them. */
final class FontProgram {
  /** The platform and encoding of each Unicode cmap subtable, best first. */
  private static final int[][] UNICODE = {{3, 10}, {0, 4}, {3, 1}, {0, 3}, {0, 2}, {0, 1}, {0, 0}};

  private final @Nullable TrueTypeFont tables;
  final @Nullable CFFFont compact;
  private final @Nullable CmapSubtable unicode;

  FontProgram(@Nullable TrueTypeFont tables, @Nullable CFFFont compact) throws IOException {
    this.tables = tables;
    this.compact = compact;
    CmapSubtable best = null;
    for (int i = 0; best == null && i < UNICODE.length; i++) {
      best = cmap(UNICODE[i][0], UNICODE[i][1]);
    }
    this.unicode = best;
  }

  static CFFFont parseCompact(byte[] font) throws IOException {
    // The source is for writing the font out again. Without one, the bytes need not be kept.
    return new CFFParser().parse(font, () -> new byte[0]).get(0);
  }

  @Nullable CmapSubtable cmap(int platform, int encoding) throws IOException {
    CmapTable cmap = tables == null ? null : tables.getCmap();
    return cmap == null ? null : cmap.getSubtable(platform, encoding);
  }

  boolean hasUnicode() {
    return unicode != null;
  }

  /** Returns the glyph that the Unicode cmap gives, or 0. */
  int glyphId(int c) {
    return unicode == null ? 0 : unicode.getGlyphId(c);
  }

  int glyphCount() throws IOException {
    return compact != null
        ? compact.getNumCharStrings()
        : requireNonNull(tables).getNumberOfGlyphs();
  }

  /** Returns the characters of the Unicode cmap. */
  BitSet characters() throws IOException {
    BitSet characters = new BitSet();
    for (int gid = glyphCount() - 1; unicode != null && gid > 0; gid--) {
      for (int c : Objects.requireNonNullElse(unicode.getCharCodes(gid), List.<Integer>of())) {
        characters.set(c);
      }
    }
    return characters;
  }

  /** Whether over a tenth of the glyphs are empty, as in a subset that keeps its glyph numbers. */
  boolean isHollow() throws IOException {
    if (compact != null || tables == null) {
      return false;
    }
    long[] offsets = tables.getIndexToLocation().getOffsets();
    int empty = 0;
    for (int i = 1; i < offsets.length; i++) {
      empty += offsets[i] == offsets[i - 1] ? 1 : 0;
    }
    return empty > offsets.length / 10;
  }

  /** Returns a glyph's advance in thousandths of an em, or NaN for a bare CFF font. */
  float width(int gid) throws IOException {
    return tables == null
        ? Float.NaN
        : tables.getAdvanceWidth(gid) * 1000f / tables.getUnitsPerEm();
  }

  /** Returns a new outline, which is empty for .notdef and for a glyph that is not there. */
  synchronized Outline outline(int gid) throws IOException {
    if (gid <= 0 || gid >= glyphCount()) {
      return new Outline();
    }
    if (compact != null) {
      Outline outline = CharstringPath.of(compact, gid);
      List<Number> m = compact.getFontMatrix();
      outline.transform(
          1000 * m.get(0).floatValue(),
          1000 * m.get(1).floatValue(),
          1000 * m.get(2).floatValue(),
          1000 * m.get(3).floatValue());
      return outline;
    }
    TrueTypeFont font = requireNonNull(tables);
    GlyphDescription points = font.getGlyph().getGlyph(gid).getDescription();
    Outline outline = new Outline();
    for (int contour = 0, start = 0; contour < points.getContourCount(); contour++) {
      int end = points.getEndPtOfContours(contour) + 1;
      if (end - start > 1) {
        trace(points, start, end, outline);
      }
      start = end;
    }
    float scale = 1000f / font.getUnitsPerEm();
    outline.transform(scale, 0, 0, scale);
    return outline;
  }

  /** Between two control points of a TrueType contour lies an implied point on the curve. */
  private static void trace(GlyphDescription points, int start, int end, Outline outline) {
    int count = end - start;
    float[] x = new float[count];
    float[] y = new float[count];
    boolean[] onCurve = new boolean[count];
    for (int i = 0; i < count; i++) {
      x[i] = points.getXCoordinate(start + i);
      y[i] = points.getYCoordinate(start + i);
      onCurve[i] = (points.getFlags(start + i) & 1) != 0;
    }
    int last = count - 1;
    int from = onCurve[last] ? last : 0;
    int to = onCurve[0] && !onCurve[last] ? 0 : last;
    outline.moveTo((x[from] + x[to]) / 2, (y[from] + y[to]) / 2);
    for (int i = 0; i < count; i++) {
      int next = (i + 1) % count;
      if (!onCurve[i]) {
        int other = onCurve[next] ? next : i;
        outline.quadTo(x[i], y[i], (x[next] + x[other]) / 2, (y[next] + y[other]) / 2);
      } else if (onCurve[(i + last) % count]) {
        outline.lineTo(x[i], y[i]);
      }
    }
  }
}

package io.github.pdfdocencoding.pdfbox.font;

import io.github.pdfdocencoding.pdfbox.cos.Cos;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.fontbox.cff.CFFFont;
import org.apache.fontbox.cmap.CMap;
import org.apache.pdfbox.cos.COSArray;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSStream;
import org.jspecify.annotations.Nullable;

/** A font that {@link Subset} wrote, read back from a document. It finds glyphs by their codes. */
final class StoredSubset extends GlyphSource {
  private final Map<Integer, Glyph> glyphs = new HashMap<>();
  private final CFFFont outlines;
  private final CMap toUnicode;
  private final float[] widths;

  /** Throws if another program has changed the font. */
  StoredSubset(COSDictionary font) throws IOException {
    super(font.getNameAsString(COSName.BASE_FONT).split("\\+", 2)[1], 0);
    List<COSDictionary> descendants = Cos.dictionaries(Cos.at(font, COSName.DESCENDANT_FONTS));
    COSDictionary descendant = descendants.isEmpty() ? null : descendants.get(0);
    CMap cmap = ResidentFont.readCMap(Cos.at(font, COSName.TO_UNICODE));
    if (cmap == null
        || !(Cos.at(descendant, COSName.FONT_DESC, COSName.FONT_FILE3) instanceof COSStream program)
        || !(Cos.at(descendant, COSName.W) instanceof COSArray ranges && ranges.size() == 2)) {
      throw new IOException("it is not as we wrote it");
    }
    toUnicode = cmap;
    widths = Cos.numbers(ranges.getObject(1));
    outlines = FontProgram.parseCompact(Cos.read(program, EmbeddedProgram.LARGEST));
  }

  /** No new text is set in it. */
  @Override
  @Nullable Glyph load(int c) {
    return null;
  }

  Glyph glyphOfCode(int code) throws IOException {
    Glyph glyph = glyphs.get(code);
    if (glyph == null) {
      int character = ResidentFont.single(toUnicode.toUnicode(code, 2));
      if (character < 0
          || code < 1
          || code > widths.length
          || code >= outlines.getNumCharStrings()) {
        throw new IOException("it lacks a glyph that is used");
      }
      glyph =
          new Glyph(
              this,
              character,
              widths[code - 1],
              CharstringPath.of(outlines, code).ink(),
              outlines.getCharStringBytes().get(code));
      glyphs.put(code, glyph);
    }
    return glyph;
  }
}

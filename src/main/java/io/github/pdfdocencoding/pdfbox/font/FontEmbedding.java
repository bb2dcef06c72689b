package io.github.pdfdocencoding.pdfbox.font;

import io.github.pdfdocencoding.pdfbox.cos.Syntax;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;

/** The fonts that one output document gains. It is for one thread, and cheap to make. */
public final class FontEmbedding {
  private static final String PREFIX = "Fill";
  private static final COSName FIRST_NAME = COSName.getPDFName(PREFIX + 1);

  /** A string in a content stream may hold 32,767 bytes, and a code takes up to four. */
  private static final int LONGEST_STRING = 8000;

  private final List<Subset> subsets = new ArrayList<>(0);
  private final Map<FaceFont, Subset> openSubsets = new HashMap<>();
  private final Map<String, COSDictionary> standardFonts = new HashMap<>();

  /** Starts a document. */
  public FontEmbedding() {}

  /**
   * Writes the operators that set the fonts and show a line, inside a text object. They change only
   * the font and the text position.
   *
   * @param line from a {@link Shaper} of this package
   * @param fontResources the Font dictionary of the stream's resources. It gains the fonts used,
   *     and none of its entries is replaced.
   */
  public void show(TextLine line, float size, Syntax content, COSDictionary fontResources) {
    Line glyphs = (Line) line;
    for (int start = 0, end; start < glyphs.glyphs(); start = end) {
      GlyphSource font = glyphs.glyph(start).font;
      end = start + 1;
      while (end < glyphs.glyphs()
          && end - start < LONGEST_STRING
          && glyphs.glyph(end).font == font) {
        end++;
      }
      if (font instanceof ResidentFont resident) {
        content
            .name(register(dictionaryOf(resident), resident.resourceName, fontResources))
            .number(size)
            .op("Tf");
        content.string(codes(glyphs, start, end));
      } else {
        Subset subset = subsetOf((FaceFont) font);
        content
            .name(register(subset.dictionary, FIRST_NAME, fontResources))
            .number(size)
            .op("Tf")
            .ascii('<');
        int next = start;
        while (next < end && !subset.isFull()) {
          subset.writeCode(glyphs.glyph(next++), content);
        }
        end = next;
        content.ascii('>');
      }
      content.op("Tj");
    }
  }

  private static byte[] codes(Line line, int start, int end) {
    int length = 0;
    for (int i = start; i < end; i++) {
      length += line.glyph(i).bytes.length;
    }
    byte[] codes = new byte[length];
    for (int i = start, at = 0; i < end; i++) {
      for (byte b : line.glyph(i).bytes) {
        codes[at++] = b;
      }
    }
    return codes;
  }

  private COSDictionary dictionaryOf(ResidentFont font) {
    return font.dictionary != null
        ? font.dictionary
        : standardFonts.computeIfAbsent(font.name, StandardFonts::newDictionary);
  }

  private Subset subsetOf(FaceFont font) {
    Subset subset = openSubsets.get(font);
    if (subset == null || subset.isFull()) {
      subset = new Subset(font.styledName());
      openSubsets.put(font, subset);
      subsets.add(subset);
    }
    return subset;
  }

  /** Returns the wanted name if that is free or already means this font, and else another. */
  @SuppressWarnings("ReferenceEquality") // PDF objects are told apart by identity.
  private static COSName register(COSDictionary font, COSName wanted, COSDictionary resources) {
    COSName name = wanted;
    for (int i = 1; ; i++) {
      COSBase present = resources.getDictionaryObject(name);
      if (present == null) {
        resources.setItem(name, font);
      }
      if (present == null || present == font) {
        return name;
      }
      name = COSName.getPDFName(PREFIX + i);
    }
  }

  /** Fills in the subsets. Call it once, after the last {@link #show}. */
  public void finish() throws IOException {
    for (Subset subset : subsets) {
      subset.finish();
    }
  }
}

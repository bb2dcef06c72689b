package io.github.pdfdocencoding.pdfbox.font;

import io.github.pdfdocencoding.pdfbox.cos.Cos;
import java.io.IOException;
import org.apache.fontbox.cmap.CMap;
import org.apache.fontbox.cmap.CMapParser;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSStream;
import org.apache.pdfbox.io.RandomAccessReadBuffer;
import org.jspecify.annotations.Nullable;

/** A font that needs no embedding: one of the form's, or a standard one. */
abstract sealed class ResidentFont extends GlyphSource permits SimpleFont, CompositeFont {
  final COSName resourceName;

  /** Null for a standard font, of which each document gets a dictionary of its own. */
  final @Nullable COSDictionary dictionary;

  ResidentFont(String name, COSName resourceName, @Nullable COSDictionary dictionary, int slots) {
    super(name, slots);
    this.resourceName = resourceName;
    this.dictionary = dictionary;
  }

  /** Returns a font's ToUnicode or Encoding stream as a CMap, or null if it is none. */
  static @Nullable CMap readCMap(@Nullable COSBase object) {
    try {
      return object instanceof COSStream stream
          ? new CMapParser().parse(new RandomAccessReadBuffer(Cos.read(stream, 8 << 20)))
          : null;
    } catch (IOException | RuntimeException damaged) {
      return null;
    }
  }

  /** Returns the one character of some text, or -1. */
  static int single(@Nullable String text) {
    return text != null && text.codePointCount(0, text.length()) == 1 ? text.codePointAt(0) : -1;
  }
}

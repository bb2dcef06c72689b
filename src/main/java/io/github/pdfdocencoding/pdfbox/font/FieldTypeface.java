package io.github.pdfdocencoding.pdfbox.font;

import io.github.pdfdocencoding.internal.Quote;
import org.apache.pdfbox.pdmodel.font.encoding.GlyphList;
import org.apache.pdfbox.pdmodel.font.encoding.ZapfDingbatsEncoding;
import org.jspecify.annotations.Nullable;

/** A field's own font, and the library for what that lacks. */
final class FieldTypeface implements Typeface {
  final OwnFonts own;
  private final FontLibrary library;
  private final Style style;
  private final boolean dingbats;
  private final float ascent;
  private final float descent;

  /** Takes the ascent and descent as a descriptor gives them, where they are often absurd. */
  FieldTypeface(
      FontLibrary library,
      Style style,
      OwnFonts own,
      boolean dingbats,
      float ascent,
      float descent) {
    this.dingbats = dingbats;
    this.library = library;
    this.style = style;
    this.own = own;
    float depth = Math.abs(descent);
    this.ascent = ascent >= 500 && ascent <= 1200 ? ascent / 1000 : 0.8f;
    this.descent = depth >= 50 && depth <= 500 ? -depth / 1000 : -0.2f;
  }

  @Override
  public float ascent() {
    return ascent;
  }

  @Override
  public float descent() {
    return descent;
  }

  @Override
  public Shaper shaperFor(String value) {
    return new LineShaper(this, value);
  }

  @Override
  public String symbolsFor(String text) {
    if (!dingbats) {
      return text;
    }
    StringBuilder symbols = new StringBuilder();
    text.chars()
        .forEach(c -> {
          String glyph = ZapfDingbatsEncoding.INSTANCE.getCodeToNameMap().get(c);
          String symbol = glyph == null ? null : GlyphList.getZapfDingbats().toUnicode(glyph);
          symbols.append(symbol != null ? symbol : Character.toString(c));
        });
    return symbols.toString();
  }

  @Override
  public String whyMissing(int codePoint) {
    String fault = library.shapingFault(codePoint, style);
    return fault == null
        ? Typeface.super.whyMissing(codePoint)
        : Quote.codePoint(codePoint) + " needs shaping, and " + fault;
  }

  /** Returns the first font that can draw all of a stretch of text, or null. */
  @Nullable GlyphSource find(int[] text, int from, int to, HanRegion region) {
    GlyphSource font = own.find(text, from, to);
    return font != null ? font : library.find(text, from, to, style, region);
  }
}

package io.github.pdfdocencoding.pdfbox.font;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** One character as a font shows it. Immutable, so that threads can share it without locks. */
final class Glyph {
  final GlyphSource font;
  final int codePoint;

  /** The advance, in thousandths of an em. */
  final float width;

  final Ink ink;

  /** The character code in a {@link ResidentFont}, or the charstring of a {@link FaceFont}. */
  final byte[] bytes;

  private final int hash;

  Glyph(GlyphSource font, int codePoint, float width, Ink ink, byte[] bytes) {
    this.font = font;
    this.codePoint = codePoint;
    this.width = width;
    this.ink = ink;
    this.bytes = bytes;
    this.hash = 31 * Arrays.hashCode(bytes) + codePoint;
  }

  /** Glyphs are equal by content, so that a subset does not depend on what a cache still held. */
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Glyph glyph
        && codePoint == glyph.codePoint
        && Arrays.equals(bytes, glyph.bytes);
  }

  @Override
  public int hashCode() {
    return hash;
  }
}

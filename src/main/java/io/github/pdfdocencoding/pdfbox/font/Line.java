package io.github.pdfdocencoding.pdfbox.font;

import java.util.Arrays;

/** Glyphs from left to right, each at the end of the last one's advance. */
final class Line implements TextLine {
  private Glyph[] glyphs;
  private int count;
  private int spaces;
  private double width;
  private float top;
  private float bottom;
  private double inkStart;
  private double inkEnd;

  Line(int capacity) {
    glyphs = new Glyph[capacity];
  }

  void add(Glyph glyph) {
    if (count == glyphs.length) {
      glyphs = Arrays.copyOf(glyphs, 2 * count + 1);
    }
    glyphs[count++] = glyph;
    Ink ink = glyph.ink;
    // Plain comparisons: Math.max, with its care for NaN, is several times slower.
    if (ink.top > top) {
      top = ink.top;
    }
    if (ink.bottom < bottom) {
      bottom = ink.bottom;
    }
    if (width + ink.left < inkStart) {
      inkStart = width + ink.left;
    }
    if (width + ink.right > inkEnd) {
      inkEnd = width + ink.right;
    }
    width += glyph.width;
    // ISO 32000-2 9.3.3: word spacing applies to the single-byte code 32, whatever it shows.
    if (glyph.bytes.length == 1 && glyph.bytes[0] == ' ') {
      spaces++;
    }
  }

  Glyph glyph(int index) {
    return glyphs[index];
  }

  @Override
  public float width() {
    return (float) (width / 1000);
  }

  @Override
  public float top() {
    return top / 1000;
  }

  @Override
  public float bottom() {
    return bottom / 1000;
  }

  @Override
  public float left() {
    return (float) (Math.abs(inkStart) / 1000);
  }

  @Override
  public float right() {
    return (float) (Math.max(0, inkEnd - width) / 1000);
  }

  @Override
  public int glyphs() {
    return count;
  }

  @Override
  public int spaces() {
    return spaces;
  }
}

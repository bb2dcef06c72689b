package io.github.pdfdocencoding.pdfbox.font;

/** The box around a glyph's outline, in thousandths of an em from its origin. */
final class Ink {
  static final Ink NONE = new Ink(0, 0, 0, 0);

  final float left;
  final float bottom;
  final float right;
  final float top;

  Ink(float left, float bottom, float right, float top) {
    this.left = left;
    this.bottom = bottom;
    this.right = right;
    this.top = top;
  }

  boolean isEmpty() {
    return left >= right;
  }
}

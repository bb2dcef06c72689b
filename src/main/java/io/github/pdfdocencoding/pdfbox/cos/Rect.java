package io.github.pdfdocencoding.pdfbox.cos;

import org.apache.pdfbox.cos.COSBase;
import org.jspecify.annotations.Nullable;

/** A rectangle with its corners in order. */
public record Rect(float left, float bottom, float right, float top) {
  /** Reads an array, whose corners may be any two that are opposite. Anything else is empty. */
  public static Rect of(@Nullable COSBase array) {
    float[] n = Cos.numbers(array);
    return n.length < 4
        ? new Rect(0, 0, 0, 0)
        : new Rect(
            Math.min(n[0], n[2]), Math.min(n[1], n[3]), Math.max(n[0], n[2]), Math.max(n[1], n[3]));
  }

  /** Returns the width. */
  public float width() {
    return right - left;
  }

  /** Returns the height. */
  public float height() {
    return top - bottom;
  }

  /** Whether it has no area. */
  public boolean isEmpty() {
    return !(width() > 0 && height() > 0);
  }
}

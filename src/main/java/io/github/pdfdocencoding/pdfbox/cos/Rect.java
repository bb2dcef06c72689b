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

  /** Returns what it shares with another, which is empty if they do not overlap. */
  public Rect intersection(Rect other) {
    return new Rect(
        Math.max(left, other.left),
        Math.max(bottom, other.bottom),
        Math.min(right, other.right),
        Math.min(top, other.top));
  }

  /** Whether it shares some area with another. */
  public boolean overlaps(Rect other) {
    return !intersection(other).isEmpty();
  }

  /** Whether another lies within it, give or take a margin. */
  public boolean contains(Rect other, float margin) {
    return other.left >= left - margin
        && other.bottom >= bottom - margin
        && other.right <= right + margin
        && other.top <= top + margin;
  }

  /** Returns the smallest rectangle that holds it and another. */
  public Rect union(Rect other) {
    return new Rect(
        Math.min(left, other.left),
        Math.min(bottom, other.bottom),
        Math.max(right, other.right),
        Math.max(top, other.top));
  }
}

package io.github.pdfdocencoding.pdfbox.cos;

import org.apache.pdfbox.cos.COSArray;
import org.apache.pdfbox.cos.COSBase;
import org.jspecify.annotations.Nullable;

/** A transformation matrix (ISO 32000-2 8.3.3). */
public record Transform(double a, double b, double c, double d, double e, double f) {
  /** Changes nothing. */
  public static final Transform IDENTITY = new Transform(1, 0, 0, 1, 0, 0);

  /** Reads a /Matrix, which may be missing. */
  public static Transform of(@Nullable COSBase array) {
    float[] n = Cos.numbers(array);
    return n.length == 6 ? new Transform(n[0], n[1], n[2], n[3], n[4], n[5]) : IDENTITY;
  }

  /** Turns counterclockwise by the nearest multiple of 90 degrees. */
  public static Transform rotation(int degrees) {
    int quarters = Math.floorMod(Math.round(degrees / 90f), 4);
    int cos = quarters % 2 == 0 ? 1 - quarters : 0;
    int sin = quarters % 2 == 1 ? 2 - quarters : 0;
    return new Transform(cos, sin, -sin, cos, 0, 0);
  }

  /** Moves. */
  public static Transform translation(double x, double y) {
    return new Transform(1, 0, 0, 1, x, y);
  }

  /** Stretches one rectangle, which must have an area, onto another. */
  public static Transform fit(Rect from, Rect to) {
    double x = (double) to.width() / from.width();
    double y = (double) to.height() / from.height();
    return new Transform(x, 0, 0, y, to.left() - x * from.left(), to.bottom() - y * from.bottom());
  }

  /** Returns this one followed by another. */
  public Transform then(Transform next) {
    return new Transform(
        a * next.a + b * next.c,
        a * next.b + b * next.d,
        c * next.a + d * next.c,
        c * next.b + d * next.d,
        e * next.a + f * next.c + next.e,
        e * next.b + f * next.d + next.f);
  }

  /** Returns the bounds of a transformed rectangle. */
  public Rect bounds(Rect r) {
    double x = a * r.left() + c * r.bottom() + e;
    double y = b * r.left() + d * r.bottom() + f;
    return new Rect(
        (float) (x + Math.min(0, a * r.width()) + Math.min(0, c * r.height())),
        (float) (y + Math.min(0, b * r.width()) + Math.min(0, d * r.height())),
        (float) (x + Math.max(0, a * r.width()) + Math.max(0, c * r.height())),
        (float) (y + Math.max(0, b * r.width()) + Math.max(0, d * r.height())));
  }

  /** Returns the direction of the x axis, to the nearest multiple of 90 degrees. */
  public int degrees() {
    return Math.floorMod(Math.round(Math.toDegrees(Math.atan2(b, a)) / 90), 4) * 90;
  }

  /** Whether it moves nothing by as much as a reader could see. */
  public boolean isIdentity() {
    return Math.abs(a - 1) + Math.abs(b) + Math.abs(c) + Math.abs(d - 1) < 1e-4
        && Math.abs(e) + Math.abs(f) < 1e-2;
  }

  /** Writes the cm operator. A scale needs more decimals than a coordinate. */
  public void writeTo(Syntax content) {
    content.precise(a).precise(b).precise(c).precise(d).number(e).number(f).op("cm");
  }

  /** Returns it as a /Matrix. */
  public COSArray toArray() {
    return Cos.array((float) a, (float) b, (float) c, (float) d, (float) e, (float) f);
  }
}

package io.github.pdfdocencoding.pdfbox.font;

import java.nio.ByteBuffer;
import java.util.Arrays;

/** Closed contours of lines and cubic curves, in thousandths of an em. */
final class Outline {
  private static final byte MOVE = 0;
  private static final byte LINE = 1;
  private static final byte CURVE = 2;

  /** Type 2 charstring operators, by kind of point: rmoveto, rlineto and rrcurveto. */
  private static final int[] OPERATORS = {21, 5, 8};

  private static final int END_CHAR = 14;
  private static final int MOST_OPERANDS = 48;

  /**
   * What synthetic bold adds to a stem and to the advance. Liberation Sans Bold adds about this.
   */
  static final int BOLDER = 40;

  /** The tangent of 12 degrees, the slant of Helvetica-Oblique. */
  private static final float SLANT = 0.2126f;

  private float[] xs = new float[32];
  private float[] ys = new float[32];
  private byte[] kinds = new byte[32];
  private int size;

  void moveTo(float x, float y) {
    if (size > 0 && kinds[size - 1] == MOVE) {
      size--;
    }
    add(MOVE, x, y);
  }

  void lineTo(float x, float y) {
    add(LINE, x, y);
  }

  /** Adds one of the three points of a curve. */
  void curvePoint(float x, float y) {
    add(CURVE, x, y);
  }

  /** Adds a quadratic curve, as the cubic one that equals it. */
  void quadTo(float controlX, float controlY, float x, float y) {
    curvePoint((xs[size - 1] + 2 * controlX) / 3, (ys[size - 1] + 2 * controlY) / 3);
    curvePoint((x + 2 * controlX) / 3, (y + 2 * controlY) / 3);
    curvePoint(x, y);
  }

  void append(Outline other, float dx, float dy) {
    for (int i = 0; i < other.size; i++) {
      add(other.kinds[i], other.xs[i] + dx, other.ys[i] + dy);
    }
  }

  private void add(byte kind, float x, float y) {
    if (size == xs.length) {
      xs = Arrays.copyOf(xs, 2 * size);
      ys = Arrays.copyOf(ys, 2 * size);
      kinds = Arrays.copyOf(kinds, 2 * size);
    }
    xs[size] = x;
    ys[size] = y;
    kinds[size++] = kind;
  }

  /** Applies a linear map, given as the first four numbers of a PDF matrix. */
  void transform(float a, float b, float c, float d) {
    for (int i = 0; i < size; i++) {
      float x = xs[i];
      xs[i] = a * x + c * ys[i];
      ys[i] = b * x + d * ys[i];
    }
  }

  void slant() {
    transform(1, 0, SLANT, 1);
  }

  /** Moves every edge outwards. Stroking would do too, but takes its colour from another state. */
  void embolden() {
    float outwards = Math.signum(area()) * BOLDER / 2;
    float[] newXs = xs.clone();
    float[] newYs = ys.clone();
    for (int start = 0, end; start < size; start = end) {
      end = contourEnd(start);
      for (int i = start; i < end; i++) {
        float[] back = direction(i, start, end, end - start - 1);
        float[] ahead = direction(i, start, end, 1);
        // The mitre of the two edges' normals, kept short at sharp corners.
        float mitre = outwards / Math.max(0.5f, 1 - back[0] * ahead[0] - back[1] * ahead[1]);
        newXs[i] += (ahead[1] - back[1]) * mitre + BOLDER / 2f;
        // Bold faces thicken level strokes less than stems.
        newYs[i] -= (ahead[0] - back[0]) * mitre / 2;
      }
    }
    xs = newXs;
    ys = newYs;
  }

  /** Returns the unit vector to the next point of a contour that lies elsewhere. */
  private float[] direction(int from, int start, int end, int step) {
    int i = from;
    for (int tries = 0; tries < 8; tries++) {
      i = start + (i - start + step) % (end - start);
      float dx = xs[i] - xs[from];
      float dy = ys[i] - ys[from];
      float length = (float) Math.sqrt(dx * dx + dy * dy);
      if (length > 0.01f) {
        return new float[] {dx / length, dy / length};
      }
    }
    return new float[2];
  }

  /** Is positive if outer contours run anticlockwise, as in CFF, and negative as in TrueType. */
  private float area() {
    float area = 0;
    for (int start = 0, end; start < size; start = end) {
      end = contourEnd(start);
      for (int i = start, last = end - 1; i < end; last = i++) {
        area += xs[last] * ys[i] - xs[i] * ys[last];
      }
    }
    return area;
  }

  private int contourEnd(int start) {
    int end = start + 1;
    while (end < size && kinds[end] != MOVE) {
      end++;
    }
    return end;
  }

  /** Returns the box of the points, which holds the curves. */
  Ink ink() {
    int left = Integer.MAX_VALUE;
    int bottom = Integer.MAX_VALUE;
    int right = Integer.MIN_VALUE;
    int top = Integer.MIN_VALUE;
    for (int i = 0; i < size; i++) {
      if (kinds[i] != MOVE || contourEnd(i) > i + 1) {
        left = Math.min(left, Math.round(xs[i]));
        right = Math.max(right, Math.round(xs[i]));
        bottom = Math.min(bottom, Math.round(ys[i]));
        top = Math.max(top, Math.round(ys[i]));
      }
    }
    return left < right
        ? new Ink((float) left, (float) bottom, (float) right, (float) top)
        : Ink.NONE;
  }

  /** Encodes this as a Type 2 charstring (Adobe Technical Note 5177). */
  byte[] charstring(int width) {
    ByteBuffer out = ByteBuffer.allocate(7 * size + 4);
    operand(out, width);
    int x = 0;
    int y = 0;
    int operands = 0;
    for (int i = 0; i < size; i++) {
      operand(out, Math.round(xs[i]) - x);
      operand(out, Math.round(ys[i]) - y);
      x = Math.round(xs[i]);
      y = Math.round(ys[i]);
      operands += 2;
      if (kinds[i] == MOVE
          || i + 1 == size
          || kinds[i + 1] != kinds[i]
          || operands == MOST_OPERANDS) {
        out.put((byte) OPERATORS[kinds[i]]);
        operands = 0;
      }
    }
    out.put((byte) END_CHAR);
    return Arrays.copyOf(out.array(), out.position());
  }

  private static void operand(ByteBuffer out, int value) {
    int size = Math.abs(value);
    if (size <= 107) {
      out.put((byte) (value + 139));
    } else if (size <= 1131) {
      out.putShort((short) (((value > 0 ? 247 : 251) << 8) + size - 108));
    } else {
      out.put((byte) 28).putShort((short) value);
    }
  }
}

package io.github.pdfdocencoding.pdfbox.annotation;

import io.github.pdfdocencoding.forms.annotation.Key;
import io.github.pdfdocencoding.pdfbox.appearance.Box;
import io.github.pdfdocencoding.pdfbox.appearance.Colour;
import io.github.pdfdocencoding.pdfbox.cos.Syntax;

/**
 * Draws marks on text. PDFBox's handlers know only one order of a quadrilateral's corners, draw
 * squiggles only on level text, ignore a caret's fringe, and have nothing for redaction marks.
 */
final class Marks {
  private static final Colour YELLOW = Colour.of(1, 1, 0);
  private static final Colour RED = Colour.of(1, 0, 0);
  private static final int MOST_ZIGZAGS = 600;

  private Marks() {}

  /** Where it cannot blend with the text, a fill would hide it. */
  static void highlight(Canvas canvas) {
    Colour colour = canvas.colour(Key.COLOR, YELLOW);
    if (!canvas.multiplies) {
      canvas.palette.stroke(colour, canvas.content);
      quadrilaterals(canvas, 0).op("1.5 w S");
      return;
    }
    canvas.palette.fill(colour, canvas.content);
    quadrilaterals(canvas, 0.25f).op("f");
  }

  static void outline(Canvas canvas) {
    canvas.palette.stroke(canvas.colour(Key.COLOR, RED), canvas.content);
    quadrilaterals(canvas, 0).op("1.5 w S");
  }

  /** The ends bulge by a share of the height, as Acrobat's do, where the rectangle has room. */
  private static Syntax quadrilaterals(Canvas canvas, float bulge) {
    float[] q = canvas.quads();
    Syntax out = canvas.content;
    for (int i = 0; i < q.length; i += 8) {
      float room =
          Math.min(
              Math.min(q[i], q[i + 4]) - canvas.rect.left(),
              canvas.rect.right() - Math.max(q[i + 2], q[i + 6]));
      boolean level = q[i + 1] == q[i + 3] && q[i] < q[i + 2];
      float by = level ? Math.max(0, Math.min(bulge * (q[i + 1] - q[i + 5]), room)) : 0;
      out.numbers(q[i + 4], q[i + 5]).op("m");
      out.numbers(q[i + 4] - by, q[i + 5] + by, q[i] - by, q[i + 1] - by, q[i], q[i + 1]).op("c");
      out.numbers(q[i + 2], q[i + 3]).op("l");
      out.numbers(q[i + 2] + by, q[i + 3] - by, q[i + 6] + by, q[i + 7] + by, q[i + 6], q[i + 7]);
      out.op("c h");
    }
    return out;
  }

  /** Draws a line along the text, at a share of its height. */
  static void rule(Canvas canvas, float share) {
    float[] q = canvas.quads();
    canvas.palette.stroke(canvas.colour(Key.COLOR, Colour.BLACK), canvas.content);
    for (int i = 0; i < q.length; i += 8) {
      float width = canvas.annotation.number(Key.WIDTH, 0);
      canvas.content.number(width > 0 ? width : Math.max(0.5, height(q, i) / 16)).op("w");
      point(canvas, q, i, 0, share).op("m");
      point(canvas, q, i, 1, share).op("l S");
    }
  }

  static void squiggle(Canvas canvas) {
    float[] q = canvas.quads();
    canvas.palette.stroke(canvas.colour(Key.COLOR, Colour.BLACK), canvas.content);
    for (int i = 0; i < q.length; i += 8) {
      double height = Math.max(height(q, i), 1);
      double length = Math.hypot(q[i + 6] - q[i + 4], q[i + 7] - q[i + 5]);
      int most = Math.max(2, Math.min(MOST_ZIGZAGS, 800 * MOST_ZIGZAGS / q.length));
      int steps = (int) Math.max(2, Math.min(7 * length / height, most));
      canvas.content.number(height / 20).op("w 1 j");
      for (int step = 0; step <= steps; step++) {
        point(canvas, q, i, (float) step / steps, step % 2 == 0 ? 0.04f : 0.16f)
            .op(step == 0 ? "m" : "l");
      }
      canvas.content.op("S");
    }
  }

  private static double height(float[] q, int i) {
    return Math.hypot(q[i] - q[i + 4], q[i + 1] - q[i + 5]);
  }

  /** Writes the point at shares of a quadrilateral's length and height. */
  private static Syntax point(Canvas canvas, float[] q, int i, float along, float up) {
    for (int axis = i; axis < i + 2; axis++) {
      float top = q[axis] + along * (q[axis + 2] - q[axis]);
      float bottom = q[axis + 4] + along * (q[axis + 6] - q[axis + 4]);
      canvas.content.number(bottom + up * (top - bottom));
    }
    return canvas.content;
  }

  static void caret(Canvas canvas) {
    canvas.palette.fill(canvas.colour(Key.COLOR, Colour.of(0, 0, 1)), canvas.content);
    Box box = canvas.enter(canvas.inner(), 0);
    float x = box.width() / 2;
    float y = box.height() / 2;
    canvas.content.op("0 0 m").numbers(x, 0, x, y, x, 2 * y).op("c");
    canvas.content.numbers(x, y, x, 0, 2 * x, 0).op("c f");
  }
}

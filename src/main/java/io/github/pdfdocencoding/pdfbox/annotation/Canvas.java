package io.github.pdfdocencoding.pdfbox.annotation;

import io.github.pdfdocencoding.forms.annotation.Entries;
import io.github.pdfdocencoding.forms.annotation.Key;
import io.github.pdfdocencoding.pdfbox.appearance.Box;
import io.github.pdfdocencoding.pdfbox.appearance.Colour;
import io.github.pdfdocencoding.pdfbox.appearance.Palette;
import io.github.pdfdocencoding.pdfbox.cos.Cos;
import io.github.pdfdocencoding.pdfbox.cos.Rect;
import io.github.pdfdocencoding.pdfbox.cos.Syntax;
import io.github.pdfdocencoding.pdfbox.cos.Transform;
import org.apache.pdfbox.cos.COSDictionary;

/** The appearance of one annotation while it is drawn, in the coordinates of the page. */
final class Canvas {
  final Incoming incoming;
  final Entries annotation;
  final Rect rect;
  final Palette palette;
  final Syntax content = new Syntax(256);
  final COSDictionary fonts = Cos.direct();

  /** Whether it darkens the page, as a marker pen does. */
  boolean multiplies;

  Canvas(Incoming incoming, Palette palette) {
    this.incoming = incoming;
    this.annotation = incoming.drawn;
    this.rect = rectOf(annotation);
    this.palette = palette;
  }

  static Rect rectOf(Entries annotation) {
    return Rect.of(Cos.array(annotation.numbers(Key.RECT)));
  }

  Colour colour(Key key, Colour otherwise) {
    return annotation.has(key) ? Colour.of(annotation.numbers(key)) : otherwise;
  }

  float lineWidth() {
    return Math.max(0, annotation.number(Key.WIDTH, 1));
  }

  /** Returns the rectangle less its fringe, which Acrobat gives as left, bottom, right and top. */
  Rect inner() {
    float[] by = annotation.numbers(Key.FRINGE);
    if (by.length == 0) {
      return rect;
    }
    Rect inner =
        new Rect(
            rect.left() + by[0], rect.bottom() + by[1], rect.right() - by[2], rect.top() - by[3]);
    return inner.isEmpty() ? rect : inner;
  }

  /** Returns the quadrilaterals, each as upper left, upper right, lower left and lower right. */
  float[] quads() {
    float[] q = annotation.numbers(Key.QUADS).clone();
    if (q.length == 0) {
      Rect r = rect;
      return new float[] {
        r.left(), r.top(), r.right(), r.top(), r.left(), r.bottom(), r.right(), r.bottom()
      };
    }
    for (int i = 0; i < q.length; i += 8) {
      // ISO 32000 goes round counterclockwise from the lower left, and Acrobat does not.
      if ((q[i + 2] - q[i]) * (q[i + 6] - q[i + 4]) + (q[i + 3] - q[i + 1]) * (q[i + 7] - q[i + 5])
          < 0) {
        float[] ordered = {
          q[i + 6], q[i + 7], q[i + 4], q[i + 5], q[i], q[i + 1], q[i + 2], q[i + 3]
        };
        System.arraycopy(ordered, 0, q, i, 8);
      }
    }
    return q;
  }

  /** Moves the origin to a corner of an area, turned as the annotation is, and returns its size. */
  Box enter(Rect area, float border) {
    Transform turn = Transform.rotation(Math.round(annotation.number(Key.ROTATION, 0)));
    boolean sideways = turn.degrees() % 180 != 0;
    float width = sideways ? area.height() : area.width();
    float height = sideways ? area.width() : area.height();
    Rect turned = turn.bounds(new Rect(0, 0, width, height));
    turn.then(Transform.translation(area.left() - turned.left(), area.bottom() - turned.bottom()))
        .writeTo(content);
    return new Box(width, height, border);
  }
}

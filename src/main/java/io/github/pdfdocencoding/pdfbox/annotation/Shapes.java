package io.github.pdfdocencoding.pdfbox.annotation;

import io.github.pdfdocencoding.forms.Annotation.Kind;
import io.github.pdfdocencoding.forms.annotation.DictionaryWriter;
import io.github.pdfdocencoding.forms.annotation.Entries;
import io.github.pdfdocencoding.forms.annotation.Key;
import io.github.pdfdocencoding.forms.annotation.Malformed;
import io.github.pdfdocencoding.forms.annotation.Numbers;
import io.github.pdfdocencoding.forms.format.Limits;
import io.github.pdfdocencoding.internal.Quote;
import io.github.pdfdocencoding.pdfbox.Warning;
import io.github.pdfdocencoding.pdfbox.appearance.Palette;
import io.github.pdfdocencoding.pdfbox.cos.Cos;
import io.github.pdfdocencoding.pdfbox.cos.Rect;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.pdmodel.interactive.annotation.PDAnnotation;
import org.apache.pdfbox.pdmodel.interactive.annotation.PDAppearanceStream;
import org.jspecify.annotations.Nullable;

/**
 * Draws with PDFBox's appearance handlers. They change the annotation that they are given, so each
 * gets a copy with only what it needs, and only its content is taken.
 */
final class Shapes {
  private static final List<Key> GEOMETRY =
      List.of(
          Key.RECT,
          Key.COLOR,
          Key.INTERIOR_COLOR,
          Key.ICON,
          Key.FRINGE,
          Key.WIDTH,
          Key.DASHES,
          Key.STYLE,
          Key.EFFECT,
          Key.INTENSITY,
          Key.START,
          Key.END,
          Key.HEAD,
          Key.TAIL,
          Key.LEADER_LENGTH,
          Key.LEADER_EXTENSION,
          Key.LEADER_OFFSET,
          Key.VERTICES,
          Key.INK);

  /** In points. A cloud has a curve every few of them, however short its data is. */
  private static final double LONGEST_CLOUD = 50_000;

  private double cloudsLeft = 200 * LONGEST_CLOUD;

  /** Draws a line, a shape or ink, which may be a part of the canvas's annotation. */
  void draw(Canvas canvas, Entries given) throws Malformed {
    Entries shape = given.with(Key.WIDTH, new float[] {Math.max(0, given.number(Key.WIDTH, 1))});
    boolean closed = Set.of(Kind.SQUARE, Kind.CIRCLE, Kind.POLYGON).contains(shape.kind);
    if (!shape.has(Key.COLOR) && !(closed && shape.has(Key.INTERIOR_COLOR))) {
      shape = shape.with(Key.COLOR, new float[1]);
    }
    float[] dashes = shape.numbers(Key.DASHES);
    if (shape.has(Key.DASHES) && !Cos.isDashPattern(dashes)) {
      shape = shape.with(Key.DASHES, null).with(Key.STYLE, null);
    }
    if (shape.has(Key.EFFECT)) {
      shape = cloud(canvas, shape);
    }
    canvas.content.op("q");
    if (shape.get(Key.INK) instanceof float[][] strokes) {
      canvas.content.op("1 J 1 j");
      shape = shape.with(Key.INK, Arrays.stream(strokes).map(Shapes::dot).toArray(float[][]::new));
    }
    if (shape.kind != Kind.POLYGON || shape.numbers(Key.VERTICES).length > 0) {
      canvas.content.raw(content(handle(shape, canvas.palette)));
    }
    canvas.content.op("Q");
  }

  /** A stroke of one point shows only if it has an end. */
  private static float[] dot(float[] stroke) {
    return stroke.length == 2 ? new float[] {stroke[0], stroke[1], stroke[0], stroke[1]} : stroke;
  }

  private Entries cloud(Canvas canvas, Entries given) {
    Entries shape = given;
    float[] points = shape.numbers(Key.VERTICES);
    double length = 2.0 * (canvas.rect.width() + canvas.rect.height());
    for (int i = 0; i < points.length; i++) {
      length += Math.abs(points[i] - points[(i + 2) % points.length]);
    }
    if (length > Math.min(LONGEST_CLOUD, cloudsLeft) || canvas.lineWidth() > 100) {
      canvas.incoming.warn(Warning.Kind.ADAPTED, "its border is too large to draw as a cloud");
      return shape.with(Key.EFFECT, null);
    }
    cloudsLeft -= length;
    if (points.length > 2) {
      // PDFBox leaves the last side straight unless the first point comes again.
      float[] closed = Arrays.copyOf(points, points.length + 2);
      System.arraycopy(points, 0, closed, points.length, 2);
      shape = shape.with(Key.VERTICES, closed);
    }
    float intensity = shape.number(Key.INTENSITY, 0);
    return intensity <= 0
        ? shape.with(Key.EFFECT, null)
        : shape.with(Key.INTENSITY, new float[] {Math.max(0.5f, Math.min(intensity, 4))});
  }

  /** Returns what the handler of an annotation's kind draws, if anything. */
  static @Nullable PDAppearanceStream handle(Entries given, Palette palette) throws Malformed {
    Entries shape = given;
    for (Key key : List.of(Key.COLOR, Key.INTERIOR_COLOR)) {
      // RGB is the one space that every palette has, or stands in for.
      boolean kept = !shape.has(key) || (palette == Palette.ANY && shape.numbers(key).length == 4);
      shape = kept ? shape : shape.with(key, Numbers.color(Numbers.rgb(shape.numbers(key))));
    }
    Rect r = Canvas.rectOf(shape);
    shape = shape.with(Key.RECT, new float[] {r.left(), r.bottom(), r.right(), r.top()});
    COSDictionary copy =
        new CosObjects()
            .fill(new COSDictionary(), DictionaryWriter.rows(GEOMETRY, shape).entries());
    copy.setName(COSName.SUBTYPE, shape.kind.subtype());
    try {
      PDAnnotation annotation = PDAnnotation.createAnnotation(copy);
      annotation.constructAppearances();
      return annotation.getNormalAppearanceStream();
    } catch (IOException | RuntimeException e) {
      throw undrawable(e);
    }
  }

  static byte[] content(@Nullable PDAppearanceStream form) throws Malformed {
    try {
      return form == null || !form.getCOSObject().hasData()
          ? new byte[0]
          : Cos.read(form.getCOSObject(), Limits.BYTES);
    } catch (IOException e) {
      throw undrawable(e);
    }
  }

  private static Malformed undrawable(Exception cause) {
    return new Malformed("it cannot be drawn: " + Quote.of("" + cause.getMessage()));
  }
}

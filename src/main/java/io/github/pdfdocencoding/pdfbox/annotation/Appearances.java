package io.github.pdfdocencoding.pdfbox.annotation;

import io.github.pdfdocencoding.forms.Annotation.Kind;
import io.github.pdfdocencoding.forms.annotation.Entries;
import io.github.pdfdocencoding.forms.annotation.Key;
import io.github.pdfdocencoding.forms.annotation.Malformed;
import io.github.pdfdocencoding.pdfbox.Warning;
import io.github.pdfdocencoding.pdfbox.appearance.Palette;
import io.github.pdfdocencoding.pdfbox.cos.Cos;
import io.github.pdfdocencoding.pdfbox.cos.Rect;
import io.github.pdfdocencoding.pdfbox.cos.Transform;
import io.github.pdfdocencoding.pdfbox.font.FontLibrary;
import io.github.pdfdocencoding.pdfbox.output.DocumentRules;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSStream;
import org.jspecify.annotations.Nullable;

/** Draws the annotations that come with no appearance, for one output document. */
final class Appearances {
  private final Palette palette;
  private final boolean opaque;
  private final boolean archival;
  private final Shapes shapes = new Shapes();
  private final Icons icons = new Icons();
  private final Lettering lettering;

  Appearances(DocumentRules rules, FontLibrary fonts, boolean opaque) {
    this.palette = rules.palette();
    this.opaque = opaque;
    this.archival = rules.pdfAPart() > 0;
    this.lettering = new Lettering(rules, fonts);
  }

  /** Gives an annotation that we draw what it needs for that. */
  static void adjust(Incoming one) {
    if (one.stored.has(Key.APPEARANCE)) {
      return;
    }
    if (one.given.kind == Kind.FREE_TEXT && !one.given.has(Key.DEFAULT_APPEARANCE)) {
      one.set(Key.DEFAULT_APPEARANCE, "0 g /Helv 12 Tf");
    }
    Rect points = boundsOfPoints(one.given);
    if (points != null && Canvas.rectOf(one.given).isEmpty()) {
      // Room for the ends of a line.
      float by = 5 * Math.max(1, one.given.number(Key.WIDTH, 1));
      one.set(
          Key.RECT,
          new float[] {
            points.left() - by, points.bottom() - by, points.right() + by, points.top() + by
          });
      one.warn(Warning.Kind.ADAPTED, "its rectangle has no area, so it gets one around its points");
    }
  }

  private static @Nullable Rect boundsOfPoints(Entries annotation) {
    List<float[]> lists = new ArrayList<>();
    if (annotation.get(Key.INK) instanceof float[][] strokes) {
      lists.addAll(Arrays.asList(strokes));
    }
    Stream.of(Key.START, Key.END, Key.VERTICES, Key.QUADS)
        .map(annotation::numbers)
        .forEach(lists::add);
    float[] box = {Float.MAX_VALUE, Float.MAX_VALUE, -Float.MAX_VALUE, -Float.MAX_VALUE};
    for (float[] points : lists) {
      for (int i = 0; i < points.length; i++) {
        box[i % 2] = Math.min(box[i % 2], points[i]);
        box[2 + i % 2] = Math.max(box[2 + i % 2], points[i]);
      }
    }
    return box[0] > box[2] ? null : new Rect(box[0], box[1], box[2], box[3]);
  }

  /**
   * Whether to give an annotation no appearance, with a warning. One can draw only within the
   * rectangle, while viewers draw the points wherever they are. PDF/A must have one all the same.
   */
  boolean leavesToViewer(Incoming one) {
    Rect rect = Canvas.rectOf(one.stored);
    Rect points = boundsOfPoints(one.stored);
    if (archival || points == null) {
      return false;
    }
    float x = (points.left() + points.right()) / 2;
    float y = (points.bottom() + points.top()) / 2;
    boolean elsewhere = x < rect.left() || x > rect.right() || y < rect.bottom() || y > rect.top();
    if (elsewhere) {
      one.warn(
          Warning.Kind.NOT_DRAWN,
          "most of it lies outside its rectangle, so it is left for the viewer to draw");
    }
    return elsewhere;
  }

  /** Returns an /AP dictionary. */
  COSDictionary draw(Incoming one) throws Malformed {
    Canvas canvas = new Canvas(one, palette);
    float opacity = Math.max(0, Math.min(canvas.annotation.number(Key.OPACITY, 1), 1));
    canvas.multiplies = !opaque && canvas.annotation.kind == Kind.HIGHLIGHT;
    if (opacity < 1 || canvas.multiplies) {
      canvas.content.op("/Blend gs");
    }
    if (!canvas.rect.isEmpty()) {
      paint(canvas);
    }
    warnIfClipped(canvas);
    COSDictionary appearances = Cos.direct();
    appearances.setItem(COSName.N, form(canvas, opacity));
    return appearances;
  }

  private void paint(Canvas canvas) throws Malformed {
    switch (canvas.annotation.kind) {
      case TEXT, FILE_ATTACHMENT, SOUND -> icons.draw(canvas);
      case HIGHLIGHT -> Marks.highlight(canvas);
      case UNDERLINE -> Marks.rule(canvas, 1 / 7f);
      case STRIKEOUT -> Marks.rule(canvas, 3 / 7f);
      case SQUIGGLY -> Marks.squiggle(canvas);
      case REDACT -> Marks.outline(canvas);
      case CARET -> Marks.caret(canvas);
      case SQUARE, CIRCLE, POLYGON, POLYLINE, INK -> shapes.draw(canvas, canvas.annotation);
      case LINE -> lettering.line(canvas, shapes);
      case FREE_TEXT -> lettering.freeText(canvas, shapes);
      case STAMP -> lettering.stamp(canvas);
    }
  }

  private static void warnIfClipped(Canvas canvas) {
    Rect rect = canvas.rect;
    Rect points = boundsOfPoints(canvas.annotation);
    if (rect.isEmpty()) {
      canvas.incoming.warn(Warning.Kind.NOT_DRAWN, "its rectangle has no area");
    } else if (canvas.annotation.has(Key.PATH) && points == null) {
      canvas.incoming.warn(Warning.Kind.NOT_DRAWN, "it has only a /Path, which is not drawn");
    } else if (points != null
        && (points.left() < rect.left() - 1
            || points.bottom() < rect.bottom() - 1
            || points.right() > rect.right() + 1
            || points.top() > rect.top() + 1)) {
      canvas.incoming.warn(
          Warning.Kind.CLIPPED, "it has points outside its rectangle, where nothing can be drawn");
    }
  }

  private COSStream form(Canvas canvas, float opacity) {
    COSDictionary resources = Cos.direct();
    if (canvas.fonts.size() > 0) {
      resources.setItem(COSName.FONT, canvas.fonts);
    }
    if (opacity < 1 || canvas.multiplies) {
      COSDictionary state = Cos.direct();
      state.setFloat(COSName.CA, opacity);
      state.setFloat(COSName.CA_NS, opacity);
      state.setName(COSName.BM, canvas.multiplies ? "Multiply" : "Normal");
      COSDictionary states = Cos.direct();
      states.setItem(CosObjects.name("Blend"), state);
      resources.setItem(COSName.EXT_G_STATE, states);
    }
    palette.addDefaults(resources);
    Rect rect = canvas.rect;
    COSStream form = Cos.content(canvas.content);
    form.setItem(COSName.TYPE, COSName.XOBJECT);
    form.setItem(COSName.SUBTYPE, COSName.FORM);
    form.setItem(COSName.BBOX, Cos.array(rect.left(), rect.bottom(), rect.right(), rect.top()));
    form.setItem(COSName.MATRIX, Transform.translation(-rect.left(), -rect.bottom()).toArray());
    form.setItem(COSName.RESOURCES, resources);
    return form;
  }

  /** Embeds the fonts. */
  void finish() throws IOException {
    lettering.finish();
  }
}

package io.github.pdfdocencoding.pdfbox.annotation;

import io.github.pdfdocencoding.forms.Annotation.Kind;
import io.github.pdfdocencoding.forms.annotation.Entries;
import io.github.pdfdocencoding.forms.annotation.Key;
import io.github.pdfdocencoding.forms.annotation.Malformed;
import io.github.pdfdocencoding.forms.annotation.Numbers;
import io.github.pdfdocencoding.pdfbox.AnnotationReport.Outcome;
import io.github.pdfdocencoding.pdfbox.Warning;
import io.github.pdfdocencoding.pdfbox.appearance.Box;
import io.github.pdfdocencoding.pdfbox.appearance.Colour;
import io.github.pdfdocencoding.pdfbox.appearance.Layout;
import io.github.pdfdocencoding.pdfbox.appearance.MultiLine;
import io.github.pdfdocencoding.pdfbox.appearance.SingleLine;
import io.github.pdfdocencoding.pdfbox.appearance.Spacing;
import io.github.pdfdocencoding.pdfbox.appearance.TextStyle;
import io.github.pdfdocencoding.pdfbox.appearance.TextWriter;
import io.github.pdfdocencoding.pdfbox.cos.Rect;
import io.github.pdfdocencoding.pdfbox.cos.Syntax;
import io.github.pdfdocencoding.pdfbox.cos.Transform;
import io.github.pdfdocencoding.pdfbox.font.DocumentFonts;
import io.github.pdfdocencoding.pdfbox.font.FontEmbedding;
import io.github.pdfdocencoding.pdfbox.font.FontLibrary;
import io.github.pdfdocencoding.pdfbox.output.DocumentRules;
import java.io.IOException;
import java.util.List;
import java.util.Locale;

/** Draws the annotations that show text, with the layout and the fonts that fields have. */
final class Lettering {
  private static final float CAPTION_SIZE = 9;

  private final DocumentFonts fonts;
  private final FontEmbedding embedding = new FontEmbedding();
  private final TextWriter writer;

  /** As for fields, PDF/A and signed documents take no text that the page cannot show. */
  private final boolean mustShow;

  Lettering(DocumentRules rules, FontLibrary library) {
    fonts = new DocumentFonts(library, rules.embeddedOnly());
    writer = new TextWriter(rules.palette(), embedding);
    mustShow = rules.pdfAPart() > 0 || rules.isSigned();
  }

  void freeText(Canvas canvas, Shapes shapes) throws Malformed {
    Entries annotation = canvas.annotation;
    FreeTextStyle style = new FreeTextStyle(annotation);
    Entries.Draft frame = part(Kind.SQUARE, annotation, style.border);
    for (Key key : List.of(Key.EFFECT, Key.INTENSITY)) {
      frame.set(key, annotation.get(key));
    }
    Rect inner = canvas.inner();
    frame.set(Key.RECT, new float[] {inner.left(), inner.bottom(), inner.right(), inner.top()});
    frame.set(Key.INTERIOR_COLOR, annotation.get(Key.COLOR));
    if (annotation.numbers(Key.CALLOUT).length >= 4) {
      Entries.Draft callout = part(Kind.POLYLINE, annotation, style.border);
      callout.set(Key.VERTICES, annotation.get(Key.CALLOUT));
      callout.set(Key.HEAD, annotation.get(Key.HEAD));
      callout.set(Key.INTERIOR_COLOR, annotation.get(Key.COLOR));
      // A box with no border still has its line.
      callout.set(Key.WIDTH, new float[] {canvas.lineWidth() > 0 ? canvas.lineWidth() : 1});
      shapes.draw(canvas, callout.finish(0));
    }
    shapes.draw(canvas, frame.finish(0));
    Box box =
        canvas.enter(
            inner, Math.min(canvas.lineWidth(), Math.min(inner.width(), inner.height()) / 4));
    String text = annotation.text(Key.CONTENTS, "");
    Layout layout = MultiLine.of(text, style(style.font(), style.size, style.quadding), box);
    if (layout.fit() == Layout.Fit.SHRUNK) {
      canvas.incoming.warn(
          Warning.Kind.SHRUNK,
          "shrunk to " + Math.floor(layout.size() * 10) / 10 + " points to fit its box");
    }
    if (style.mixed) {
      canvas.incoming.warn(
          Warning.Kind.ADAPTED, "its rich text is stored whole, but drawn in one plain style");
    }
    write(canvas, layout, Colour.of(Numbers.color(style.rgb)));
  }

  private static Entries.Draft part(Kind kind, Entries whole, float[] colour) {
    Entries.Draft part = new Entries.Draft(kind);
    for (Key key : List.of(Key.RECT, Key.WIDTH, Key.STYLE, Key.DASHES)) {
      part.set(key, whole.get(key));
    }
    part.set(Key.COLOR, colour);
    return part;
  }

  /** PDFBox would set a caption in an installed font, so it draws only the line. */
  void line(Canvas canvas, Shapes shapes) throws Malformed {
    Entries line = canvas.annotation;
    String text = line.text(Key.CONTENTS, "");
    if (!"true".equals(line.text(Key.CAPTION)) || text.isBlank()) {
      shapes.draw(canvas, line);
      return;
    }
    float[] from = line.numbers(Key.START);
    float[] to = line.numbers(Key.END);
    double angle = Math.atan2(to[1] - from[1], to[0] - from[0]);
    Box box = new Box((float) Math.max(Math.hypot(to[0] - from[0], to[1] - from[1]), 40), 12, 0);
    Layout layout = SingleLine.of(text, style("Helvetica", CAPTION_SIZE, 1), box);
    float leader = line.number(Key.LEADER_LENGTH, 0);
    float up = leader + Math.copySign(line.number(Key.LEADER_OFFSET, 0), leader);
    up +=
        line.number(Key.CAPTION_V, 0)
            - ("Top".equals(line.text(Key.CAPTION_STYLE)) ? 0 : box.height() / 2);
    Transform place =
        Transform.translation(line.number(Key.CAPTION_H, 0), up)
            .then(
                new Transform(
                    Math.cos(angle),
                    Math.sin(angle),
                    -Math.sin(angle),
                    Math.cos(angle),
                    from[0],
                    from[1]));
    Syntax out = canvas.content.op("q");
    if (!layout.runs().isEmpty()) {
      // The line stops short of the text.
      Rect r = canvas.rect;
      out.numbers(r.left(), r.bottom(), r.width(), r.height()).op("re");
      float left = layout.runs().get(0).x() - 2;
      for (int corner = 0; corner < 4; corner++) {
        float x = corner == 0 || corner == 3 ? left : box.width() - left;
        float y = corner < 2 ? 2 : box.height() - 2;
        Rect point = place.bounds(new Rect(x, y, x, y));
        out.numbers(point.left(), point.bottom()).op(corner == 0 ? "m" : "l");
      }
      out.op("h W* n");
    }
    shapes.draw(canvas, line);
    place.writeTo(out.op("Q"));
    write(canvas, layout, canvas.colour(Key.COLOR, Colour.BLACK));
  }

  /** Draws the words of its name in a frame. Acrobat's names start with SB or SH. */
  void stamp(Canvas canvas) {
    String words =
        canvas
            .annotation
            .text(Key.ICON, "Draft")
            .replaceFirst("^S[BH](?=\\p{Lu})", "")
            .replaceAll("(?<=\\p{Ll})(?=\\p{Lu})", " ")
            .toUpperCase(Locale.ROOT);
    Colour colour = canvas.colour(Key.COLOR, Colour.of(0.8f, 0, 0));
    float line = Math.min(canvas.rect.width(), canvas.rect.height()) / 16;
    Box box = canvas.enter(canvas.rect, 2 * line);
    canvas.palette.stroke(colour, canvas.content);
    canvas.content.number(line).op("w 1 j");
    canvas.content.numbers(line, line, box.width() - 2 * line, box.height() - 2 * line).op("re S");
    canvas.incoming.warn(
        Warning.Kind.ADAPTED, "the data has no picture for it, so its name is drawn");
    write(canvas, SingleLine.of(words, style("Helvetica-Bold", 0, 1), box), colour);
  }

  private TextStyle style(String font, float size, int quadding) {
    return new TextStyle(
        fonts.typeface(CosObjects.name(font), null), size, quadding, Spacing.NORMAL);
  }

  private void write(Canvas canvas, Layout layout, Colour colour) {
    Incoming one = canvas.incoming;
    if (layout.missing() >= 0) {
      String reason = style("Helvetica", 0, 0).typeface().whyMissing(layout.missing());
      one.warn(Warning.Kind.NOT_DRAWN, "its text is stored but not drawn, as " + reason);
      if (mustShow) {
        one.refuse(Outcome.NOT_SHOWN, "the page would not show its text, as " + reason);
      }
    } else if (layout.fit() == Layout.Fit.SHORTENED) {
      one.warn(
          Warning.Kind.SHORTENED,
          "its text is stored whole, but too long for its box, which ends in an ellipsis");
    }
    if (!layout.substitutes().isEmpty()) {
      one.warn(Warning.Kind.OTHER_FONT, "drawn with " + String.join(", ", layout.substitutes()));
    }
    writer.write(layout, colour, canvas.content, canvas.fonts);
  }

  void finish() throws IOException {
    embedding.finish();
  }
}

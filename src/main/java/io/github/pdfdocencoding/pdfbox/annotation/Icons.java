package io.github.pdfdocencoding.pdfbox.annotation;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.github.pdfdocencoding.forms.Annotation.Kind;
import io.github.pdfdocencoding.forms.annotation.Entries;
import io.github.pdfdocencoding.forms.annotation.Key;
import io.github.pdfdocencoding.forms.annotation.Malformed;
import io.github.pdfdocencoding.pdfbox.appearance.Colour;
import io.github.pdfdocencoding.pdfbox.cos.Rect;
import io.github.pdfdocencoding.pdfbox.cos.Syntax;
import io.github.pdfdocencoding.pdfbox.cos.Transform;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.pdmodel.interactive.annotation.PDAppearanceStream;

/** Draws the icons of notes, attachments and sounds, fitted into their rectangles. */
final class Icons {
  /** PDFBox takes its other icons from installed fonts, which starts a scan of them. */
  private static final Set<String> OF_PDFBOX =
      Set.of("Note", "Key", "Insert", "RightArrow", "UpArrow", "UpLeftArrow");

  private static final String DISC = "1 10 m 1 22 19 22 19 10 c 19 -2 1 -2 1 10 c B ";
  private static final String PILCROW =
      "11 4 m 11 16 l 14 4 m 14 16 l 9 16 l 4 16 4 10 9 10 c 11 10 l S";

  /** Paths in a square of 20, filled with the annotation's colour. */
  private static final Map<String, String> OURS =
      Map.ofEntries(
          Map.entry("Circle", DISC),
          Map.entry(
              "Comment",
              "1 6 m 1 19 l 19 19 l 19 6 l 10 6 l 5 1 l 5 6 l b 5 14.5 m 15 14.5 l 5 10.5 m 13 10.5 l S"),
          Map.entry(
              "Help", DISC + "7 13 m 7 17 13 17 13 13 c 13 10 10 11 10 7 c 10 5 m 10 4.5 l S"),
          Map.entry("Paragraph", DISC + PILCROW),
          Map.entry("NewParagraph", "1 1 18 18 re B " + PILCROW),
          Map.entry("CrossHairs", DISC + "10 1 m 10 19 l 1 10 m 19 10 l S"),
          Map.entry("Check", "1 9 m 4 12 l 8 8 l 16 19 l 19 16 l 8 2 l b"),
          Map.entry(
              "Cross",
              "1 4 m 7 10 l 1 16 l 4 19 l 10 13 l 16 19 l 19 16 l 13 10 l 19 4 l 16 1 l 10 7 l 4 1 l b"),
          Map.entry(
              "Star",
              "10 19 m 12 12 l 19 12 l 13.5 8 l 16 1 l 10 5 l 4 1 l 6.5 8 l 1 12 l 8 12 l b"),
          Map.entry("RightPointer", "1 18 m 19 10 l 1 2 l 7 10 l b"),
          Map.entry(
              "Speaker",
              "1 7 m 1 13 l 5 13 l 11 18 l 11 2 l 5 7 l b 13 7 m 15 9 15 11 13 13 c 15 4 m 20 8 20 12 15 16 c S"),
          Map.entry(
              "Mic",
              "7 10 m 7 16 l 7 20 13 20 13 16 c 13 10 l 13 6 7 6 7 10 c b 4 10 m 4 2 16 2 16 10 c 10 4 m 10 1 l S"),
          Map.entry(
              "PushPin",
              "6 19 m 14 19 l 13 17 l 13 12 l 16 8 l 4 8 l 7 12 l 7 17 l b 10 8 m 10 1 l S"),
          Map.entry("Graph", "2 2 4 8 re 8 2 4 16 re 14 2 4 12 re B"),
          Map.entry("Tag", "1 10 m 7 16 l 19 16 l 19 4 l 7 4 l b 6 9 2 2 re S"));

  /** Its wire has the colour, so it is stroked twice. */
  private static final String PAPERCLIP =
      "14 14 m 14 5 l 14 0 6 0 6 5 c 6 16 l 6 20 11.5 20 11.5 16 c 11.5 6 l 11.5 4 8.7 4 8.7 6 c 8.7 14 l S";

  private static final Rect SQUARE = new Rect(0, 0, 20, 20);

  private record Icon(String content, Rect box) {}

  private final Map<String, Icon> handled = new HashMap<>();

  void draw(Canvas canvas) throws Malformed {
    Entries annotation = canvas.annotation;
    String usual =
        annotation.kind == Kind.TEXT
            ? "Note"
            : annotation.kind == Kind.SOUND ? "Speaker" : "PushPin";
    String name = annotation.text(Key.ICON, usual);
    boolean known =
        OURS.containsKey(name) || (annotation.kind == Kind.TEXT && OF_PDFBOX.contains(name));
    Colour colour = canvas.colour(Key.COLOR, Colour.of(1));
    if (name.startsWith("Paperclip")) {
      fit(canvas, SQUARE).op("1 J 1.8 w 0 G").op(PAPERCLIP);
      canvas.palette.stroke(colour, canvas.content);
      canvas.content.op("1 w").op(PAPERCLIP);
    } else if (OURS.containsKey(known ? name : usual)) {
      canvas.palette.fill(colour, canvas.content);
      fit(canvas, SQUARE).op("1 J 1 j 0 G").op(OURS.getOrDefault(known ? name : usual, DISC));
    } else {
      Icon icon = handled(canvas, known ? name : usual);
      fit(canvas, icon.box).ascii(icon.content);
    }
  }

  private Icon handled(Canvas canvas, String name) throws Malformed {
    String key = name + Arrays.toString(canvas.annotation.numbers(Key.COLOR));
    Icon icon = handled.get(key);
    if (icon == null) {
      PDAppearanceStream form =
          Objects.requireNonNull(
              Shapes.handle(canvas.annotation.with(Key.ICON, name), canvas.palette));
      // Some have a translucent backdrop, which PDF/A may forbid and whose resources we do not
      // take.
      String content = new String(Shapes.content(form), ISO_8859_1).replaceAll("/gs\\d+ gs", "");
      icon = new Icon(content, Rect.of(form.getCOSObject().getDictionaryObject(COSName.BBOX)));
      handled.put(key, icon);
    }
    return icon;
  }

  /** A large rectangle has its icon at the upper left, as in viewers. */
  private static Syntax fit(Canvas canvas, Rect box) {
    Rect r = canvas.rect;
    float right = r.width() > 48 ? r.left() + box.width() : r.right();
    float bottom = r.height() > 48 ? r.top() - box.height() : r.bottom();
    Transform.fit(box, new Rect(r.left(), bottom, right, r.top())).writeTo(canvas.content);
    return canvas.content;
  }
}

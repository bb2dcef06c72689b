package io.github.pdfdocencoding.forms.xfdf;

import static javax.xml.stream.XMLStreamConstants.PROCESSING_INSTRUCTION;
import static javax.xml.stream.XMLStreamConstants.START_ELEMENT;

import io.github.pdfdocencoding.forms.Annotation.Kind;
import io.github.pdfdocencoding.forms.IgnoredContent;
import io.github.pdfdocencoding.forms.annotation.Budget;
import io.github.pdfdocencoding.forms.annotation.DictionaryReader;
import io.github.pdfdocencoding.forms.annotation.Entries;
import io.github.pdfdocencoding.forms.annotation.Key;
import io.github.pdfdocencoding.forms.annotation.Malformed;
import io.github.pdfdocencoding.forms.annotation.Numbers;
import io.github.pdfdocencoding.forms.annotation.PdfValue;
import io.github.pdfdocencoding.forms.annotation.Picture;
import io.github.pdfdocencoding.forms.annotation.Replies;
import io.github.pdfdocencoding.forms.annotation.RichContents;
import io.github.pdfdocencoding.forms.annotation.Streams;
import io.github.pdfdocencoding.forms.format.Contents;
import io.github.pdfdocencoding.forms.format.Refusal;
import io.github.pdfdocencoding.forms.xml.XmlCursor;
import io.github.pdfdocencoding.internal.Quote;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reads the annotations of an XFDF file by the rows of {@link Key}. */
final class AnnotsReader {
  /** The rows by their names, as the standard spells them and in lower case. */
  private static final Map<String, Key> ATTRIBUTES = byName(false);

  private static final Map<String, Key> ELEMENTS = byName(true);

  private final XmlCursor cursor;
  private final Contents contents;
  private final Set<IgnoredContent> ignored;
  private final DictionaryReader objects;
  private final Extras extras = new Extras();

  /** The position of each annotation in {@code contents}. */
  private final List<Refusal> places = new ArrayList<>();

  private final Map<String, Integer> byId = new HashMap<>();
  private final Map<String, PdfValue> decoded = new HashMap<>();
  private final Map<PdfValue, PdfValue> pictures = new HashMap<>();

  AnnotsReader(XmlCursor cursor, Contents contents) {
    this.cursor = cursor;
    this.contents = contents;
    this.ignored = contents.ignored;
    this.objects = new DictionaryReader(DictionaryReader.Origin.DATA, ignored);
  }

  private static Map<String, Key> byName(boolean elements) {
    Map<String, Key> keys = new HashMap<>();
    for (Key key : Key.ALL) {
      if (key.isElement == elements) {
        keys.putIfAbsent(key.xfdf, key);
        keys.putIfAbsent(key.xfdf.toLowerCase(Locale.ROOT), key);
      }
    }
    if (!elements) {
      // Foxit, Qoppa and Apryse write the PDF key.
      keys.put("it", Key.INTENT);
    }
    return keys;
  }

  /**
   * Reads the children of {@code annots}, or of {@code add} or {@code modify}, in which web viewers
   * send changes. Returns whether there was an annotation.
   */
  boolean read() throws Refusal {
    boolean changes = !cursor.name().equals("annots");
    boolean any = false;
    while (XmlObjects.nextChild(cursor)) {
      Kind kind = Entries.kind(cursor.name());
      int depth = cursor.depth();
      if (kind == null) {
        ignored.add(changes ? IgnoredContent.OTHER : IgnoredContent.ANNOTATIONS);
        skip(depth);
        continue;
      }
      any = true;
      objects.budget().annotation();
      Refusal place = cursor.locate(new Refusal(""));
      String name = cursor.attribute("name");
      try {
        add(annotation(kind), place, changes);
      } catch (Malformed e) {
        contents.malformed(e.refusal(Entries.label(kind, name)).at(place));
        skip(depth);
      }
    }
    return any;
  }

  /** Call it at the end of the file. */
  void finish() throws Refusal {
    Replies.refuseCycle(contents.annotations, (index, refusal) -> refusal.at(places.get(index)));
  }

  private void add(Entries annotation, Refusal place, boolean change) throws Refusal {
    objects.budget().count(annotation);
    String name = change ? annotation.text(Key.NAME) : null;
    Integer earlier =
        name == null ? null : byId.putIfAbsent(Replies.id(annotation.page, name), places.size());
    if (earlier != null) {
      contents.annotations.set(earlier, annotation);
    } else {
      contents.annotations.add(annotation);
      places.add(place);
    }
  }

  /** Leaves the element at a depth. A field in it would be a lost value. */
  private void skip(int depth) throws Refusal {
    for (int event = cursor.xml.getEventType(); cursor.depth() >= depth; event = cursor.next()) {
      if (event == START_ELEMENT && cursor.name().equalsIgnoreCase("field")) {
        throw XfdfReader.misplaced(cursor);
      }
    }
  }

  private Entries annotation(Kind kind) throws Malformed, Refusal {
    Entries.Draft draft = new Entries.Draft(kind);
    int page = page();
    attributes(draft, false);
    String style = kind == Kind.FREE_TEXT ? styleOfWebViewer() : null;
    String instruction = null;
    for (int depth = cursor.depth(), event = cursor.next();
        cursor.depth() >= depth;
        event = cursor.next()) {
      if (event == START_ELEMENT) {
        String name = cursor.name();
        try {
          child(name, draft);
        } catch (Malformed e) {
          throw e.in("element " + Quote.of(name));
        }
      } else if (event == PROCESSING_INSTRUCTION
          && cursor.xml.getPITarget().equals(XfdfKinds.TARGET)) {
        instruction = cursor.xml.getPIData();
      } else if (cursor.xml.isCharacters() && !cursor.xml.isWhiteSpace()) {
        throw new Malformed("text outside <contents>: " + Quote.of(cursor.xml.getText().strip()));
      }
    }
    draft.setIfAbsent(Key.DEFAULT_STYLE, style);
    return instruction == null
        ? draft.finish(page)
        : extras.read(instruction, draft, page, objects);
  }

  private int page() throws Malformed {
    String text = XmlObjects.attribute(cursor, "page").strip();
    try {
      return (int)
          Math.min(Integer.toUnsignedLong(Integer.parseUnsignedInt(text)), Integer.MAX_VALUE);
    } catch (NumberFormatException e) {
      throw new Malformed("it needs a page, which counts from 0, and has " + Quote.of(text));
    }
  }

  private @Nullable String styleOfWebViewer() {
    String color = cursor.attribute("TextColor");
    String size = cursor.attribute("FontSize");
    String style =
        (color == null ? "" : "color:" + color + ";")
            + (size == null ? "" : "font-size:" + size + (size.endsWith("pt") ? "" : "pt"));
    return style.isEmpty() ? null : style;
  }

  private void attributes(Entries.Draft draft, boolean popup) throws Malformed, Refusal {
    for (int i = 0, count = cursor.xml.getAttributeCount(); i < count; i++) {
      String name = cursor.attributeName(i);
      String value = cursor.xml.getAttributeValue(i);
      Key key = ATTRIBUTES.get(name);
      key =
          key != null || name.equals("page") ? key : ATTRIBUTES.get(name.toLowerCase(Locale.ROOT));
      key = key == Key.STYLE && Key.EFFECT.pdfWord(value) != null ? Key.EFFECT : key;
      if (key != null && key.appliesTo(draft.kind) && (!popup || Key.OF_POPUP.contains(key))) {
        try {
          draft.setIfAbsent(key, XfdfValues.parse(key, value, ignored));
        } catch (Malformed e) {
          throw e.in("attribute " + Quote.of(name));
        }
      } else if (!name.equals("page") && !name.startsWith("xml") && key != Key.MIME_TYPE) {
        ignored.add(IgnoredContent.OTHER);
      }
    }
  }

  private void child(String name, Entries.Draft draft) throws Malformed, Refusal {
    int depth = cursor.depth();
    Key key =
        name.equals("data") ? dataOf(draft.kind) : ELEMENTS.get(name.toLowerCase(Locale.ROOT));
    if (key == null || !key.appliesTo(draft.kind)) {
      if (name.equals("border")) {
        // The specification's legacy way to give the width of a free text's border.
        draft.setIfAbsent(
            Key.WIDTH, XfdfValues.parse(Key.WIDTH, XmlObjects.attribute(cursor, "width"), ignored));
      } else {
        boolean active = name.matches("(?i).*(acti(vati)?ons?|script)");
        ignored.add(active ? IgnoredContent.SCRIPTS : IgnoredContent.OTHER);
      }
      skip(depth);
      return;
    }
    Object value =
        switch (key.type) {
          case POPUP -> popup(draft.kind);
          case RICH_TEXT -> RichContents.ofElement(cursor, ignored);
          case STROKES -> strokes();
          case DATA -> data();
          case IMAGE -> image(XmlObjects.text(cursor).strip());
          case APPEARANCE -> name.equals("data") ? overlay(draft) : appearance(key, draft.kind);
          default -> XfdfValues.parse(key, XmlObjects.text(cursor), ignored);
        };
    if (draft.get(key) != null && value != null && !value.equals(draft.get(key))) {
      ignored.add(IgnoredContent.OTHER);
    }
    draft.setIfAbsent(key, value);
  }

  private static Key dataOf(Kind kind) {
    return kind == Kind.REDACT ? Key.OVERLAY : kind == Kind.SOUND ? Key.SOUND_DATA : Key.FILE_DATA;
  }

  private @Nullable Entries popup(Kind kind) throws Malformed, Refusal {
    Entries.Draft popup = new Entries.Draft(kind);
    attributes(popup, true);
    skip(cursor.depth());
    if (popup.get(Key.RECT) == null) {
      ignored.add(IgnoredContent.OTHER);
    }
    return popup.popup();
  }

  private float[][] strokes() throws Malformed, Refusal {
    List<float[]> strokes = new ArrayList<>();
    long count = 0;
    while (XmlObjects.nextChild(cursor)) {
      if (!cursor.name().equals("gesture")) {
        throw new Malformed("it holds " + Quote.of(cursor.name()) + ", not a gesture");
      }
      float[] points = Numbers.parse(XmlObjects.text(cursor));
      count += Math.max(points.length, 2);
      Budget.checkItems(count);
      strokes.add(Key.INK.checked(points));
    }
    return strokes.toArray(float[][]::new);
  }

  private PdfValue data() throws Malformed, Refusal {
    String filter = XmlObjects.attribute(cursor, "filter").strip();
    boolean plain =
        filter.isEmpty() || XmlObjects.attribute(cursor, "mode").equalsIgnoreCase("filtered");
    return Streams.of(plain ? List.of() : List.of(filter), XmlObjects.bytes(cursor));
  }

  /** Acrobat gives only the content of a redaction's overlay, in the coordinates of the page. */
  private @Nullable PdfValue overlay(Entries.Draft draft) throws Malformed, Refusal {
    PdfValue data = data();
    if (!(draft.get(Key.RECT) instanceof float[] rect)) {
      return null;
    }
    Map<String, PdfValue> form = new HashMap<>(data.entries());
    form.put("Type", PdfValue.ofName("XObject"));
    form.put("BBox", PdfValue.ofNumbers(rect));
    form.put("Matrix", PdfValue.ofNumbers(1, 0, 0, 1, -rect[0], -rect[1]));
    return (PdfValue) objects.value(Key.OVERLAY, PdfValue.ofStream(form, data.bytes()));
  }

  private @Nullable PdfValue image(String url) throws Malformed {
    if (url.startsWith("http")) {
      throw new Malformed("the picture is in another file");
    }
    byte[] file = XmlObjects.base64(url);
    return file.length == 0 ? null : pictures.computeIfAbsent(Picture.of(file), first -> first);
  }

  private @Nullable Object appearance(Key key, Kind kind) throws Malformed, Refusal {
    String text = XmlObjects.text(cursor);
    try {
      PdfValue object = text.isBlank() ? PdfValue.NULL : decoded.get(text);
      if (object == null) {
        object = XmlObjects.read(XmlObjects.base64(text));
        decoded.put(text, object);
        objects.budget().copied(object.objects());
      }
      return object.isNull() ? null : objects.value(key, object);
    } catch (Malformed e) {
      if (kind == Kind.STAMP) {
        throw e;
      }
      ignored.add(IgnoredContent.OTHER);
      return null;
    }
  }
}

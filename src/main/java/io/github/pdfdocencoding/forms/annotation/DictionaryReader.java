package io.github.pdfdocencoding.forms.annotation;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.pdfdocencoding.forms.Annotation.Kind;
import io.github.pdfdocencoding.forms.IgnoredContent;
import io.github.pdfdocencoding.forms.format.ByteStrings;
import io.github.pdfdocencoding.forms.format.Refusal;
import io.github.pdfdocencoding.internal.Quote;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads annotation dictionaries by the rows of {@link Key}. */
public final class DictionaryReader {
  /** Where the dictionaries are, which decides how they are read. */
  public enum Origin {
    /** An entry of the wrong type is a fault. */
    DATA,
    /** An entry of the wrong type is left out, as viewers leave it. */
    DOCUMENT,
    /** As a document, with no stream read. */
    INDEX
  }

  /** Keys that the rows take, or that only tie a dictionary into its file. */
  private static final Set<String> KNOWN =
      Stream.concat(
              Key.ALL.stream().map(key -> key.path.get(0)),
              Stream.of("Type", "Subtype", "P", "Page", "Parent", "StructParent"))
          .collect(Collectors.toUnmodifiableSet());

  private static final PdfValue UNREAD = PdfValue.ofStream(Map.of(), new byte[0]);

  private final Origin origin;
  private final Set<IgnoredContent> ignored;
  private final Graphics graphics;
  private final Map<Object, PdfValue> data = new HashMap<>();

  final Budget budget = new Budget();

  public DictionaryReader(Origin origin, Set<IgnoredContent> ignored) {
    this.origin = origin;
    this.ignored = ignored;
    this.graphics = new Graphics(ignored, budget);
  }

  public Budget budget() {
    return budget;
  }

  /** Reads all but /IRT, which is a reference, and takes the popup apart for the same reason. */
  public Entries read(Kind kind, int page, Source dictionary, Source popup)
      throws Malformed, Refusal {
    Entries.Draft draft = new Entries.Draft(kind);
    for (String key : dictionary.keys()) {
      if (!KNOWN.contains(key)) {
        ignored.add(key.matches("A|AA|PA|Dest") ? IgnoredContent.SCRIPTS : IgnoredContent.OTHER);
      }
    }
    for (Key key : Key.ALL) {
      if (key != Key.IN_REPLY_TO && key != Key.POPUP && key.appliesTo(kind)) {
        read(key, dictionary, draft);
      }
    }
    if (draft.get(Key.EFFECT) != null && !"D".equals(draft.get(Key.STYLE))) {
      draft.set(Key.DASHES, null);
    }
    if (dictionary.get("BS").isNull()
        && draft.get(Key.BORDER) instanceof PdfValue border
        && border.items().size() > 3) {
      draft.set(Key.DASHES, numbers(border.items().get(3).items()));
      draft.set(Key.STYLE, "D");
    }
    if (!popup.isNull()) {
      Entries.Draft its = new Entries.Draft(kind);
      for (Key key : Key.OF_POPUP) {
        read(key, popup, its);
      }
      draft.set(Key.POPUP, its.popup());
    }
    return draft.finish(page);
  }

  /** Sets one row from a dictionary, if that has it. */
  public void read(Key key, Source dictionary, Entries.Draft draft) throws Malformed, Refusal {
    try {
      Source entry = find(key, dictionary);
      if (!entry.isNull()) {
        draft.set(key, value(key, entry));
      }
    } catch (Malformed e) {
      if (!isDispensable(key, draft.kind, dictionary)) {
        throw e.in("/" + String.join(" /", key.path));
      }
      ignored.add(
          key == Key.RICH_CONTENTS ? IgnoredContent.RICH_TEXT_FORMATTING : IgnoredContent.OTHER);
    }
  }

  /** Whether the annotation still says what it did, without an entry that cannot be read. */
  private boolean isDispensable(Key key, Kind kind, Source dictionary) throws Malformed, Refusal {
    return switch (key.type) {
      case APPEARANCE -> kind != Kind.STAMP;
      case RICH_TEXT -> dictionary.get("Contents").type() == Source.Type.STRING;
      case OBJECT -> true;
      case TEXT, DATA -> false;
      default -> origin != Origin.DATA && key != Key.RECT;
    };
  }

  private static Source find(Key key, Source dictionary) throws Malformed, Refusal {
    Source found = dictionary;
    for (int i = 0; i < key.path.size() && !found.isNull(); i++) {
      String name = key.path.get(i);
      Source next = found.get(name);
      // A file specification, and its /EF, may have either of the two.
      boolean ofFile = i > 0 && (name.equals("F") || name.equals("UF"));
      found = next.isNull() && ofFile ? found.get(name.equals("F") ? "UF" : "F") : next;
    }
    return found;
  }

  /** Returns the value of a row for the object at its path. */
  public @Nullable Object value(Key key, Source entry) throws Malformed, Refusal {
    if (key.half >= 0 && entry.type() == Source.Type.ARRAY) {
      List<? extends Source> items = entry.items();
      if (key.type == Key.Type.POINT) {
        if (items.size() != 4) {
          throw new Malformed("it must have four numbers");
        }
        return numbers(items.subList(2 * key.half, 2 * key.half + 2));
      }
      return key.half < items.size() ? whole(key, items.get(key.half)) : null;
    }
    return key.half == 1 ? null : whole(key, entry);
  }

  private @Nullable Object whole(Key key, Source entry) throws Malformed, Refusal {
    return switch (key.type) {
      case TEXT -> key == Key.FILE ? fileName(entry) : text(entry, false);
      case NAME -> text(entry, false).isBlank() ? null : text(entry, false);
      case WORD -> word(key, entry);
      case HEXADECIMAL -> hexadecimal(entry);
      case FLAGS -> (int) (long) number(entry) & ((1 << Key.FLAG_WORDS.size()) - 1);
      case INTEGER -> (int) number(entry);
      case NUMBER -> numbers(List.of(entry));
      case NUMBERS, COLOR, POINT, POINTS, RECTANGLE, QUADRILATERALS ->
          key.checked(numbers(array(entry)));
      case STROKES -> strokes(entry);
      case RICH_TEXT -> RichContents.ofString(text(entry, true), ignored);
      case OBJECT -> graphics.plain(entry);
      case APPEARANCE, DATA, IMAGE -> origin == Origin.INDEX ? UNREAD : streams(key, entry);
      case POPUP -> throw new IllegalArgumentException();
    };
  }

  private @Nullable PdfValue streams(Key key, Source entry) throws Malformed, Refusal {
    if (key.type == Key.Type.APPEARANCE) {
      return key == Key.OVERLAY ? graphics.form(entry) : graphics.appearances(entry);
    }
    PdfValue stream = data.get(entry.identity());
    if (stream == null) {
      stream = Streams.plain(entry);
      data.put(entry.identity(), stream);
    }
    return key == Key.IMAGE ? Picture.of(stream.bytes()) : stream;
  }

  /** Programs mix names and strings up. */
  static String text(Source entry, boolean rich) throws Malformed, Refusal {
    return switch (entry.type()) {
      case NAME -> new String(entry.bytes(), ByteStrings.charsetOf(entry.bytes()));
      case STRING, STREAM -> entry.text(rich);
      default -> throw new Malformed("it is not text");
    };
  }

  private static String fileName(Source entry) throws Malformed, Refusal {
    return entry.type() == Source.Type.STRING
            && ByteStrings.isMultiByteUtf8(ByteBuffer.wrap(entry.bytes()))
        ? new String(entry.bytes(), UTF_8).replaceFirst("^\uFEFF", "")
        : text(entry, false);
  }

  private static @Nullable String word(Key key, Source entry) throws Malformed, Refusal {
    boolean numeric = entry.type() == Source.Type.BOOLEAN || entry.type() == Source.Type.NUMBER;
    String given = numeric ? Long.toString((long) entry.number()) : text(entry, false);
    String word = key.pdfWord(given);
    if (word == null && key != Key.EFFECT) {
      throw new Malformed(Quote.of(given) + " is none of its values");
    }
    return word;
  }

  private static @Nullable String hexadecimal(Source entry) throws Malformed, Refusal {
    byte[] bytes = entry.type() == Source.Type.STRING ? entry.bytes() : new byte[0];
    return bytes.length == 0 ? null : HexFormat.of().withUpperCase().formatHex(bytes);
  }

  private static float[][] strokes(Source entry) throws Malformed, Refusal {
    List<float[]> strokes = new ArrayList<>();
    long count = 0;
    for (Source stroke : array(entry)) {
      float[] points = numbers(array(stroke));
      count += points.length;
      Budget.checkItems(count);
      strokes.add(Key.INK.checked(points));
    }
    return strokes.toArray(float[][]::new);
  }

  private static List<? extends Source> array(Source entry) throws Malformed, Refusal {
    if (entry.type() != Source.Type.ARRAY) {
      throw new Malformed("it is not an array");
    }
    return entry.items();
  }

  private static float[] numbers(List<? extends Source> items) throws Malformed, Refusal {
    float[] numbers = new float[items.size()];
    for (int i = 0; i < numbers.length; i++) {
      numbers[i] = Numbers.checked(number(items.get(i)));
    }
    return numbers;
  }

  private static double number(Source entry) throws Malformed, Refusal {
    if (entry.type() != Source.Type.NUMBER) {
      throw new Malformed("a number is expected");
    }
    return entry.number();
  }
}

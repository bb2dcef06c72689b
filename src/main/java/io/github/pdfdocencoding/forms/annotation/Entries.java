package io.github.pdfdocencoding.forms.annotation;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.pdfdocencoding.forms.Annotation.Kind;
import io.github.pdfdocencoding.internal.Quote;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.UUID;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * One annotation, as a value for each row of {@link Key} that it has. It is immutable, and in one
 * form whichever format it came from.
 */
public final class Entries {
  private static final List<Kind> KINDS = List.of(Kind.values());
  private static final float NEAR = 0.01f;

  public final Kind kind;
  public final int page;

  private final @Nullable Object[] values;

  private Entries(Kind kind, int page, @Nullable Object[] values) {
    this.kind = kind;
    this.page = page;
    this.values = values;
  }

  /** Returns the kind for a /Subtype or an XFDF element, or null if it is none that we carry. */
  public static @Nullable Kind kind(String subtype) {
    for (Kind kind : KINDS) {
      if (kind.subtype().equalsIgnoreCase(subtype)) {
        return kind;
      }
    }
    return null;
  }

  /** Names an annotation in a message. */
  public static String label(Kind kind, @Nullable String name) {
    return kind.subtype() + " annotation" + (name == null ? "" : " " + Quote.of(name));
  }

  public String label() {
    return label(kind, text(Key.NAME)) + " on page " + (page + 1L);
  }

  @SuppressWarnings("EnumOrdinal") // An EnumMap would cost as much again for each annotation.
  private static int slot(Key key) {
    return key.ordinal();
  }

  public @Nullable Object get(Key key) {
    return values[slot(key)];
  }

  public boolean has(Key key) {
    return get(key) != null;
  }

  public @Nullable String text(Key key) {
    return (String) get(key);
  }

  public String text(Key key, String otherwise) {
    return get(key) instanceof String text ? text : otherwise;
  }

  /** Returns none if it is absent. The array must not be changed. */
  public float[] numbers(Key key) {
    return get(key) instanceof float[] numbers ? numbers : new float[0];
  }

  public float number(Key key, float otherwise) {
    return get(key) instanceof float[] numbers ? numbers[0] : otherwise;
  }

  public PdfValue object(Key key) {
    return get(key) instanceof PdfValue value ? value : PdfValue.NULL;
  }

  public int flags() {
    return get(Key.FLAGS) instanceof Integer flags ? flags : 0;
  }

  /** Returns a copy with one value, which must leave it in its one form, set or removed. */
  public Entries with(Key key, @Nullable Object value) {
    @Nullable Object[] copy = values.clone();
    copy[slot(key)] = value;
    return new Entries(kind, page, copy);
  }

  public Entries withoutAppearance() {
    return with(Key.APPEARANCE, null).with(Key.APPEARANCE_STATE, null);
  }

  /** Whether a drawing of the one will do for the other, as XFDF rounds numbers. */
  public boolean looksLike(Entries other) {
    for (Key key : Key.ALL) {
      if (key.shapes(kind) && !same(key, get(key), other.get(key), NEAR)) {
        return false;
      }
    }
    return kind == other.kind;
  }

  /** Whether all but the drawings are the same, to the precision that XFDF has. */
  public boolean saysTheSameAs(Entries other) {
    return matches(other, NEAR);
  }

  private boolean matches(Entries other, float tolerance) {
    for (Key key : Key.ALL) {
      if (!key.isDrawing() && !same(key, get(key), other.get(key), tolerance)) {
        return false;
      }
    }
    return kind == other.kind && page == other.page;
  }

  private static boolean same(Key key, @Nullable Object a, @Nullable Object b, float tolerance) {
    if (a instanceof float[] x && b instanceof float[] y) {
      if (key.type == Key.Type.COLOR) {
        return Numbers.rgb(x) == Numbers.rgb(y);
      }
      float most = key == Key.OPACITY ? tolerance / 10 : tolerance;
      return x.length == y.length
          && IntStream.range(0, x.length).allMatch(i -> Math.abs(x[i] - y[i]) <= most);
    }
    if (a instanceof float[][] x && b instanceof float[][] y) {
      return x.length == y.length
          && IntStream.range(0, x.length).allMatch(i -> same(key, x[i], y[i], tolerance));
    }
    return (a instanceof Entries x && b instanceof Entries y)
        ? x.matches(y, tolerance)
        : Objects.equals(a, b);
  }

  /** Makes a name from what it says, leaving out its name, page, parent, popup and objects. */
  public String fingerprint() {
    StringBuilder all = new StringBuilder(kind.subtype());
    for (Key key : Key.ALL) {
      Object value = get(key);
      boolean apart = value instanceof PdfValue || value instanceof Entries || key.isDrawing();
      if (value != null && !apart && key != Key.NAME && key != Key.IN_REPLY_TO) {
        append(all.append('\0').append(key.path).append(key.half).append('='), key, value);
      }
    }
    return UUID.nameUUIDFromBytes(all.toString().getBytes(UTF_8)).toString();
  }

  private static void append(StringBuilder all, Key key, Object value) {
    if (value instanceof float[][] strokes) {
      Arrays.stream(strokes).forEach(stroke -> append(all.append(';'), key, stroke));
    } else if (value instanceof float[] color && key.type == Key.Type.COLOR) {
      all.append(Numbers.rgb(color));
    } else if (value instanceof float[] numbers) {
      for (float number : numbers) {
        all.append(Float.floatToIntBits(number)).append(',');
      }
    } else {
      all.append(value);
    }
  }

  /** A stamp is its appearance. Any other is a drawing of the rest, and does not count. */
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Entries that
        && matches(that, 0)
        && (kind != Kind.STAMP
            || has(Key.IMAGE)
            || object(Key.APPEARANCE).equals(that.object(Key.APPEARANCE)));
  }

  @Override
  public int hashCode() {
    return Objects.hash(
        kind.subtype(), page, get(Key.NAME), get(Key.CONTENTS), Arrays.hashCode(numbers(Key.RECT)));
  }

  /** The values of an annotation that is being read or made. */
  public static final class Draft {
    public final Kind kind;

    private final @Nullable Object[] values;

    public Draft(Kind kind) {
      this.kind = kind;
      this.values = new Object[Key.ALL.size()];
    }

    public Draft(Entries entries) {
      this.kind = entries.kind;
      this.values = entries.values.clone();
    }

    public @Nullable Object get(Key key) {
      return values[slot(key)];
    }

    public void set(Key key, @Nullable Object value) {
      values[slot(key)] = value;
    }

    public void setIfAbsent(Key key, @Nullable Object value) {
      if (get(key) == null) {
        set(key, value);
      }
    }

    /** Returns it as a popup, which has the page of its parent. Without a place it is none. */
    public @Nullable Entries popup() {
      dropEmpty();
      return get(Key.RECT) == null ? null : new Entries(kind, 0, values.clone());
    }

    /** Checks that it has what its kind needs, and brings it to the one form. */
    public Entries finish(int page) throws Malformed {
      require(Key.RECT);
      if (kind == Kind.LINE || get(Key.START) != null || get(Key.END) != null) {
        require(Key.START);
        require(Key.END);
      }
      switch (kind) {
        case POLYGON, POLYLINE -> require(get(Key.PATH) == null ? Key.VERTICES : Key.PATH);
        case INK -> require(get(Key.PATH) == null ? Key.INK : Key.PATH);
        case FILE_ATTACHMENT -> require(Key.FILE_DATA);
        case SOUND -> require(Key.SOUND_DATA);
        default -> {}
      }
      dropEmpty();
      if (kind == Kind.FREE_TEXT) {
        set(Key.TAIL, null);
      } else {
        completePair(Key.HEAD, Key.TAIL, "None");
      }
      completePair(Key.CAPTION_H, Key.CAPTION_V, new float[1]);
      settleBorder();
      if (get(Key.RICH_CONTENTS) instanceof RichContents rich
          && (get(Key.CONTENTS) == null || "".equals(get(Key.CONTENTS)))) {
        set(Key.CONTENTS, rich.plain);
      }
      if (get(Key.APPEARANCE) == null) {
        set(Key.APPEARANCE_STATE, null);
      }
      return new Entries(kind, page, values.clone());
    }

    private void require(Key key) throws Malformed {
      if (get(key) == null) {
        throw new Malformed("it has no " + key.xfdf + " (/" + key.path.get(0) + ")");
      }
    }

    private void dropEmpty() {
      for (Key key : List.of(Key.NAME, Key.IN_REPLY_TO)) {
        set(key, "".equals(get(key)) ? null : get(key));
      }
      set(Key.FLAGS, get(Key.FLAGS) instanceof Integer flags && flags != 0 ? flags : null);
    }

    private void completePair(Key first, Key second, Object usual) {
      if (get(first) != null || get(second) != null) {
        setIfAbsent(first, usual);
        setIfAbsent(second, usual);
      }
    }

    /** XFDF has one attribute for style and effect, so in a cloud the dashes tell the style. */
    private void settleBorder() {
      if (get(Key.DASHES) instanceof float[] dashes
          && dashes.length == 0
          && (get(Key.EFFECT) != null || !"D".equals(get(Key.STYLE)))) {
        set(Key.DASHES, null);
      }
      if (get(Key.BORDER) instanceof PdfValue border && border.items().size() >= 3) {
        setIfAbsent(Key.WIDTH, new float[] {(float) border.items().get(2).number()});
      }
      if (get(Key.EFFECT) != null) {
        set(Key.STYLE, get(Key.DASHES) == null ? null : "D");
      }
    }
  }
}

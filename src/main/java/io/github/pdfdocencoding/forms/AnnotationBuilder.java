package io.github.pdfdocencoding.forms;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.pdfdocencoding.forms.Annotation.Kind;
import io.github.pdfdocencoding.forms.annotation.Dates;
import io.github.pdfdocencoding.forms.annotation.Entries;
import io.github.pdfdocencoding.forms.annotation.Key;
import io.github.pdfdocencoding.forms.annotation.Malformed;
import io.github.pdfdocencoding.forms.annotation.Numbers;
import io.github.pdfdocencoding.forms.annotation.RichContents;
import io.github.pdfdocencoding.forms.annotation.Streams;
import io.github.pdfdocencoding.forms.format.Limits;
import io.github.pdfdocencoding.forms.format.Refusal;
import java.time.OffsetDateTime;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * Makes or changes an {@link Annotation}. Text stays text, whatever characters it has. A value that
 * makes no sense throws an {@link IllegalArgumentException}. A builder is for one thread.
 */
public final class AnnotationBuilder {
  private static final int PRINT = 4;
  private static final int HIDDEN = 2;
  private static final int NO_ZOOM_OR_ROTATE = 8 | 16;

  private final Entries.Draft draft;
  private final int page;
  private final @Nullable Entries original;

  AnnotationBuilder(Kind kind, int page, Rectangle rectangle) {
    if (page < 0) {
      throw new IllegalArgumentException("pages count from 0, not " + page);
    }
    this.draft = new Entries.Draft(Objects.requireNonNull(kind, "kind"));
    this.page = page;
    this.original = null;
    numbers(Key.RECT, rectangle.toArray());
    set(Key.FLAGS, kind == Kind.TEXT ? PRINT | NO_ZOOM_OR_ROTATE : PRINT);
    switch (kind) {
      case FREE_TEXT -> font(12, 0);
      case TEXT, HIGHLIGHT -> color(0xFFD100);
      default -> color(0xE52237);
    }
    switch (kind) {
      case HIGHLIGHT, UNDERLINE, STRIKEOUT, SQUIGGLY, REDACT -> covering(List.of(rectangle));
      default -> {}
    }
  }

  AnnotationBuilder(Entries original) {
    this.draft = new Entries.Draft(original);
    this.page = original.page;
    this.original = original;
  }

  /**
   * Sets the name. Without one, it gets a name made from what it says.
   *
   * @param name unique on the page
   * @return this builder
   */
  public AnnotationBuilder name(String name) {
    return set(Key.NAME, name);
  }

  /**
   * Sets who made it.
   *
   * @param author a name for people
   * @return this builder
   */
  public AnnotationBuilder author(String author) {
    return set(Key.AUTHOR, author);
  }

  /**
   * Sets what it is about.
   *
   * @param subject a few words
   * @return this builder
   */
  public AnnotationBuilder subject(String subject) {
    return set(Key.SUBJECT, subject);
  }

  /**
   * Sets the text, and removes any rich text.
   *
   * @param text plain text
   * @return this builder
   */
  public AnnotationBuilder contents(String text) {
    draft.set(Key.RICH_CONTENTS, null);
    return set(Key.CONTENTS, text);
  }

  /**
   * Sets rich text, and the plain text from it.
   *
   * @param xhtml a body or paragraphs, of which only text and formatting are kept
   * @return this builder
   */
  public AnnotationBuilder richContents(String xhtml) {
    try {
      draft.set(Key.RICH_CONTENTS, RichContents.ofString(xhtml, new HashSet<>()));
    } catch (Malformed | Refusal e) {
      throw new IllegalArgumentException(e.getMessage(), e);
    }
    draft.set(Key.CONTENTS, null);
    return this;
  }

  /**
   * Sets when it was made.
   *
   * @param time kept to the second
   * @return this builder
   */
  public AnnotationBuilder created(OffsetDateTime time) {
    return set(Key.CREATED, Dates.spell(time));
  }

  /**
   * Sets when it was last changed.
   *
   * @param time kept to the second
   * @return this builder
   */
  public AnnotationBuilder modified(OffsetDateTime time) {
    return set(Key.MODIFIED, Dates.spell(time));
  }

  /**
   * Sets the colour, which for free text is the background.
   *
   * @param rgb as 0xRRGGBB
   * @return this builder
   */
  public AnnotationBuilder color(int rgb) {
    return numbers(Key.COLOR, Numbers.color(rgb));
  }

  /**
   * Fills a shape, or the ends of a line.
   *
   * @param rgb as 0xRRGGBB
   * @return this builder
   */
  public AnnotationBuilder interiorColor(int rgb) {
    return numbers(Key.INTERIOR_COLOR, Numbers.color(rgb));
  }

  /**
   * Lets the page show through.
   *
   * @param opacity from 0 to 1
   * @return this builder
   */
  public AnnotationBuilder opacity(float opacity) {
    require(opacity >= 0 && opacity <= 1, "opacity is from 0 to 1");
    return numbers(Key.OPACITY, opacity);
  }

  /**
   * Sets the width of its line or border.
   *
   * @param points 0 for no border
   * @return this builder
   */
  public AnnotationBuilder lineWidth(float points) {
    require(points >= 0, "a width cannot be negative");
    return numbers(Key.WIDTH, points);
  }

  /**
   * Sets the icon of a note or an attachment, or the words of a stamp.
   *
   * @param name such as Comment, Paperclip or Approved
   * @return this builder
   */
  public AnnotationBuilder icon(String name) {
    require(!name.isBlank() && UTF_8.newEncoder().canEncode(name), "an icon needs a name");
    return set(Key.ICON, name);
  }

  /**
   * Sets free text in Helvetica.
   *
   * @param size in points
   * @param rgb the colour of the text and the border, as 0xRRGGBB
   * @return this builder
   */
  public AnnotationBuilder font(float size, int rgb) {
    require(size > 0 && size < 10_000, "a font size is from 0 to 10,000");
    String color = Numbers.spell(Numbers.color(rgb), false).replace(',', ' ');
    draft.set(Key.DEFAULT_STYLE, null);
    draft.set(Key.RICH_CONTENTS, null);
    return set(Key.DEFAULT_APPEARANCE, color + " rg /Helv " + Numbers.spell(size) + " Tf");
  }

  /**
   * Sets the text that a highlight, a line through or under text, or a redaction mark covers.
   *
   * @param lines an area for each line, in place of the whole rectangle
   * @return this builder
   */
  public AnnotationBuilder covering(List<Rectangle> lines) {
    require(!lines.isEmpty(), "it must cover something");
    float[] quads = new float[8 * lines.size()];
    int at = 0;
    for (Rectangle r : lines) {
      // In Acrobat's order, which viewers expect.
      float[] quad = {
        r.left(), r.top(), r.right(), r.top(), r.left(), r.bottom(), r.right(), r.bottom()
      };
      System.arraycopy(quad, 0, quads, 8 * at++, 8);
    }
    return numbers(Key.QUADS, quads);
  }

  /**
   * Sets the two ends of a line or the corners of a polygon or polyline, or adds a stroke of ink.
   *
   * @param coordinates x and y of each point
   * @return this builder
   */
  public AnnotationBuilder points(float... coordinates) {
    require(coordinates.length > 0 && coordinates.length % 2 == 0, "each point has an x and a y");
    switch (draft.kind) {
      case LINE -> {
        require(coordinates.length == 4, "a line has two points");
        numbers(Key.START, coordinates[0], coordinates[1]);
        numbers(Key.END, coordinates[2], coordinates[3]);
      }
      case POLYGON, POLYLINE -> numbers(Key.VERTICES, coordinates);
      case INK -> {
        float[][] earlier = draft.get(Key.INK) instanceof float[][] some ? some : new float[0][];
        float[][] strokes = Arrays.copyOf(earlier, earlier.length + 1);
        strokes[earlier.length] = checked(coordinates);
        set(Key.INK, strokes);
      }
      default -> throw new IllegalArgumentException(draft.kind + " has no points");
    }
    return this;
  }

  /**
   * Sets the file of an attachment.
   *
   * @param name its name
   * @param content its bytes, which are copied
   * @return this builder
   */
  public AnnotationBuilder attachment(String name, byte[] content) {
    require(draft.kind == Kind.FILE_ATTACHMENT, draft.kind + " has no file");
    require(content.length <= Limits.BYTES, "the file is over the limit of 64 MiB");
    for (Key key : List.of(Key.MIME_TYPE, Key.FILE_CHECKSUM, Key.FILE_CREATED, Key.FILE_MODIFIED)) {
      draft.set(key, null);
    }
    set(Key.FILE, name).set(Key.FILE_SIZE, content.length);
    return set(Key.FILE_DATA, Streams.deflated(Map.of(), content));
  }

  /**
   * Makes it a reply.
   *
   * @param name that of an annotation on the same page, in the data or in the document
   * @return this builder
   */
  public AnnotationBuilder inReplyTo(String name) {
    return set(Key.IN_REPLY_TO, name);
  }

  /**
   * Makes a reply set the state of what it answers. It is hidden on the page, as Acrobat's are.
   *
   * @param state Accepted, Rejected, Cancelled, Completed or None; or Marked or Unmarked
   * @return this builder
   */
  public AnnotationBuilder state(String state) {
    set(Key.FLAGS, HIDDEN | PRINT | NO_ZOOM_OR_ROTATE);
    return set(Key.STATE, state).set(Key.STATE_MODEL, AnnotationThread.modelOf(state));
  }

  /**
   * {@return the annotation}
   *
   * @throws IllegalStateException if it lacks the points or the file that its kind needs
   */
  public Annotation build() {
    try {
      Entries made = draft.finish(page);
      if (original != null && made.kind != Kind.STAMP && !made.looksLike(original)) {
        made = made.withoutAppearance();
      }
      if (!made.has(Key.NAME)) {
        // Two replies may say the same to different parents.
        String parent = made.text(Key.IN_REPLY_TO);
        Entries said = original != null ? original : made;
        byte[] seed = (said.fingerprint() + parent).getBytes(UTF_8);
        made =
            made.with(
                Key.NAME,
                parent == null || original != null
                    ? said.fingerprint()
                    : UUID.nameUUIDFromBytes(seed).toString());
      }
      return new Annotation(made);
    } catch (Malformed e) {
      throw new IllegalStateException(Entries.label(draft.kind, null) + ": " + e.getMessage(), e);
    }
  }

  private AnnotationBuilder set(Key key, Object value) {
    draft.set(key, Objects.requireNonNull(value));
    return this;
  }

  private AnnotationBuilder numbers(Key key, float... numbers) {
    return set(key, checked(numbers));
  }

  private static float[] checked(float[] numbers) {
    float[] copy = new float[numbers.length];
    try {
      for (int i = 0; i < copy.length; i++) {
        copy[i] = Numbers.checked(numbers[i]);
      }
    } catch (Malformed e) {
      throw new IllegalArgumentException(e.getMessage(), e);
    }
    return copy;
  }

  private static void require(boolean holds, String otherwise) {
    if (!holds) {
      throw new IllegalArgumentException(otherwise);
    }
  }
}

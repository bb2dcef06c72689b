package io.github.pdfdocencoding.forms;

import io.github.pdfdocencoding.forms.annotation.Dates;
import io.github.pdfdocencoding.forms.annotation.Entries;
import io.github.pdfdocencoding.forms.annotation.Key;
import io.github.pdfdocencoding.forms.annotation.Numbers;
import io.github.pdfdocencoding.forms.annotation.PdfValue;
import io.github.pdfdocencoding.forms.annotation.Streams;
import io.github.pdfdocencoding.forms.format.Refusal;
import io.github.pdfdocencoding.internal.Quote;
import java.time.OffsetDateTime;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/**
 * A comment or other markup on a page (ISO 32000-2 12.5.6), with its popup. It is immutable, and
 * keeps more than it shows here, such as its geometry and appearance.
 *
 * <p>Two are equal if they say the same: colours count as 8-bit RGB, and an appearance counts only
 * for a stamp.
 */
public final class Annotation {
  /** The kinds that are carried. */
  public enum Kind {
    /** A sticky note, a reply or a change of state. */
    TEXT("Text"),
    /** Highlighted text. */
    HIGHLIGHT("Highlight"),
    /** Underlined text. */
    UNDERLINE("Underline"),
    /** Text that is struck out. */
    STRIKEOUT("StrikeOut"),
    /** Text with a jagged underline. */
    SQUIGGLY("Squiggly"),
    /** A place to insert text. */
    CARET("Caret"),
    /** Text on the page, perhaps with a callout line. */
    FREE_TEXT("FreeText"),
    /** A line or an arrow. */
    LINE("Line"),
    /** A rectangle. */
    SQUARE("Square"),
    /** An ellipse. */
    CIRCLE("Circle"),
    /** A closed shape or a cloud. */
    POLYGON("Polygon"),
    /** An open shape. */
    POLYLINE("PolyLine"),
    /** Freehand strokes. */
    INK("Ink"),
    /** A rubber stamp or a picture. */
    STAMP("Stamp"),
    /** An embedded file. */
    FILE_ATTACHMENT("FileAttachment"),
    /** A recording. */
    SOUND("Sound"),
    /** A mark on content that is to be removed. The mark itself removes nothing. */
    REDACT("Redact");

    private final String subtype;

    Kind(String subtype) {
      this.subtype = subtype;
    }

    /** {@return the /Subtype in PDF, which in lower case is the element in XFDF} */
    public String subtype() {
      return subtype;
    }
  }

  final Entries entries;

  Annotation(Entries entries) {
    this.entries = entries;
  }

  /**
   * Starts an annotation. Lines, shapes and ink need {@link AnnotationBuilder#points}, and an
   * attachment needs {@link AnnotationBuilder#attachment}.
   *
   * @param kind any but a sound
   * @param page from 0
   * @param rectangle all that the annotation covers
   * @return a builder of one that is printed with its page
   */
  public static AnnotationBuilder builder(Kind kind, int page, Rectangle rectangle) {
    return new AnnotationBuilder(kind, page, rectangle);
  }

  /** {@return a builder that starts as this one, with its name, so that importing updates it} */
  public AnnotationBuilder toBuilder() {
    return new AnnotationBuilder(entries);
  }

  /**
   * Starts a reply to this annotation.
   *
   * @param contents the plain text
   * @return the builder
   * @throws IllegalStateException if this has no name; {@code toBuilder().build()} gives it one
   */
  public AnnotationBuilder reply(String contents) {
    String name = name().orElseThrow(() -> new IllegalStateException("it has no name to answer"));
    return builder(Kind.TEXT, page(), rectangle()).contents(contents).inReplyTo(name);
  }

  /** {@return the kind} */
  public Kind kind() {
    return entries.kind;
  }

  /** {@return the page, from 0} */
  public int page() {
    return entries.page;
  }

  /** {@return all that it covers} */
  public Rectangle rectangle() {
    float[] corners = entries.numbers(Key.RECT);
    return new Rectangle(corners[0], corners[1], corners[2], corners[3]);
  }

  /** {@return what tells it from the others on its page} */
  public Optional<String> name() {
    return text(Key.NAME);
  }

  /** {@return who made it} */
  public Optional<String> author() {
    return text(Key.AUTHOR);
  }

  /** {@return what it is about; viewers put the name of their tool here} */
  public Optional<String> subject() {
    return text(Key.SUBJECT);
  }

  /** {@return the plain text, or else that of the rich text, with LF for each line end} */
  public Optional<String> contents() {
    return text(Key.CONTENTS).map(text -> text.replace("\r\n", "\n").replace('\r', '\n'));
  }

  /** {@return the rich text as an XHTML body, with no link, script or picture in it} */
  public Optional<String> richContents() {
    return Optional.ofNullable(entries.get(Key.RICH_CONTENTS)).map(Object::toString);
  }

  /** {@return when it was made; a date with no offset is in UTC} */
  public Optional<OffsetDateTime> created() {
    return Dates.parse(entries.text(Key.CREATED));
  }

  /** {@return when it was last changed, if that is given as a date} */
  public Optional<OffsetDateTime> modified() {
    return Dates.parse(entries.text(Key.MODIFIED));
  }

  /** {@return the colour as 0xRRGGBB; that of free text is its background} */
  public OptionalInt color() {
    return entries.has(Key.COLOR)
        ? OptionalInt.of(Numbers.rgb(entries.numbers(Key.COLOR)))
        : OptionalInt.empty();
  }

  /** {@return the name of the annotation on its page that it answers, or is grouped with} */
  public Optional<String> inReplyTo() {
    return text(Key.IN_REPLY_TO);
  }

  /** {@return whether it is one comment with {@link #inReplyTo}, and not an answer to it} */
  public boolean isGrouped() {
    return entries.has(Key.IN_REPLY_TO) && "Group".equals(entries.text(Key.REPLY_TYPE));
  }

  /**
   * {@return the state that this reply sets, such as Accepted, Rejected or Marked} For the state
   * that a comment is in, see {@link AnnotationThread#reviewState}.
   */
  public Optional<String> state() {
    return text(Key.STATE);
  }

  /** {@return the name of the attached file, without any folders} */
  public Optional<String> attachmentName() {
    return text(Key.FILE)
        .map(path -> path.substring(Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1));
  }

  /** {@return a copy of the attached file, or of the samples of a sound} */
  public Optional<byte[]> attachment() {
    PdfValue data = entries.object(kind() == Kind.SOUND ? Key.SOUND_DATA : Key.FILE_DATA);
    try {
      return data.isNull() ? Optional.empty() : Optional.of(Streams.decode(data));
    } catch (Refusal e) {
      throw new IllegalStateException("its size was checked when it was read", e);
    }
  }

  private Optional<String> text(Key key) {
    return Optional.ofNullable(entries.text(key));
  }

  @Override
  @SuppressWarnings("exports") // Callers must not need JSpecify to compile.
  public boolean equals(@Nullable Object other) {
    return other instanceof Annotation that && entries.equals(that.entries);
  }

  @Override
  public int hashCode() {
    return entries.hashCode();
  }

  @Override
  public String toString() {
    return entries.label() + contents().map(text -> ": " + Quote.of(text)).orElse("");
  }
}

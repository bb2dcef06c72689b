package io.github.pdfdocencoding.pdfbox;

import io.github.pdfdocencoding.internal.Quote;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Something that an import did differently, or left undone, without refusing. It is immutable. */
@SuppressWarnings("exports") // Callers must not need JSpecify to compile.
public final class Warning {
  /** What happened. Later releases may add kinds. */
  public enum Kind {
    /** The text is drawn smaller than the form says, so that all of it shows. */
    SHRUNK,
    /** The value is stored whole, but what shows ends in an ellipsis. */
    SHORTENED,
    /** The page does not show the value. */
    NOT_DRAWN,
    /** Some of the text is in a font other than the field's own. */
    OTHER_FONT,
    /** A viewer would have run a script that could change a value or how it shows. */
    SCRIPT_NOT_RUN,
    /** A field that the data does not give has a new value, as one of its operands changed. */
    RECALCULATED,
    /** The form's XFA copy is removed. */
    XFA_REMOVED,
    /** The signature that gives Adobe Reader usage rights is removed. */
    RIGHTS_REMOVED,
    /** The file identifiers in the data are those of another document. */
    OTHER_DOCUMENT,
    /** A redaction mark is imported, which removes nothing from the page. */
    NOT_REDACTED,
    /**
     * An annotation is stored or drawn otherwise than the data says, as for PDF/A, or flattening
     * has moved its appearance into the page.
     */
    ADAPTED,
    /** An annotation has points outside its rectangle, where they do not show. */
    CLIPPED
  }

  private final Kind kind;
  private final @Nullable String field;
  private final String message;

  private Warning(Kind kind, @Nullable String field, String message) {
    this.kind = Objects.requireNonNull(kind);
    this.field = field;
    this.message = Objects.requireNonNull(message);
  }

  /**
   * Makes a warning about a whole document, or about an annotation that its message names.
   *
   * @param kind what happened
   * @param message the same for people
   * @return the warning
   */
  public static Warning of(Kind kind, String message) {
    return new Warning(kind, null, message);
  }

  /**
   * Makes a warning about a field.
   *
   * @param kind what happened
   * @param field the field's full name in the form
   * @param message the same for people, without the name
   * @return the warning
   */
  public static Warning of(Kind kind, String field, String message) {
    return new Warning(kind, Objects.requireNonNull(field), message);
  }

  /** {@return what happened} */
  public Kind kind() {
    return kind;
  }

  /** {@return the field's full name in the form, if this concerns a field} */
  public Optional<String> field() {
    return Optional.ofNullable(field);
  }

  /** {@return what happened, in one line for people} */
  public String message() {
    return message;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Warning that
        && kind == that.kind
        && Objects.equals(field, that.field)
        && message.equals(that.message);
  }

  @Override
  public int hashCode() {
    return Objects.hash(kind, field, message);
  }

  @Override
  public String toString() {
    return field == null ? message : "field " + Quote.of(field) + ": " + message;
  }
}

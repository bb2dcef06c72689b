package io.github.pdfdocencoding.forms;

import io.github.pdfdocencoding.forms.format.Refusal;
import io.github.pdfdocencoding.internal.Quote;
import java.io.IOException;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/**
 * A file that is not valid form data, or data that a format cannot hold. The message is one line of
 * bounded length, with the field where it is known, the cause and the position.
 *
 * <p>An error in reading has either a byte offset, or a line and a column. One in writing, or for a
 * file that is too large, has neither.
 */
public final class FormDataException extends IOException {
  private static final long serialVersionUID = 2L;

  /** The full name of the field. */
  private final @Nullable String field;

  /** From 0, or -1. */
  private final int byteOffset;

  /** From 1, or -1. */
  private final int line;

  /** From 1, or -1. */
  private final int column;

  FormDataException(Refusal refusal) {
    super(message(refusal));
    field = refusal.field();
    byteOffset = refusal.byteOffset();
    line = refusal.line();
    column = refusal.column();
  }

  private static String message(Refusal refusal) {
    String field = refusal.field();
    return (field == null ? "" : "field " + Quote.of(field) + ": ")
        + refusal.getMessage()
        + (refusal.byteOffset() < 0 ? "" : " at byte offset " + refusal.byteOffset())
        + (refusal.line() < 0 ? "" : " at line " + refusal.line() + ", column " + refusal.column());
  }

  /**
   * {@return the full name of the field at fault, or of its parent if that is all that is known}
   */
  public Optional<String> field() {
    return Optional.ofNullable(field);
  }

  /** {@return the offset from 0 of the fault in FDF, or of an undecodable byte in XFDF} */
  public OptionalInt byteOffset() {
    return known(byteOffset);
  }

  /** {@return the line of XFDF, from 1, on which the fault was found} */
  public OptionalInt line() {
    return known(line);
  }

  /** {@return how far {@link #line} had been read, from 1: as a rule, to the end of a tag} */
  public OptionalInt column() {
    return known(column);
  }

  private static OptionalInt known(int value) {
    return value < 0 ? OptionalInt.empty() : OptionalInt.of(value);
  }
}

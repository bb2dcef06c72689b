package io.github.pdfdocencoding.forms;

import io.github.pdfdocencoding.internal.Quote;
import java.io.IOException;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A file that is not valid form data, or data that a format cannot hold. The message gives the
 * field where it is known, the cause, and for a file the byte offset or line.
 */
public final class FormDataException extends IOException {
  private static final long serialVersionUID = 1L;

  /** The cause, in words. */
  private final String reason;

  /** Such as "line 3". Code further up the stack adds it, where it knows more. */
  private @Nullable String position;

  /** The full name of the field, added in the same way. */
  private @Nullable String field;

  FormDataException(String reason) {
    this.reason = reason;
  }

  static FormDataException atByte(int offset, String reason) {
    return new FormDataException(reason).at("byte offset " + offset);
  }

  FormDataException at(String position) {
    if (this.position == null) {
      this.position = position;
    }
    return this;
  }

  FormDataException in(@Nullable String field) {
    if (this.field == null) {
      this.field = field;
    }
    return this;
  }

  /** Puts a parent's name in front, for code that learns a name from the inside out. */
  FormDataException under(@Nullable String parent) {
    if (parent != null) {
      field = field == null ? parent : parent + "." + field;
    }
    return this;
  }

  /**
   * {@return the full name of the field at fault, or of its parent if that is all that is known}
   */
  public Optional<String> field() {
    return Optional.ofNullable(field);
  }

  @Override
  public String getMessage() {
    return (field == null ? "" : "field " + Quote.of(field) + ": ")
        + reason
        + (position == null ? "" : " at " + position);
  }
}

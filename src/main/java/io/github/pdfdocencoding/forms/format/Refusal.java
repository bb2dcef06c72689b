package io.github.pdfdocencoding.forms.format;

import java.io.IOException;
import org.jspecify.annotations.Nullable;

/**
 * Why a file cannot be read or written. Code further up the stack adds the field and the position
 * where it knows more, and callers get the result as a {@code FormDataException}.
 */
@SuppressWarnings("serial") // It never leaves the library.
public final class Refusal extends IOException {
  private @Nullable String field;
  private int byteOffset = -1;
  private int line = -1;
  private int column = -1;
  private boolean limit;

  /** Any text from a file must have passed through {@code Quote}. */
  public Refusal(String reason) {
    super(reason);
  }

  public static Refusal atByte(int offset, String reason) {
    return new Refusal(reason).atByte(offset);
  }

  /** Sets the position unless there is one, as does {@link #atLine}. */
  public Refusal atByte(int offset) {
    if (byteOffset < 0 && line < 0) {
      byteOffset = offset;
    }
    return this;
  }

  public Refusal atLine(int line, int column) {
    if (byteOffset < 0 && this.line < 0) {
      this.line = line;
      this.column = column;
    }
    return this;
  }

  /** Takes the position of another, unless this has one. */
  public Refusal at(Refusal other) {
    return atByte(other.byteOffset).atLine(other.line, other.column);
  }

  static Refusal ofLimit(String reason) {
    Refusal refusal = new Refusal(reason);
    refusal.limit = true;
    return refusal;
  }

  /** Whether the file is over a limit, which ends all reading. */
  public boolean isLimit() {
    return limit;
  }

  /** Sets the field unless there is one. */
  public Refusal in(@Nullable String field) {
    if (this.field == null) {
      this.field = field;
    }
    return this;
  }

  /** Puts a parent's name in front, for code that learns a name from the inside out. */
  public Refusal under(@Nullable String parent) {
    if (parent != null) {
      field = field == null ? parent : parent + "." + field;
    }
    return this;
  }

  /** Readers make some in advance that they never throw, and no caller sees this trace. */
  @Override
  public synchronized Throwable fillInStackTrace() {
    return this;
  }

  public @Nullable String field() {
    return field;
  }

  /** Returns -1 if there is none, as do {@link #line} and {@link #column}. */
  public int byteOffset() {
    return byteOffset;
  }

  public int line() {
    return line;
  }

  public int column() {
    return column;
  }
}

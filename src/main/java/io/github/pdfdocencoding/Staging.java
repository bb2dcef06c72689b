package io.github.pdfdocencoding;

import org.jspecify.annotations.Nullable;

/** Arrays through which a coder moves the content of direct, read-only and string buffers. */
final class Staging {
  private static final int CAUTIOUS_STEP = 64;

  final byte[] bytes;
  final char[] chars;

  private Staging(int capacity) {
    bytes = new byte[capacity];
    chars = new char[capacity];
  }

  /** Returns {@code current} if it suits input of this length, and larger arrays if not. */
  static Staging forLength(@Nullable Staging current, int length) {
    int capacity = Math.min(length, SpecialBytes.BLOCK);
    return current != null && current.bytes.length >= capacity ? current : new Staging(capacity);
  }

  /** Returns how much to copy next: little where an error may soon make the copy useless. */
  int step(int remaining, boolean cautious) {
    return Math.min(remaining, cautious ? CAUTIOUS_STEP : bytes.length);
  }
}

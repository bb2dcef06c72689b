package io.github.pdfdocencoding;

import java.nio.ByteBuffer;
import java.nio.CharBuffer;

/** The kinds of buffer that callers bring. */
enum Buffers {
  HEAP,
  SLICED,
  DIRECT,
  READ_ONLY;

  /** An empty, writable buffer. */
  ByteBuffer bytes(int capacity) {
    return switch (this) {
      case SLICED -> ByteBuffer.allocate(capacity + 8).slice(3, capacity + 2).position(2);
      case DIRECT -> ByteBuffer.allocateDirect(capacity + 1).position(1);
      default -> ByteBuffer.allocate(capacity);
    };
  }

  CharBuffer chars(int capacity) {
    return switch (this) {
      case SLICED -> CharBuffer.allocate(capacity + 8).slice(5, capacity + 1).position(1);
      case DIRECT -> ByteBuffer.allocateDirect(2 * capacity + 4).asCharBuffer().position(2);
      default -> CharBuffer.allocate(capacity);
    };
  }

  /** A buffer whose remaining content is the given one. */
  ByteBuffer holding(byte[] content) {
    ByteBuffer buffer = bytes(content.length);
    buffer.put(buffer.position(), content);
    return this == READ_ONLY ? buffer.asReadOnlyBuffer() : buffer;
  }

  CharBuffer holding(String content) {
    if (this == READ_ONLY) {
      return CharBuffer.wrap("x" + content, 1, content.length() + 1);
    }
    CharBuffer buffer = chars(content.length());
    return buffer.put(buffer.position(), content.toCharArray());
  }
}

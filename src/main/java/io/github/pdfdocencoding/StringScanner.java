package io.github.pdfdocencoding;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Reads one string token (ISO 32000-2 7.3.4). Offsets are indexes of the input buffer. */
final class StringScanner {
  private static final byte SPACE = -1;
  private static final byte OTHER = -2;
  private static final int FIRST_CAPACITY = 248;
  private static final long ONES = 0x0101010101010101L;
  private static final long LOWS = 0x7F * ONES;
  private static final VarHandle WORD =
      MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);

  /** For each byte, its value as a hex digit, or {@link #SPACE} or {@link #OTHER}. */
  private static final byte[] HEX = hexTable();

  /** For each byte, whether it is more than itself inside a literal. */
  private static final boolean[] SYNTAX = syntaxTable();

  private final byte[] in;
  private final int limit;

  /** The array index that errors call offset 0. */
  private final int origin;

  private int at;

  StringScanner(byte[] in, int from, int limit, int origin) {
    this.in = in;
    this.at = from;
    this.limit = limit;
    this.origin = origin;
  }

  private static byte[] hexTable() {
    byte[] table = new byte[256];
    for (int b = 0; b < table.length; b++) {
      int digit = Character.digit(b, 16);
      table[b] = digit >= 0 ? (byte) digit : "\0\t\n\f\r ".indexOf(b) >= 0 ? SPACE : OTHER;
    }
    return table;
  }

  private static boolean[] syntaxTable() {
    boolean[] table = new boolean[256];
    table['('] = true;
    table[')'] = true;
    table['\\'] = true;
    table['\r'] = true;
    return table;
  }

  /** Reads a token from a buffer and moves its position past it. */
  static byte[] next(ByteBuffer buffer) {
    int from = buffer.position();
    if (buffer.hasArray()) {
      int origin = buffer.arrayOffset();
      return next(buffer, buffer.array(), origin + from, origin + buffer.limit(), origin);
    }
    // The token's length is unknown, and copying all that remains for each token is quadratic.
    for (long window = 128; ; window *= 4) {
      byte[] copy = new byte[(int) Math.min(window, buffer.remaining())];
      buffer.get(from, copy);
      if (copy.length == buffer.remaining()
          || new StringScanner(copy, 0, copy.length, 0).isWithinLimit()) {
        return next(buffer, copy, 0, copy.length, -from);
      }
    }
  }

  private static byte[] next(ByteBuffer buffer, byte[] in, int from, int limit, int origin) {
    StringScanner scanner = new StringScanner(in, from, limit, origin);
    byte[] bytes = scanner.token();
    buffer.position(scanner.at - origin);
    return bytes;
  }

  /** Whether the token ends, or fails, before the input does. */
  private boolean isWithinLimit() {
    skipSpace();
    return at < limit && (in[at] == '(' ? literal() != null : hexEnd(at + 1) < limit);
  }

  /** Reads the token that must be the whole input. */
  byte[] onlyToken() {
    byte[] bytes = token();
    skipSpace();
    if (at < limit) {
      throw error(at, "input goes on after the string");
    }
    return bytes;
  }

  private byte[] token() {
    skipSpace();
    if (at < limit && in[at] == '(') {
      byte[] bytes = literal();
      if (bytes == null) {
        throw error(at, "unclosed literal string");
      }
      return bytes;
    }
    if (at < limit && in[at] == '<') {
      return hex();
    }
    throw error(at, "expected ( or < to open a string");
  }

  private void skipSpace() {
    while (at < limit && HEX[in[at] & 0xFF] == SPACE) {
      at++;
    }
  }

  /** Returns the index of the next byte that is more than itself in a literal, or the limit. */
  private int nextSyntax(int from) {
    int i = from;
    for (; i <= limit - Long.BYTES; i += Long.BYTES) {
      long found = markSyntax((long) WORD.get(in, i));
      if (found != 0) {
        return i + Long.numberOfTrailingZeros(found) / Byte.SIZE;
      }
    }
    while (i < limit && !SYNTAX[in[i] & 0xFF]) {
      i++;
    }
    return i;
  }

  /** Sets the top bit of each parenthesis, backslash and CR in a word. */
  private static long markSyntax(long word) {
    // Adding 7F sets the top bit of a seven-bit byte unless the XOR left zero.
    long low = word & LOWS;
    long other =
        (((low | ONES) ^ ')' * ONES) + LOWS)
            & ((low ^ '\\' * ONES) + LOWS)
            & ((low ^ '\r' * ONES) + LOWS);
    return ~(other | word | LOWS);
  }

  /** Returns null if the literal is not closed. */
  private byte @Nullable [] literal() {
    int start = at + 1;
    int plainEnd = nextSyntax(start);
    if (plainEnd < limit && in[plainEnd] == ')') {
      at = plainEnd + 1;
      return Arrays.copyOfRange(in, start, plainEnd);
    }
    return unescape(start);
  }

  private byte @Nullable [] unescape(int start) {
    byte[] in = this.in;
    // A literal that closes has its last byte here at the latest, so one byte ahead is safe to
    // read.
    int last = limit - 1;
    byte[] out = new byte[Math.min(last - start, FIRST_CAPACITY) + Long.BYTES];
    int count = 0;
    int depth = 0;
    int i = start;
    while (i < last) {
      if (count > out.length - Long.BYTES) {
        out = Arrays.copyOf(out, count + (int) Math.min(last - i, 7L * count) + Long.BYTES);
      }
      byte b = in[i++];
      if (b == '\\') {
        b = in[i++];
        if (isOctal(b)) {
          // Reading the escape as one word is no faster.
          int value = b - '0';
          if (i < last && isOctal(in[i])) {
            value = value * 8 + in[i++] - '0';
            if (isOctal(in[i])) {
              value = value * 8 + in[i++] - '0';
            }
          }
          b = (byte) value;
        } else if (b == '\r' || b == '\n') {
          i = afterLineEnd(b, i);
          continue;
        } else {
          b = named(b);
        }
      } else if (!SYNTAX[b & 0xFF]) {
        // Escapes often alternate with single bytes, as in UTF-16; a word pays only for a run.
        if (in[i] != '\\' && i <= limit - Long.BYTES) {
          long word = (long) WORD.get(in, i - 1);
          WORD.set(out, count, word);
          int run = Long.numberOfTrailingZeros(markSyntax(word)) / Byte.SIZE;
          count += run;
          i += run - 1;
          continue;
        }
      } else if (b == '(') {
        depth++;
      } else if (b == ')') {
        if (depth-- == 0) {
          at = i;
          return Arrays.copyOf(out, count);
        }
      } else if (!PdfTextEncoding.of(out, 0, count).isUtf16()) {
        // In UTF-16, generators write 0D raw as half of a character such as U+010D.
        i = afterLineEnd(b, i);
        b = '\n';
      }
      out[count++] = b;
    }
    if (i != last || in[last] != ')' || depth != 0) {
      return null;
    }
    at = limit;
    return Arrays.copyOf(out, count);
  }

  private int afterLineEnd(byte first, int next) {
    return first == '\r' && next < limit && in[next] == '\n' ? next + 1 : next;
  }

  private static boolean isOctal(byte b) {
    return b >= '0' && b <= '7';
  }

  private static byte named(byte b) {
    return switch (b) {
      case 'n' -> '\n';
      case 'r' -> '\r';
      case 't' -> '\t';
      case 'b' -> '\b';
      case 'f' -> '\f';
      default -> b;
    };
  }

  /** Returns the index of the first byte that is neither a digit nor white space, or the limit. */
  private int hexEnd(int from) {
    for (int i = from; i < limit; i++) {
      if (HEX[in[i] & 0xFF] == OTHER) {
        return i;
      }
    }
    return limit;
  }

  private byte[] hex() {
    int start = at + 1;
    int end = hexEnd(start);
    if (end == limit) {
      throw error(at, "unclosed hexadecimal string");
    }
    if (in[end] != '>') {
      throw error(end, String.format("byte %02X is not a hexadecimal digit", in[end]));
    }
    byte[] out = new byte[(end - start + 1) / 2];
    int count = 0;
    int i = start;
    while (i < end) {
      int high = HEX[in[i++] & 0xFF];
      if (high != SPACE) {
        int low = HEX[in[i++] & 0xFF];
        while (low == SPACE) {
          low = HEX[in[i++] & 0xFF];
        }
        // The closing bracket in place of a second digit counts as 0.
        out[count++] = (byte) (high << 4 | Math.max(low, 0));
      }
    }
    at = end + 1;
    return count == out.length ? out : Arrays.copyOf(out, count);
  }

  private PdfStringException error(int index, String reason) {
    return PdfStringException.atByte(index - origin, reason);
  }
}

package io.github.pdfdocencoding;

import java.nio.ByteBuffer;
import java.util.Arrays;

/** Reads one string token (ISO 32000-2 7.3.4). Offsets are indexes of the input buffer. */
final class StringScanner {
  private static final byte SPACE = -1;
  private static final byte OTHER = -2;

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
    return at < limit && (in[at] == '(' ? literalEnd(at + 1) : hexEnd(at + 1)) < limit;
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
      return literal();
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

  private int nextSyntax(int from, int to) {
    for (int i = from; i < to; i++) {
      if (SYNTAX[in[i] & 0xFF]) {
        return i;
      }
    }
    return to;
  }

  /** Returns the index of the parenthesis that closes a literal, or the limit. */
  private int literalEnd(int from) {
    int depth = 0;
    for (int i = nextSyntax(from, limit); i < limit; i = nextSyntax(i + 1, limit)) {
      if (in[i] == '\\') {
        i++;
      } else if (in[i] == '(') {
        depth++;
      } else if (in[i] == ')' && depth-- == 0) {
        return i;
      }
    }
    return limit;
  }

  private byte[] literal() {
    int start = at + 1;
    int plainEnd = nextSyntax(start, limit);
    if (plainEnd < limit && in[plainEnd] == ')') {
      at = plainEnd + 1;
      return Arrays.copyOfRange(in, start, plainEnd);
    }
    int end = literalEnd(plainEnd);
    if (end == limit) {
      throw error(at, "unclosed literal string");
    }
    byte[] bytes = unescape(start, end);
    at = end + 1;
    return bytes;
  }

  private byte[] unescape(int start, int end) {
    byte[] in = this.in;
    byte[] out = new byte[end - start];
    int count = 0;
    int i = start;
    while (i < end) {
      byte b = in[i++];
      if (b == '\\') {
        b = in[i++];
        if (isOctal(b)) {
          int value = b - '0';
          for (int last = i + 2; i < last && isOctal(in[i]); i++) {
            value = value * 8 + in[i] - '0';
          }
          b = (byte) value;
        } else if (b == '\r' || b == '\n') {
          i = afterLineEnd(b, i);
          continue;
        } else {
          b = named(b);
        }
      } else if (b == '\r' && !PdfTextEncoding.of(out, 0, count).isUtf16()) {
        // In UTF-16, generators write 0D raw as half of a character such as U+010D.
        i = afterLineEnd(b, i);
        b = '\n';
      }
      out[count++] = b;
    }
    return count == out.length ? out : Arrays.copyOf(out, count);
  }

  private int afterLineEnd(byte first, int next) {
    return first == '\r' && in[next] == '\n' ? next + 1 : next;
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

package io.github.pdfdocencoding.forms.fdf;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.github.pdfdocencoding.PdfStringException;
import io.github.pdfdocencoding.PdfStringSyntax;
import io.github.pdfdocencoding.forms.format.ByteStrings;
import io.github.pdfdocencoding.forms.format.Refusal;
import io.github.pdfdocencoding.internal.Quote;
import java.nio.ByteBuffer;
import java.util.HexFormat;

/** A position in an FDF file, and the tokens of ISO 32000-2 7.2 that move it. */
final class FdfLexer {
  static final int END = -1;

  private static final byte REGULAR = 0;
  private static final byte SPACE = 1;
  private static final byte DELIMITER = 2;
  private static final byte[] CLASSES = classes();

  private final byte[] in;
  int at;

  /** Whether a string or stream so far may have a byte beyond ASCII. */
  boolean rawBeyondAscii;

  FdfLexer(byte[] in, int at) {
    this.in = in;
    this.at = at;
  }

  private static byte[] classes() {
    byte[] classes = new byte[256];
    for (int b = 0; b < classes.length; b++) {
      boolean delimiter = "()<>[]{}/%".indexOf(b) >= 0;
      classes[b] = delimiter ? DELIMITER : "\0\t\n\f\r ".indexOf(b) >= 0 ? SPACE : REGULAR;
    }
    return classes;
  }

  static boolean isRegular(byte b) {
    return CLASSES[b & 0xFF] == REGULAR;
  }

  /** Skips white space and comments, and returns the next byte without taking it. */
  int peek() {
    for (skipSpace(); at < in.length && in[at] == '%'; skipSpace()) {
      skipLine();
    }
    return at < in.length ? in[at] & 0xFF : END;
  }

  void skipSpace() {
    while (at < in.length && CLASSES[in[at] & 0xFF] == SPACE) {
      at++;
    }
  }

  /** Moves to the line end. */
  void skipLine() {
    while (at < in.length && in[at] != '\n' && in[at] != '\r') {
      at++;
    }
  }

  void skipRegular() {
    while (at < in.length && isRegular(in[at])) {
      at++;
    }
  }

  /** Finds the end of a string, and leaves its decoding to whoever needs it. */
  void skipString() throws Refusal {
    int end = in[at] == '(' ? literalEnd() : hexadecimalEnd();
    if (end != END) {
      at = end;
      return;
    }
    try {
      ByteBuffer token = ByteBuffer.wrap(in).position(at);
      PdfStringSyntax.parseNext(token);
      at = token.position();
    } catch (PdfStringException e) {
      throw Refusal.atByte(e.position(), e.reason());
    }
  }

  private int literalEnd() {
    int depth = 0;
    for (int i = at; i < in.length; i++) {
      byte b = in[i];
      if (b < 0) {
        rawBeyondAscii = true;
      } else if (b == '\\' && i + 1 < in.length && in[i + 1] >= 0) {
        i++;
      } else if (b == '(') {
        depth++;
      } else if (b == ')' && --depth == 0) {
        return i + 1;
      }
    }
    return END;
  }

  private int hexadecimalEnd() {
    int i = at + 1;
    while (i < in.length && (HexFormat.isHexDigit(in[i]) || CLASSES[in[i] & 0xFF] == SPACE)) {
      i++;
    }
    return i < in.length && in[i] == '>' ? i + 1 : END;
  }

  /** Takes these bytes if they stand right here. */
  boolean take(String text) {
    boolean found = ByteStrings.startsWith(in, at, text);
    at += found ? text.length() : 0;
    return found;
  }

  /** Takes a keyword if it is the next token. */
  boolean takeKeyword(String keyword) {
    return peek() != END && take(keyword);
  }

  /** Takes the next token and returns it as a count, or -1 if it is none. */
  int takeCount() {
    int start = peek() == END ? in.length : at;
    while (at < in.length && isDigit(in[at])) {
      at++;
    }
    return count(in, start, at);
  }

  static int count(byte[] in, int from, int to) {
    int count = 0;
    for (int i = from; i < to; i++) {
      if (!isDigit(in[i]) || count > 99_999_999) {
        return -1;
      }
      count = count * 10 + in[i] - '0';
    }
    return from < to ? count : -1;
  }

  /** Takes a number (7.3.3) if one stands right here. */
  boolean takeNumber() {
    int i = in[at] == '+' || in[at] == '-' ? at + 1 : at;
    int digits = 0;
    int points = 0;
    for (; i < in.length && (isDigit(in[i]) || in[i] == '.'); i++) {
      points += in[i] == '.' ? 1 : 0;
      digits += in[i] == '.' ? 0 : 1;
    }
    boolean number = digits > 0 && points <= 1 && (i == in.length || !isRegular(in[i]));
    at = number ? i : at;
    return number;
  }

  private static boolean isDigit(byte b) {
    return b >= '0' && b <= '9';
  }

  Refusal expected(String what) {
    if (peek() == END) {
      return Refusal.atByte(at, "the file is cut short: expected " + what);
    }
    String found = new String(in, at, Math.min(12, in.length - at), ISO_8859_1);
    return Refusal.atByte(at, "expected " + what + " but found " + Quote.of(found));
  }
}

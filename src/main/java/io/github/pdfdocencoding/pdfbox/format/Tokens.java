package io.github.pdfdocencoding.pdfbox.format;

import java.math.BigDecimal;
import java.util.HexFormat;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads JavaScript a token at a time, past white space and comments. */
final class Tokens {
  /** JavaScript reads 010 as eight, which its author may not have meant. */
  private static final Pattern OCTAL = Pattern.compile("[+-]?0\\d\\d");

  private final String script;
  private int at;

  Tokens(String script) {
    this.script = script;
  }

  static boolean endsLine(char c) {
    return c == '\n' || c == '\r' || c == 0x2028 || c == 0x2029;
  }

  /** Returns the number that a word spells, or null. */
  static @Nullable BigDecimal number(String word) {
    return OCTAL.matcher(word).lookingAt() ? null : Decimals.plain(word);
  }

  boolean isAtEnd() {
    skipBlanks();
    return at >= script.length();
  }

  /** Returns the letters, digits and given signs that come next, which may be none. */
  String word(String signs) {
    skipBlanks();
    int start = at;
    while (Character.isLetterOrDigit(peek()) || signs.indexOf(peek()) != -1) {
      at++;
    }
    return script.substring(start, at);
  }

  /** Returns the string literal that comes next, or null. */
  @Nullable String string() {
    skipBlanks();
    char quote = peek();
    if (!take("\"") && !take("'")) {
      return null;
    }
    StringBuilder text = new StringBuilder();
    while (at < script.length()) {
      char c = script.charAt(at++);
      if (c == quote) {
        return text.toString();
      } else if (c == '\n' || c == '\r') {
        return null;
      } else if (c != '\\') {
        text.append(c);
      } else if (!take("\r\n")) {
        char escaped = peek();
        at++;
        if (!endsLine(escaped)) {
          int codePoint = escape(escaped);
          if (!Character.isValidCodePoint(codePoint)) {
            return null;
          }
          text.appendCodePoint(codePoint);
        }
      }
    }
    return null;
  }

  /** The code point of the escape that starts with {@code c}, or -1. */
  private int escape(char c) {
    return switch (c) {
      case 'b' -> '\b';
      case 'f' -> '\f';
      case 'n' -> '\n';
      case 'r' -> '\r';
      case 't' -> '\t';
      case 'v' -> 0x0B;
      case 'x' -> hex(2, 2);
      case 'u' -> take("{") ? bracedHex() : hex(4, 4);
      case '0', '1', '2', '3' -> octal(c, 2);
      case '4', '5', '6', '7' -> octal(c, 1);
      default -> c;
    };
  }

  private int bracedHex() {
    int value = hex(1, 8);
    return take("}") ? value : -1;
  }

  private int hex(int min, int max) {
    int start = at;
    while (at - start < max && HexFormat.isHexDigit(peek())) {
      at++;
    }
    return at - start < min ? -1 : HexFormat.fromHexDigits(script, start, at);
  }

  private int octal(char first, int more) {
    int value = first - '0';
    for (int i = 0; i < more && peek() >= '0' && peek() <= '7'; i++) {
      value = value * 8 + script.charAt(at++) - '0';
    }
    return value;
  }

  /** Skips white space and comments. A comment that never ends stays, and fails the script. */
  private void skipBlanks() {
    while (at < script.length()) {
      char c = peek();
      if (take("//")) {
        while (at < script.length() && !endsLine(peek())) {
          at++;
        }
      } else if (script.startsWith("/*", at)) {
        int end = script.indexOf("*/", at + 2);
        if (end == -1) {
          return;
        }
        at = end + 2;
      } else if (Character.isWhitespace(c) || Character.isSpaceChar(c) || c == 0xFEFF || c == 0) {
        at++;
      } else {
        return;
      }
    }
  }

  /** Takes some punctuation if it comes next. */
  boolean token(String text) {
    skipBlanks();
    return take(text);
  }

  private boolean take(String text) {
    boolean found = script.startsWith(text, at);
    if (found) {
      at += text.length();
    }
    return found;
  }

  private char peek() {
    return at < script.length() ? script.charAt(at) : 0;
  }
}

package io.github.pdfdocencoding;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/**
 * The language escapes of ISO 32000-2 7.9.2.2.2, as they stand in decoded text: ESC, a language,
 * optionally a country, ESC. A code is two ASCII letters, and so two bytes in any encoding.
 */
enum LanguageEscapes {
  /** The two letters of a code make one char. */
  IN_UTF_16(1),

  /** Each letter is a char. */
  IN_UTF_8(2);

  private static final char ESC = 0x1B;

  private final int codeLength;

  LanguageEscapes(int codeLength) {
    this.codeLength = codeLength;
  }

  static LanguageEscapes in(PdfTextEncoding unicode) {
    return unicode.isUtf16() ? IN_UTF_16 : IN_UTF_8;
  }

  /** Returns the index of the first well-formed escape at or after {@code from}, or -1. */
  private int next(String text, int from) {
    int at = text.indexOf(ESC, from);
    while (at >= 0 && end(text, at) < 0) {
      at = text.indexOf(ESC, at + 1);
    }
    return at;
  }

  /**
   * Returns the index after the escape that the ESC at {@code at} opens, or -1 if it opens none.
   */
  private int end(String text, int at) {
    int i = at + 1;
    for (int codes = 0; codes < 2 && i + codeLength < text.length() && isCode(text, i); codes++) {
      i += codeLength;
      if (text.charAt(i) == ESC) {
        return i + 1;
      }
    }
    return -1;
  }

  private char letter(String text, int code, int n) {
    return this == IN_UTF_8
        ? text.charAt(code + n)
        : (char) (n == 0 ? text.charAt(code) >> 8 : text.charAt(code) & 0xFF);
  }

  private boolean isCode(String text, int at) {
    return isLetter(letter(text, at, 0)) && isLetter(letter(text, at, 1));
  }

  private static boolean isLetter(char c) {
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
  }

  private String code(String text, int at) {
    return new String(new char[] {letter(text, at, 0), letter(text, at, 1)});
  }

  String remove(String text) {
    int at = next(text, 0);
    if (at < 0) {
      return text;
    }
    StringBuilder kept = new StringBuilder(text.length());
    int from = 0;
    for (; at >= 0; at = next(text, from)) {
      kept.append(text, from, at);
      from = end(text, at);
    }
    return kept.append(text, from, text.length()).toString();
  }

  /** Returns the length of the part of {@code text} whose escapes no further input can change. */
  int settledLength(String text) {
    int afterEscapes = 0;
    for (int at = next(text, 0); at >= 0; at = next(text, afterEscapes)) {
      afterEscapes = end(text, at);
    }
    int longestOpen = 1 + 2 * codeLength;
    int last = text.length() - 1;
    int earliest = Math.max(afterEscapes, text.length() - longestOpen);
    for (int i = last; i >= earliest; i--) {
      if (text.charAt(i) == ESC) {
        return i;
      }
    }
    return text.length();
  }

  List<LanguageSpan> split(String text) {
    List<LanguageSpan> spans = new ArrayList<>();
    int at = next(text, 0);
    if (at != 0 && !text.isEmpty()) {
      spans.add(new LanguageSpan(at < 0 ? text : text.substring(0, at), Locale.ROOT));
    }
    while (at >= 0) {
      int end = end(text, at);
      Locale.Builder locale = new Locale.Builder().setLanguage(code(text, at + 1));
      if (end - at > codeLength + 2) {
        locale.setRegion(code(text, at + 1 + codeLength));
      }
      at = next(text, end);
      spans.add(new LanguageSpan(text.substring(end, at < 0 ? text.length() : at), locale.build()));
    }
    return List.copyOf(spans);
  }

  /** Joins spans with their escapes. Errors count the chars of the spans' texts, end to end. */
  String join(List<LanguageSpan> spans) {
    StringBuilder joined = new StringBuilder();
    StringBuilder plain = new StringBuilder();
    int previous = 0;
    for (LanguageSpan span : spans) {
      if (!span.locale().equals(Locale.ROOT)) {
        String escape = escape(span.locale());
        // The ESC that opens this escape must not close one that the text before it began.
        requireWritable(plain.substring(previous) + ESC, previous);
        previous = plain.length();
        joined.append(escape);
      } else if (joined.length() > plain.length()) {
        throw new IllegalArgumentException("no escape leads back to Locale.ROOT after a language");
      }
      joined.append(span.text());
      plain.append(span.text());
    }
    requireWritable(plain.substring(previous), previous);
    return joined.toString();
  }

  private void requireWritable(String text, int base) {
    Utf16.requireWellFormed(text, base);
    requireNone(text, base);
  }

  private String escape(Locale locale) {
    String tag = locale.toLanguageTag();
    if (!tag.matches("[a-z]{2}(-[A-Z]{2})?")) {
      throw new IllegalArgumentException(
          "a language escape holds only a two-letter language and country, not " + tag);
    }
    StringBuilder escape = new StringBuilder().append(ESC);
    for (int i = 0; i < tag.length(); i += 3) {
      if (this == IN_UTF_8) {
        escape.append(tag, i, i + 2);
      } else {
        escape.append((char) (tag.charAt(i) << 8 | tag.charAt(i + 1)));
      }
    }
    return escape.append(ESC).toString();
  }

  /** Throws if part of the text would read back as an escape, adding {@code base} to its index. */
  void requireNone(String text, int base) {
    int at = next(text, 0);
    if (at >= 0) {
      throw PdfStringException.atChar(base + at, "text would read back as a language escape");
    }
  }
}

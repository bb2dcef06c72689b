package io.github.pdfdocencoding.internal;

/** Puts text from a file into a message. */
public final class Quote {
  private static final int LONGEST = 200;

  private Quote() {}

  /** Quotes text, cut if long, with escapes for what is invisible or could forge a log line. */
  public static String of(String text) {
    StringBuilder quoted = new StringBuilder("\"");
    int i = 0;
    while (i < text.length() && i < LONGEST) {
      int c = text.codePointAt(i);
      switch (Character.getType(c)) {
        case Character.CONTROL,
            Character.FORMAT,
            Character.SURROGATE,
            Character.LINE_SEPARATOR,
            Character.PARAGRAPH_SEPARATOR ->
            quoted.append('<').append(codePoint(c)).append('>');
        default -> quoted.appendCodePoint(c);
      }
      i += Character.charCount(c);
    }
    return quoted.append(i < text.length() ? "\"..." : "\"").toString();
  }

  /** Returns a code point in the form U+2022. */
  public static String codePoint(int c) {
    return String.format("U+%04X", c);
  }
}

package io.github.pdfdocencoding.pdfbox.format;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A text picture such as {@code A9A 9A9} (XFA 3.3, "Text Pictures"). */
record TextPicture(List<PictureSymbol> symbols) {
  private static final String PLACES = "AXO09";

  /** Returns null if it has a letter or digit that is no symbol. */
  static @Nullable TextPicture parse(String picture) {
    List<PictureSymbol> symbols = PictureSymbol.allOf(picture);
    return symbols.stream().allMatch(symbol -> !symbol.isReserved() || symbol.isOneOf(PLACES))
        ? new TextPicture(symbols)
        : null;
  }

  /** Returns the text, or null unless the value fills the places, with or without the literals. */
  @Nullable String format(String value) {
    String text = write(value, false);
    return text != null ? text : write(value, true);
  }

  private @Nullable String write(String value, boolean hasLiterals) {
    StringBuilder text = new StringBuilder();
    int at = 0;
    for (PictureSymbol symbol : symbols) {
      int c = symbol.character();
      if (hasLiterals || symbol.isOneOf(PLACES)) {
        if (at == value.length() || !accepts(symbol, value.codePointAt(at))) {
          return null;
        }
        c = value.codePointAt(at);
        at += Character.charCount(c);
      }
      text.appendCodePoint(c);
    }
    return at == value.length() ? text.toString() : null;
  }

  private static boolean accepts(PictureSymbol symbol, int c) {
    if (!symbol.isOneOf(PLACES)) {
      return c == symbol.character();
    }
    return switch (symbol.character()) {
      case 'A' -> Character.isLetter(c);
      case '9' -> Character.isDigit(c);
      case 'X' -> true;
      default -> Character.isLetterOrDigit(c);
    };
  }
}

package io.github.pdfdocencoding.pdfbox.format;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A numeric picture such as {@code z,zz9.99} (XFA 3.3, "Numeric Pictures"). Immutable. */
final class NumberPicture {
  private static final String DIGITS = "9zZ8";
  private static final String SIGNS = "sS()CcDd";

  private final List<PictureSymbol> symbols;

  /** What the locale writes for each of . , % - and $. */
  private final Map<Character, String> localSymbols = new HashMap<>();

  /** Where the radix is, or the end if there is none. */
  private final int radix;

  private NumberPicture(List<PictureSymbol> symbols, PictureLocale locale) {
    this.symbols = symbols;
    for (char symbol : ".,%-$".toCharArray()) {
      localSymbols.put(symbol, locale.symbol(symbol));
    }
    int at = 0;
    while (at < symbols.size() && !symbols.get(at).isOneOf(".vV")) {
      at++;
    }
    radix = at;
  }

  /** Returns null if it has a symbol that we do not follow, such as the exponent. */
  static @Nullable NumberPicture parse(String picture, PictureLocale locale) {
    List<PictureSymbol> symbols = PictureSymbol.allOf(picture);
    boolean known =
        symbols.stream().allMatch(s -> !s.isReserved() || s.isOneOf(DIGITS + SIGNS + "vVRrBb"));
    return known ? new NumberPicture(symbols, locale) : null;
  }

  /** Returns the text, or null if the value is no number or has more digits than the picture. */
  @Nullable String format(String value) {
    BigDecimal given = Decimals.value(value, local('.').equals(","));
    if (given == null) {
      return null;
    }
    BigDecimal number = count("%", 0, symbols.size()) > 0 ? given.movePointRight(2) : given;
    int places = count(DIGITS, 0, radix);
    BigDecimal rounded =
        number.setScale(count(DIGITS, radix, symbols.size()), RoundingMode.HALF_UP);
    String digits = rounded.signum() == 0 ? "" : rounded.unscaledValue().abs().toString();
    int zeros = places + rounded.scale() - digits.length();
    if (zeros < 0) {
      return null;
    }
    return write("0".repeat(zeros) + digits, places, number.scale(), rounded.signum() < 0);
  }

  private int count(String kinds, int from, int to) {
    int count = 0;
    for (PictureSymbol symbol : symbols.subList(from, to)) {
      count += symbol.isOneOf(kinds) ? 1 : 0;
    }
    return count;
  }

  /**
   * Takes one digit for each place of the picture.
   *
   * @param places how many of them stand before the radix
   * @param precision how many decimals the value was given with
   */
  private String write(String digits, int places, int precision, boolean negative) {
    // The digits from first to end show. The others are zeros that the picture suppresses.
    int first = places;
    int end = places;
    int index = 0;
    for (PictureSymbol symbol : symbols) {
      if (symbol.isOneOf(DIGITS)) {
        boolean kept = symbol.isOneOf("8") && index >= places && index - places < precision;
        if (kept || symbol.isOneOf("9") || digits.charAt(index) != '0') {
          first = Math.min(first, index);
          end = Math.max(end, index + 1);
        }
        index++;
      }
    }
    StringBuilder text = new StringBuilder();
    boolean unsigned = negative && count(SIGNS, 0, symbols.size()) == 0;
    String padding = "";
    index = 0;
    for (int at = 0; at < symbols.size(); at++) {
      PictureSymbol symbol = symbols.get(at);
      if (unsigned && symbol.isOneOf(DIGITS + "$.")) {
        text.append(local('-'));
        unsigned = false;
      }
      if (symbol.isOneOf(DIGITS)) {
        padding = symbol.isOneOf("Z") ? " " : "";
        text.append(index >= first && index < end ? digits.substring(index, index + 1) : padding);
        index++;
      } else if (at == radix) {
        text.append(end > places && !symbol.isOneOf("v") ? local('.') : "");
      } else if (symbol.isOneOf(",")) {
        text.append(index > first ? local(',') : padding);
      } else {
        text.append(sign(symbol, negative));
      }
    }
    return text.toString();
  }

  /** A sign that is written with capitals keeps its room where the number is not negative. */
  private String sign(PictureSymbol symbol, boolean negative) {
    char c = symbol.character();
    if (!symbol.isOneOf(SIGNS + "RrBb")) {
      return symbol.isOneOf("$%") ? local(c) : String.valueOf(c);
    }
    if (!negative) {
      return Character.isLowerCase(c) ? "" : " ";
    }
    return symbol.isOneOf("sS") ? local('-') : String.valueOf(Character.toUpperCase(c));
  }

  private String local(char symbol) {
    return Objects.requireNonNull(localSymbols.get(symbol));
  }
}

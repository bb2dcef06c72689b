package io.github.pdfdocencoding.pdfbox.format;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Tells a value in some format from another value. A widget keeps its formatted text after the XFA
 * that held the format is gone, and that text is not stale.
 */
public final class Renderings {
  /** A sign, the whole part in groups or not, the decimals, and what follows. */
  private static final String NUMBER =
      "([-(\\p{Sc}]{0,3}+)((?:\\d{1,3}(?:[%s'’]\\d{3})++|\\d*+))(?:[%s](\\d++))?+([-)%%\\p{Sc}]{0,3}+|CR|DB)";

  private static final List<Pattern> NUMBERS =
      List.of(
          Pattern.compile(NUMBER.formatted(",", ".")), Pattern.compile(NUMBER.formatted(".", ",")));

  private Renderings() {}

  /** Whether some format would show a value as a text, which comes without its white space. */
  public static boolean mayShow(String value, String text) {
    if (text.length() > Decimals.LIMIT) {
      return false;
    }
    BigDecimal number = Decimals.value(value, false);
    boolean numeric = false;
    for (Pattern shape : NUMBERS) {
      Matcher found = shape.matcher(text);
      if (found.matches() && Decimals.hasDigit(text)) {
        numeric = true;
        if (number != null && isRounded(number, found)) {
          return true;
        }
      }
    }
    // A text picture only puts punctuation between the characters.
    return !numeric && !value.isEmpty() && text.replaceAll("\\p{Punct}", "").equals(value);
  }

  private static boolean isRounded(BigDecimal number, Matcher shown) {
    String signs = shown.group(1) + shown.group(4);
    String decimals = Objects.requireNonNullElse(shown.group(3), "");
    BigDecimal size = new BigDecimal("0" + shown.group(2).replaceAll("\\D", "") + "." + decimals);
    BigDecimal wanted = number.movePointRight(signs.contains("%") ? 2 : 0);
    // Bare digits show no sign of a format, so they must be the number itself.
    if (!shown.group().matches("-?\\d++")) {
      wanted = wanted.setScale(decimals.length(), RoundingMode.HALF_UP);
    }
    return wanted.compareTo(signs.matches(".*[-(CD].*") ? size.negate() : size) == 0;
  }
}

package io.github.pdfdocencoding.pdfbox.format;

import java.math.BigDecimal;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads numbers, of a size that keeps all arithmetic on them quick. */
final class Decimals {
  /** The most characters in a number, and the most digits on either side of its point. */
  static final int LIMIT = 1000;

  private static final Pattern PLAIN =
      Pattern.compile("[+-]?+(?:\\d++\\.?+\\d*+|\\.\\d++)(?:[eE][+-]?+\\d{1,4}+)?+");

  /** A comma that may be a decimal comma or may mark thousands. */
  private static final Pattern TWO_WAYS = Pattern.compile("[+-]?+[1-9]\\d{0,2}+,\\d{3}");

  private Decimals() {}

  /** A number as JavaScript writes it, or null. */
  static @Nullable BigDecimal plain(String text) {
    return text.length() <= LIMIT && PLAIN.matcher(text).matches()
        ? bounded(new BigDecimal(text))
        : null;
  }

  /**
   * A field's value as a number, or null. It may have a decimal comma, but 1,234 is read only where
   * the comma is known to be one.
   */
  static @Nullable BigDecimal value(String value, boolean decimalComma) {
    String text = value.strip();
    return decimalComma || !TWO_WAYS.matcher(text).matches() ? plain(text.replace(',', '.')) : null;
  }

  /** A value as Acrobat's sums take it: one without digits, such as a blank or Off, is 0. */
  static @Nullable BigDecimal operand(String value) {
    return hasDigit(value) ? value(value, false) : BigDecimal.ZERO;
  }

  static String write(BigDecimal number) {
    return number.stripTrailingZeros().toPlainString();
  }

  /** The number, or null if it is past the limit. */
  static @Nullable BigDecimal bounded(BigDecimal number) {
    return number.scale() <= LIMIT && number.precision() - number.scale() <= LIMIT ? number : null;
  }

  /** Whether the value has a digit of any script, or a sign such as ½. */
  static boolean hasDigit(String value) {
    return value
        .codePoints()
        .anyMatch(c -> Character.isDigit(c) || Character.getType(c) == Character.OTHER_NUMBER);
  }
}

package io.github.pdfdocencoding.pdfbox.format;

import io.github.pdfdocencoding.pdfbox.format.Format.Formatted;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** How an amount or a percentage is written. */
final class NumberStyle {
  static final int LAST_SEPARATORS = 4;
  static final int LAST_NEGATIVE = 3;

  private static final List<String> THOUSANDS = List.of(",", "", ".", "", "'");
  private static final String POINTS = "..,,.";

  private final boolean percent;
  private final int decimals;
  private final String thousands;
  private final char point;
  private final boolean minus;
  final boolean red;
  private final boolean parentheses;
  private final String prefix;
  private final String suffix;

  NumberStyle(
      boolean percent, int decimals, int separators, int negative, String symbol, boolean before) {
    this.percent = percent;
    this.decimals = decimals;
    thousands = THOUSANDS.get(separators);
    point = POINTS.charAt(separators);
    minus = negative == 0;
    red = negative == 1 || negative == 3;
    parentheses = negative >= 2;
    prefix = before ? symbol : "";
    suffix = before ? "" : symbol;
  }

  @Nullable Formatted format(String value) {
    BigDecimal number = Decimals.value(value, point == ',');
    if (number == null) {
      return null;
    }
    String text = digits(number.abs().movePointRight(percent ? 2 : 0)) + suffix;
    // As in Acrobat, a negative number keeps its sign even if it rounds to zero.
    if (number.signum() >= 0) {
      return new Formatted(prefix + text, false);
    }
    if (minus) {
      return new Formatted(percent ? prefix + "-" + text : "-" + prefix + text, false);
    }
    return new Formatted(parentheses ? "(" + prefix + text + ")" : prefix + text, red);
  }

  private StringBuilder digits(BigDecimal number) {
    String plain = number.setScale(decimals, RoundingMode.HALF_UP).toPlainString();
    int whole = decimals == 0 ? plain.length() : plain.indexOf('.');
    StringBuilder text = new StringBuilder();
    for (int i = 0; i < plain.length(); i++) {
      if (i > 0 && i < whole && (whole - i) % 3 == 0) {
        text.append(thousands);
      }
      text.append(i == whole ? point : plain.charAt(i));
    }
    return text;
  }
}

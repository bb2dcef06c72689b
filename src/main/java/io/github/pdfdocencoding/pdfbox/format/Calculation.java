package io.github.pdfdocencoding.pdfbox.format;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Arrays;
import java.util.List;
import java.util.function.BinaryOperator;
import org.jspecify.annotations.Nullable;

/** An {@code AFSimple_Calculate} action. Immutable. */
public final class Calculation {
  /** How many more decimals than its sum an average gets, if it does not end. */
  private static final int EXTRA_DECIMALS = 10;

  private final BinaryOperator<BigDecimal> step;
  private final boolean average;
  private final List<String> operands;

  private Calculation(BinaryOperator<BigDecimal> step, boolean average, List<String> operands) {
    this.step = step;
    this.average = average;
    this.operands = operands;
  }

  /** The calculation, or null if the script is anything but that one call. */
  public static @Nullable Calculation parse(String script) {
    Call call = Call.only(script);
    if (call == null
        || !call.name().equals("AFSimple_Calculate")
        || !(call.get(0) instanceof String function)) {
      return null;
    }
    List<String> names;
    if (call.get(1) instanceof List<?> array) {
      names = array.stream().map(String.class::cast).toList();
    } else if (call.get(1) instanceof String list) {
      names = Arrays.stream(list.split(",")).map(String::strip).filter(n -> !n.isEmpty()).toList();
    } else {
      return null;
    }
    return switch (function) {
      case "SUM" -> new Calculation(BigDecimal::add, false, names);
      case "AVG" -> new Calculation(BigDecimal::add, true, names);
      case "PRD" -> new Calculation(BigDecimal::multiply, false, names);
      case "MIN" -> new Calculation(BigDecimal::min, false, names);
      case "MAX" -> new Calculation(BigDecimal::max, false, names);
      default -> null;
    };
  }

  /** The names of the fields, or groups of fields, in the script's order. */
  public List<String> operands() {
    return operands;
  }

  /**
   * The result as a plain number. A value without digits, such as a blank or Off, counts as 0 in
   * every function, as in Acrobat.
   *
   * @return null if a value has digits but is not plainly one number, or if a number has over 1,000
   *     digits on one side of its point
   */
  public @Nullable String apply(List<String> values) {
    BigDecimal result = null;
    for (String value : values) {
      BigDecimal number = Decimals.hasDigit(value) ? Decimals.value(value, false) : BigDecimal.ZERO;
      if (number == null) {
        return null;
      }
      // Without this, a long product of 1.00 would pass the limit by its zeros alone.
      number = number.stripTrailingZeros();
      result = result == null ? number : Decimals.bounded(step.apply(result, number));
      if (result == null) {
        return null;
      }
    }
    if (result == null) {
      return "0";
    }
    return (average ? divide(result, values.size()) : result).stripTrailingZeros().toPlainString();
  }

  private static BigDecimal divide(BigDecimal sum, int count) {
    BigDecimal divisor = BigDecimal.valueOf(count);
    try {
      return sum.divide(divisor);
    } catch (ArithmeticException doesNotEnd) {
      return sum.divide(divisor, Math.max(sum.scale(), 0) + EXTRA_DECIMALS, RoundingMode.HALF_UP);
    }
  }
}

package io.github.pdfdocencoding.pdfbox.format;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Arrays;
import java.util.List;
import java.util.function.BinaryOperator;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A calculation that is one {@code AFSimple_Calculate} call, or only arithmetic. Immutable. */
public final class Calculation {
  /** How many more decimals than its sum an average gets, if it does not end. */
  private static final int EXTRA_DECIMALS = 10;

  private final List<String> operands;
  private final boolean takesGroups;
  private final Function<List<String>, @Nullable String> function;

  private Calculation(
      List<String> operands,
      boolean takesGroups,
      Function<List<String>, @Nullable String> function) {
    this.operands = operands;
    this.takesGroups = takesGroups;
    this.function = function;
  }

  private Calculation(BinaryOperator<BigDecimal> step, boolean average, List<String> operands) {
    this(operands, true, values -> fold(step, average, values));
  }

  /** The calculation, or null if the script is anything else. */
  public static @Nullable Calculation parse(String script) {
    Arithmetic arithmetic = ArithmeticParser.parse(script);
    return arithmetic != null
        ? new Calculation(arithmetic.operands(), false, arithmetic::apply)
        : simple(script);
  }

  private static @Nullable Calculation simple(String script) {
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

  /** Whether an operand stands for all the fields below it, or for none, and not for just one. */
  public boolean takesGroups() {
    return takesGroups;
  }

  /**
   * The result, with numbers written plainly.
   *
   * @return null if a value is not plainly one number, if a divisor is 0, or if a number has over
   *     1,000 digits on one side of its point
   */
  public @Nullable String apply(List<String> values) {
    return function.apply(values);
  }

  private static @Nullable String fold(
      BinaryOperator<BigDecimal> step, boolean average, List<String> values) {
    BigDecimal result = null;
    for (String value : values) {
      BigDecimal number = Decimals.operand(value);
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
    return Decimals.write(average ? divide(result, values.size()) : result);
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

package io.github.pdfdocencoding.pdfbox.format;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Arithmetic on the values of fields, in decimals.
 *
 * @param operands the names of the fields
 * @param result the index of the step that gives the result
 */
record Arithmetic(
    List<String> operands, List<BigDecimal> constants, List<Arithmetic.Step> steps, int result) {
  /** A quotient that does not end is given to the digits that a viewer's double is good for. */
  private static final int SIGNIFICANT_DIGITS = 15;

  /** Below this lies only what is left of a rounded quotient, as in a / 3 * 3 - a. */
  private static final int MOST_DECIMALS = 18;

  enum Operation {
    CONSTANT,
    /** A field itself, of which only the value can be used. */
    FIELD,
    VALUE,
    VALUE_AS_STRING,
    NUMBER,
    PARSE_FLOAT,
    MAKE_NUMBER,
    ADD,
    SUBTRACT,
    MULTIPLY,
    DIVIDE,
    REMAINDER
  }

  /** An operation on earlier steps, or on an operand or a constant, by their indexes. */
  record Step(Operation operation, int left, int right) {}

  /** Returns the result for the operands' values, or null if it is no number. */
  @Nullable String apply(List<String> values) {
    // Each is a number, or a field's text that is not converted yet.
    List<Object> results = new ArrayList<>(steps.size());
    for (Step step : steps) {
      Object value =
          switch (step.operation) {
            case CONSTANT -> constants.get(step.left);
            case FIELD, VALUE, VALUE_AS_STRING -> values.get(step.left);
            default -> evaluate(step.operation, results.get(step.left), results.get(step.right));
          };
      if (value == null) {
        return null;
      }
      results.add(value);
    }
    if (!(results.get(result) instanceof BigDecimal number)) {
      return (String) results.get(result);
    }
    boolean divides = steps.stream().anyMatch(step -> step.operation == Operation.DIVIDE);
    int decimals = Math.max(2, SIGNIFICANT_DIGITS - (number.precision() - number.scale()));
    return Decimals.write(
        divides
            ? number.setScale(Math.min(decimals, MOST_DECIMALS), RoundingMode.HALF_UP)
            : number);
  }

  private static @Nullable Object evaluate(Operation operation, Object left, Object right) {
    if (operation == Operation.MAKE_NUMBER) {
      return left instanceof String text ? Decimals.operand(text) : left;
    }
    if (left.equals("") && right.equals("")) {
      // JavaScript joins two blanks, and parseFloat finds no number in one.
      if (operation == Operation.ADD || operation == Operation.PARSE_FLOAT) {
        return operation == Operation.ADD ? "" : null;
      }
    }
    BigDecimal a = number(left);
    BigDecimal b = number(right);
    if (a == null || b == null) {
      return null;
    }
    BigDecimal value =
        switch (operation) {
          case ADD -> a.add(b);
          case SUBTRACT -> a.subtract(b);
          case MULTIPLY -> a.multiply(b);
          case DIVIDE -> b.signum() == 0 ? null : a.divide(b, MathContext.DECIMAL128);
          case REMAINDER -> b.signum() == 0 ? null : a.remainder(b);
          default -> a;
        };
    return value == null ? null : Decimals.bounded(value.stripTrailingZeros());
  }

  private static @Nullable BigDecimal number(Object value) {
    if (value instanceof String text) {
      return text.isBlank() ? BigDecimal.ZERO : Decimals.value(text, false);
    }
    return (BigDecimal) value;
  }
}

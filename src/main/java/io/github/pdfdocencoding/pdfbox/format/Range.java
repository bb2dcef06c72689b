package io.github.pdfdocencoding.pdfbox.format;

import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;

/** An {@code AFRange_Validate} action. Immutable. */
public final class Range {
  private final @Nullable BigDecimal min;
  private final @Nullable BigDecimal max;

  private Range(@Nullable BigDecimal min, @Nullable BigDecimal max) {
    this.min = min;
    this.max = max;
  }

  /** The range, or null if the script is anything but that one call. */
  public static @Nullable Range parse(String script) {
    Call call = Call.only(script);
    if (call == null || !call.name().equals("AFRange_Validate")) {
      return null;
    }
    BigDecimal min = call.flag(0) ? call.number(1) : null;
    BigDecimal max = call.flag(2) ? call.number(3) : null;
    boolean lacksBound = (call.flag(0) && min == null) || (call.flag(2) && max == null);
    return lacksBound ? null : new Range(min, max);
  }

  /**
   * Whether the value is in the range, bounds included. A value without digits passes, as in
   * Acrobat. One with digits that is no plain number, such as $1,234, may be outside and fails.
   */
  public boolean accepts(String value) {
    BigDecimal number = Decimals.value(value, false);
    if (number == null) {
      return (min == null && max == null) || !Decimals.hasDigit(value);
    }
    return (min == null || number.compareTo(min) >= 0)
        && (max == null || number.compareTo(max) <= 0);
  }
}

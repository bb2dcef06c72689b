package io.github.pdfdocencoding.pdfbox.format;

import java.time.LocalDate;
import java.time.Month;
import java.time.Year;
import java.util.Arrays;

/** The parts of a date and time that a value gives. What it does not give stays unknown. */
final class Moment {
  static final int UNKNOWN = -1;

  enum Part {
    YEAR(1, 9999),
    YEAR_OF_CENTURY(0, 99),
    MONTH(1, 12),
    DAY(1, 31),
    WEEKDAY(1, 7),
    HOUR(0, 23),
    CLOCK_HOUR(1, 12),
    /** 1 before noon, 2 from noon on. */
    HALF_DAY(1, 2),
    MINUTE(0, 59),
    SECOND(0, 59);

    private final int min;
    private final int max;

    Part(int min, int max) {
      this.min = min;
      this.max = max;
    }
  }

  private static final int PARTS = Part.values().length;

  private final int[] values = new int[PARTS];
  private boolean possible = true;

  Moment() {
    Arrays.fill(values, UNKNOWN);
  }

  @SuppressWarnings("EnumOrdinal") // Only an index, never stored.
  int get(Part part) {
    return values[part.ordinal()];
  }

  /** A value out of range, or at odds with an earlier one, makes the moment impossible. */
  @SuppressWarnings("EnumOrdinal")
  void set(Part part, int value) {
    if (value < part.min || value > part.max || (has(part) && get(part) != value)) {
      possible = false;
    } else {
      values[part.ordinal()] = value;
    }
  }

  /** Sets the hour of a 24-hour clock. One digit, as in 2:30, does not rule out the afternoon. */
  void setHour(int hour, int digits) {
    set(Part.HOUR, hour);
    if (digits == 2 || hour == 0) {
      set(Part.HALF_DAY, hour / 12 + 1);
    }
  }

  /** Adds the parts that follow from the others, and tells whether there is such a moment. */
  boolean complete() {
    if (has(Part.YEAR)) {
      set(Part.YEAR_OF_CENTURY, get(Part.YEAR) % 100);
    }
    if (has(Part.MONTH) && has(Part.DAY)) {
      completeDay();
    }
    if (has(Part.HOUR)) {
      set(Part.CLOCK_HOUR, (get(Part.HOUR) + 11) % 12 + 1);
    }
    if (has(Part.CLOCK_HOUR) && has(Part.HALF_DAY)) {
      set(Part.HOUR, get(Part.CLOCK_HOUR) % 12 + (get(Part.HALF_DAY) - 1) * 12);
    }
    if (has(Part.MINUTE) && !has(Part.SECOND)) {
      set(Part.SECOND, 0);
    }
    return possible;
  }

  private void completeDay() {
    // Without a century, 29 February passes if some century has it.
    int year = has(Part.YEAR) ? get(Part.YEAR) : Math.max(get(Part.YEAR_OF_CENTURY), 0);
    Month month = Month.of(get(Part.MONTH));
    if (get(Part.DAY) > month.length(Year.isLeap(year))) {
      possible = false;
    } else if (has(Part.YEAR)) {
      set(Part.WEEKDAY, LocalDate.of(year, month, get(Part.DAY)).getDayOfWeek().getValue());
    }
  }

  private boolean has(Part part) {
    return get(part) != UNKNOWN;
  }
}

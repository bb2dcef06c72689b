package io.github.pdfdocencoding.pdfbox.format;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Decides which date or time a value means, if it can mean only one. */
final class Dates {
  /** An ISO 8601 time, with the fraction and offset that no pattern can show after group 1. */
  private static final Pattern ISO_TIME =
      Pattern.compile(
          "((?:\\d{4}-\\d\\d-\\d\\d[T ]|\\d{8}T)?+(?:\\d\\d:\\d\\d(?::\\d\\d)?+|(?<=T)\\d{4,6}+))"
              // Only seconds take a fraction, and 09:00-11:00 alone is more likely a span.
              + "(?:(?<=:\\d\\d:\\d\\d|\\d{6})[.,]\\d++)?+"
              + "(?:Z|(?:\\+|(?<!^.{5})-)(?:0\\d|1[0-4])(?::?+[0-5]\\d)?+)?+");

  private static final List<DatePattern> ISO =
      patterns(
          List.of(
              "yyyy-mm-dd",
              "yyyy-mm-ddTHH:MM",
              "yyyy-mm-ddTHH:MM:ss",
              "yyyy-mm-dd HH:MM",
              "yyyy-mm-dd HH:MM:ss",
              "yyyy-mm",
              "yyyymmdd",
              "yyyymmddTHHMM",
              "yyyymmddTHHMMss",
              "HH:MM",
              "HH:MM:ss"));

  private static final List<DatePattern> COMMON = common();

  private Dates() {}

  /** The value as the pattern writes it, or null. */
  static @Nullable String format(DatePattern pattern, String value) {
    Moment own = pattern.read(value);
    String text = own != null && own.complete() ? pattern.write(own) : null;
    if (value.equals(text)) {
      return text;
    }
    Matcher time = ISO_TIME.matcher(value);
    String iso = agreed(ISO, time.matches() ? time.group(1) : value, pattern);
    if (iso != null) {
      return iso;
    }
    // 13/01/2024 in an mm/dd/yyyy field is a mistake to leave in sight, not a date to turn round.
    return own != null ? text : agreed(COMMON, value, pattern);
  }

  /** The text that every possible reading gives, or null. */
  private static @Nullable String agreed(List<DatePattern> shapes, String value, DatePattern to) {
    String agreed = null;
    for (DatePattern shape : shapes) {
      Moment moment = shape.read(value);
      if (moment != null && moment.complete()) {
        String text = to.write(moment);
        if (text == null || (agreed != null && !agreed.equals(text))) {
          return null;
        }
        agreed = text;
      }
    }
    return agreed;
  }

  /** Each has a whole year, and day and month in both orders unless the month is named. */
  private static List<DatePattern> common() {
    List<String> dates =
        new ArrayList<>(List.of("mmm d, yyyy", "mmm d yyyy", "d mmm yyyy", "d-mmm-yyyy"));
    for (String order : List.of("m/d/yyyy", "d/m/yyyy", "yyyy/m/d")) {
      dates.addAll(List.of(order, order.replace('/', '-'), order.replace('/', '.')));
    }
    List<String> all = new ArrayList<>(dates);
    all.addAll(List.of("mmm yyyy", "H:MM", "H:MM:ss", "h:MM tt", "h:MM:ss tt"));
    for (String date : dates) {
      for (String time : List.of(" H:MM", " H:MM:ss", " h:MM tt", " h:MM:ss tt")) {
        all.add(date + time);
      }
    }
    return patterns(all);
  }

  private static List<DatePattern> patterns(List<String> texts) {
    return texts.stream().map(text -> Objects.requireNonNull(DatePattern.parse(text))).toList();
  }
}

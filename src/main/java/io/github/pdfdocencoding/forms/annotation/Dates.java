package io.github.pdfdocencoding.forms.annotation;

import java.time.DateTimeException;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** PDF dates (ISO 32000-2 7.9.4). */
public final class Dates {
  private static final Pattern DATE =
      Pattern.compile(
          "(?:D:)?(\\d{4})(\\d\\d)?(\\d\\d)?(\\d\\d)?(\\d\\d)?(\\d\\d)?"
              + "(?:Z[0':]*|([+-])(\\d\\d?)[':]?(\\d\\d)?'?)?");
  private static final DateTimeFormatter SPELLING =
      DateTimeFormatter.ofPattern("'D:'uuuuMMddHHmmssxxx''", Locale.ROOT);

  private Dates() {}

  /** A date with no offset is in UT. Some programs write ISO 8601, and /M may be any text. */
  public static Optional<OffsetDateTime> parse(@Nullable String text) {
    if (text == null) {
      return Optional.empty();
    }
    Matcher date = DATE.matcher(text.strip());
    try {
      if (!date.matches()) {
        return Optional.of(OffsetDateTime.parse(text.strip()));
      }
      int sign = "-".equals(date.group(7)) ? -1 : 1;
      return Optional.of(
          OffsetDateTime.of(
              part(date, 1, 0),
              part(date, 2, 1),
              part(date, 3, 1),
              part(date, 4, 0),
              part(date, 5, 0),
              part(date, 6, 0),
              0,
              ZoneOffset.ofHoursMinutes(sign * part(date, 8, 0), sign * part(date, 9, 0))));
    } catch (DateTimeException e) {
      return Optional.empty();
    }
  }

  private static int part(Matcher date, int group, int usual) {
    return date.group(group) == null ? usual : Integer.parseInt(date.group(group));
  }

  /** Spells a date to the second. */
  public static String spell(OffsetDateTime time) {
    if (time.getYear() < 0 || time.getYear() > 9999) {
      throw new IllegalArgumentException("a PDF date cannot hold the year " + time.getYear());
    }
    return "D:" + SPELLING.format(time).substring(2).replace(':', '\'');
  }
}

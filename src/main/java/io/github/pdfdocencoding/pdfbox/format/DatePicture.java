package io.github.pdfdocencoding.pdfbox.format;

import io.github.pdfdocencoding.pdfbox.format.DatePattern.Digits;
import io.github.pdfdocencoding.pdfbox.format.DatePattern.Name;
import io.github.pdfdocencoding.pdfbox.format.DatePattern.Symbol;
import io.github.pdfdocencoding.pdfbox.format.Moment.Part;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads a date or time picture such as {@code DD/MM/YYYY} into the symbols of a pattern. */
final class DatePicture {
  private DatePicture() {}

  /** Returns null if it has a symbol that we do not follow, such as a week, an era or a zone. */
  static @Nullable List<Symbol> parse(String picture, boolean time, PictureLocale locale) {
    List<PictureSymbol> given = PictureSymbol.allOf(picture);
    List<Symbol> symbols = new ArrayList<>();
    for (int start = 0, end; start < given.size(); start = end) {
      PictureSymbol first = given.get(start);
      end = start + 1;
      while (first.isReserved()
          && end < given.size()
          && given.get(end).isOneOf(String.valueOf(first.character()))) {
        end++;
      }
      String run = String.valueOf(first.character()).repeat(end - start);
      Symbol symbol =
          !first.isReserved()
              ? new DatePattern.Literal(run)
              : time ? ofTime(run, locale) : ofDate(run, locale);
      if (symbol == null) {
        return null;
      }
      symbols.add(symbol);
    }
    return symbols;
  }

  private static @Nullable Symbol ofDate(String run, PictureLocale locale) {
    return switch (run) {
      case "D", "DD" -> new Digits(run, Part.DAY);
      case "M", "MM" -> new Digits(run, Part.MONTH);
      case "MMM", "MMMM" ->
          new Name(run, Part.MONTH, locale.months(false), locale.months(true), run.length() == 4);
      case "EEE", "EEEE" ->
          new Name(
              run, Part.WEEKDAY, locale.weekdays(false), locale.weekdays(true), run.length() == 4);
      case "YY" -> new Digits(run, Part.YEAR_OF_CENTURY);
      case "YYYY" -> new Digits(run, Part.YEAR);
      default -> null;
    };
  }

  private static @Nullable Symbol ofTime(String run, PictureLocale locale) {
    return switch (run) {
      case "h", "hh" -> new Digits(run, Part.CLOCK_HOUR);
      case "H", "HH" -> new Digits(run, Part.HOUR);
      case "M", "MM" -> new Digits(run, Part.MINUTE);
      case "S", "SS" -> new Digits(run, Part.SECOND);
      case "A" -> new Name(run, Part.HALF_DAY, locale.meridiems(), locale.meridiems(), true);
      default -> null;
    };
  }
}

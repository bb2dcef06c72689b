package io.github.pdfdocencoding.pdfbox.format;

import io.github.pdfdocencoding.pdfbox.format.Moment.Part;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A pattern such as {@code mm/dd/yyyy HH:MM}, which reads and writes moments. Immutable. */
final class DatePattern {
  private static final List<String> MONTHS =
      List.of(
          "January February March April May June July August September October November December"
              .split(" "));
  private static final List<String> WEEKDAYS =
      List.of("Monday Tuesday Wednesday Thursday Friday Saturday Sunday".split(" "));
  private static final List<String> HALF_DAYS = List.of("am", "pm");

  /** Longest first, for each letter. */
  private static final List<Symbol> SYMBOLS =
      List.of(
          Name.cut("mmmm", Part.MONTH, MONTHS, 3, true),
          Name.cut("mmm", Part.MONTH, MONTHS, 3, false),
          new Digits("mm", Part.MONTH),
          new Digits("m", Part.MONTH),
          Name.cut("dddd", Part.WEEKDAY, WEEKDAYS, 3, true),
          Name.cut("ddd", Part.WEEKDAY, WEEKDAYS, 3, false),
          new Digits("dd", Part.DAY),
          new Digits("d", Part.DAY),
          new Digits("yyyy", Part.YEAR),
          new Digits("yy", Part.YEAR_OF_CENTURY),
          new Digits("HH", Part.HOUR),
          new Digits("H", Part.HOUR),
          new Digits("hh", Part.CLOCK_HOUR),
          new Digits("h", Part.CLOCK_HOUR),
          new Digits("MM", Part.MINUTE),
          new Digits("M", Part.MINUTE),
          new Digits("ss", Part.SECOND),
          new Digits("s", Part.SECOND),
          Name.cut("tt", Part.HALF_DAY, HALF_DAYS, 1, true),
          Name.cut("t", Part.HALF_DAY, HALF_DAYS, 1, false));

  private final List<Symbol> symbols;

  DatePattern(List<Symbol> symbols) {
    this.symbols = symbols;
  }

  /** The pattern, or null if it would show no date, or letters where a part of one was meant. */
  static @Nullable DatePattern parse(String pattern) {
    List<Symbol> symbols = new ArrayList<>();
    int at = 0;
    while (at < pattern.length()) {
      Symbol symbol = symbolAt(pattern, at);
      if (symbol == null) {
        char c = pattern.charAt(at);
        if (c == '\\') {
          at++;
        }
        // YYYY, DD and yyy are slips, and j is the year of a Japanese era.
        if ("yYDj".indexOf(c) != -1 || at == pattern.length()) {
          return null;
        }
        symbol = new Literal(pattern.substring(at, at + 1));
      }
      symbols.add(symbol);
      at += symbol.letters().length();
    }
    return symbols.stream().allMatch(Literal.class::isInstance) ? null : new DatePattern(symbols);
  }

  private static @Nullable Symbol symbolAt(String pattern, int at) {
    for (Symbol symbol : SYMBOLS) {
      if (pattern.startsWith(symbol.letters(), at)) {
        return symbol;
      }
    }
    return null;
  }

  /** What the value says, possible or not; null if it does not have this pattern's shape. */
  @Nullable Moment read(String value) {
    Moment moment = new Moment();
    int at = 0;
    for (int i = 0; i < symbols.size() && at != -1; i++) {
      at = symbols.get(i).read(value, at, isDigits(i - 1) || isDigits(i + 1), moment);
    }
    return at == value.length() ? moment : null;
  }

  private boolean isDigits(int index) {
    return index >= 0 && index < symbols.size() && symbols.get(index) instanceof Digits;
  }

  /** The text, or null if the moment lacks a part that this pattern shows. */
  @Nullable String write(Moment moment) {
    StringBuilder text = new StringBuilder();
    for (Symbol symbol : symbols) {
      String piece = symbol.write(moment);
      if (piece == null) {
        return null;
      }
      text.append(piece);
    }
    return text.toString();
  }

  interface Symbol {
    String letters();

    /**
     * Reads into the moment, and returns where it stopped or -1.
     *
     * @param packed whether nothing parts this symbol from a number beside it
     */
    int read(String value, int at, boolean packed, Moment moment);

    @Nullable String write(Moment moment);
  }

  record Literal(String letters) implements Symbol {
    @Override
    public int read(String value, int at, boolean packed, Moment moment) {
      if (!letters.equals(" ")) {
        return value.startsWith(letters, at) ? at + 1 : -1;
      }
      int end = at;
      while (end < value.length() && Character.isSpaceChar(value.charAt(end))) {
        end++;
      }
      return end;
    }

    @Override
    public String write(Moment moment) {
      return letters;
    }
  }

  record Digits(String letters, Part part) implements Symbol {
    @Override
    public int read(String value, int at, boolean packed, Moment moment) {
      int full = Math.max(letters.length(), 2);
      int limit = packed ? Math.min(at + full, value.length()) : value.length();
      int end = at;
      while (end < limit && value.charAt(end) >= '0' && value.charAt(end) <= '9') {
        end++;
      }
      int count = end - at;
      boolean wholeYear = part == Part.YEAR_OF_CENTURY && count == 4;
      if (count != full && !wholeYear && !(count == 1 && !packed && mayLackZero())) {
        return -1;
      }
      int number = Integer.parseInt(value, at, end, 10);
      if (part == Part.HOUR) {
        moment.setHour(number, count);
      } else {
        moment.set(wholeYear ? Part.YEAR : part, number);
      }
      return end;
    }

    private boolean mayLackZero() {
      return switch (part) {
        case MONTH, DAY, HOUR, CLOCK_HOUR -> true;
        default -> letters.length() == 1;
      };
    }

    @Override
    public @Nullable String write(Moment moment) {
      if (moment.get(part) == Moment.UNKNOWN) {
        return null;
      }
      String digits = Integer.toString(moment.get(part));
      return "0".repeat(Math.max(letters.length() - digits.length(), 0)) + digits;
    }
  }

  /** Reads a name whole or abbreviated, in either case. */
  record Name(
      String letters, Part part, List<String> names, List<String> abbreviations, boolean whole)
      implements Symbol {
    static Name cut(String letters, Part part, List<String> names, int length, boolean whole) {
      return new Name(
          letters,
          part,
          names,
          names.stream().map(name -> name.substring(0, length)).toList(),
          whole);
    }

    @Override
    public int read(String value, int at, boolean packed, Moment moment) {
      for (List<String> spellings : List.of(names, abbreviations)) {
        for (int i = 0; i < spellings.size(); i++) {
          String name = spellings.get(i);
          if (value.regionMatches(true, at, name, 0, name.length())) {
            moment.set(part, i + 1);
            return at + name.length();
          }
        }
      }
      return -1;
    }

    @Override
    public @Nullable String write(Moment moment) {
      return moment.get(part) == Moment.UNKNOWN
          ? null
          : (whole ? names : abbreviations).get(moment.get(part) - 1);
    }
  }
}

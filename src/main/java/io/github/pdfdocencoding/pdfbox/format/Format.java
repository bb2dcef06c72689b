package io.github.pdfdocencoding.pdfbox.format;

import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * How a field shows its value: a format script that we know, or an XFA picture clause. Immutable.
 */
public final class Format {
  /**
   * What the page shows for a value.
   *
   * @param text the text to draw
   * @param red whether to draw it in red, which may be all that marks it as negative
   */
  public record Formatted(String text, boolean red) {}

  private static final List<String> DATES =
      List.of(
          "m/d",
          "m/d/yy",
          "mm/dd/yy",
          "mm/yy",
          "d-mmm",
          "d-mmm-yy",
          "dd-mmm-yy",
          "yy-mm-dd",
          "mmm-yy",
          "mmmm-yy",
          "mmm d, yyyy",
          "mmmm d, yyyy",
          "m/d/yy h:MM tt",
          "m/d/yy HH:MM");
  private static final List<String> TIMES = List.of("HH:MM", "h:MM tt", "HH:MM:ss", "h:MM:ss tt");

  private static final Pattern LETTER_CASE =
      Pattern.compile(
          "event\\.value=event\\.value(?:\\.toString\\(\\))?\\.to(Upper|Lower)Case\\(\\);*");

  private static final Pattern YEAR = Pattern.compile("\\d{4}");

  /** The most decimals that a format may ask for. */
  private static final int MAX_DECIMALS = 100;

  /** What a format does besides turning a value into text. */
  enum Trait {
    NONE,
    /** Viewers read the stored value by its pattern. */
    DATE,
    /** Red is its minus sign. */
    RED_IF_NEGATIVE
  }

  private final String source;
  private final Trait trait;
  private final Function<String, @Nullable Formatted> formatter;

  Format(String source, Trait trait, Function<String, @Nullable Formatted> formatter) {
    this.source = source;
    this.trait = trait;
    this.formatter = formatter;
  }

  /** Makes one that leaves a blank as it is, and reads any other value without its padding. */
  private static Format of(
      String source, Trait trait, Function<String, @Nullable Formatted> formatter) {
    return new Format(
        source, trait, value -> value.isEmpty() ? black("") : formatter.apply(value.strip()));
  }

  /**
   * The format, or null unless the script is one standard call with arguments in range, or the line
   * that makes capitals or small letters.
   */
  public static @Nullable Format parse(String script) {
    Call call = Call.only(script);
    if (call == null || call.get(0) == null) {
      return letterCase(script);
    }
    return switch (call.name()) {
      case "AFNumber_Format" -> number(call);
      case "AFPercent_Format" -> percent(call);
      case "AFDate_Format" -> indexedDate(call, DATES);
      case "AFTime_Format" -> indexedDate(call, TIMES);
      case "AFDate_FormatEx", "AFTime_FormatEx" ->
          call.get(0) instanceof String pattern ? date(call, pattern, pattern) : null;
      case "AFSpecial_Format" -> special(call);
      default -> null;
    };
  }

  /**
   * What to draw for a value.
   *
   * @return null if the value cannot be parsed or could be read two ways; draw it as given
   */
  public @Nullable Formatted apply(String value) {
    return formatter.apply(value);
  }

  /** Returns what to store for a value: a date or time in this pattern, and all else as it is. */
  public String stored(String value) {
    Formatted date = showsDates() && !value.isEmpty() ? apply(value) : null;
    return date == null ? value : withCentury(date.text(), value);
  }

  /** Acrobat takes two digits for a year from 1950 to 2049, so any other keeps all four. */
  private String withCentury(String text, String value) {
    Matcher found = YEAR.matcher(value);
    String year = found.find() ? found.group() : "";
    if (year.isEmpty() || year.matches("19[5-9].|20[0-4].")) {
      return text;
    }
    for (int at = text.indexOf(year.substring(2));
        at >= 0;
        at = text.indexOf(year.substring(2), at + 1)) {
      String whole = text.substring(0, at) + year + text.substring(at + 2);
      if (shows(whole, text)) {
        return whole;
      }
    }
    return text;
  }

  /** Whether it draws a value as a text. */
  boolean shows(String value, String text) {
    Formatted formatted = apply(value);
    return formatted != null && formatted.text.equals(text);
  }

  boolean showsDates() {
    return trait == Trait.DATE;
  }

  /** Whether red marks a negative number, so that no other may be red. */
  public boolean isRedIfNegative() {
    return trait == Trait.RED_IF_NEGATIVE;
  }

  /** The picture clause, or the script in a normal form such as {@code AFSpecial_Format(3)}. */
  @Override
  public String toString() {
    return source;
  }

  private static @Nullable Format letterCase(String script) {
    Tokens tokens = new Tokens(script);
    StringBuilder line = new StringBuilder();
    while (!tokens.isAtEnd()) {
      String word = tokens.word(".=();");
      if (word.isEmpty()) {
        return null;
      }
      line.append(word);
    }
    Matcher found = LETTER_CASE.matcher(line);
    if (!found.matches()) {
      return null;
    }
    boolean upper = found.group(1).equals("Upper");
    return new Format(
        "event.value = event.value.to" + found.group(1) + "Case()",
        Trait.NONE,
        value -> black(upper ? value.toUpperCase(Locale.ROOT) : value.toLowerCase(Locale.ROOT)));
  }

  private static @Nullable Format number(Call call) {
    int decimals = call.choice(0, MAX_DECIMALS);
    int separators = call.choice(1, NumberStyle.LAST_SEPARATORS);
    int negative = call.choice(2, NumberStyle.LAST_NEGATIVE);
    // Acrobat ignores the fourth argument.
    Object symbol = call.get(4) == null ? "" : call.get(4);
    if (decimals < 0 || separators < 0 || negative < 0 || !(symbol instanceof String currency)) {
      return null;
    }
    boolean before = call.flag(5);
    NumberStyle style = new NumberStyle(false, decimals, separators, negative, currency, before);
    return of(
        Call.write(call.name(), decimals, separators, negative, 0, currency, before),
        style.red ? Trait.RED_IF_NEGATIVE : Trait.NONE,
        style::format);
  }

  private static @Nullable Format percent(Call call) {
    int decimals = call.choice(0, MAX_DECIMALS);
    int separators = call.choice(1, NumberStyle.LAST_SEPARATORS);
    if (decimals < 0 || separators < 0) {
      return null;
    }
    boolean before = call.flag(2);
    return of(
        before
            ? Call.write(call.name(), decimals, separators, true)
            : Call.write(call.name(), decimals, separators),
        Trait.NONE,
        new NumberStyle(true, decimals, separators, 0, "%", before)::format);
  }

  private static @Nullable Format indexedDate(Call call, List<String> patterns) {
    int index = call.choice(0, patterns.size() - 1);
    return index < 0 ? null : date(call, index, patterns.get(index));
  }

  private static @Nullable Format date(Call call, Object argument, String text) {
    DatePattern pattern = DatePattern.parse(text);
    return pattern == null
        ? null
        : of(
            Call.write(call.name(), argument),
            Trait.DATE,
            value -> black(Dates.format(pattern, value)));
  }

  private static @Nullable Format special(Call call) {
    int kind = call.choice(0, Specials.LAST);
    return kind < 0
        ? null
        : of(
            Call.write(call.name(), kind),
            Trait.NONE,
            value -> black(Specials.format(kind, value)));
  }

  static @Nullable Formatted black(@Nullable String text) {
    return text == null ? null : new Formatted(text, false);
  }
}

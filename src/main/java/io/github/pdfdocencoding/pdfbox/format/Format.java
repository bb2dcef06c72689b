package io.github.pdfdocencoding.pdfbox.format;

import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A field's format action, if it is one standard call. Immutable and thread-safe. */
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

  /** The most decimals that a format may ask for. */
  private static final int MAX_DECIMALS = 100;

  private final String script;
  private final Function<String, @Nullable Formatted> formatter;

  private Format(String script, Function<String, @Nullable Formatted> formatter) {
    this.script = script;
    this.formatter = formatter;
  }

  /** The format, or null unless the script is one standard call with arguments in range. */
  public static @Nullable Format parse(String script) {
    Call call = Call.only(script);
    if (call == null || call.get(0) == null) {
      return null;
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
   * What to draw for a value. An empty value stays empty.
   *
   * @return null if the value cannot be parsed or could be read two ways; draw it as given
   */
  public @Nullable Formatted apply(String value) {
    return value.isEmpty() ? new Formatted("", false) : formatter.apply(value.strip());
  }

  /** The call in a normal form, such as {@code AFNumber_Format(2, 0, 0, 0, "$", true)}. */
  @Override
  public String toString() {
    return script;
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
    return new Format(
        Call.write(call.name(), decimals, separators, negative, 0, currency, before),
        new NumberStyle(false, decimals, separators, negative, currency, before)::format);
  }

  private static @Nullable Format percent(Call call) {
    int decimals = call.choice(0, MAX_DECIMALS);
    int separators = call.choice(1, NumberStyle.LAST_SEPARATORS);
    if (decimals < 0 || separators < 0) {
      return null;
    }
    boolean before = call.flag(2);
    return new Format(
        before
            ? Call.write(call.name(), decimals, separators, true)
            : Call.write(call.name(), decimals, separators),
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
        : new Format(
            Call.write(call.name(), argument), value -> black(Dates.format(pattern, value)));
  }

  private static @Nullable Format special(Call call) {
    int kind = call.choice(0, Specials.LAST);
    return kind < 0
        ? null
        : new Format(Call.write(call.name(), kind), value -> black(Specials.format(kind, value)));
  }

  private static @Nullable Formatted black(@Nullable String text) {
    return text == null ? null : new Formatted(text, false);
  }
}

package io.github.pdfdocencoding.pdfbox.format;

import java.text.DateFormatSymbols;
import java.text.DecimalFormat;
import java.text.DecimalFormatSymbols;
import java.text.NumberFormat;
import java.time.DayOfWeek;
import java.time.Month;
import java.time.chrono.IsoChronology;
import java.time.format.DateTimeFormatterBuilder;
import java.time.format.FormatStyle;
import java.time.format.TextStyle;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A locale's symbols and patterns: as an XFA form's locale set gives them, or else the JDK. */
final class PictureLocale {
  /** A quoted literal, or a run of the letters that XFA writes as capitals. */
  private static final Pattern JDK_LETTERS = Pattern.compile("'[^']*+'|y++|[dmsa]++");

  private final Locale locale;
  private final Map<String, List<String>> given;

  /**
   * Takes a name such as fr_CA.
   *
   * @param given the form's own texts, by keys such as month, month.abbr and numberSymbol.decimal
   */
  PictureLocale(String name, Map<String, List<String>> given) {
    // The ambient locale is the viewer's, and our results must not depend on the machine.
    boolean ambient = name.isEmpty() || name.equals("ambient");
    this.locale = ambient ? Locale.US : Locale.forLanguageTag(name.replace('_', '-'));
    this.given = given;
  }

  private List<String> texts(String key, int count, Supplier<List<String>> otherwise) {
    List<String> texts = given.get(key);
    return texts != null && texts.size() == count ? texts : otherwise.get();
  }

  private String text(String key, Supplier<Object> otherwise) {
    return texts(key, 1, () -> List.of(otherwise.get().toString())).get(0);
  }

  /** Returns what a symbol of a number picture stands for: one of . , % - and $. */
  String symbol(char symbol) {
    Supplier<DecimalFormatSymbols> jdk = () -> DecimalFormatSymbols.getInstance(locale);
    return switch (symbol) {
      case '.' -> text("numberSymbol.decimal", () -> jdk.get().getDecimalSeparator());
      case ',' -> text("numberSymbol.grouping", () -> jdk.get().getGroupingSeparator());
      case '%' -> text("numberSymbol.percent", () -> "%");
      case '-' -> text("numberSymbol.minus", () -> "-");
      default -> text("currencySymbol.symbol", () -> jdk.get().getCurrencySymbol());
    };
  }

  List<String> months(boolean abbreviated) {
    return texts(
        abbreviated ? "month.abbr" : "month",
        12,
        () ->
            Stream.of(Month.values())
                .map(m -> m.getDisplayName(style(abbreviated), locale))
                .toList());
  }

  /** Starts with Monday, where XFA starts with Sunday. */
  List<String> weekdays(boolean abbreviated) {
    List<String> days =
        new ArrayList<>(
            texts(
                abbreviated ? "day.abbr" : "day",
                7,
                () ->
                    IntStream.range(0, 7)
                        .mapToObj(i ->
                            DayOfWeek.SUNDAY.plus(i).getDisplayName(style(abbreviated), locale))
                        .toList()));
    Collections.rotate(days, -1);
    return days;
  }

  private static TextStyle style(boolean abbreviated) {
    return abbreviated ? TextStyle.SHORT : TextStyle.FULL;
  }

  List<String> meridiems() {
    return texts(
        "meridiem", 2, () -> List.of(DateFormatSymbols.getInstance(locale).getAmPmStrings()));
  }

  /** Returns the picture that a name such as num.percent or date.long stands for, or null. */
  @Nullable String picture(String category, String style) {
    return switch (category + "." + style) {
      case "num.decimal" -> numberPicture("numeric", NumberFormat::getNumberInstance);
      case "num.integer" ->
          numberPicture("numeric", NumberFormat::getNumberInstance).replaceFirst("\\.[z89Z]*", "");
      case "num.currency" -> numberPicture("currency", NumberFormat::getCurrencyInstance);
      case "num.percent" -> numberPicture("percent", NumberFormat::getPercentInstance);
      default ->
          category.equals("date") || category.equals("time") ? datePicture(category, style) : null;
    };
  }

  /** A locale's pattern shows one group of digits, and stands for any number of them. */
  private String numberPicture(String name, Function<Locale, NumberFormat> jdk) {
    String picture =
        text(
            "numberPattern." + name,
            () ->
                ((DecimalFormat) jdk.apply(locale))
                    .toPattern()
                    .replace('#', 'z')
                    .replace('0', '9')
                    .replace('¤', '$'));
    return picture.split("[;|]", -1)[0].replaceFirst("z,", "zzz,".repeat(6));
  }

  private @Nullable String datePicture(String category, String name) {
    FormatStyle style =
        switch (name) {
          case "short" -> FormatStyle.SHORT;
          case "medium", "default" -> FormatStyle.MEDIUM;
          case "long" -> FormatStyle.LONG;
          case "full" -> FormatStyle.FULL;
          default -> null;
        };
    if (style == null) {
      return null;
    }
    boolean date = category.equals("date");
    return text(
        category + "Pattern." + (style == FormatStyle.MEDIUM ? "med" : name),
        () ->
            JDK_LETTERS
                .matcher(
                    DateTimeFormatterBuilder.getLocalizedDateTimePattern(
                        date ? style : null, date ? null : style, IsoChronology.INSTANCE, locale))
                .replaceAll(found -> Matcher.quoteReplacement(inXfaLetters(found.group()))));
  }

  private static String inXfaLetters(String run) {
    return run.startsWith("'") ? run : run.equals("y") ? "YYYY" : run.toUpperCase(Locale.ROOT);
  }
}

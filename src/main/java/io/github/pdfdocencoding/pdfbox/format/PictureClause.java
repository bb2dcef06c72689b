package io.github.pdfdocencoding.pdfbox.format;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * An XFA picture clause for display, such as {@code null{}|num(fr_CA){z,zz9.99}}. The first of its
 * alternatives that fits a value gives the text.
 */
public final class PictureClause {
  /** The clauses of real forms have under a hundred characters. */
  private static final int LONGEST = 1000;

  private static final Pattern ALTERNATIVE = Pattern.compile("(?:[^|']|'[^']*+')++");

  /** The category, a style, a locale before or after the style, and the picture. */
  private static final Pattern PART =
      Pattern.compile(
          "([a-z]++)(?:\\((\\w++)\\))?(?:\\.([a-z]++))?(?:\\((\\w++)\\))?\\{((?:[^}']|'[^']*+')*+)}");

  private final String usualCategory;
  private final String usualLocale;
  private final Map<String, Map<String, List<String>>> localeSet;
  private boolean showsDates;

  private PictureClause(
      String usualCategory, String usualLocale, Map<String, Map<String, List<String>>> localeSet) {
    this.usualCategory = usualCategory;
    this.usualLocale = usualLocale;
    this.localeSet = localeSet;
  }

  /**
   * Returns the format, or null if the clause has something that we do not follow.
   *
   * @param category that of a picture which names none: num, date, time or text
   * @param locale the field's
   * @param localeSet the form's own texts for each locale, as {@link PictureLocale} takes them
   */
  public static @Nullable Format parse(
      String clause,
      String category,
      String locale,
      Map<String, Map<String, List<String>>> localeSet) {
    return clause.length() > LONGEST
        ? null
        : new PictureClause(category, locale, localeSet).format(clause);
  }

  private @Nullable Format format(String clause) {
    List<Function<String, @Nullable String>> alternatives = new ArrayList<>();
    for (Matcher found = ALTERNATIVE.matcher(clause); found.find(); ) {
      Function<String, @Nullable String> alternative = alternative(found.group().strip());
      if (alternative == null) {
        return null;
      }
      alternatives.add(alternative);
    }
    return new Format(
        clause,
        showsDates ? Format.Trait.DATE : Format.Trait.NONE,
        value -> {
          for (Function<String, @Nullable String> alternative : alternatives) {
            String text = alternative.apply(value.strip());
            if (text != null) {
              return Format.black(text);
            }
          }
          return Format.black(value.isEmpty() ? "" : null);
        });
  }

  private @Nullable Function<String, @Nullable String> alternative(String text) {
    String whole = PART.matcher(text).find() ? text : usualCategory + "{" + text + "}";
    Matcher part = PART.matcher(whole);
    if (!part.matches() || part.group(1).matches("date|time|datetime")) {
      return dateAndTime(whole);
    }
    String picture = picture(part);
    if (picture == null) {
      return null;
    }
    if (part.group(1).equals("text")) {
      TextPicture places = TextPicture.parse(picture);
      return places == null ? null : places::format;
    }
    NumberPicture number = NumberPicture.parse(picture, locale(part));
    if (number == null) {
      return null;
    }
    return switch (part.group(1)) {
      case "num" -> number::format;
      case "null" -> value -> value.isEmpty() ? number.format("0") : null;
      case "zero" -> value -> isZero(value) ? number.format("0") : null;
      default -> null;
    };
  }

  private static boolean isZero(String value) {
    BigDecimal number = Decimals.value(value, false);
    return number != null && number.signum() == 0;
  }

  /** A date and a time may stand side by side, with literals around them. */
  private @Nullable Function<String, @Nullable String> dateAndTime(String text) {
    List<DatePattern.Symbol> symbols = new ArrayList<>();
    Matcher part = PART.matcher(text);
    int end = 0;
    for (; part.find(); end = part.end()) {
      String picture = part.group(1).matches("date|time") ? picture(part) : null;
      if (picture == null
          || !add(text.substring(end, part.start()), false, locale(part), symbols)
          || !add(picture, part.group(1).equals("time"), locale(part), symbols)) {
        return null;
      }
    }
    if (!add(text.substring(end), false, locale(usualLocale), symbols)
        || symbols.stream().allMatch(DatePattern.Literal.class::isInstance)) {
      return null;
    }
    showsDates = true;
    DatePattern pattern = new DatePattern(symbols);
    return value -> Dates.format(pattern, value);
  }

  private static boolean add(
      String picture, boolean time, PictureLocale locale, List<DatePattern.Symbol> symbols) {
    List<DatePattern.Symbol> own = DatePicture.parse(picture, time, locale);
    if (own != null) {
      symbols.addAll(own);
    }
    return own != null;
  }

  /** Returns what stands between the braces, or the locale's picture for a style or for none. */
  private @Nullable String picture(Matcher part) {
    String category = part.group(1);
    String style = part.group(3);
    if (!part.group(5).isEmpty() || category.matches("null|zero")) {
      return part.group(5);
    }
    return locale(part)
        .picture(category, style != null ? style : category.equals("num") ? "decimal" : "default");
  }

  private PictureLocale locale(Matcher part) {
    String name = part.group(2) != null ? part.group(2) : part.group(4);
    return locale(name != null ? name : usualLocale);
  }

  private PictureLocale locale(String name) {
    return new PictureLocale(name, localeSet.getOrDefault(name, Map.of()));
  }
}

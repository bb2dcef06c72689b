package io.github.pdfdocencoding.pdfbox.format;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Goes back from formatted text to a value. A widget keeps its formatted text after the XFA that
 * held the format is gone, and that text is not stale.
 */
public final class Renderings {
  /** A sign, the whole part in groups or not, the decimals, and what follows. */
  private static final String NUMBER =
      "([-(\\p{Sc}]{0,3}+)((?:\\d{1,3}(?:[%s'’]\\d{3})++|\\d*+))(?:[%s](\\d++))?+([-)%%\\p{Sc}]{0,3}+|CR|DB)";

  private static final List<Pattern> NUMBERS =
      List.of(
          Pattern.compile(NUMBER.formatted(",", ".")), Pattern.compile(NUMBER.formatted(".", ",")));

  /** Where a date may have its year, its month and its day. */
  private static final List<int[]> YEAR_MONTH_DAY =
      List.of(new int[] {0, 1, 2}, new int[] {2, 0, 1}, new int[] {2, 1, 0});

  private Renderings() {}

  /** Whether some format would show a value as a text, which comes without its white space. */
  public static boolean mayShow(String value, String text) {
    if (text.length() > Decimals.LIMIT) {
      return false;
    }
    BigDecimal number = Decimals.value(value, false);
    boolean numeric = false;
    for (Pattern shape : NUMBERS) {
      Matcher found = shape.matcher(text);
      if (found.matches() && Decimals.hasDigit(text)) {
        numeric = true;
        if (number != null && isSame(number, found)) {
          return true;
        }
      }
    }
    // A text picture only puts punctuation between the characters.
    return !numeric && !value.isEmpty() && text.replaceAll("\\p{Punct}", "").equals(value);
  }

  private static boolean isSame(BigDecimal number, Matcher shown) {
    String signs = shown.group(1) + shown.group(4);
    String decimals = Objects.requireNonNullElse(shown.group(3), "");
    BigDecimal size = new BigDecimal("0" + shown.group(2).replaceAll("\\D", "") + "." + decimals);
    BigDecimal wanted = number.movePointRight(signs.contains("%") ? 2 : 0);

    return wanted.compareTo(signs.matches(".*[-(CD].*") ? size.negate() : size) == 0;
  }

  /** Returns the plain number or ISO date that a format shows as a text, or else the text. */
  public static String valueOf(String text, Format format) {
    String sign = text.contains("-") || text.contains("(") ? "-" : "";
    List<String> candidates = new ArrayList<>();
    if (format.showsDates()) {
      String[] n = text.strip().split("\\D++", -1);
      for (int[] order : n.length == 3 ? YEAR_MONTH_DAY : List.<int[]>of()) {
        candidates.add(n[order[0]] + "-" + twoDigits(n[order[1]]) + "-" + twoDigits(n[order[2]]));
      }
      candidates.removeIf(date -> date.indexOf('-') != 4);
    } else {
      candidates.add(sign + text.replaceAll("[^\\d.]", ""));
      candidates.add(sign + text.replaceAll("[^\\d,]", "").replace(',', '.'));
    }
    return candidates.stream().filter(value -> format.shows(value, text)).findFirst().orElse(text);
  }

  private static String twoDigits(String number) {
    return number.length() == 1 ? "0" + number : number;
  }
}

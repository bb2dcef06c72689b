package io.github.pdfdocencoding.forms.annotation;

import io.github.pdfdocencoding.forms.format.Refusal;
import io.github.pdfdocencoding.internal.Quote;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.regex.Pattern;

/** Numbers, and lists of them, as XFDF and PDF spell them. */
public final class Numbers {
  /** Beyond any page, and small enough that drawing stays finite. */
  private static final float LARGEST = 1e9f;

  private static final int EXACT_DIGITS = 15;
  private static final Pattern GENERAL =
      Pattern.compile("[+-]?(?:\\d++\\.?\\d*+|\\.\\d++)(?:[eE][+-]?\\d{1,3})?");

  private Numbers() {}

  /** Gives the fewest digits that read back the same, with no exponent. */
  public static String spell(float number) {
    if (number == (int) number) {
      return Integer.toString((int) number);
    }
    String text = Float.toString(number);
    return text.indexOf('E') < 0 ? text : new BigDecimal(text).stripTrailingZeros().toPlainString();
  }

  /** Parts numbers with commas, and points with semicolons if there are {@code points}. */
  public static String spell(float[] numbers, boolean points) {
    StringBuilder text = new StringBuilder();
    for (int i = 0; i < numbers.length; i++) {
      text.append(i == 0 ? "" : points && i % 2 == 0 ? ";" : ",").append(spell(numbers[i]));
    }
    return text.toString();
  }

  /** Returns a number as annotations hold it, with one zero. */
  public static float checked(double number) throws Malformed {
    if (!(Math.abs(number) <= LARGEST)) {
      throw new Malformed("a number is out of range");
    }
    return (float) number + 0f;
  }

  /** Reads numbers parted by commas, semicolons or white space. */
  public static float[] parse(String text) throws Malformed, Refusal {
    float[] numbers = new float[8];
    int count = 0;
    for (int start = 0, end; start < text.length(); start = end + 1) {
      for (end = start; end < text.length() && !isSeparator(text.charAt(end)); ) {
        end++;
      }
      if (end > start) {
        if (count == numbers.length) {
          Budget.checkItems(count);
          numbers = Arrays.copyOf(numbers, 2 * count);
        }
        numbers[count++] = checked(parse(text, start, end));
      }
    }
    return count == numbers.length ? numbers : Arrays.copyOf(numbers, count);
  }

  private static boolean isSeparator(char c) {
    return c <= ' ' || c == ',' || c == ';';
  }

  /** Reads one number. Up to 15 digits, one division gives the nearest double. */
  public static double parse(String text, int start, int end) throws Malformed {
    boolean negative = start < end && text.charAt(start) == '-';
    long digits = 0;
    long scale = 0;
    int count = 0;
    for (int i = negative ? start + 1 : start; i < end; i++) {
      char c = text.charAt(i);
      if (c >= '0' && c <= '9' && count++ < EXACT_DIGITS) {
        digits = 10 * digits + c - '0';
        scale *= 10;
      } else if (c == '.' && scale == 0) {
        scale = 1;
      } else {
        return general(text.substring(start, end));
      }
    }
    if (count == 0) {
      return general(text.substring(start, end));
    }
    return (double) (negative ? -digits : digits) / Math.max(scale, 1);
  }

  private static double general(String number) throws Malformed {
    if (number.length() > 400 || !GENERAL.matcher(number).matches()) {
      throw new Malformed(Quote.of(number) + " is not a number");
    }
    return Double.parseDouble(number);
  }

  /** Converts gray, RGB or CMYK components to 0xRRGGBB, by ISO 32000-2 10.4.2. */
  public static int rgb(float[] color) {
    int rgb = 0;
    for (int i = 0; i < 3; i++) {
      float part = color.length == 4 ? 1 - color[i] - color[3] : color[i % color.length];
      rgb = rgb << 8 | Math.round(255 * Math.max(0, Math.min(part, 1)));
    }
    return rgb;
  }

  /** Returns the components of 0xRRGGBB. */
  public static float[] color(int rgb) {
    return new float[] {(rgb >> 16 & 255) / 255f, (rgb >> 8 & 255) / 255f, (rgb & 255) / 255f};
  }
}

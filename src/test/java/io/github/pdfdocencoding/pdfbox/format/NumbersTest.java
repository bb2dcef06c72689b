package io.github.pdfdocencoding.pdfbox.format;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import io.github.pdfdocencoding.pdfbox.format.Format.Formatted;
import java.math.BigDecimal;
import java.util.Locale;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A row without a result is a value that must be drawn as given. */
class NumbersTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          2, 0, 0, 0, "$", true    | 1234.5      | $1,234.50
          2, 0                     | 1234567.891 | 1,234,567.89
          2, 1                     | 1234567.891 | 1234567.89
          2, 2                     | 1234567.891 | 1.234.567,89
          2, 3                     | 1234567.891 | 1234567,89
          2, 4                     | 1234567.891 | 1'234'567.89
          2, 2, 0, 0, " €", false  | -1234.5     | -1.234,50 €
          0                        | 123456      | 123,456
          0                        | 999.5       | 1,000
          0                        | 2.5         | 3
          0                        | -2.5        | -3
          7                        | .1234567    | 0.1234567
          2                        | 1.005       | 1.01
          2                        | 1.00499     | 1.00
          2                        | -0.001      | -0.00
          2                        | -0          | 0.00
          2                        | ` +7. `     | 7.00
          2                        | 1.25E7      | 12,500,000.00
          2                        | 125e-2      | 1.25
          2, 1                     | 12345678901234567890.12 | 12345678901234567890.12
          2                        | 1,5         | 1.50
          3                        | 0,125       | 0.125
          3                        | 1234,567    | 1,234.567
          3, 2                     | 1,234       | 1,234
          3, 3                     | 1.234       | 1,234
          2                        | 1,234       |
          2, 4                     | -123,456    |
          2                        | 1,234.50    |
          2, 2                     | 1.234,50    |
          2, 2                     | 1,234,567   |
          2                        | $5          |
          2                        | 5-          |
          2                        | (5)         |
          2                        | 12 kg       |
          2                        | 1 234       |
          2                        | n/a         |
          2                        | .           |
          2                        | 1e          |
          2                        | ١٢          |
          2                        | ` `         |
          """)
  void number(String arguments, String value, String text) {
    assertShows("AFNumber_Format(" + arguments + ")", value, text);
  }

  @ParameterizedTest
  @CsvSource({
    "0, true, -$5.0, false", "1, true, $5.0, true", "2, true, ($5.0), false",
        "3, true, ($5.0), true",
    "0, false, -5.0$, false", "1, false, 5.0$, true", "2, false, (5.0$), false",
        "3, false, (5.0$), true"
  })
  void negativeStyles(int style, boolean before, String text, boolean red) {
    Format format = Format.parse("AFNumber_Format(1, 0, " + style + ", 0, '$', " + before + ")");
    assertThat(format.apply("-5")).isEqualTo(new Formatted(text, red));
    assertThat(format.apply("0")).isEqualTo(new Formatted(before ? "$0.0" : "0.0$", false));
    assertThat(format.apply("")).isEqualTo(new Formatted("", false));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          2, 0       | 0.12345 | 12.35%
          0, 0       | 0.285   | 29%
          1, 2       | -12.5   | -1.250,0%
          0, 0, true | 0.5     | %50
          0, 0, true | -0.5    | %-50
          0, 0       | 50%     |
          """)
  void percent(String arguments, String value, String text) {
    assertShows("AFPercent_Format(" + arguments + ")", value, text);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          0 | 02134           | 02134
          0 | 2134            |
          0 | 02134-1234      |
          0 | -02134          |
          1 | 021341234       | 02134-1234
          1 | 02134 1234      | 02134-1234
          1 | 02134           |
          2 | 5550100         | 555-0100
          2 | 2025550100      | (202) 555-0100
          2 | 202.555.0100    | (202) 555-0100
          2 | (202)555-0100   | (202) 555-0100
          2 | 12025550100     |
          2 | +2025550100     |
          2 | 555-0100 x123   |
          2 | 55501001        |
          3 | 000123456       | 000-12-3456
          3 | 000-12-3456     | 000-12-3456
          3 | 0001234567      |
          3 | XXX-XX-3456     |
          """)
  void special(int kind, String value, String text) {
    assertShows("AFSpecial_Format(" + kind + ")", value, text);
  }

  @Test
  void agreesWithTheJdkOnRandomAmounts() {
    Random random = new Random(1);
    for (int i = 0; i < 500; i++) {
      BigDecimal amount =
          BigDecimal.valueOf(random.nextLong() >> random.nextInt(60), random.nextInt(8));
      int decimals = random.nextInt(6);
      assertShows(
          "AFNumber_Format(" + decimals + ", 2, 2)",
          amount.toString(),
          String.format(Locale.GERMANY, "%(,." + decimals + "f", amount));
    }
  }

  static void assertShows(String script, String value, String text) {
    assertWithMessage("%s of %s", script, value)
        .that(Format.parse(script).apply(value))
        .isEqualTo(text == null ? null : new Formatted(text, false));
  }
}

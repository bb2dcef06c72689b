package io.github.pdfdocencoding.pdfbox.format;

import static com.google.common.truth.Truth.assertThat;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The expected texts follow the chapter on picture clauses in XFA 3.3. */
class PictureClauseTest {
  private static String shown(Format format, String value) {
    Format.Formatted formatted = format.apply(value);
    return formatted == null ? null : formatted.text();
  }

  /** A row without a result does not fit. */
  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      quoteCharacter = '"',
      textBlock =
          """
          num{z,zzz,zz9.99};            52000;     52,000.00
          num{z,zzz,zz9.99};            0.005;     0.01
          num{z,zzz,zz9.99};            -1234.5;   -1,234.50
          num{z,zzz,zz9.99};            -0.001;    0.00
          num{z,zzz,zz9.99};            "";        ""
          num{zz9};                     1000;
          num{zz9};                     much;
          num{999};                     7;         007
          num{Z,ZZ9};                   7;         "    7"
          num{zzz.zz};                  0.5;       .5
          num{zz9.zz};                  3;         3
          num{9.88};                    3.0;       3.0
          num{9.88};                    3;         3
          num{9v99};                    1.5;       150
          num{9V99};                    1.5;       1.50
          num{$z,zz9};                  -1234;     -$1,234
          num{Szz9};                    5;         " 5"
          num{szz9};                    5;         5
          num{zz9s};                    -5;        5-
          num{(zz9)};                   -5;        (5)
          num{(zz9)};                   5;         " 5 "
          num{zz9CR};                   -5;        5CR
          num{zz9db};                   -5;        5DB
          num{zz9.9%};                  0.125;     12.5%
          num{9' o''clock'};            5;         5 o'clock
          num{9?9};                     12;        1 2
          num(de_DE){z,zz9.99};         1234,5;    1.234,50
          num.integer{};                1234567.4; 1,234,567
          num{};                        1234.5;    1,234.5
          num.currency{};               1234.5;    $1,234.50
          num.percent{};                0.25;      25%
          num.decimal(de_DE){};         1234.5;    1.234,5
          z9.9;                         3;         3.0
          null{'none'}|zero{'-'}|num{9}; "";       none
          null{'none'}|zero{'-'}|num{9}; 0.0;      -
          null{'none'}|zero{'-'}|num{9}; 4;        4
          zero{}|num{9};                0;         ""
          num{9}|num{99'|'};            12;        12|
          text{A9A 9A9};                K1A0B1;    K1A 0B1
          text{A9A 9A9};                K1A 0B1;   K1A 0B1
          text{A9A 9A9};                K1A-0B1;
          text{A9};                     11;
          text{A9};                     AA;
          text{A9};                     A11;
          text{XO0};                    "#a1";     "#a1"
          text{O};                      "#";
          text{99999}|text{99999-9999}; 123456789; 12345-6789
          date{DD/MM/YYYY};             2024-03-05; 05/03/2024
          date{D.M.YY};                 2024-03-05; 5.3.24
          date{EEE, MMM D, YYYY};       2024-03-05; Tue, Mar 5, 2024
          date(fr_FR){EEEE D MMMM YYYY}; 2024-03-05; mardi 5 mars 2024
          date{YYYY-MM-DD};             soon;
          date.short{};                 2024-03-05; 3/5/24
          date{};                       2024-03-05; Mar 5, 2024
          date.long{};                  2024-03-05; March 5, 2024
          date.full{};                  2024-03-05; Tuesday, March 5, 2024
          time{HH:MM:SS};               14:05:09;  14:05:09
          time{h:MM A};                 14:05;     2:05 PM
          'On 'date{D/M/YYYY}' at 'time{H:MM}'.'; 2024-03-05T14:05; On 5/3/2024 at 14:05.
          """)
  void shows(String clause, String value, String text) {
    assertThat(shown(PictureClause.parse(clause, "num", "", Map.of()), value)).isEqualTo(text);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "num{9E}",
        "num.odd{}",
        "text{Q}",
        "odd{9}",
        "date{WW}",
        "date{'x'}",
        "date.odd{}",
        "time{Z}",
        "num{9}|date{G}",
        "date{D}num{9}",
        "Q date{D}",
        "date{D} Q"
      })
  void someAreNotFollowed(String clause) {
    assertThat(PictureClause.parse(clause, "num", "", Map.of())).isNull();
  }

  @Test
  void theFormsOwnLocaleComesFirst() {
    Map<String, Map<String, List<String>>> locales =
        Map.of(
            "en_CA",
            Map.of(
                "numberSymbol.grouping",
                List.of("_"),
                "numberSymbol.minus",
                List.of("~"),
                "currencySymbol.symbol",
                List.of("C"),
                "datePattern.med",
                List.of("EEE D"),
                "day.abbr",
                List.of("su", "mo", "tu", "we", "th", "fr", "sa"),
                "month",
                List.of("too few")));
    assertThat(shown(PictureClause.parse("$z,zz9", "num", "en_CA", locales), "-1234"))
        .isEqualTo("~C1_234");
    assertThat(shown(PictureClause.parse("date{}", "num", "en_CA", locales), "2024-03-05"))
        .isEqualTo("tu 5");
    assertThat(shown(PictureClause.parse("MMMM YYYY", "date", "en_CA", locales), "2024-03-05"))
        .isEqualTo("March 2024");
  }

  @Test
  void onlyADateIsStoredAsItShows() {
    assertThat(PictureClause.parse("DD/MM/YYYY", "date", "", Map.of()).stored("2024-03-05"))
        .isEqualTo("05/03/2024");
    assertThat(PictureClause.parse("9.9", "num", "", Map.of()).stored("1")).isEqualTo("1");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      textBlock =
          """
          52000;     52,000.00;   true
          52000;     52.000,00;   true
          -5;        ($5.00);     true
          -5;        5CR;         true
          5;         -5;          false
          0.125;     12.5%;       true
          1.006;     1.01;        false
          1.4;       1;           false
          520;       5.20;        false
          52000;     52,001.00;   false
          much;      12;          false
          123456789; 123-45-6789; true
          123456789; 123-45-6780; false
          '';        -;           false
          """)
  void aValueInSomeFormatIsToldFromAnother(String value, String text, boolean same) {
    assertThat(Renderings.mayShow(value, text)).isEqualTo(same);
  }
}

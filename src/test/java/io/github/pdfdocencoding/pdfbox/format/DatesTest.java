package io.github.pdfdocencoding.pdfbox.format;

import java.time.LocalDateTime;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A row without a result is a value that must be drawn as given. */
class DatesTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          Date | 0  | 3/5
          Date | 1  | 3/5/24
          Date | 2  | 03/05/24
          Date | 3  | 03/24
          Date | 4  | 5-Mar
          Date | 5  | 5-Mar-24
          Date | 6  | 05-Mar-24
          Date | 7  | 24-03-05
          Date | 8  | Mar-24
          Date | 9  | March-24
          Date | 10 | Mar 5, 2024
          Date | 11 | March 5, 2024
          Date | 12 | 3/5/24 2:07 pm
          Date | 13 | 3/5/24 14:07
          Time | 0  | 14:07
          Time | 1  | 2:07 pm
          Time | 2  | 14:07:09
          Time | 3  | 2:07:09 pm
          """)
  void indexedPatterns(String kind, int index, String text) {
    String script = "AF" + kind + "_Format(" + index + ")";
    NumbersTest.assertShows(script, "2024-03-05T14:07:09", text);
    NumbersTest.assertShows(script, text, text);
    NumbersTest.assertShows(script, "", "");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          # ISO 8601
          dd.mm.yyyy          | 2024-01-02                    | 02.01.2024
          dd.mm.yyyy          | 20240102                      | 02.01.2024
          dd.mm.yyyy          | 0001-01-01                    | 01.01.0001
          dd.mm.yyyy          | 9999-12-31                    | 31.12.9999
          dd.mm.yy            | 1931-05-04                    | 04.05.31
          yy-dd-mm            | 2024-01-02                    | 24-02-01
          mmmm yyyy           | 2024-01                       | January 2024
          yyyy年m月d日         | 2024-01-02                    | 2024年1月2日
          ddd dddd H:M:s t    | 2024-01-07 03:04:05           | Sun Sunday 3:4:5 a
          d \\\\de mmmm       | 2024-01-02                    | 2 de January
          m/d HH:MM           | 2024-01-02T23:30:00.123-08:00 | 1/2 23:30
          m/d HH:MM           | 2024-01-02T23:30-08:00        | 1/2 23:30
          m/d HH:MM           | 2024-01-02 23:30Z             | 1/2 23:30
          m/d HH:MM           | 20240102T233000,5+0100        | 1/2 23:30
          m/d HH:MM           | 20240102T2330Z                | 1/2 23:30
          hh:MM tt            | 00:05                         | 12:05 am
          hh:MM tt            | 11:59                         | 11:59 am
          hh:MM tt            | 12:00                         | 12:00 pm
          HH:MM:ss            | 14:30                         | 14:30:00
          # The field's own pattern
          mm/dd/yyyy          | 1/2/2024                      | 01/02/2024
          d/m/yy              | 01/02/2024                    | 1/2/24
          yyyy-dd-mm          | 2024-01-02                    | 2024-01-02
          mmddyyyy            | 01022024                      | 01022024
          ddmmmyy             | 2JAN24                        | 02Jan24
          mmm d, yyyy         | SEPTEMBER  9,2024             | Sep 9, 2024
          mmmm d              | feb 29                        | February 29
          mm/dd/yy            | 2/29/00                       | 02/29/00
          dddd m/d/yy         | Mon 1/2/50                    | Monday 1/2/50
          HH:MM               | 9:30                          | 09:30
          H:M:s               | 9:3:5                         | 9:3:5
          hh:MM               | 2:30                          | 02:30
          h:MM tt             | 02:30P                        | 2:30 pm
          MM:ss               | 12:30                         | 12:30
          # Other shapes with one meaning
          yyyy-mm-dd          | 25/12/2024                    | 2024-12-25
          yyyy-mm-dd          | 12-25-2024                    | 2024-12-25
          yyyy-mm-dd          | 3.3.2024                      | 2024-03-03
          yyyy-mm-dd          | 2024/1/2                      | 2024-01-02
          yyyy-mm-dd          | March 5, 2024                 | 2024-03-05
          yyyy-mm-dd HH:MM    | 5 Mar 2024 12:15 AM           | 2024-03-05 00:15
          mm/yy               | March 2024                    | 03/24
          HH:MM               | 2:30 pm                       | 14:30
          HH:MM:ss            | 9:30                          | 09:30:00
          h:MM tt             | 0:30                          | 12:30 am
          # Two meanings
          md                  | 112                           |
          m/d                 | 12                            |
          ddd m/d/yyyy        | 1/2/2024                      |
          yyyy-mm-dd          | 01/02/2024                    |
          mm/dd/yyyy          | 01.02.2024                    |
          mm/dd/yyyy          | 01022024                      |
          mdyyyy              | 1122024                       |
          yyyymd              | 2024112                       |
          h:MM tt             | 2:30                          |
          HH:MM               | 09:00-11:00                   |
          HH:MM:ss            | 09:00.5                       |
          HH:MM               | 9:5                           |
          # A part is missing
          mm/dd/yyyy          | 01/02/24                      |
          mm/dd/yyyy          | 01/02                         |
          mm/dd/yyyy          | 2024-01                       |
          mm/dd/yyyy          | 14:30                         |
          mm/dd/yy            | 1/2/4                         |
          mmm yyyy            | 14:30                         |
          m/d/yy HH:MM        | 2024-01-02                    |
          dd/MM/yyyy          | 2024-01-02                    |
          # Impossible
          mm/dd/yyyy          | 13/01/2024                    |
          mm/dd/yyyy          | 00/01/2024                    |
          mm/dd/yyyy          | 01/00/2024                    |
          mm/dd/yyyy          | 04/31/2024                    |
          mm/dd/yyyy          | 1900-02-29                    |
          mm/dd/yyyy          | 0000-01-01                    |
          mm/dd/yy            | 02/29/23                      |
          m/d                 | 2/30                          |
          ddd m/d/yyyy        | Mon 1/2/2024                  |
          HH:MM               | 24:00                         |
          HH:MM               | 12:60                         |
          HH:MM:ss            | 12:00:60                      |
          h:MM tt             | 13:00 am                      |
          HH:MM tt            | 02:30 pm                      |
          # Not only a date
          mm/dd/yyyy          | 01/02/2024 or later           |
          mm/dd/yyyy          | 01/02/20245                   |
          mm/dd/yyyy          | -2024-01-02                   |
          mmm d, yyyy         | Marzo 5, 2024                 |
          mm/dd/yyyy          | today                         |
          """)
  void pattern(String pattern, String value, String text) {
    NumbersTest.assertShows("AFDate_FormatEx('" + pattern + "')", value, text);
    NumbersTest.assertShows("AFTime_FormatEx('" + pattern + "')", value, text);
  }

  @Test
  @SuppressWarnings("DuplicateDateFormatField") // Each way to write a part is compared.
  void agreesWithTheJdkOnRandomMoments() {
    DateTimeFormatter jdk =
        DateTimeFormatter.ofPattern("EEEE EEE MMMM MMM MM dd yyyy yy HH hh mm ss", Locale.US);
    String script = "AFDate_FormatEx('dddd ddd mmmm mmm mm dd yyyy yy HH hh MM ss')";
    Random random = new Random(1);
    for (int i = 0; i < 500; i++) {
      LocalDateTime moment =
          LocalDateTime.of(1850, 1, 1, 0, 0).plusSeconds(random.nextLong(10_000_000_000L));
      NumbersTest.assertShows(script, moment.toString(), jdk.format(moment));
      NumbersTest.assertShows(script, jdk.format(moment), jdk.format(moment));
    }
  }

  @Test
  void ignoresTheDefaultLocale() {
    Locale before = Locale.getDefault();
    try {
      for (String tag : List.of("tr", "ar-EG", "th-TH-u-ca-buddhist-nu-thai")) {
        Locale.setDefault(Locale.forLanguageTag(tag));
        NumbersTest.assertShows("AFDate_Format(11)", "5 APRIL 2024", "April 5, 2024");
        NumbersTest.assertShows("AFNumber_Format(2)", "1234.5", "1,234.50");
      }
    } finally {
      Locale.setDefault(before);
    }
  }
}

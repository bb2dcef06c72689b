package io.github.pdfdocencoding.pdfbox.format;

import static com.google.common.truth.Truth.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ScriptsTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          AFNumber_Format(2, 0, 0, 0, "$", true);        | AFNumber_Format(2, 0, 0, 0, "$", true)
          ;/**/AFNumber_Format (2.0,'4',3,9,'$',1,);;//x | AFNumber_Format(2, 4, 3, 0, "$", true)
          AFNumber_Format(100, true, false, 0, "", 0)    | AFNumber_Format(100, 1, 0, 0, "", false)
          AFNumber_Format(02, 0, 0, 0, '"', "")          | AFNumber_Format(2, 0, 0, 0, "\\"", false)
          AFNumber_Format(0)                             | AFNumber_Format(0, 0, 0, 0, "", false)
          AFPercent_Format(1)                            | AFPercent_Format(1, 0)
          AFPercent_Format(1, 4, "yes")                  | AFPercent_Format(1, 4, true)
          AFDate_Format(2);                              | AFDate_Format(2)
          AFDate_FormatEx('mm\\/dd\\n\\\\y\\u2028')      | AFDate_FormatEx("mm/dd\\u000a\\\\y\\u2028")
          AFSpecial_Format("3")                          | AFSpecial_Format(3)
          """)
  void normalForm(String script, String normal) {
    assertThat(Format.parse(script).toString()).isEqualTo(normal);
    assertThat(Format.parse(normal).toString()).isEqualTo(normal);
  }

  @Test
  void stringEscapes() {
    assertCurrency("\\u20aca\\xA3b\\u{1F4B0}\\u{9}", "€a£b💰\t");
    assertCurrency("\\b\\f\\n\\r\\t\\v\\0\\'\\\\\\q", "\b\f\n\r\t\013\0'\\q");
    assertCurrency("\\2431\\444\\18\\100\\77\\1/", "£1$4\0018@?\001/");
    assertCurrency("a\\\r\nb\\\nc// /* \"", "abc// /* \"");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "\\u20a",
        "\\xA",
        "\\u{}",
        "\\u{41",
        "\\u{110000}",
        "\\u{FFFFFFFF}",
        "\n",
        "\r",
        "\\"
      })
  void brokenStrings(String text) {
    assertThat(Format.parse("AFNumber_Format(0, 0, 0, 0, '" + text + "')")).isNull();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        "// AFNumber_Format(2)",
        "AFNumber_Format",
        "AFNumber_Format()",
        "AFNumber_Format(2",
        "AFNumber_Format(2 0)",
        "AFNumber_Format(2,,0)",
        "AFNumber_Format(n)",
        "AFNumber_Format(1+1)",
        "AFNumber_Format(010)",
        "AFNumber_Format(-1)",
        "AFNumber_Format(1.5)",
        "AFNumber_Format(101)",
        "AFNumber_Format(1000000000)",
        "AFNumber_Format(4294967298)",
        "AFNumber_Format(1e999999999)",
        "AFNumber_Format('x')",
        "AFNumber_Format(2, 5)",
        "AFNumber_Format(2, 0, 4)",
        "AFNumber_Format(2, 0, 0, 0, 1)",
        "AFNumber_Format(2, 0, 0, 0, 'a' + 'b')",
        "AFNumber_Format(2); AFNumber_Format(2)",
        "AFNumber_Format(2); event.value += 'x'",
        "AFNumber_Format(2) /*/",
        "if (x) AFNumber_Format(2)",
        "afnumber_format(2)",
        "AFPercent_Format(101)",
        "AFPercent_Format(2, 5)",
        "AFDate_Format(14)",
        "AFTime_Format(4)",
        "AFSpecial_Format(4)",
        "AFDate_FormatEx(1)",
        "AFDate_FormatEx('')",
        "AFDate_FormatEx('--')",
        "AFDate_FormatEx('YYYY-mm-dd')",
        "AFDate_FormatEx('DD/mm')",
        "AFDate_FormatEx('m/yyy')",
        "AFDate_FormatEx('jj/m/d')",
        "AFDate_FormatEx('m\\\\')",
        "AFDate_FormatEx('m",
        "AFDate_FormatEx('m\\"
      })
  void otherScriptsAreNoFormat(String script) {
    assertThat(Format.parse(script)).isNull();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        "\uFEFF \t\r\n\u00A0;\0",
        "// x = 1",
        "/* a\n * b */ /**/",
        "AFNumber_Keystroke(2, 0, 0, 0, \"\", true);",
        "AFDate_KeystrokeEx('mm/dd/yyyy')\nAFSpecial_KeystrokeEx('999');AFTime_Keystroke(0);AFPercent_Keystroke()"
      })
  void inert(String script) {
    assertThat(Scripts.isInert(script)).isTrue();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "AFNumber_Format(2)",
        "AFCustom_Keystroke()",
        "AFDate_Keystroke(0); f()",
        "AFDate_Keystroke(f())",
        "AFDate_Keystroke(x",
        "AFDate_Keystroke(,)",
        "AFDate_Keystroke('a\n)",
        "AFDate_Keystroke('\\x)",
        "()",
        "/* x",
        "//\nf()",
        "//\rf()",
        "//\u2028f()",
        "//\u2029f()",
        "event.change = event.change.toUpperCase()"
      })
  void notInert(String script) {
    assertThat(Scripts.isInert(script)).isFalse();
  }

  @Test
  void numbersHaveAThousandDigitsOnEitherSide() {
    String script = "AFNumber_Format(0, 1)";
    NumbersTest.assertShows(script, "9".repeat(1000), "9".repeat(1000));
    NumbersTest.assertShows(script, "0".repeat(1001), null);
    NumbersTest.assertShows(script, "1e999", "1" + "0".repeat(999));
    NumbersTest.assertShows(script, "1e1000", null);
    NumbersTest.assertShows(script, "1e-1000", "0");
    NumbersTest.assertShows(script, "1e-1001", null);
    NumbersTest.assertShows(script, "1e999999999", null);
  }

  @Test
  @Timeout(60)
  void hugeInputEnds() {
    int size = 1_000_000;
    for (String unit : List.of("9", "[", "f(", "/*/ ", "'\\", "new ")) {
      assertThat(Format.parse("AFNumber_Format(" + unit.repeat(size))).isNull();
    }
    assertThat(Scripts.isInert("/**/ ;".repeat(size))).isTrue();
    assertThat(
            Calculation.parse("AFSimple_Calculate('SUM', [" + "'a',".repeat(size / 10) + "])")
                .operands())
        .hasSize(size / 10);
    NumbersTest.assertShows(
        "AFDate_FormatEx('" + "d ".repeat(size / 10) + "')", "2024-01-02", "2 ".repeat(size / 10));
    for (String script :
        List.of("AFNumber_Format(2)", "AFDate_Format(12)", "AFSpecial_Format(2)")) {
      NumbersTest.assertShows(script, "9".repeat(size), null);
      NumbersTest.assertShows(script, "1" + " ".repeat(size) + "x", null);
      NumbersTest.assertShows(script, "2024-01-02T03:04:05." + "9".repeat(size) + "x", null);
    }
  }

  private static void assertCurrency(String written, String meant) {
    NumbersTest.assertShows(
        "AFNumber_Format(0, 0, 0, 0, '" + written + "', true)", "1", meant + "1");
  }
}

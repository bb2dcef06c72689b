package io.github.pdfdocencoding.pdfbox.format;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CalculationTest {
  /** A row without a result must not be calculated. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          SUM | 40;2          | 42
          SUM | 0.1;0.2       | 0.3
          SUM | 99.50;0.50    | 100
          SUM | 1.5;-1.5      | 0
          SUM | 1e21;1e-7     | 1000000000000000000000.0000001
          SUM | 1,5; 2 ;;Off;n/a | 3.5
          PRD | 19.99;3       | 59.97
          PRD | 5;            | 0
          AVG | 4;;Off;6      | 2.5
          AVG | 1;1;0         | 0.6666666667
          AVG | 100;0;0       | 33.3333333333
          AVG | 1e3;1e3;2e3   | 1333.3333333333
          AVG | 0.01;0;0      | 0.003333333333
          MIN | 3;2;10        | 2
          MIN | 3;            | 0
          MAX | -3;-2;-10     | -2
          MAX | -3;Off        | 0
          SUM | 1;1,234       |
          SUM | $1,234.50;1   |
          SUM | 1;(5)         |
          SUM | 1;Choice2     |
          SUM | 1;½           |
          SUM | 1;１２         |
          SUM | 1e999999999   |
          PRD | 1e999;10      |
          PRD | 1e-1000;0.1   |
          """)
  void calculates(String function, String values, String result) {
    assertThat(of(function).apply(List.of(values.split(";", -1)))).isEqualTo(result);
  }

  @Test
  void noValuesGiveZero() {
    assertThat(of("AVG").apply(List.of())).isEqualTo("0");
  }

  @Test
  void longProductOfOnes() {
    assertThat(of("PRD").apply(Collections.nCopies(600, "1.00"))).isEqualTo("1");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "new Array (\"a.0\", \"b c\")",
        "Array('a.0','b c')",
        "[ 'a.0', /* and */ 'b c', ]",
        "'a.0, b c'",
        "' a.0 ,,b c,'"
      })
  void readsOperands(String list) {
    List<String> operands =
        Calculation.parse("AFSimple_Calculate('SUM', " + list + ");").operands();
    assertThat(operands).containsExactly("a.0", "b c").inOrder();
    assertThrows(UnsupportedOperationException.class, operands::clear);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "AFSimple_Calculate('sum', 'a')", "AFSimple_Calculate('SUM')", "AFSimple_Calculate(1, 'a')",
        "AFSimple_Calculate('SUM', [1])", "AFSimple_Calculate('SUM', [['a']])",
            "AFSimple_Calculate('SUM', new Set('a'))",
        "AFSimple_Calculate('SUM', Array)", "AFSimple_Calculate('SUM', ['a')",
            "AFSimple('SUM', 'a')",
        "AFSimple_Calculate('SUM', 'a'); event.value *= 2"
      })
  void otherScriptsAreNoCalculation(String script) {
    assertThat(Calculation.parse(script)).isNull();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          true, 0, true, 100     | 0           | true
          true, 0, true, 100     | 100.0       | true
          true, 0, true, 100     | -0.01       | false
          true, 0, true, 100     | 100,01      | false
          true, 0, true, 100     | ''          | true
          true, 0, true, 100     | n/a         | true
          true, -1.5             | -1.5        | true
          true, -1.5             | -2          | false
          true, 0, false, 0      | 1e99        | true
          true, 0, false, 0      | -$5         | false
          0, 0, 1, "10"          | -5          | true
          0, 0, 1, "10"          | 1,234       | false
          0, 0, 1, "10"          | 1e999999999 | false
          false, "", false, ""   | $5          | true
          """)
  void range(String arguments, String value, boolean accepted) {
    assertThat(Range.parse("AFRange_Validate(" + arguments + ");").accepts(value))
        .isEqualTo(accepted);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        "check(true, 1)",
        "AFRange_Validate(true)",
        "AFRange_Validate(true, 0, true, 'x')"
      })
  void otherScriptsAreNoRange(String script) {
    assertThat(Range.parse(script)).isNull();
  }

  private static Calculation of(String function) {
    return Calculation.parse("AFSimple_Calculate('" + function + "', 'a')");
  }
}

package io.github.pdfdocencoding.pdfbox.format;

import static com.google.common.truth.Truth.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ArithmeticTest {
  private static Calculation parse(String script) {
    return Calculation.parse(script.replaceAll("#(\\w)", "this.getField('$1').value"));
  }

  /** #a stands for the value of the field a. A row without a result must not be calculated. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          event.value = #a + #b * 2;                   | 1;3     | 7
          event.value = (#a + #b) * 2                  | 0.1;0.2 | 0.6
          event.value = #a - #b - 1                    | 5;      | 4
          event.value = -#a + +#b                      | 5;2     | -3
          event.value = #a / #b                        | 2;3     | 0.666666666666667
          event.value = #a / #b                        | 200;3   | 66.6666666666667
          event.value = #a / 3 * 3                     | 1       | 1
          event.value = #a * .5                        | 0.0000000000000001234567890123456789 | 0.00000000000000006172839450617283945
          event.value = #a / 3 * 3 - #a                | 100;100 | 0
              event.value = #a % #b                        | 7;4     | 3
          event.value = #a / #b                        | 1;0     |
          event.value = #a % #b                        | 1;      |
          event.value = #a + #b                        | ;       | ""
          event.value = #a * #b                        | ;       | 0
          event.value = #a + #b                        | 1;x     |
          event.value = #a + #b                        | x;1     |
          event.value = #a * 10                        | 1e999   |
          event.value = #a                             | Ada     | Ada
          event.value = Number(#a) + parseFloat(#b)    | ;2      | 2
          event.value = parseFloat(#a)                 | ""      |
          event.value = getField('a').valueAsString * 2 | 4      | 8
          var f = getField('a'), g = 2; let h = f.value; h = h * g; event.value = h | 4 | 8
          /** BVCALC a * b EVCALC **/ event.value = AFMakeNumber(#a) * AFMakeNumber(#b) | 1,5;2 | 3
          event.value = AFMakeNumber(#a) + AFMakeNumber(1) | Off | 1
          """)
  void calculates(String script, String values, String result) {
    assertThat(parse(script).apply(List.of(values.split(";", -1)))).isEqualTo(result);
  }

  @Test
  void namesItsOperands() {
    Calculation calculation = parse("event.value = #b - #a");
    assertThat(calculation.operands()).containsExactly("b", "a").inOrder();
    assertThat(calculation.takesGroups()).isFalse();
    assertThat(parse("event.value = " + "(1)+".repeat(200) + "#a")).isNotNull();
    assertThat(parse("event.value = " + "(".repeat(200) + "#a" + ")".repeat(200))).isNull();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "event.value = 1",
        "var x = #a",
        "event.value #a",
        "event.value = #a; go()",
        "event.value = Math.round(#a)",
        "event.value = #a > 1 ? 1 : 0",
        "event.value = #a++",
        "event.value = #a + 010",
        "event.value = #a + x",
        "event.value = (#a",
        "event.value = Number #a)",
        "event.value = getField('a')",
        "event.value = getField(a).value",
        "event.value = getField('a').page",
        "event.value = getField('a').valueAsString + 1",
        "event.value = 1 + getField('a').valueAsString",
        "x.y = 1; event.value = #a",
        "var x = 1; event.value = x.value + #a",
        "event.value = #a + 'x'"
      })
  void anythingElseIsAScript(String script) {
    assertThat(parse(script)).isNull();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          event.value = event.value.toUpperCase();                | ZOË
          event.value=event.value.toString().toLowerCase() // why | zoë
          event.value = event.value.toUpperCase() + "!"           |
          event.value = event.value.trim()                        |
          """)
  void oneLineMayChangeTheCaseOfLetters(String script, String shown) {
    Format format = Format.parse(script);
    assertThat(format == null ? null : format.apply("Zoë").text()).isEqualTo(shown);
  }
}

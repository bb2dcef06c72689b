package io.github.pdfdocencoding.pdfbox.appearance;

import static com.google.common.truth.Truth.assertThat;
import static io.github.pdfdocencoding.pdfbox.appearance.Blocks.runs;
import static io.github.pdfdocencoding.pdfbox.appearance.Blocks.style;
import static io.github.pdfdocencoding.pdfbox.appearance.Blocks.texts;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SingleLineTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      textBlock =
          """
          # text; size; Q; width; height; border; result; fit
          abcd;       10; 0; 100;  20;  0; abcd@2,6.5/10;          WHOLE
          abcd;       10; 1; 100;  20;  0; abcd@40,6.5/10;         WHOLE
          abcd;       10; 2; 100;  20;  0; abcd@78,6.5/10;         WHOLE
          abcd;       10; 0; 100;  20;  3; abcd@4,6.5/10;          WHOLE
          abcd;       10; 2; 100;  20;  3; abcd@76,6.5/10;         WHOLE
          # It gives up its padding before its size.
          abcd;       10; 0; 22;   20;  0; abcd@1,6.5/10;          WHOLE
          abcd;       10; 2; 20.5; 20;  0; abcd@0.25,6.5/10;       WHOLE
          abcd;       10; 0; 12.5; 20;  1; abcd@1.25,8.25/5;       SHRUNK
          fabf;       10; 0; 11.5; 20;  0; fabf@0.75,8.25/5;       SHRUNK
          fa;         30; 0; 100;  40;  0; fa@3.25,9.5/30;         WHOLE
          af;         30; 2; 100;  40;  0; af@66.75,9.5/30;        WHOLE
          a;           4; 0; 6;    20;  0; a@1.5,8.6/4;            WHOLE
          # Low boxes: a descender's room is kept where there is any, and ink always.
          ab;         10; 0; 100;  10;  0; ab@2,2.25/10;           WHOLE
          ag;         10; 0; 100;  10;  0; ag@2,2.25/10;           WHOLE
          ab;         10; 0; 100;  7.6; 0; ab@2,0.35/10;           WHOLE
          ag;         10; 0; 100;  7;   1; ag@2,2.25/5;            SHRUNK
          É;          10; 0; 100;  16;  0; É@2,3.25/10;            WHOLE
          # Automatic size.
          ab;          0; 0; 100;  22;  1; ab@2,5.4/16;            WHOLE
          abcd;        0; 0; 12.5; 20;  1; abcd@1.25,8.25/5;       WHOLE
          ab;          0; 0; 100;  4.5; 0; ab@2,1.05/4;            WHOLE
          # Four points is the limit, unless the form itself asks for less.
          abcde;      10; 0; 10.5; 20;  0; abcde@0.25,8.6/4;       SHRUNK
          abcdef;     10; 0; 10.5; 20;  0; abcd…@0.25,8.6/4;       SHORTENED
          abc def;     0; 0; 10.5; 20;  0; abc…@1.25,8.6/4;        SHORTENED
          abcdeh;      2; 0; 6.5;  20;  0; abcdeh@0.25,9.3/2;      WHOLE
          abc;        10; 0; 100;  2;   0; …@2,0/4;             SHORTENED
          """)
  void placesText(
      String text, float size, int q, float w, float h, float border, String runs, Layout.Fit fit) {
    Layout layout = SingleLine.of(text, style(size, q), new Box(w, h, border));
    assertThat(runs(layout)).isEqualTo(runs);
    assertThat(layout.fit()).isEqualTo(fit);
    assertThat(layout.size()).isEqualTo(layout.runs().get(0).size());
  }

  @Test
  void spacingCountsTowardsTheWidth() {
    // (1.5 + 2 × 0.1 + 0.3) × 0.5 em
    Spacing spacing = new Spacing(0.1f, 0.3f, 0.5f, 0);
    Layout layout = SingleLine.of("a b", style(10, 2, spacing), new Box(100, 20, 0));
    assertThat(runs(layout)).isEqualTo("a b@88,6.5/10");
    assertThat(layout.spacing()).isEqualTo(spacing);
    assertThat(
            runs(
                SingleLine.of(
                    "ff", style(60, 0, new Spacing(0, 0, 0.5f, 0)), new Box(18.5f, 90, 0))))
        .isEqualTo("ff@1.75,34.5/30");
  }

  @ParameterizedTest
  @ValueSource(strings = {"\r\n", "\r", "\n", "\t", "\u0085", "\u2028", "\u2029"})
  void aBreakIsASpace(String separator) {
    assertThat(texts(SingleLine.of("a" + separator + "b \n", style(10, 0), new Box(100, 20, 0))))
        .containsExactly("a b");
  }

  @Test
  void anEllipsisPartsNoLetterFromItsMark() {
    assertThat(texts(SingleLine.of("e\u0301".repeat(9), style(10, 0), new Box(6.5f, 20, 0))))
        .containsExactly("e\u0301e\u0301…");
  }

  @Test
  void saysWhichFontsItTookAndWhatIsMissing() {
    Box box = new Box(100, 20, 0);
    assertThat(SingleLine.of("Ł", style(10, 0), box).substitutes()).containsExactly("Other");
    assertThat(SingleLine.of("a?", style(10, 0), box).missing()).isEqualTo((int) '?');
    assertThat(SingleLine.of("a?", style(10, 0), box).runs()).isEmpty();
    assertThat(SingleLine.of(" ", style(10, 0), box)).isSameInstanceAs(Layout.EMPTY);
  }

  @ParameterizedTest
  @CsvSource({"שלום a, true", "a שלום, false", "Жук, false", "12 (مرحبا), true", "12, false"})
  void theFirstStrongLetterSetsTheDirection(String text, boolean rightToLeft) {
    assertThat(SingleLine.of(text, style(10, 0), new Box(100, 20, 0)).runs().get(0).line())
        .isEqualTo(new Blocks.Line(text, rightToLeft));
  }

  @Test
  void whatTheBoxCouldNeverHoldIsNotMeasured() {
    Box box = new Box(10, 10, 0);
    String marks = "a" + "\u0301".repeat(163);
    assertThat(SingleLine.of(marks, style(10, 0), box).fit()).isEqualTo(Layout.Fit.WHOLE);
    assertThat(SingleLine.of(marks + "?", style(10, 0), box).fit()).isEqualTo(Layout.Fit.SHORTENED);
    assertThat(MultiLine.of(marks + "?", style(10, 0), box).fit()).isEqualTo(Layout.Fit.SHORTENED);
    assertThat(Comb.of(marks.repeat(7) + "?", 9, style(10, 0), box).fit())
        .isEqualTo(Layout.Fit.SHORTENED);
    assertThat(Lines.bounded("a" + "😀".repeat(99), box)).endsWith("😀");
  }
}

package io.github.pdfdocencoding.pdfbox.appearance;

import static com.google.common.truth.Truth.assertThat;
import static io.github.pdfdocencoding.pdfbox.appearance.Blocks.runs;
import static io.github.pdfdocencoding.pdfbox.appearance.Blocks.style;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CombTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      textBlock =
          """
          # text; size; Q; width of 4 cells; height; border; result; fit
          ab;      10; 0; 80; 20; 0; a@7.5,6.5/10|b@27.5,6.5/10;    WHOLE
          ab;      10; 1; 80; 20; 0; a@27.5,6.5/10|b@47.5,6.5/10;   WHOLE
          ab;      10; 2; 80; 20; 0; a@47.5,6.5/10|b@67.5,6.5/10;   WHOLE
          e\u0301b; 0; 0; 80; 20; 0; e\u0301@6,4.4/16|b@26,4.4/16;  WHOLE
          אב;      10; 0; 80; 20; 0; ב@7.5,6.5/10|א@27.5,6.5/10;    WHOLE
          aW;      10; 0; 32; 20; 0; a@2,7.2/8|W@8,7.2/8;           SHRUNK
          ag;      10; 0; 80; 5;  0; a@8.75,1.25/5|g@28.75,1.25/5;  SHRUNK
          # A glyph in an end cell keeps off the border.
          W;       10; 0; 40; 20; 2; W@2.25,7.2/8;                  SHRUNK
          W;       10; 2; 40; 20; 2; W@29.75,7.2/8;                 SHRUNK
          f;       10; 0; 28; 20; 0; f@1.25,6.5/10;                 WHOLE
          f;       10; 2; 28; 20; 0; f@21.75,6.5/10;                WHOLE
          W;       10; 0; 16; 20; 0; W@0.25,8.6/4;                  SHRUNK
          # What the cells cannot hold is a plain line.
          abcde;   10; 0; 80; 20; 0; abcde@2,6.5/10;                WHOLE
          W;       10; 0; 15; 20; 0; W@2,6.5/10;                    WHOLE
          """)
  void placesText(
      String text, float size, int q, float w, float h, float border, String runs, Layout.Fit fit) {
    Layout layout = Comb.of(text, 4, style(size, q), new Box(w, h, border));
    assertThat(runs(layout)).isEqualTo(runs);
    assertThat(layout.fit()).isEqualTo(fit);
  }

  @Test
  void theCellsDoTheSpacing() {
    Layout layout = Comb.of("ab", 2, style(10, 0, new Spacing(1, 1, 2, 0)), new Box(80, 20, 0));
    assertThat(layout.spacing()).isEqualTo(Spacing.NORMAL);
    assertThat(layout.runs()).hasSize(2);
  }

  @Test
  void drawsNothingOfABlankOrOfTextThatNoFontHas() {
    assertThat(Comb.of(" ", 2, style(10, 0), new Box(80, 20, 0)).runs()).isEmpty();
    assertThat(Comb.of("?", 2, style(10, 0), new Box(80, 20, 0)).missing()).isEqualTo((int) '?');
  }
}

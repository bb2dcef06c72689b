package io.github.pdfdocencoding.pdfbox.appearance;

import static com.google.common.truth.Truth.assertThat;
import static io.github.pdfdocencoding.pdfbox.appearance.Blocks.runs;
import static io.github.pdfdocencoding.pdfbox.appearance.Blocks.style;
import static io.github.pdfdocencoding.pdfbox.appearance.Blocks.texts;

import io.github.pdfdocencoding.pdfbox.cos.Rect;
import java.util.BitSet;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ListRowsTest {
  /** Holds three rows of 10 points. */
  private static final Box BOX = new Box(50, 37, 1);

  private static Layout list(String labels, Box box, int... chosen) {
    BitSet rows = new BitSet();
    IntStream.of(chosen).forEach(rows::set);
    String[] all = labels.split(" ", -1);
    return ListRows.of(all.length, row -> all[row], rows, style(10, 0), box);
  }

  @Test
  void placesRowsFromTheTopAndHighlightsTheChosen() {
    Layout layout = list("a Ł", BOX, 1);
    assertThat(runs(layout)).isEqualTo("a@2,26.75/10|Ł@2,15.25/10");
    assertThat(layout.highlights()).containsExactly(new Rect(1, 13, 49, 24.5f));
    assertThat(layout.substitutes()).containsExactly("Other");
    assertThat(layout.fit()).isEqualTo(Layout.Fit.WHOLE);
  }

  @ParameterizedTest
  @CsvSource({"0, 0, 012", "2, 0, 012", "3, 1, 123", "8, 6, 678"})
  void scrollsNoFurtherThanItMust(int chosen, int top, String rows) {
    Layout layout = list("0 1 2 3 4 5 6 7 8", BOX, chosen);
    assertThat(layout.topRow()).isEqualTo(top);
    assertThat(String.join("", texts(layout))).isEqualTo(rows);
  }

  @Test
  void withNoChoiceItShowsTheTop() {
    assertThat(texts(list("0 1 2 3", BOX))).containsExactly("0", "1", "2");
  }

  @Test
  void choicesThatAreFarApartShrinkItAndThenShortenIt() {
    Layout shrunk = list("0 1 2 3 4 5 6 7 8", BOX, 1, 5);
    assertThat(String.join("", texts(shrunk))).isEqualTo("12345");
    assertThat(shrunk.fit()).isEqualTo(Layout.Fit.SHRUNK);
    Layout cut = list("0 1 2 3 4 5 6 7 8 9", BOX, 1, 9);
    assertThat(String.join("", texts(cut))).isEqualTo("123456...");
    assertThat(cut.fit()).isEqualTo(Layout.Fit.SHORTENED);
  }

  @Test
  void eachRowFitsItsWidthAndOnlyTheChosenAreReported() {
    String labels = "a " + "b".repeat(19) + " " + "c".repeat(30);
    assertThat(list(labels, BOX, 0).fit()).isEqualTo(Layout.Fit.WHOLE);
    assertThat(list(labels, BOX, 1).fit()).isEqualTo(Layout.Fit.SHRUNK);
    assertThat(list(labels, BOX, 1).size()).isEqualTo(5);
    assertThat(list(labels, BOX, 2).fit()).isEqualTo(Layout.Fit.SHORTENED);
    assertThat(list("a ?", BOX, 0).missing()).isEqualTo((int) '?');
    assertThat(list(" a", BOX, 0).fit()).isEqualTo(Layout.Fit.WHOLE);
  }

  @Test
  void aLowListShowsItsOneChoice() {
    assertThat(runs(list("a b", new Box(50, 4, 0), 1))).isEqualTo("b@2,0.8/4");
  }
}

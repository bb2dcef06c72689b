package io.github.pdfdocencoding.pdfbox;

import static com.google.common.truth.Truth.assertThat;
import static io.github.pdfdocencoding.forms.Data.text;
import static io.github.pdfdocencoding.pdfbox.Forms.fill;
import static io.github.pdfdocencoding.pdfbox.Forms.formWith;
import static java.util.stream.Collectors.joining;

import io.github.pdfdocencoding.pdfbox.cos.Cos;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Rendered pixels of a widget from 0, 0 to 60, 20. */
class BordersTest {
  private static final String COLOURS = "/MK<</BC[1 0 0]/BG[0 0 1]>>";

  private static Page render(String entries, String value) throws IOException {
    try (PDDocument document = formWith("<</T(a)/Rect[0 0 60 20]" + entries + ">>")) {
      document.getPage(0).getCOSObject().setItem(COSName.MEDIA_BOX, Cos.array(0, 0, 62, 22));
      fill(document, text("a", value));
      return Page.of(document);
    }
  }

  /** A letter for each point from one edge inwards: red, blue, white, navy, grey, light grey. */
  private static String walk(Page page, double x, double y, int dx, int dy) {
    Map<String, String> letters =
        Map.of(
            "FF0000", "r", "0000FF", "b", "FFFFFF", "w", "000080", "n", "808080", "g", "BFBFBF",
            "l");
    return IntStream.range(0, 5)
        .mapToObj(i -> letters.getOrDefault(page.at(x + i * dx, y + i * dy), "?"))
        .collect(joining());
  }

  @ParameterizedTest
  @CsvSource({
    // From the left, the top, the right and the bottom.
    "'', rbbbb rbbbb rbbbb rbbbb",
    "/BS<</W 2>>, rrbbb rrbbb rrbbb rrbbb",
    "/BS<</W 0>>, bbbbb bbbbb bbbbb bbbbb",
    "/Border[0 0 3], rrrbb rrrbb rrrbb rrrbb",
    "/Border[0 0], rbbbb rbbbb rbbbb rbbbb",
    "/Border[0 0 3]/BS<<>>, rbbbb rbbbb rbbbb rbbbb",
    "/BS<</S/U/W 2>>, bbbbb bbbbb bbbbb rrbbb",
    "/BS<</S/B/W 2>>, rrwwb rrwwb rrnnb rrnnb",
    "/BS<</S/I/W 2>>, rrggb rrggb rrllb rrllb"
  })
  void drawsEachStyle(String border, String sides) throws IOException {
    Page page = render("/FT/Tx" + COLOURS + border, " ");
    for (int along : new int[] {5, 14}) {
      assertThat(
              String.join(
                  " ",
                  walk(page, 0.5, along + 0.5, 1, 0),
                  walk(page, 4 * along - 1, 19.5, 0, -1),
                  walk(page, 59.5, along + 0.5, -1, 0),
                  walk(page, 4 * along - 1, 0.5, 0, 1)))
          .isEqualTo(sides);
    }
  }

  @ParameterizedTest
  @CsvSource({
    "/BS<</S/D>>, rrrbb",
    "/BS<</S/D/D[2 1]>>, rrbrr",
    "/BS<</S/D/D[0 0]>>, rrrbb",
    "/BS<</S/D/D[2 -1]>>, rrrbb",
    "/Border[0 0 1[1]], rbrbr",
    "/Border[0 0 1[]], rrrrr"
  })
  void dashes(String border, String pattern) throws IOException {
    assertThat(walk(render("/FT/Tx" + COLOURS + border, " "), 7, 0.5, 1, 0)).isEqualTo(pattern);
  }

  @Test
  void aCombHasALineBetweenItsCells() throws IOException {
    Page page = render("/FT/Tx/Ff 16777216/MaxLen 3" + COLOURS, " ");
    assertThat(walk(page, 18, 10, 1, 0) + walk(page, 38, 10, 1, 0)).isEqualTo("bbrbbbbrbb");
  }

  @Test
  void aBackgroundNeedsNoBorder() throws IOException {
    assertThat(walk(render("/FT/Tx/MK<</BG[0 0 1]>>", " "), 0.5, 10, 1, 0)).isEqualTo("bbbbb");
  }

  @Test
  void aRadioButtonIsRound() throws IOException {
    Page page = render("/FT/Btn/Ff 32768/Opt[(x)]/DA(1 g)/BS<</W 2>>" + COLOURS, "x");
    for (int[] way :
        new int[][] {{1, 0}, {0, 1}, {-1, 0}, {0, -1}, {1, 1}, {-1, 1}, {1, -1}, {-1, -1}}) {
      double step = 1 / Math.hypot(way[0], way[1]);
      List<String> colours =
          IntStream.of(4, 5, 7, 9)
              .mapToObj(
                  r -> page.at(30 + r * step * way[0] * 1.005, 10 + r * step * way[1] * 1.005))
              .toList();
      assertThat(colours).containsExactly("FFFFFF", "0000FF", "0000FF", "FF0000").inOrder();
    }
    assertThat(page.at(21, 1)).isEqualTo("FFFFFF");
  }

  @ParameterizedTest
  @CsvSource({"4, 60", "8, 89", "u, 128", "n, 144", "H, 72", "l, 98", "'', 60"})
  void theCaptionPicksTheMark(String caption, double area) throws IOException {
    Page page = render("/FT/Btn/MK<</CA(" + caption + ")>>", "Yes");
    assertThat(page.ink(22, 2, 38, 18)).isWithin(4).of(area);
    assertThat(page.ink(0, 0, 60, 20)).isEqualTo(page.ink(22, 2, 38, 18));
  }

  @ParameterizedTest
  @CsvSource({"0, 0, 0, 15, 20", "90, 20, 0, 40, 12", "180, 45, 0, 60, 20", "-90, 20, 8, 40, 20"})
  void textStartsWhereTheRotationSays(int degrees, int left, int bottom, int right, int top)
      throws IOException {
    Page page = render("/FT/Tx/DA(/Helv 10 Tf)/MK<</R " + degrees + ">>", "H");
    assertThat(page.ink(left, bottom, right, top)).isGreaterThan(10);
    assertThat(page.ink(0, 0, 60, 20)).isEqualTo(page.ink(left, bottom, right, top));
  }
}

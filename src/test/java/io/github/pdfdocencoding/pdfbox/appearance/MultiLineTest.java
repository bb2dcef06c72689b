package io.github.pdfdocencoding.pdfbox.appearance;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static io.github.pdfdocencoding.pdfbox.appearance.Blocks.runs;
import static io.github.pdfdocencoding.pdfbox.appearance.Blocks.style;
import static io.github.pdfdocencoding.pdfbox.appearance.Blocks.texts;
import static java.util.stream.Collectors.joining;

import io.github.pdfdocencoding.pdfbox.font.TextLine;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MultiLineTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      textBlock =
          """
          # text, with ¶ for a break; size; Q; width; height; border; result
          ab¶c;        10; 0; 100; 50;   0; ab@2,40/10|c@2,28.5/10
          ab¶¶c¶¶;     10; 2; 100; 50;   1; ab@88,39/10|@98,27.5/10|c@93,16/10
          ab cd ef;    10; 1; 29;  50;   0; ab cd@2,40/10|ef@9.5,28.5/10
          ab;           0; 0; 100; 50;   0; ab@2,38.2/12
          # One line high, it sits where a single line would.
          ag;          10; 0; 100; 12;   0; ag@2,2.5/10
          # It moves up before it shrinks.
          a¶g;         10; 0; 100; 21.5; 0; a@2,13.75/10|g@2,2.25/10
          # Tall marks push the lines apart.
          g¶É;         10; 0; 100; 50;   0; g@2,40/10|É@2,25.5/10
          É¶a;         10; 0; 100; 50;   0; É@2,37.25/10|a@2,25.75/10
          """)
  void placesText(String text, float size, int q, float w, float h, float border, String runs) {
    Layout layout = MultiLine.of(text.replace("¶", "\r\n"), style(size, q), new Box(w, h, border));
    assertThat(runs(layout)).isEqualTo(runs);
    assertThat(layout.fit()).isEqualTo(Layout.Fit.WHOLE);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      textBlock =
          """
          # Five characters fit in a line.
          abcde;          abcde
          ab cd e;        ab cd|e
          abc de;         abc|de
          abcde   gh;     abcde|gh
          well-known;     well-|known
          a bcdeghijklm n; a bcd|eghij|klm n
          a\u00A0b c\u00A0d;    a\u00A0b|c\u00A0d
          東京都の地図。;     東京都の地|図。
          """)
  void breaksWhereTheLanguageAllows(String text, String lines) {
    String result = String.join("|", texts(MultiLine.of(text, style(10, 0), new Box(29, 99, 0))));
    assertThat(result).isEqualTo(lines);
  }

  @Test
  void thaiBreaksBetweenWords() {
    assertThat(texts(MultiLine.of("สวัสดีครับ", style(10, 0), new Box(44, 99, 0))))
        .containsExactly("สวัสดี", "ครับ")
        .inOrder();
  }

  @Test
  void theLeadingOfTheFormHolds() {
    TextStyle style = style(10, 0, new Spacing(0, 0, 1, 0.8f));
    assertThat(runs(MultiLine.of("g\nÉ", style, new Box(100, 50, 0))))
        .isEqualTo("g@2,40/10|É@2,32/10");
  }

  @Test
  void shrinksNoMoreThanItMust() {
    // Three lines take 0.7 + 2 × 1.15 em.
    Layout layout = MultiLine.of("a\nb\nc", style(10, 0), new Box(100, 21.5f, 0));
    assertThat(layout.fit()).isEqualTo(Layout.Fit.SHRUNK);
    assertThat(layout.size()).isWithin(0.051f).of(6.95f);
    assertThat(MultiLine.of("a\nb\nc", style(0, 0), new Box(100, 21.5f, 0)).fit())
        .isEqualTo(Layout.Fit.WHOLE);
  }

  @Test
  void endsTheLastLineThatFitsWithAnEllipsis() {
    Layout layout = MultiLine.of("ab cd eh ij kl mn op", style(10, 0), new Box(14, 9, 0));
    assertThat(runs(layout)).isEqualTo("ab cd@2,4.85/4|eh ij…@1,0.25/4");
    assertThat(layout.fit()).isEqualTo(Layout.Fit.SHORTENED);
    assertThat(texts(MultiLine.of("a\nb\nc\nd\ne\nh", style(10, 0), new Box(99, 13, 0))))
        .containsExactly("a", "b", "c…")
        .inOrder();
  }

  @Test
  void eachParagraphHasItsOwnDirection() {
    Layout layout = MultiLine.of("שלום abc\nabc", style(10, 0), new Box(29, 99, 0));
    assertThat(layout.runs().stream().map(r -> ((Blocks.Line) r.line()).rightToLeft()).toList())
        .containsExactly(true, true, false)
        .inOrder();
  }

  @Test
  void drawsNothingOfABlankOrOfTextThatNoFontHas() {
    Box box = new Box(100, 20, 0);
    assertThat(MultiLine.of("\n", style(10, 0), box)).isSameInstanceAs(Layout.EMPTY);
    assertThat(MultiLine.of("?", style(10, 0), box).missing()).isEqualTo((int) '?');
  }

  @Test
  void allInkIsInsideAndNoTextIsLostUnlessItSaysSo() {
    Random random = new Random(9);
    for (int n = 0; n < 1500; n++) {
      String text =
          random
              .ints(1 + random.nextInt(40), 0, 11)
              .mapToObj(i -> "aagfWÉ  \n-b".substring(i, i + 1))
              .collect(joining());
      Box box = new Box(12 + random.nextInt(120), 12 + random.nextInt(50), random.nextInt(3));
      TextStyle style = style(random.nextInt(4) * 6, random.nextInt(3));
      Layout layout =
          switch (n % 3) {
            case 0 -> MultiLine.of(text, style, box);
            case 1 -> SingleLine.of(text, style, box);
            default -> Comb.of(text, 40, style, box);
          };
      for (Layout.Run run : layout.runs()) {
        TextLine line = run.line();
        float least =
            Math.min(
                Math.min(
                    run.x() - run.size() * line.left(),
                    box.width() - run.x() - run.size() * (line.width() + line.right())),
                Math.min(
                    run.y() + run.size() * line.bottom(),
                    box.height() - run.y() - run.size() * line.top()));
        assertWithMessage("%s in %s", runs(layout), box).that(least).isAtLeast(box.border());
      }
      String shown = String.join("", texts(layout)).replaceAll("\\s", "");
      if (layout.fit() == Layout.Fit.SHORTENED) {
        assertThat(shown).endsWith("…");
        assertThat(text.replaceAll("\\s", "")).startsWith(shown.replace("…", ""));
      } else {
        assertThat(shown).isEqualTo(text.replaceAll("\\s", ""));
      }
    }
  }
}

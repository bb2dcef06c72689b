package io.github.pdfdocencoding.pdfbox.font;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertTimeoutPreemptively;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.List;
import org.apache.pdfbox.cos.COSDictionary;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FontChoiceTest {
  private final Typeface helvetica = Specimen.standard("Helv", Specimen.bare());

  @Test
  void latinStaysInTheStandardFont() {
    Shaper shaper = helvetica.shaperFor("Zoë’s 5 €\n\tok");
    assertThat(shaper.missing()).isEqualTo(-1);
    assertThat(shaper.substitutes()).isEmpty();
    assertThat(shaper.ellipsis()).isEqualTo("…");
    TextLine line = shaper.shape("5 €", false);
    assertThat(line.width()).isWithin(1e-6f).of(0.556f + 0.278f + 0.556f);
    assertThat(List.of(line.glyphs(), line.spaces())).containsExactly(3, 1).inOrder();
  }

  @Test
  void aNameHasOneFontAndALongTextKeepsItsOwn() throws IOException {
    Specimen name = new Specimen().add(helvetica, "Łukasz Kowalski 3");
    assertThat(name.fonts.size()).isEqualTo(1);
    assertThat(name.text()).isEqualTo("Łukasz Kowalski 3");
    assertThat(name.pdf().length).isLessThan(5000);
    assertThat(new Specimen().add(helvetica, "He went by train to Łódź").content())
        .contains("(He went by train to )");
    // A comb shapes one character at a time.
    assertThat(((Line) helvetica.shaperFor("Łukasz").shape("u", false)).glyph(0).font.name)
        .isEqualTo("LiberationSans");
  }

  @Test
  void invisibleCharactersAndLooseAccentsNeedNoOtherFont() {
    assertThat(
            new Specimen()
                .add(helvetica, "\ufeffJose\u0301\u202fa\u200bb\u00adc\u0007\ufe0f")
                .content())
        .isEqualTo(new Specimen().add(helvetica, "José abc").content());
  }

  @Test
  void namesTheFirstCharacterThatNoFontHas() {
    assertThat(helvetica.shaperFor("Łx 𠮷東").missing()).isEqualTo(0x20BB7);
    assertThat(helvetica.shaperFor("a\ud800").missing()).isEqualTo(0xD800);
  }

  @Test
  void rightToLeftTextIsReorderedAndMirrored() {
    Line line = (Line) Specimen.shape(helvetica, "אב (12)");
    StringBuilder shown = new StringBuilder();
    for (int i = 0; i < line.glyphs(); i++) {
      Glyph glyph = line.glyph(i);
      shown.appendCodePoint(glyph.font instanceof ResidentFont ? glyph.bytes[0] : glyph.codePoint);
    }
    assertThat(shown.toString()).isEqualTo("(12) בא");
  }

  @Test
  void aTakenResourceNameIsLeftAlone() {
    Specimen specimen = new Specimen();
    COSDictionary taken = new COSDictionary();
    specimen.fonts.setItem("Fill1", taken);
    assertThat(specimen.add(helvetica, "Иван").content()).contains("/Fill2 100 Tf");
    assertThat(specimen.fonts.getDictionaryObject("Fill1")).isSameInstanceAs(taken);
  }

  @Test
  void threadsGetTheSameBytesWhateverWasDrawnBefore() throws IOException {
    byte[] expected = new Specimen().add(helvetica, "Иван Петров").pdf();
    java.util.stream.IntStream.range(0, 64)
        .parallel()
        .forEach(i -> {
          try {
            new Specimen().add(helvetica, "Ж" + (char) (0x430 + i)).pdf();
            assertThat(new Specimen().add(helvetica, "Иван Петров").pdf()).isEqualTo(expected);
          } catch (IOException e) {
            throw new UncheckedIOException(e);
          }
        });
  }

  @ParameterizedTest
  @ValueSource(strings = {"\u0301\u0323", "Ł ", "(א", "\u200d", "a東"})
  void longRunsEndQuickly(String unit) {
    String text = "a" + unit.repeat(50_000);
    assertTimeoutPreemptively(
        Duration.ofSeconds(20), () -> new Specimen().add(helvetica, text).pdf());
  }
}

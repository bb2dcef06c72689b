package io.github.pdfdocencoding.pdfbox.font;

import static com.google.common.truth.Truth.assertThat;

import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What Poppler and MuPDF show and extract, against HarfBuzz's own rendering. */
class ScriptsTest {
  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource({
    "NotoSansDevanagari-Regular.ttf, किताब हिन्दी क्षत्रिय कर्म",
    "NotoNaskhArabic-Regular.ttf, مرحبا لا مُحَمَّد",
    "NotoSansThai-Regular.ttf, สมชาย น้ำ ที่นี่",
    "NotoSansHebrew-Regular.ttf, שָׁלוֹם",
    "NotoSansTamil-Regular.ttf, கொழும்பு",
    "NotoSansCJK-Regular.ttc, 東京都の𠮷田"
  })
  void showsWhatHarfBuzzShowsAndExtractsAsGiven(String font, String text) throws Exception {
    Path file = Specimen.noto(font);
    Typeface typeface = Specimen.standard("Helv", FontLibrary.ofFiles(List.of(file)));
    String pdf =
        Files.write(folder.resolve("a.pdf"), new Specimen().add(typeface, text).pdf()).toString();
    Path words = Files.writeString(folder.resolve("a.txt"), text);
    Set<List<Integer>> expected =
        Specimen.darkPixels(
            Specimen.run(
                "hb-view",
                "--font-size=100",
                "-O",
                "png",
                "--text-file=" + words,
                file.toString()));

    for (byte[] png :
        List.of(
            Specimen.run("pdftoppm", "-r", "72", "-png", pdf),
            Specimen.run("mutool", "draw", "-F", "png", "-o", "-", pdf))) {
      Set<List<Integer>> shown = Specimen.darkPixels(png);
      assertThat(strays(shown, expected) + strays(expected, shown)).isEqualTo(0);
    }
    String extracted =
        new String(Specimen.run("pdftotext", "-enc", "UTF-8", pdf, "-"), StandardCharsets.UTF_8);
    assertThat(extracted).contains(text);
    assertThat(Files.size(Path.of(pdf))).isLessThan(15_000);
  }

  /** Counts the pixels with none of the other picture's within two. */
  private static long strays(Set<List<Integer>> pixels, Set<List<Integer>> other) {
    return pixels.stream()
        .filter(p ->
            java.util.stream.IntStream.range(0, 25)
                .noneMatch(
                    i -> other.contains(List.of(p.get(0) + i % 5 - 2, p.get(1) + i / 5 - 2))))
        .count();
  }

  @Test
  void boldAndItalicAreSynthesised() throws Exception {
    assertThat((double) render("HeBo", "Σοφία").size())
        .isGreaterThan(1.25 * render("Helv", "Σοφία").size());
    assertThat(Specimen.shape(Specimen.standard("HeOb", Specimen.bare()), "П").right())
        .isGreaterThan(0.04f);
  }

  @ParameterizedTest
  @CsvSource({"Helv, Łąjf", "HeBO, Щуј", "TiIt, fjord"})
  void theInkIsWhereTheLineSays(String font, String text) throws Exception {
    TextLine line = Specimen.shape(Specimen.standard(font, Specimen.bare()), text);
    Set<List<Integer>> pixels = render(font, text);
    assertThat((float) pixels.stream().mapToInt(p -> p.get(1)).max().orElseThrow())
        .isWithin(4)
        .of(100 * (line.top() - line.bottom()));
    assertThat((float) pixels.stream().mapToInt(p -> p.get(0)).max().orElseThrow())
        .isAtMost(100 * (line.left() + line.width() + line.right()) + 1);
  }

  private Set<List<Integer>> render(String font, String text) throws Exception {
    Path pdf =
        Files.write(
            folder.resolve("b.pdf"),
            new Specimen().add(Specimen.standard(font, Specimen.bare()), text).pdf());
    return Specimen.darkPixels(
        Specimen.run("mutool", "draw", "-F", "png", "-o", "-", pdf.toString()));
  }
}

package io.github.pdfdocencoding.pdfbox.font;

import static com.google.common.truth.Truth.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.font.PDTrueTypeFont;
import org.apache.pdfbox.pdmodel.font.PDType0Font;
import org.apache.pdfbox.pdmodel.font.encoding.WinAnsiEncoding;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class OwnFontTest {
  private static COSDictionary font(String syntax) throws IOException {
    return (COSDictionary)
        new org.apache.pdfbox.pdfparser.PDFStreamParser(syntax.getBytes(StandardCharsets.US_ASCII))
            .parseNextToken();
  }

  private static Typeface typeface(COSDictionary font, boolean embeddedOnly) {
    return new DocumentFonts(Specimen.bare(), embeddedOnly)
        .typeface(COSName.getPDFName("Own"), font);
  }

  @Test
  void followsDifferencesAndWidths() throws IOException {
    Typeface own =
        typeface(
            font(
                "<</Subtype/TrueType/BaseFont/Verdana/FirstChar 65/Widths[700 300 0]"
                    + "/Encoding<</BaseEncoding/WinAnsiEncoding/Differences[66/Lslash]>>/FontDescriptor<</Ascent 9000/Descent 210>>>>"),
            false);
    assertThat(new Specimen().add(own, "ŁA").content()).contains("/Own 100 Tf\n(BA)Tj");
    assertThat(Specimen.shape(own, "ŁA").width()).isEqualTo(1f);
    assertThat(own.shaperFor("C").substitutes()).containsExactly("LiberationSans");
    assertThat(List.of(own.ascent(), own.descent())).containsExactly(0.8f, -0.21f).inOrder();
  }

  @Test
  void aStandardFontAlsoHasWhatItsEncodingLacks() throws IOException {
    COSDictionary times = font("<</Subtype/Type1/BaseFont/Times-Roman>>");
    assertThat(new Specimen().add(typeface(times, false), "it’s").content()).contains("(it's)");
    assertThat(typeface(times, false).shaperFor("José").substitutes()).isEmpty();
    assertThat(typeface(times, true).shaperFor("a").substitutes())
        .containsExactly("LiberationSans");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "<<>>",
        "<</Subtype/Type0/BaseFont/X/Encoding/Identity-H>>",
        "<</Subtype/TrueType/BaseFont/X>>"
      })
  void helveticaStandsInForABrokenFont(String syntax) throws IOException {
    assertThat(typeface(font(syntax), false).shaperFor("a").substitutes())
        .containsExactly("Helvetica");
  }

  @ParameterizedTest
  @CsvSource({"UniJIS-UTF16-H, 6771", "90ms-RKSJ-H, 938C", "Identity-H, 0C66"})
  void encodesForPredefinedCMaps(String cmap, String code) throws IOException {
    Line line =
        (Line)
            Specimen.shape(
                typeface(
                    font(
                        "<</Subtype/Type0/BaseFont/HeiseiMin-W3/Encoding/"
                            + cmap
                            + "/DescendantFonts[<</CIDSystemInfo<</Ordering(Japan1)>>/W[3173[500 900]]>>]>>"),
                    false),
                "東");
    assertThat(line.glyph(0).bytes).isEqualTo(java.util.HexFormat.of().parseHex(code));
    assertThat(line.width()).isEqualTo(0.9f);
  }

  @Test
  void aSubsetWithNoTagDrawsOnlyWhatItHas() throws IOException {
    try (PDDocument document = new PDDocument()) {
      PDType0Font subset =
          PDType0Font.load(document, new ByteArrayInputStream(Specimen.liberationSans()));
      "Иван".codePoints().forEach(subset::addToSubset);
      subset.subset();
      subset.getCOSObject().setName(COSName.BASE_FONT, "Corporate");
      Typeface own = typeface(subset.getCOSObject(), true);
      assertThat(own.shaperFor("нива").substitutes()).containsExactly("LiberationSans");
      Specimen specimen = new Specimen().add(own, "Ива");
      assertThat(specimen.fonts.keySet()).containsExactly(COSName.getPDFName("Own"));
      assertThat(specimen.text()).isEqualTo("Ива");
    }
  }

  @Test
  void aWholeProgramServesBeyondItsEncoding() throws IOException {
    try (PDDocument document = new PDDocument()) {
      Typeface own =
          typeface(
              PDTrueTypeFont.load(
                      document,
                      new ByteArrayInputStream(Specimen.liberationSans()),
                      WinAnsiEncoding.INSTANCE)
                  .getCOSObject(),
              true);
      assertThat(new Specimen().add(own, "Anna").content()).contains("/Own 100 Tf\n(Anna)");
      assertThat(own.shaperFor("Иван").substitutes()).isEmpty();
      assertThat(new Specimen().add(own, "Иван").text()).isEqualTo("Иван");
    }
  }
}

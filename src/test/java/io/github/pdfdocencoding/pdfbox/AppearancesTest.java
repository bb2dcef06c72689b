package io.github.pdfdocencoding.pdfbox;

import static com.google.common.truth.Truth.assertThat;
import static io.github.pdfdocencoding.forms.Data.list;
import static io.github.pdfdocencoding.forms.Data.text;
import static io.github.pdfdocencoding.pdfbox.Forms.acroForm;
import static io.github.pdfdocencoding.pdfbox.Forms.drawn;
import static io.github.pdfdocencoding.pdfbox.Forms.field;
import static io.github.pdfdocencoding.pdfbox.Forms.fill;
import static io.github.pdfdocencoding.pdfbox.Forms.formWith;
import static io.github.pdfdocencoding.pdfbox.Forms.testForm;
import static org.junit.jupiter.api.Assertions.assertThrows;

import io.github.pdfdocencoding.forms.Data;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSStream;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class AppearancesTest {
  @ParameterizedTest
  @ValueSource(strings = {"€12 — “net” •", "þÿab", "Пловдив office", "Łódź αβγ"})
  void whatIsStoredIsDrawn(String value) throws IOException {
    try (PDDocument document = testForm()) {
      fill(document, text("preset", value));
      assertThat(drawn(document)).contains(value);
      assertThat(drawn(document)).doesNotContain("before");
      assertThat(acroForm(document).getBoolean(COSName.NEED_APPEARANCES, false)).isFalse();
    }
  }

  @Test
  void aFallbackIsEmbeddedOnlyWhenNeededAndOnlyOnce() throws IOException {
    try (PDDocument document = testForm()) {
      assertThat(fill(document, text("name", "e\u0301\t€\u00A0\u200B")).rows().get(0).notes())
          .isEmpty();
      assertThat(Forms.save(document).length).isLessThan(20_000);
      assertThat(fill(document, text("name", "Ж")).toString()).contains("LiberationSans");
      byte[] once = Forms.save(document);
      try (PDDocument again = Loader.loadPDF(once)) {
        fill(again, text("name", "Ю"), text("preset", "Я"));
        assertThat(Forms.save(again).length).isLessThan(once.length + 5_000);
        assertThat(drawn(again)).containsMatch("(?s)Ю.*Я");
      }
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"東京", "שלום"})
  void theViewerDrawsWhatWeCannot(String value) throws IOException {
    try (PDDocument document = testForm()) {
      fill(document, text("preset", "stale"));
      assertThat(fill(document, text("preset", value)).toString())
          .contains("the viewer is asked to draw it");
      assertThat(Forms.values(document)).containsEntry("preset", List.of(value));
      assertThat(field(document, "preset").dictionary.containsKey(COSName.AP)).isFalse();
      assertThat(acroForm(document).getBoolean(COSName.NEED_APPEARANCES, false)).isTrue();
    }
  }

  @Test
  void aFontThatCannotBeReadStopsTheImport() throws IOException {
    try (PDDocument document = testForm()) {
      FormImporter importer = FormImporter.create().withFonts(Path.of("absent.ttf"));
      assertThat(
              assertThrows(
                  IOException.class,
                  () -> importer.fill(document, Data.of(text("zip", "1"), text("name", "Ж")))))
          .hasMessageThat()
          .contains("cannot embed the font absent.ttf");
      assertThat(Forms.values(document)).containsEntry("zip", List.of());
    }
  }

  @Test
  void drawsLabelsLinesAndMaskedPasswords() throws IOException {
    String fields =
        "<</T(c)/FT/Ch/Ff 131072/Opt[[(x)<EFBBBFD096>]]>> <</T(p)/FT/Tx/Ff 8192>>"
            + "<</T(m)/FT/Tx/Ff 4096/DA(/Gone 9 Tf)>> <</T(s)/FT/Tx>> <</T(u)/FT/Tx/V(undrawn)>>";
    try (PDDocument document = formWith(fields)) {
      fill(
          document,
          text("c", "x"),
          text("p", "pin"),
          text("m", "a\rb"),
          text("s", "c\r\nd"),
          text("u", "undrawn"));
      assertThat(drawn(document)).isEqualTo("Ж\n***\na\nb\nc d\nundrawn\n");
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"/DR%s", "/AP<</N<</Resources%s>>>>"})
  void aFontMayBeKeptWithItsField(String place) throws IOException {
    String resources = "<</Font<</F<</Type/Font/Subtype/Type1/BaseFont/Courier>>>>>>";
    try (PDDocument document =
        formWith("<</T(a)/FT/Tx/DA(/F 9 Tf)" + place.formatted(resources) + ">>")) {
      assertThat(fill(document, text("a", "x")).rows().get(0).notes()).isEmpty();
      assertThat(appearance(document, "a").getCOSDictionary(COSName.RESOURCES).toString())
          .contains("Courier");
    }
  }

  @Test
  void aCombFitsEachCharacterToItsCell() throws IOException {
    try (PDDocument document = formWith("<</T(c)/FT/Tx/Ff 16777216/MaxLen 25>>")) {
      fill(document, text("c", "WW"));
      assertThat(appearance(document, "c").toTextString()).contains(" 10 Tf");
    }
  }

  @Test
  void aCharacterWithNoWidthCountsAsMissing() throws IOException {
    try (PDDocument document = formWith("<</T(a)/FT/Tx/DA(/F 9 Tf)>>")) {
      String font =
          "/Type/Font/Subtype/Type1/BaseFont/Courier/FirstChar 65/LastChar 66/Widths[600 0]";
      acroForm(document)
          .setItem(COSName.DR, (COSDictionary) Forms.parse("<</Font<</F<<" + font + ">>>>>>"));
      assertThat(fill(document, text("a", "A")).rows().get(0).notes()).isEmpty();
      assertThat(fill(document, text("a", "B")).toString()).contains("LiberationSans");
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        "/Q 1",
        "/Ff 4096",
        "/Ff 16777216/MaxLen 9",
        "/DA(/F 0 Tf)",
        "/DA(/F 8 Tf)",
        "/DA(/F 9 Tf 1 0 0 rg)",
        "/MK<</BC[1]>>",
        "/MK<</BC[0]/R 90>>",
        "/BS<</W 3>>"
      })
  void aFieldLooksTheSameWhateverWasDrawnBeforeIt(String difference) throws IOException {
    String plain = "/FT/Tx/DA(/F 9 Tf)/MK<</BC[0]>>";
    String fields =
        "<</T(a)%1$s>> <</T(a)%1$s>> <</T(b)%1$s%2$s>> <</T(b)%1$s%2$s>> <</T(c)%1$s%2$s>>"
            .formatted(plain, difference);
    for (String prefix : List.of("", "Ж")) {
      try (PDDocument alone = formWith(fields);
          PDDocument last = formWith(fields)) {
        fill(alone, text("c", prefix + "(é\\"));
        fill(
            last,
            text("a", prefix + ") Tj"),
            text("b", prefix + "wider"),
            text("c", prefix + "(é\\"));
        assertThat(appearance(last, "c").toTextString())
            .isEqualTo(appearance(alone, "c").toTextString());
        for (COSName key : List.of(COSName.BBOX, COSName.MATRIX, COSName.LENGTH)) {
          assertThat(String.valueOf(appearance(last, "c").getItem(key)))
              .isEqualTo(String.valueOf(appearance(alone, "c").getItem(key)));
        }
      }
    }
  }

  private static COSStream appearance(PDDocument document, String name) throws IOException {
    return field(document, name).dictionary.getCOSDictionary(COSName.AP).getCOSStream(COSName.N);
  }

  @Test
  void aListScrollsToItsChoice() throws IOException {
    try (PDDocument document = formWith("<</T(l)/FT/Ch/Opt[(a)(b)(c)(d)(e)(f)]>>")) {
      fill(document, list("l", "e"));
      assertThat(drawn(document)).isEqualTo("e\nf\n");
      assertThat(field(document, "l").getInt(COSName.TI, 0)).isEqualTo(4);
    }
  }

  @Test
  void clearingRemovesWhatWasDrawn() throws IOException {
    try (PDDocument document = testForm()) {
      fill(document, text("name", "Zebra"));
      fill(document, text("name", ""));
      assertThat(drawn(document)).doesNotContain("Zebra");
    }
  }
}

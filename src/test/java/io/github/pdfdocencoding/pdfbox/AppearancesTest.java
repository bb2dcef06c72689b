package io.github.pdfdocencoding.pdfbox;

import static com.google.common.truth.Truth.assertThat;
import static io.github.pdfdocencoding.forms.Data.list;
import static io.github.pdfdocencoding.forms.Data.text;
import static io.github.pdfdocencoding.pdfbox.Forms.acroForm;
import static io.github.pdfdocencoding.pdfbox.Forms.appearance;
import static io.github.pdfdocencoding.pdfbox.Forms.catalog;
import static io.github.pdfdocencoding.pdfbox.Forms.content;
import static io.github.pdfdocencoding.pdfbox.Forms.dictionary;
import static io.github.pdfdocencoding.pdfbox.Forms.drawn;
import static io.github.pdfdocencoding.pdfbox.Forms.field;
import static io.github.pdfdocencoding.pdfbox.Forms.fill;
import static io.github.pdfdocencoding.pdfbox.Forms.formWith;
import static io.github.pdfdocencoding.pdfbox.Forms.testForm;
import static io.github.pdfdocencoding.pdfbox.Forms.valuesOf;
import static io.github.pdfdocencoding.pdfbox.Forms.warnings;

import io.github.pdfdocencoding.forms.Data;
import io.github.pdfdocencoding.forms.FormData;
import io.github.pdfdocencoding.pdfbox.ImportReport.Outcome;
import io.github.pdfdocencoding.pdfbox.appearance.Palette;
import io.github.pdfdocencoding.pdfbox.cos.Cos;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class AppearancesTest {
  private static final String TEXT = "/FT/Tx/DA(/Helv 10 Tf)/Rect[0 0 100 20]";
  private static final String NEW = "/Tx BMC q 0 g BT 2 6.41 Td /F 10 Tf (new)Tj ET Q EMC";

  private static String old(String content) {
    return old(content, "/BBox[0 0 100 20]");
  }

  private static String old(String content, String entries) {
    return "/AP<</N<<" + entries + "/Data(" + content + ")>>>>";
  }

  @ParameterizedTest
  @ValueSource(strings = {"€12 — “net” •", "þÿab", "Пловдив office", "Łódź αβγ", "(é\\) Tj"})
  void whatIsStoredIsDrawn(String value) throws IOException {
    try (PDDocument document = testForm()) {
      fill(document, text("preset", value));
      assertThat(drawn(document)).contains(value);
      assertThat(drawn(document)).doesNotContain("before");
      fill(document, text("preset", ""));
      assertThat(drawn(document)).doesNotContain(value);
      assertThat(acroForm(document).getBoolean(COSName.NEED_APPEARANCES, false)).isFalse();
    }
  }

  @Test
  void drawsLabelsLinesAndMaskedPasswords() throws IOException {
    String fields =
        "<</T(c)/FT/Ch/Ff 131072/Opt[[(x)<EFBBBFD096>]]>> <</T(p)/FT/Tx/Ff 8192>>"
            + "<</T(m)/FT/Tx/Ff 4096/DA(/Gone 9 Tf)>> <</T(s)/FT/Tx>> <</T(u)/FT/Tx/V(undrawn)>>"
            + "<</T(w)/FT/Tx/Ff 0/Kids[<</Ff 8192>>]>>";
    try (PDDocument document = formWith(fields)) {
      FormData data =
          Data.of(
              text("c", "x"),
              text("p", "p😀n"),
              text("m", "a\rb"),
              text("s", "c\r\nd"),
              text("u", "undrawn"),
              text("w", "pw"));
      ImportReport report = FormImporter.create().storingPasswordFields().fill(document, data);
      assertThat(drawn(document)).isEqualTo("Ж\n***\na\nb\nc d\nundrawn\n**\n");
      assertThat(report.rows().get(0).notes().get(0)).startsWith("drawn with LiberationSans");
      assertThat(warnings(report)).contains("OTHER_FONT c");
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"/DR%s", "/AP<</N<</Resources%s>>>>"})
  void aFontMayBeKeptWithItsField(String place) throws IOException {
    String resources = "<</Font<</F<</Type/Font/Subtype/Type1/BaseFont/Courier>>>>>>";
    try (PDDocument document =
        formWith("<</T(a)/FT/Tx/DA(/F 9 Tf)" + place.formatted(resources) + ">>")) {
      assertThat(fill(document, text("a", "x")).warnings()).isEmpty();
      assertThat(Cos.at(appearance(document, "a"), COSName.RESOURCES).toString())
          .contains("Courier");
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      textBlock =
          """
          /DA(1 0 0 rg);                   q 1 0 0 rg BT 94 7.128 Td /F 8 Tf (x)Tj ET Q
          /Q 7;                            q 0 g BT 2 7.128 Td /F 8 Tf (x)Tj ET Q
          /Q 1/DA(/Helv 10 Tf 50 Tz 1 Tc); q 0 g BT 50 Tz 1 Tc 0 Tw 48.75 6.41 Td /F 10 Tf (x)Tj ET Q
          /Q 0/DA(10 Tf 2 Tw);             q 0 g BT 0 Tc 2 Tw 2 6.41 Td /F 10 Tf (x)Tj ET Q
          /Q 0/BS<</S/I/W 2>>/MK<</BC[0]>>; q 0 g BT 5 7.128 Td /F 8 Tf (x)Tj ET Q
          """)
  void theStyleComesFromTheWidgetAndThenTheForm(String entries, String text) throws IOException {
    try (PDDocument document =
        formWith("<</T(a)/FT/Tx/Rect[0 0 100 20]" + entries + ">>", "/Q 2/DA(/Helv 8 Tf)")) {
      fill(document, text("a", "x"));
      assertThat(content(document, "a")).endsWith("/Tx BMC " + text + " EMC");
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      textBlock =
          """
          # The old value; the old content; what is kept of it, or MK for the background of /MK.
          old; 1 1 2 2 re f /Tx BMC BT (old)Tj ET EMC 3 3 m 4 4 l S; 1 1 2 2 re f 3 3 m 4 4 l S
          old; /Tx<<>>BDC /A BMC (old)Tj EMC (x)Tj EMC /B BMC 0 0 m S EMC/Tx BMC (y)Tj EMC; /B BMC 0 0 m S EMC
          old; BT (Name:)Tj ET /Tx BMC (old)Tj EMC;   BT (Name:)Tj ET
          '';  BT (Name:)Tj ET /Tx BMC EMC;           BT (Name:)Tj ET
          '';  0 0 m S;                               0 0 m S
          old; /Tx BMC (old)Tj EMC;                   ''
          # What would reach the text is closed off.
          '';  2 0 0 2 0 0 cm 0 0 m S /Tx BMC EMC;    q 1 0 0 1 0 0 cm 2 0 0 2 0 0 cm 0 0 m S Q
          '';  q 3 Tr 0 0 m S Q /Tx BMC EMC;          q 3 Tr 0 0 m S Q
          '';  q 0 0 m S /Tx BMC Q EMC;               q 1 0 0 1 0 0 cm q 0 0 m S Q Q
          '';  /Tx BMC q EMC Q 0 0 m S;               q 1 0 0 1 0 0 cm q Q 0 0 m S Q
          # What may be the old value is not artwork.
          old; 0 0 m S BT (old)Tj ET;                 MK
          old; 0 0 m S;                               MK
          '';  0 0 m S (stale)Tj;                     MK
          old; /Tx BMC EMC [(1)5(d)]TJ;               MK
          old; /Tx BMC (old)Tj EMC (is o l d)Tj;      MK
          old; /Tx BMC 0 0 m S EMC;                   MK
          '';  q Q;                                   MK
          """)
  void replacesOnlyTheVariableText(String value, String content, String kept) throws IOException {
    String widget = TEXT + "/MK<</BG[0.5]>>/V(" + value + ")" + old(content);
    try (PDDocument document = formWith("<</T(a)" + widget + ">>")) {
      String frame = kept.equals("MK") ? "q 0.5 g 0 0 100 20 re f Q" : kept;
      for (String text : List.of("new", "other", "new")) {
        fill(document, text("a", text));
      }
      assertThat(content(document, "a")).isEqualTo((frame + " " + NEW).strip());
    }
  }

  @Test
  void keepsOnlyTheResourcesOfTheArtwork() throws IOException {
    String form = "<</BBox[0 0 9 9]/Data(%s)>>";
    String resources =
        "/BBox[0 0 100 20]/Resources<</XObject<</Logo<</Data(image)>>/Art%s/Old%s>>/ExtGState<</G<<>>>>/ColorSpace<</DefaultRGB/X>>/Font<</L<<>>>>>>"
            .formatted(form.formatted("0 0 m S"), form.formatted("(secret)Tj"));
    String content = "/Logo Do /Art Do /L 1 Tf /Tx BMC /Old Do EMC";
    try (PDDocument document =
        formWith("<</T(a)/V(secret)" + TEXT + old(content, resources) + ">>")) {
      COSBase before = appearance(document, "a");
      fill(document, text("a", "secret"));
      assertThat(appearance(document, "a")).isSameInstanceAs(before);
      fill(document, text("a", "new"));
      COSDictionary kept = (COSDictionary) Cos.at(appearance(document, "a"), COSName.RESOURCES);
      assertThat(kept.keySet()).containsExactly(COSName.XOBJECT, COSName.FONT, COSName.COLORSPACE);
      assertThat(kept.getCOSDictionary(COSName.XOBJECT).size()).isEqualTo(2);
      assertThat(kept.getCOSDictionary(COSName.FONT).size()).isEqualTo(2);
      assertThat(Forms.everything(Forms.save(document))).doesNotContain("secret");
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "/BBox[10 10 60 20]",
        "/BBox[0 0 20 100]/Matrix[0 1 -1 0 0 0]",
        "/BBox[0 0 100 20]/Matrix[-1 0 0 -1 5 5]"
      })
  void artworkStaysWhereItWas(String entries) throws IOException {
    for (String rotation : List.of("", "/MK<</R 270>>")) {
      String widget = TEXT + rotation + old("12 12 6 5 re f /Tx BMC EMC", entries);
      try (PDDocument document = formWith("<</T(a)" + widget + ">>")) {
        Page before = Page.of(document, 0, 1);
        fill(document, text("a", " "));
        assertThat(before.ink(0, 0, 100, 20)).isAtLeast(30);
        assertThat(Page.of(document, 0, 1).difference(before)).isEqualTo(0);
      }
    }
  }

  @Test
  void aFieldMayBeRotatedOnlyByItsOldAppearance() throws IOException {
    String widget = TEXT + old("/Tx BMC EMC", "/BBox[0 0 20 100]/Matrix[0 1 -1 0 0 0]");
    try (PDDocument document = formWith("<</T(a)" + widget + ">>")) {
      fill(document, text("a", "x"));
      assertThat(Cos.numbers(Cos.at(appearance(document, "a"), COSName.MATRIX)))
          .isEqualTo(new float[] {0, 1, -1, 0, 100, 0});
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      quoteCharacter = '`',
      textBlock =
          """
          # The field; what its appearance draws; whether that stays when the value does.
          /V(a b);                     (a)Tj (b)';                       true
          /V(a b);                     (a c)Tj;                          false
          /V(a b);                     ``;                               false
          /V();                        (stale)Tj;                        false
          /V();                        0 0 m S;                          true
          /V(a);                       (Name)Tj /Tx BMC (a)Tj EMC;       true
          /V(\\240);                   (\\200)Tj;                        true
          /V(\\240);                   /D 1 Tf (\\240)Tj;                true
          /V(AB);                      /U 1 Tf <00010002>Tj;             true
          /V(AB);                      /U 1 Tf <00010003>Tj;             false
          /V(AB);                      /S<</ActualText(AB)>>BDC /T<</ActualText(x)>>BDC EMC (y)Tj EMC; true
          /V(AB);                      /S<</ActualText(A)>>BDC EMC (B)Tj; true
          /V<FEFF05D005D1>;            /S<</ActualText<FEFF05D105D0>>>BDC EMC; true
          /V(ab);                      (ba)Tj;                           false
          /V<FEFFD9C0DC01>;            /U 1 Tf <0009>Tj;                 true
          /V(a)/RV(<b>A</b>);          (A)Tj;                            true
          /V(a)/RV(<b>A</b>);          0 0 m S;                          false
          /V()/RV();                   (stale)Tj;                        false
          /V(1)/AA<</F<</JS(x())>>>>;  (one)Tj;                          true
          /V(123456789)/AA<</F<</JS(AFSpecial_Format(3))>>>>; (123-45-6789)Tj; true
          /V(123456789)/AA<</F<</JS(AFSpecial_Format(3))>>>>; (123456789)Tj;   false
          /V(n/a)/AA<</F<</JS(AFSpecial_Format(3))>>>>;       (0)Tj;     true
          /V(b)/FT/Ch/Opt[(a)(b)];     (a)Tj (b)Tj;                      false
          /V(WWWWWWWWWWWWW);           /D 10 Tf (WWWWWWWWWWWWW)Tj;       false
          /V(WWWWWWWWWWWWW);           /Tx BMC /D 10 Tf (WWWWWWWWWWWWW)Tj EMC; false
          /V(WWWWWWWWWWWWW);           /D 8.5 Tf (WWWWWWWWWWWWW)Tj;      true
          /V(W);                       /D 14 Tf (W)Tj;                   true
          /V(a)/PMD<<>>;               0 0 m S;                          true
          """)
  void anUnchangedValueIsRedrawnOnlyIfItDoesNotShow(String entries, String content, boolean stays)
      throws IOException {
    String cmap =
        "1 begincodespacerange <0000> <FFFF> endcodespacerange 1 beginbfrange <0001> <0003> <0041> endbfrange";
    String resources =
        "/BBox[0 0 100 20]/Resources<</Font<</D<</Encoding<</Differences[]>>>>/U<</Subtype/Type0/ToUnicode<</Data(%s)>>>>>>>>"
            .formatted(cmap);
    try (PDDocument document =
        formWith("<</T(a)" + TEXT + entries + old(content, resources) + ">>")) {
      COSBase before = appearance(document, "a");
      assertThat(
              FormImporter.create()
                  .fill(document, FormExporter.export(document))
                  .rows()
                  .get(0)
                  .outcome())
          .isEqualTo(Outcome.UNCHANGED);
      assertThat(before.equals(appearance(document, "a"))).isEqualTo(stays);
    }
  }

  @ParameterizedTest
  @CsvSource({
    "/V(b)/FT/Ch/Opt[(a)(b)], (a)Tj (b)Tj, true",
    "/V(b)/FT/Ch/Opt[(a)(b)], (a)Tj, false",
    "/V()/FT/Ch/Opt[(a)(b)], 0 0 m S, false",
    "/V(), (stale)Tj, false",
    "/V(WWWWWWWWWWWWW), /D 10 Tf (WWWWWWWWWWWWW)Tj, true"
  })
  void needAppearancesRedrawsOnlyWhatDoesNotShow(String entries, String content, boolean stays)
      throws IOException {
    try (PDDocument document =
        formWith("<</T(a)" + TEXT + entries + old(content) + ">>", "/NeedAppearances true")) {
      COSBase before = appearance(document, "a");
      fill(document);
      assertThat(before.equals(appearance(document, "a"))).isEqualTo(stays);
    }
  }

  @Test
  void theViewerIsAskedToDrawWhatNoFontHas() throws IOException {
    String fields =
        "<</T(a)/V(old)%s>> <</T(b)/V(old)%s>>"
            .formatted(TEXT + old("(old)Tj"), TEXT + old("0 0 m S /Tx BMC (old)Tj EMC"));
    try (PDDocument document = formWith(fields)) {
      catalog(document).removeItem(COSName.ACRO_FORM);
      ImportReport report = fill(document, text("a", Forms.NO_FONT), text("b", Forms.NO_FONT));
      assertThat(warnings(report)).containsExactly("NOT_DRAWN a", "NOT_DRAWN b");
      assertThat(report.toString()).contains("no font has U+80001; the viewer is asked to draw it");
      assertThat(valuesOf(document)).containsEntry("a", List.of(Forms.NO_FONT));
      assertThat(appearance(document, "a")).isNull();
      assertThat(content(document, "b")).isEqualTo("0 0 m S /Tx BMC EMC");
      assertThat(acroForm(document).getBoolean(COSName.NEED_APPEARANCES, false)).isTrue();
    }
  }

  @Test
  void aCombPutsACharacterInEachCell() throws IOException {
    try (PDDocument document = formWith("<</T(a)/Ff 16777216/MaxLen 2" + TEXT + ">>")) {
      fill(document, text("a", "xx"));
      assertThat(content(document, "a"))
          .contains("22.5 6.41 Td /F 10 Tf (x)Tj 50 0 Td /F 10 Tf (x)Tj");
      assertThat(Cos.at(appearance(document, "a"), COSName.SUBTYPE)).isEqualTo(COSName.FORM);
    }
  }

  @Test
  void aHiddenWidgetLosesItsOldTextThoughTheNewCannotBeDrawn() throws IOException {
    try (PDDocument document = formWith("<</T(a)/F 2/V(old)" + TEXT + old("(old)Tj") + ">>")) {
      assertThat(fill(document, text("a", Forms.NO_FONT)).warnings()).isEmpty();
      assertThat(content(document, "a")).isEqualTo("/Tx BMC EMC");
    }
  }

  @Test
  void aBarcodeKeepsItsPicture() throws IOException {
    try (PDDocument document = formWith("<</T(a)/PMD<<>>" + TEXT + old("0 0 m S") + ">>")) {
      ImportReport report = fill(document, text("a", "x"));
      assertThat(warnings(report)).containsExactly("NOT_DRAWN a");
      assertThat(report.toString()).endsWith("a barcode, whose picture is left as it was");
      assertThat(content(document, "a")).isEqualTo("0 0 m S");
      assertThat(acroForm(document).containsKey(COSName.NEED_APPEARANCES)).isFalse();
    }
  }

  @Test
  void strictRefusesOnlyWhatPeopleWouldMiss() throws IOException {
    String fields =
        "<</T(a)%1$s>> <</T(b)%1$s>> <</T(hidden)/F 2%1$s>> <</T(flat)/FT/Tx/Rect[0 0 0.1 12]>> <</T(c)%1$s>>"
            .formatted(TEXT);
    try (PDDocument document = formWith(fields)) {
      String tooLong = "x".repeat(99);
      FormData data =
          Data.of(
              text("a", tooLong),
              text("b", Forms.NO_FONT),
              text("hidden", tooLong),
              text("flat", "x"),
              text("c", "x".repeat(30)));
      ImportReport report = FormImporter.create().strict().skippingProblems().fill(document, data);
      assertThat(report.problems().stream().map(row -> row.name() + " " + row.outcome()).toList())
          .containsExactly("a NOT_SHOWN", "b NOT_SHOWN");
      assertThat(report.warnings())
          .containsExactly(
              Warning.of(Warning.Kind.SHRUNK, "c", "shrunk to 6.6 points to fit its box"));
      assertThat(valuesOf(document)).containsAtLeast("a", List.of(), "hidden", List.of(tooLong));
    }
  }

  @Test
  void needAppearancesGoesOnceEveryWidgetIsDrawn() throws IOException {
    String red = "/MK<</BG[1 0 0]%s>>";
    String fields =
        "<</T(t)%s>> <</T(b)/FT/Btn%s>> <</T(p)/FT/Btn/Ff 65536%s>> <</T(l)/FT/Ch/Opt[(row)]>> <</T(bare)/FT/Tx>> <</T(own)/FT/Btn/Ff 65536%s>> <</T(u)/FT/Tx/V<9F>>>"
            .formatted(
                TEXT + red.formatted("") + old("/Tx BMC EMC"),
                red.formatted(""),
                red.formatted("/CA(Go)"),
                old("0 0 m S"));
    try (PDDocument document = formWith(fields, "/NeedAppearances true/DA(/Helv 10 Tf)")) {
      assertThat(warnings(fill(document))).containsExactly("NOT_DRAWN u");
      assertThat(content(document, "t")).startsWith("q 1 0 0 rg");
      assertThat(Forms.text(Cos.at(appearance(document, "b"), COSName.Off)))
          .startsWith("q 1 0 0 rg");
      assertThat(content(document, "p")).containsMatch("BT 118.33 .*Go");
      assertThat(content(document, "l")).contains("(row)");
      assertThat(content(document, "own")).isEqualTo("0 0 m S");
      assertThat(appearance(document, "bare")).isNull();
      assertThat(acroForm(document).containsKey(COSName.NEED_APPEARANCES)).isTrue();
      fill(document, text("u", "mended"));
      assertThat(acroForm(document).containsKey(COSName.NEED_APPEARANCES)).isFalse();
    }
  }

  @Test
  void aListRecordsItsTopRowAndHighlightsItsChoice() throws IOException {
    try (PDDocument document =
        formWith("<</T(l)/FT/Ch/Opt[null(a)(b)(c)(d)(e)(f)]/Kids[<</TI 0/AS/X>>]>>")) {
      fill(document, list("l", "e"));
      assertThat(drawn(document)).isEqualTo("d\ne\n");
      assertThat(content(document, "l")).contains("0.6 0.757 0.855 rg 0 12.4 250 13.8 re f");
      COSDictionary widget = field(document, "l").widgets().get(0).dictionary();
      assertThat(List.of(dictionary(document, "l").getInt(COSName.TI), widget.getInt(COSName.TI)))
          .containsExactly(4, 4);
      assertThat(widget.containsKey(COSName.AS)).isFalse();
    }
  }

  @ParameterizedTest
  @CsvSource({
    "4, 0 1 1 0.5 k, true, false",
    "3, 0.5 0 0 rg, false, false",
    "1, 0.5 0 0 rg, true, false",
    "0, 0.5 0 0 rg, true, true"
  })
  void pdfAGetsOnlyColoursThatItsIntentAllows(
      int components, String colour, boolean rgb, boolean gray) throws IOException {
    try (PDDocument document = Loader.loadPDF(Faults.form("pdfa-1b"))) {
      catalog(document)
          .setItem(
              COSName.OUTPUT_INTENTS,
              Forms.parse("[<</DestOutputProfile<</N " + components + ">>>>]"));
      dictionary(document, "a").setItem(COSName.MK, Forms.parse("<</BG[0 1 1 .5]/BC[0 1 1 .5]>>"));
      dictionary(document, "a").removeItem(COSName.AP);
      fill(document, text("a", "Quiz"));
      assertThat(content(document, "a")).contains(colour);
      assertThat(content(document, "a")).contains(colour.toUpperCase(Locale.ROOT));
      Palette palette = Palette.ofIntent(components);
      assertThat(List.of(palette.allowsRgb(), palette.allowsGray()))
          .containsExactly(!rgb, !gray)
          .inOrder();
      COSBase spaces = Cos.at(appearance(document, "a"), COSName.RESOURCES, COSName.COLORSPACE);
      assertThat(Cos.at(spaces, COSName.DEFAULT_RGB) != null).isEqualTo(rgb);
      assertThat(Cos.at(spaces, COSName.DEFAULT_GRAY) != null).isEqualTo(gray);
    }
  }
}

package io.github.pdfdocencoding.pdfbox;

import static com.google.common.truth.Truth.assertThat;
import static io.github.pdfdocencoding.forms.Data.text;
import static io.github.pdfdocencoding.pdfbox.Forms.catalog;
import static io.github.pdfdocencoding.pdfbox.Forms.content;
import static io.github.pdfdocencoding.pdfbox.Forms.dictionary;
import static io.github.pdfdocencoding.pdfbox.Forms.fill;
import static io.github.pdfdocencoding.pdfbox.Forms.filled;
import static io.github.pdfdocencoding.pdfbox.Forms.formWith;
import static io.github.pdfdocencoding.pdfbox.Forms.warnings;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.stream.Collectors.joining;
import static org.junit.jupiter.api.Assertions.assertThrows;

import io.github.pdfdocencoding.Shared;
import io.github.pdfdocencoding.forms.Data;
import io.github.pdfdocencoding.forms.FormField;
import io.github.pdfdocencoding.pdfbox.DocumentRefusedException.Reason;
import io.github.pdfdocencoding.pdfbox.ImportReport.Outcome;
import io.github.pdfdocencoding.pdfbox.cos.Cos;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.cos.COSArray;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.common.PDRectangle;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Which widgets a flattened page has, and what it refuses to lose. */
class FlatValuesTest {
  private static final FormImporter FLATTENING = FormImporter.create().flattening();
  private static final String PRINTED = " <</T(p)/F 4>>";

  /** An appearance that says a word. */
  static String saying(String word) {
    return "<</BBox[0 0 250 40]/Resources<</Font<</F<</Subtype/Type1/BaseFont/Helvetica>>>>>>/Data(BT /F 9 Tf 5 5 Td (%s)Tj ET)>>"
        .formatted(word);
  }

  private static String words(PDDocument form, FormField... fields) throws IOException {
    return Documents.words(filled(FLATTENING, Forms.save(form), fields));
  }

  /** Makes the layers on, off, view and print, and puts the widget a in what an entry says. */
  private static void putInLayer(PDDocument form, String entry) throws IOException {
    Map<String, COSBase> groups = new HashMap<>();
    for (String name : List.of("on", "off", "view", "print")) {
      COSDictionary group =
          (COSDictionary)
              Forms.parse(
                  "<</Type/OCG/Usage<</Print<</PrintState/%s>>>>>>"
                      .formatted(name.equals("print") ? "ON" : "OFF"));
      group.setDirect(false);
      groups.put(name, group);
    }
    catalog(form)
        .setItem(
            COSName.OCPROPERTIES,
            Forms.linked(
                Forms.parse(
                    "<</OCGs[/on/off/view/print]/D<</BaseState/OFF/ON[/on/view]/AS[<</Event/Print/OCGs[/view/print]>>]>>>>"),
                groups));
    dictionary(form, "a").setItem(COSName.OC, Forms.linked(Forms.parse(entry + " "), groups));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          /F 4/V(x)              | x |
          /F 36/V(x)             | x |
          /V(x)                  | x |
          /F 32/V(x)             |   |
          /F 6/V(x)              |   |
          /Ff 1/V(x)             |   | NOT_DRAWN a
          /Ff 1                  |   | NOT_DRAWN a
          /Ff 1/F 4/V(x)         | x |
          /FT/Btn/Ff 65536       |   |
          /FT/Btn/Ff 65536/F 4   | x |
          """)
  void thePageIsAsItPrints(String entries, String shown, String warning) throws IOException {
    try (PDDocument form =
        formWith("<</T(a)/AP<</N%s>>%s>>".formatted(saying("x"), entries) + PRINTED)) {
      assertThat(words(form)).isEqualTo(Objects.toString(shown, ""));
      assertThat(String.join("", warnings(FLATTENING.dryRun(form, Data.of()))))
          .isEqualTo(Objects.toString(warning, ""));
    }
  }

  @Test
  void aHintThatTheDataFillsIsDrawnAndABlankOneIsNoLoss() throws IOException {
    try (PDDocument form = formWith("<</T(a)/Ff 1/V(hint)>> <</T(b)/Ff 1>>" + PRINTED)) {
      assertThat(words(form, text("a", "new"))).isEqualTo("new");
      assertThat(words(form, text("a", "hint"))).isEmpty();
      assertThat(FLATTENING.dryRun(form, Data.of(text("a", "new"))).warnings()).isEmpty();
      assertThat(FLATTENING.dryRun(form, Data.of(text("a", ""))).warnings()).isEmpty();
      assertThat(warnings(FLATTENING.dryRun(form, Data.of(text("a", "hint")))))
          .containsExactly("NOT_DRAWN a");
    }
  }

  @Test
  void whereNothingPrintsEveryValueIsDrawn() throws IOException {
    try (PDDocument form = formWith("<</T(a)/Ff 1/V(x)>> <</T(b)/Kids[<<>><<>>]>>")) {
      assertThat(words(form, text("b", "y"))).isEqualTo("x y y");
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          <</T(a)/Kids[<<>><</F 36>>]>>                      | x
          <</T(a)>> <</T(a)/F 4>>                            | x
          <</T(a)/Kids[<<>><</F 6>>]>>                       | x
          <</T(a)/Kids[<<>><</F 4/Rect[0 -50 99 -20]>>]>>    | x
          <</T(a)/Kids[<</F 4>><</F 4>>]>>                   | x x
          """)
  void aTwinGoesOnlyIfAnotherPrintsTheValue(String fields, String shown) throws IOException {
    try (PDDocument form = formWith(fields + PRINTED)) {
      assertThat(words(form, text("a", "x"))).isEqualTo(shown);
    }
  }

  @Test
  void aButtonIsATwinOnlyOfOneWithItsState() throws IOException {
    String kids =
        "<</F 4/AP<</N<</1%s>>>>>> <</AP<</N<</1%s>>>>>> <</AP<</N<</2%s>>>>>>"
            .formatted(saying("one"), saying("twin"), saying("two"));
    try (PDDocument form = formWith("<</T(a)/FT/Btn/Kids[" + kids + "]>>")) {
      assertThat(words(form, text("a", "1"))).isEqualTo("one");
      assertThat(words(form, text("a", "2"))).isEqualTo("two");
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          /F 2                                | the form hides it
          /F 32                               | the form hides it
          /Rect[0 0 0 0]                      | the form hides it
          /Rect[0 0 90 0.5]                   | the form hides it
          /Rect[700 0 800 20]                 | it lies off the page
          /Rect[600 0 800 20]                 | it lies partly off the page
          /Rect[0 -20 20 90]/MK<</R 90>>      | it lies partly off the page
          /Kids[]                             | no page has its widget
          /FT/Btn/Kids[<</F 2/AP<</N<</value<<>>>>>>>><</AP<</N<</other<<>>>>>>>>] | the form hides it
          """)
  void aNewValueThatThePageWouldLackIsAProblem(String entries, String cause) throws IOException {
    try (PDDocument form = formWith("<</T(a)" + entries + ">>")) {
      ImportReport.Row row = FLATTENING.dryRun(form, Data.of(text("a", "value"))).rows().get(0);
      assertThat(row.outcome()).isEqualTo(Outcome.NOT_SHOWN);
      assertThat(row.toString()).endsWith(cause);
      assertThat(FLATTENING.dryRun(form, Data.of(text("a", ""))).problems()).isEmpty();
      assertThat(
              FormImporter.create().strict().dryRun(form, Data.of(text("a", "value"))).problems())
          .isEmpty();
    }
  }

  @Test
  void onlyTheInkMustBeOnThePage() throws IOException {
    try (PDDocument form = formWith("<</T(a)/DA(/Helv 10 Tf)/Rect[500 0 800 20]>>")) {
      assertThat(words(form, text("a", "value"))).isEqualTo("value");
      form.getPage(0).setCropBox(new PDRectangle(505, 700));
      assertThrows(ImportException.class, () -> words(form, text("a", "value")));
    }
  }

  @ParameterizedTest
  @CsvSource({
    "/on, true",
    "/off, false",
    "/view, true",
    "/print, true",
    "<</OCGs[/on/off]>>, true",
    "<</OCGs/off>>, false",
    "<</OCGs[/on/off]/P/AllOn>>, false",
    "<</OCGs[/on/off]/P/AnyOff>>, true",
    "<</OCGs[/on/off]/P/AllOff>>, false",
    "<</VE[/And/on[/Not/off]]>>, true",
    "<</VE[/Or/off[/Not/on]]>>, false"
  })
  void aLayerThatIsOffHidesAValue(String layer, boolean shows) throws IOException {
    try (PDDocument form = formWith("<</T(a)/F 4>>")) {
      putInLayer(form, layer);
      assertThat(FLATTENING.dryRun(form, Data.of(text("a", "x"))).problems().isEmpty())
          .isEqualTo(shows);
    }
  }

  @ParameterizedTest
  @CsvSource({"/view, ''", "/print, x"})
  void aLayerForOneMediumCountsAsThePrintFlag(String layer, String shown) throws IOException {
    try (PDDocument form =
        formWith("<</T(a)/F 4/FT/Btn/Ff 65536/AP<</N%s>>>>".formatted(saying("x")))) {
      putInLayer(form, layer);
      assertThat(words(form)).isEqualTo(shown);
      assertThat(Forms.everything(filled(FLATTENING, Forms.save(form)))).doesNotContain("BDC");
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "BT 3 Tr",
        "0 0 612 792 re",
        "0 0 1 1 re W",
        "BX /A BMC q /B BMC",
        "(never closed",
        "[1 2",
        "<</A",
        "% a comment",
        "BI /W 9/H 9/BPC 8/CS/G ID xx",
        "1 2 3",
        "} ) q 0 0 1 1 re W n"
      })
  void nothingThatThePageLeavesOpenReachesAValue(String content) throws IOException {
    try (PDDocument form = formWith("<</T(a)>>");
        PDDocument clean = Loader.loadPDF(filled(FLATTENING, Forms.save(form), text("a", "x")))) {
      form.getPage(0)
          .getCOSObject()
          .setItem(COSName.CONTENTS, Cos.stream(content.getBytes(ISO_8859_1)));
      try (PDDocument flat = Loader.loadPDF(filled(FLATTENING, Forms.save(form), text("a", "x")))) {
        assertThat(Page.of(flat, 0, 1).difference(Page.of(clean, 0, 1))).isEqualTo(0);
      }
    }
  }

  private static COSArray annotate(PDDocument form, String... annotations) throws IOException {
    COSArray all = form.getPage(0).getCOSObject().getCOSArray(COSName.ANNOTS);
    for (int i = 0; i < annotations.length; i++) {
      all.add(i, Forms.parse("<</F 4" + annotations[i] + ">>"));
    }
    return all;
  }

  @Test
  void whatLayBeneathAValueStaysBeneathIt() throws IOException {
    String square = "/Subtype/Square/Rect[%s]/AP<</N<</BBox[0 0 1 1]/Data(%s g 0 0 1 1 re f)>>>>";
    try (PDDocument form = formWith("<</T(a)/F 4>>")) {
      annotate(
          form,
          square.formatted("0 0 9 9", 0),
          square.formatted("0 600 60 680", 0),
          square.formatted("40 660 200 750", 1));
      assertThat(FLATTENING.dryRun(form, Data.of()).warnings()).isEmpty();
      ImportReport report = FLATTENING.dryRun(form, Data.of(text("a", "x")));
      assertThat(warnings(report)).containsExactly("ADAPTED");
      assertThat(report.notes().get(0)).contains("2 in all");
      try (PDDocument flat = Loader.loadPDF(filled(FLATTENING, Forms.save(form), text("a", "x")))) {
        fill(form, text("a", "x"));
        assertThat(Page.of(flat, 0, 1).difference(Page.of(form, 0, 1))).isEqualTo(0);
        assertThat(flat.getPage(0).getAnnotations()).hasSize(3);
      }
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "/IC[1]",
        "/Subtype/Ink/BS<</W 30>>",
        "/Border[0 0 19]",
        "/F 0/AP<</N<</BBox[0 0 1 1]/Data(0 0 1 1 re f)>>>>"
      })
  void anAnnotationWithNoAppearanceOrThatDoesNotPrintCannotBeMoved(String entries)
      throws IOException {
    try (PDDocument form = formWith("<</T(a)>> <</T(b)>>")) {
      annotate(
          form,
          "/Subtype/Square/Rect[0 700 99 750]" + entries,
          "/Subtype/Square/Rect[0 650 99 690]");
      assertThat(words(form, text("b", "x"))).isEqualTo("x");
      assertThrows(ImportException.class, () -> words(form, text("a", "x")));
      fill(form, text("a", "x"));
      assertThat(assertThrows(DocumentRefusedException.class, () -> words(form)).reason())
          .isEqualTo(Reason.NOT_SHOWN);
    }
  }

  @Test
  void siblingsThatAMergeLeftAtOddsKeepTheirTicks() throws IOException {
    String kid = "<</AS/%s/AP<</N<</Yes%s/Off%s>>>>>>";
    String kids =
        kid.formatted("Yes", saying("on"), saying("off"))
            + kid.formatted("Off", saying("on"), saying("off"));
    for (String value : List.of("/V/Yes", "/V/Off")) {
      try (PDDocument form = formWith("<</T(a)/FT/Btn" + value + "/Kids[" + kids + "]>>")) {
        assertThat(words(form)).isEqualTo("on off");
        assertThat(words(form, text("a", "Off"))).isEqualTo("off off");
      }
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          20 5 2 30 re 30 5 4 30 re f                                | true
          q 9 0 0 9 5 5 cm BI /W 1/H 1/BPC 8/CS/G ID x EI Q          | true
          q 10 0 0 10 0 0 cm 2 1 m 4.5 2 l S Q                       | true
              180 5 10 10 re S                                           | false
              5 5 m 130 5 l S                                            | false
              5 5 125 2 re f                                             | true
          0 9 m 250 9 l 1 1 l 2 2 l 3 3 l 4 4 l 5 5 l 6 6 l 7 7 l 8 8 l 9 9 l 1 1 l 2 2 l S | true
          0 9 m 250 9 l 1 1 l 2 2 l 3 3 l 4 4 l 5 5 l 6 6 l 7 7 l 8 8 l 9 9 l 1 1 l S | false
          0 0 250 40 re f 4 4 242 32 re S                            | false
          0 0 4 40 re 246 0 4 40 re 9 0 9 4 re 9 36 9 4 re f         | false
          q 1 0 0 1 20 0 cm Q 0 0 4 40 re f                          | false
          20 5 2 30 re W n 0 0 250 40 re f                           | false
          """)
  void aPictureIsNotStaleText(String content, boolean picture) throws IOException {
    try (PDDocument form =
        formWith("<</T(a)/V(code)/AP<</N<</BBox[0 0 250 40]/Data(" + content + ")>>>>>>")) {
      assertThat(words(form)).isEqualTo(picture ? "" : "code");
      assertThat(words(form, text("a", "code"))).isEqualTo(picture ? "" : "code");
      assertThat(words(form, text("a", "new"))).isEqualTo("new");
    }
  }

  @Test
  void aValueHeldOnlyAsRichTextIsDrawnAndExported() throws IOException {
    try (PDDocument form =
        formWith(
            "<</T(a)/FT/Tx/RV(<body><p>so <b>rich</b></p></body>)>> <</T(b)/RV<</Data(<?xml version='1.0' encoding='UTF-8'?><p>Zo\\303\\253</p>)>>>>")) {
      assertThat(words(form)).isEqualTo("so rich Zoë");
      assertThat(FormExporter.export(form).toMap()).containsExactly("a", "so rich", "b", "Zoë");
    }
  }

  @Test
  void anAppearanceKeepsWhatItBorrowsFromTheForm() throws IOException {
    String inner =
        "/In<</Subtype/Form/BBox[0 0 250 40]/Resources<<>>/Data(/G gs BT /B 9 Tf 5 5 Td (x)Tj ET)>>";
    try (PDDocument form =
        formWith(
            "<</T(a)/V(x)/AP<</N<</BBox[0 0 250 40]/Resources<</XObject<<"
                + inner
                + ">>>>/Data(/In Do)>>>>>>",
            "/DR<</Font<</B<</Subtype/Type1/BaseFont/Courier-Bold>>/U<</BaseFont/Unused>>>>/ExtGState<</G<</LW 77>>>>>>")) {
      String all = Forms.everything(filled(FLATTENING, Forms.save(form)));
      assertThat(all).contains("Courier-Bold");
      assertThat(all).contains("/LW 77");
      assertThat(all).doesNotContain("Unused");
    }
  }

  @Test
  void pagesGoOnSharingTheirResources() throws IOException {
    try (PDDocument form = formWith("")) {
      COSDictionary shared =
          (COSDictionary)
              Forms.parse(
                  "<</XObject<<"
                      + IntStream.range(0, 500)
                          .mapToObj(i -> "/Picture" + i + " 1")
                          .collect(joining())
                      + ">>>>");
      shared.setDirect(false);
      for (int i = 0; i < 200; i++) {
        PDPage page = new PDPage();
        page.getCOSObject().setItem(COSName.RESOURCES, shared);
        page.getCOSObject()
            .setItem(
                COSName.ANNOTS,
                Forms.parse(
                    "[<</Subtype/Widget/Rect[0 0 99 20]/T(f%1$s)/V(v%1$s)>>]".formatted(i)));
        form.addPage(page);
      }
      byte[] flat = filled(FLATTENING, Forms.save(form));
      assertThat(
              Pattern.compile("/Picture499")
                  .matcher(new String(flat, ISO_8859_1))
                  .results()
                  .count())
          .isEqualTo(1);
      assertThat(Documents.words(flat))
          .isEqualTo(IntStream.range(0, 200).mapToObj(i -> "v" + i).collect(joining(" ")));
    }
  }

  @ParameterizedTest
  @CsvSource({"'', '1,250.00'", "/NeedAppearances true, 1250"})
  void aValueKeepsItsFormatUnlessTheFormDistrustsIt(String entries, String shown)
      throws IOException {
    try (PDDocument form =
        formWith("<</T(a)/V(1250)/AP<</N%s>>>>".formatted(saying("1,250.00")), entries)) {
      assertThat(words(form, text("a", "1250"))).isEqualTo(shown);
    }
  }

  @Test
  void flatteningGivesTheSameBytesEachTime() throws IOException {
    for (Path path : Shared.governmentForms()) {
      if (path.toString().contains("ustaxes")) {
        assertThat(filled(FLATTENING, Files.readAllBytes(path)))
            .isEqualTo(filled(FLATTENING, Files.readAllBytes(path)));
      }
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          <</V(one)>> <</V(two)>>                    | one two
          <</V(one)/F 4/AP<</N%2$s>>>> <</V(one)/AP<</N%1$s>>>> | one
          <</V(one)/AP<</N%1$s>>>> <</AP<</N%2$s>>>> | one old
          """)
  void eachWidgetKeepsItsOwnTextUnlessNoneThatPrintsHasTheValue(String kids, String shown)
      throws IOException {
    try (PDDocument form =
        formWith("<</T(a)/Kids[" + kids.formatted(saying("one"), saying("old")) + "]>>")) {
      assertThat(words(form)).isEqualTo(shown);
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          /X Do                    | <</Subtype/Image/Width 1/Height 1/BitsPerComponent 8/ColorSpace/DeviceGray/Data(x)>> | true
          /X Do                    | <</Subtype/Form/BBox[0 0 9 9]/Matrix[9 0 0 9 9 9]/Data(0 0 3 1 re f)>> | true
          /X Do 0 0 3 3 re f       | <</Subtype/Form/BBox[0 0 9 9]/Matrix[9 0 0 9 9 9]/Data()>> | false
          /Absent Do               | <<>> | false
          """)
  void aPictureMayLieInAnXObject(String content, String object, boolean picture)
      throws IOException {
    try (PDDocument form =
        formWith(
            "<</T(a)/V(code)/AP<</N<</BBox[0 0 250 40]/Resources<</XObject<</X%s>>>>/Data(%s)>>>>>>"
                .formatted(object, content))) {
      assertThat(words(form)).isEqualTo(picture ? "" : "code");
    }
  }

  @ParameterizedTest
  @CsvSource({"http://www.aiim.org/pdfua/ns/id/, ''", "urn:other, X"})
  void inPdfUaATickWhoseFontIsNotEmbeddedIsDrawnAsAShape(String namespace, String shown)
      throws IOException {
    try (PDDocument form = formWith("<</T(a)/FT/Btn/AP<</N<</Yes%s>>>>>>".formatted(saying("X")))) {
      catalog(form)
          .setItem(
              COSName.METADATA,
              Forms.parse("<</Data(<x xmlns:p='%s' p:part='1'/>)>>".formatted(namespace)));
      assertThat(words(form, text("a", "Yes"))).isEqualTo(shown);
    }
  }
}

package io.github.pdfdocencoding.pdfbox;

import static com.google.common.truth.Truth.assertThat;
import static io.github.pdfdocencoding.forms.Data.list;
import static io.github.pdfdocencoding.forms.Data.none;
import static io.github.pdfdocencoding.forms.Data.state;
import static io.github.pdfdocencoding.forms.Data.text;
import static io.github.pdfdocencoding.pdfbox.Forms.field;
import static io.github.pdfdocencoding.pdfbox.Forms.fill;
import static io.github.pdfdocencoding.pdfbox.Forms.formWith;
import static io.github.pdfdocencoding.pdfbox.Forms.testForm;
import static io.github.pdfdocencoding.pdfbox.Forms.valuesOf;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertThrows;

import io.github.pdfdocencoding.forms.Data;
import io.github.pdfdocencoding.forms.FormData;
import io.github.pdfdocencoding.forms.FormField;
import io.github.pdfdocencoding.pdfbox.ImportReport.Outcome;
import io.github.pdfdocencoding.pdfbox.ImportReport.Row;
import io.github.pdfdocencoding.pdfbox.acroform.TerminalField;
import java.io.IOException;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FormImporterTest {
  private static final FormData MIXED =
      Data.of(
          text("name", "Ана"),
          text("preset", "before"),
          none("secret"),
          text("† total €", "1"),
          text("country", "Czechia"),
          text("zip", "123456"),
          list("lines", "a", "b"),
          text("ž", "1"),
          text("ž", "2"),
          text("café", "\uD800"),
          text("address", "x"),
          state("locked", "Yes"));

  private static List<Outcome> outcomes(ImportReport report) {
    return report.rows().stream().map(Row::outcome).toList();
  }

  private static Row dryRun(PDDocument document, FormField field) throws IOException {
    return FormImporter.create().dryRun(document, Data.of(field)).rows().get(0);
  }

  @Test
  void aRefusalListsEveryProblemAndTouchesNothing() throws IOException {
    try (PDDocument document = testForm();
        PDDocument untouched = testForm()) {
      ImportException e =
          assertThrows(ImportException.class, () -> FormImporter.create().fill(document, MIXED));
      assertThat(e)
          .hasMessageThat()
          .isEqualTo(
              """
              nothing was imported, as 9 of 12 fields cannot be applied:
              field "† total €": the form has no such field; the nearest is "• total €" \
              (the data has U+2020 where the form has U+2022)
              field "country": "Czechia" is not offered; the field offers "BG" for "Bulgaria", "CZ" for "Czechia"
              field "zip": the text has 6 characters, but the field takes 5
              field "lines": a text field takes text, but the data has a list of 2
              field "ž": the data gives it different values: "1" and "2"
              field "ž": the data gives it different values: "1" and "2"
              field "café": a PDF cannot hold this text: lone surrogate U+D800 at char index 0
              field "address": this names a group of fields, which takes no value
              field "locked": a text field takes text, but the data has the button state "Yes\"\
              """);
      assertThat(outcomes(e.report()))
          .containsExactly(
              Outcome.CHANGED,
              Outcome.UNCHANGED,
              Outcome.NO_VALUE,
              Outcome.UNKNOWN_NAME,
              Outcome.NOT_OFFERED,
              Outcome.TOO_LONG,
              Outcome.WRONG_KIND,
              Outcome.CONFLICT,
              Outcome.CONFLICT,
              Outcome.INVALID_TEXT,
              Outcome.WRONG_KIND,
              Outcome.WRONG_KIND)
          .inOrder();
      assertThat(Forms.save(document)).isEqualTo(Forms.save(untouched));
    }
  }

  @Test
  void aDryRunTouchesNothingAndReportsWhatAPartialImportDoes() throws IOException {
    try (PDDocument document = testForm();
        PDDocument other = testForm();
        PDDocument untouched = testForm()) {
      ImportReport dry = FormImporter.create().dryRun(document, MIXED);
      // Saving an embedded font that nothing refers to would show here.
      assertThat(Forms.save(document)).isEqualTo(Forms.save(untouched));
      assertThat(FormImporter.create().skippingProblems().fill(other, MIXED)).isEqualTo(dry);
      assertThat(dry.toString()).startsWith("1 changed, 2 unchanged, 9 not applied\n");
      var expected = valuesOf(untouched);
      expected.put("name", List.of("Ана"));
      assertThat(valuesOf(other)).isEqualTo(expected);
    }
  }

  @Test
  void anEquivalentNameMustBeUnique() throws IOException {
    try (PDDocument document = formWith("<</T<FEFF00C5>>> <</T<FEFF212B>>> <</T(\\351)>>")) {
      assertThat(dryRun(document, none("\u212B")).notes()).isEmpty();
      assertThat(dryRun(document, text("A\u030A", "x")).toString())
          .contains("several are equivalent");
      assertThat(dryRun(document, text("e\u0301", "x")).notes().get(0))
          .endsWith("(the data has U+0065 U+0301 where the form has U+00E9)");
      assertThat(
              outcomes(
                  FormImporter.create()
                      .dryRun(document, Data.of(text("e\u0301", "x"), text("é", "y")))))
          .containsExactly(Outcome.CONFLICT, Outcome.CONFLICT);
    }
  }

  @Test
  void theSameValueTwiceIsNoConflict() throws IOException {
    try (PDDocument document = testForm()) {
      fill(
          document,
          text("agree", "Yes"),
          none("agree"),
          state("agree", "Yes"),
          list("colours", "red", "blue"),
          list("colours", "blue", "red"));
      assertThat(valuesOf(document))
          .containsAtLeast("agree", List.of("/Yes"), "colours", List.of("red", "blue"));
      assertThat(field(document, "colours").get(COSName.I).toString())
          .isEqualTo(Forms.parse("[0 2]").toString());
    }
  }

  @ParameterizedTest
  @CsvSource({
    "/#E9t#E9",
    "/#C3#A9t#C3#A9",
    "(\\351t\\351)",
    "(\\303\\251t\\303\\251)",
    "<FEFF00E9007400E9>",
    "/e#CC#81te#CC#81"
  })
  void aStateIsStoredAsTheFormSpellsIt(String value) throws IOException {
    try (PDDocument document = testForm()) {
      FormImporter.create().fill(document, Data.read(Data.fdf("<</T(season)/V" + value + ">>")));
      TerminalField season = field(document, "season");
      COSName own = (COSName) Forms.parse("/#E9t#E9");
      assertThat(season.get(COSName.V)).isEqualTo(own);
      assertThat(season.widgets().stream().map(w -> w.dictionary().getCOSName(COSName.AS)).toList())
          .containsExactly(COSName.Off, own);
    }
  }

  @ParameterizedTest
  @CsvSource({
    "(1), /0",
    "(2), /1",
    "/1, /1",
    "/2, /1",
    "(0), /0",
    "(Off), /Off",
    "(), /Off",
    "/, /Off",
    "[], /Off"
  })
  void aStringIsFirstAnExportValueAndANameFirstAState(String value, String stored)
      throws IOException {
    String radio =
        "<</T(r)/FT/Btn/Ff 32768/V/0/Opt[(1)(2)]/Kids[<</AP<</N<</0<<>>>>>>>><</AP<</N<</1<<>>>>>>>>]>>";
    try (PDDocument document = formWith(radio)) {
      FormImporter.create().fill(document, Data.read(Data.fdf("<</T(r)/V" + value + ">>")));
      assertThat(valuesOf(document)).containsExactly("r", List.of(stored));
    }
  }

  @Test
  void buttonsOfOneNameActAsAGroup() throws IOException {
    try (PDDocument document =
        formWith(
            "<</T(b)/FT/Btn/V/A/AS/A/AP<</N<</A<<>>>>>>>> <</T(b)/FT/Btn/AP<</N<</B<<>>>>>>>>")) {
      fill(document, text("b", "B"));
      assertThat(
              FormExporter.describe(document).stream().map(f -> f.value().texts().get(0)).toList())
          .containsExactly("Off", "B")
          .inOrder();
      assertThat(FormExporter.export(document).fields()).containsExactly(state("b", "B"));
    }
  }

  @Test
  void theCurrentValueIsAlwaysAccepted() throws IOException {
    String fields =
        "<</T(t)/FT/Tx/MaxLen 1/V(long)>> <</T(c)/FT/Ch/Opt[(a)]/V[(x)(y)]>> <</T(b)/FT/Btn/V/Odd>>"
            + "<</T(p)/FT/Btn/Ff 65536>> <</T(s)/FT/Sig>>";
    try (PDDocument document = formWith(fields)) {
      ImportReport report =
          fill(
              document,
              text("t", "long"),
              list("c", "x", "y"),
              text("b", "Odd"),
              state("p", ""),
              text("s", ""));
      assertThat(outcomes(report).stream().distinct().toList()).containsExactly(Outcome.UNCHANGED);
      assertThat(dryRun(document, text("s", "me")).outcome()).isEqualTo(Outcome.SIGNATURE_FIELD);
      assertThat(dryRun(document, text("p", "x")).outcome()).isEqualTo(Outcome.WRONG_KIND);
      assertThat(dryRun(document, list("c", "a", "x")).outcome()).isEqualTo(Outcome.WRONG_KIND);
      assertThat(dryRun(document, text("b", "On")).toString())
          .endsWith("offers \"Yes\" and \"Off\"");
    }
  }

  @Test
  void entriesAreInheritedAndLengthIsInCodePoints() throws IOException {
    try (PDDocument document =
        formWith("<</T(p)/FT/Tx/MaxLen 2/V(v)/Kids[<</T(a)>><</T(b)>><</T(c)>>]>>")) {
      assertThat(dryRun(document, text("p.a", "abc")).outcome()).isEqualTo(Outcome.TOO_LONG);
      fill(document, text("p.a", "😀😀"), text("p.b", ""), none("p"));
      assertThat(valuesOf(document))
          .containsExactly("p.a", List.of("😀😀"), "p.b", List.of(""), "p.c", List.of("v"));
    }
  }

  @Test
  void onlyAnEditableComboBoxTakesOtherText() throws IOException {
    try (PDDocument document =
        formWith(
            "<</T(e)/FT/Ch/Ff 393216/Opt[(a)]>> <</T(f)/FT/Ch/Ff 131072/Opt[<EFBBBFC3A9>]>>")) {
      assertThat(dryRun(document, text("f", "x")).outcome()).isEqualTo(Outcome.NOT_OFFERED);
      fill(document, text("e", "x"), text("f", "e\u0301"));
      assertThat(valuesOf(document)).containsExactly("e", List.of("x"), "f", List.of("é"));
    }
  }

  @Test
  void aNewValueDropsOldRichTextAndChangesNoFlagOrAction() throws IOException {
    try (PDDocument document = formWith("<</T(a)/FT/Tx/Ff 33554433/V(old)/RV(<p>old</p>)>>")) {
      FormData data = Data.read(Data.fdf("<</T(a)/V(new)/Ff 0/A<</S/JavaScript>>>>"));
      assertThat(FormImporter.create().fill(document, data).notes())
          .containsExactly(
              "only values are imported; the data also held [scripts, field settings]");
      TerminalField field = field(document, "a");
      assertThat(field.flags()).isEqualTo(33554433);
      assertThat(field.node().dictionary().keySet()).containsNoneOf(COSName.RV, COSName.A);
    }
  }

  @Test
  void submittedDataPutsNoAnnotationOnAPage() throws IOException {
    String xfdf =
        "<xfdf><annots><freetext page='0' rect='0,0,99,99'><contents>x</contents></freetext></annots></xfdf>";
    try (PDDocument document = formWith("<</T(a)>>")) {
      assertThat(FormImporter.create().fill(document, FormData.read(xfdf.getBytes(UTF_8))).notes())
          .containsExactly("only values are imported; the data also held [annotations]");
      assertThat(document.getPage(0).getAnnotations()).hasSize(1);
    }
  }

  @Test
  void fillsWidgetsThatTheFormDoesNotList() throws IOException {
    try (PDDocument document = formWith("<</T(p)/FT/Tx/Kids[<</T(a)>>]>>")) {
      Forms.catalog(document).removeItem(COSName.ACRO_FORM);
      fill(document, text("p.a", "x"));
      assertThat(valuesOf(document)).containsExactly("p.a", List.of("x"));
    }
  }

  @Test
  void everyOneOfManyUnknownNamesGetsASuggestion() throws IOException {
    String fields =
        IntStream.range(0, 5000)
            .mapToObj(n -> "<</T(the field no. " + n + " a)>>")
            .collect(Collectors.joining());
    try (PDDocument document = formWith(fields)) {
      FormData data =
          FormData.of(
              IntStream.range(0, 5000)
                  .mapToObj(n -> text("The field no. " + n + " a", ""))
                  .toList());
      List<Row> rows = FormImporter.create().dryRun(document, data).rows();
      assertThat(rows.get(7).toString()).contains("the nearest is \"the field no. 7 a\"");
      assertThat(rows.get(4999).toString()).contains("the nearest is");
    }
  }
}

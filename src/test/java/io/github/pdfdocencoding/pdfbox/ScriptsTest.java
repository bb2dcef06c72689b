package io.github.pdfdocencoding.pdfbox;

import static com.google.common.truth.Truth.assertThat;
import static io.github.pdfdocencoding.forms.Data.text;
import static io.github.pdfdocencoding.pdfbox.Forms.acroForm;
import static io.github.pdfdocencoding.pdfbox.Forms.content;
import static io.github.pdfdocencoding.pdfbox.Forms.dictionary;
import static io.github.pdfdocencoding.pdfbox.Forms.drawn;
import static io.github.pdfdocencoding.pdfbox.Forms.field;
import static io.github.pdfdocencoding.pdfbox.Forms.fill;
import static io.github.pdfdocencoding.pdfbox.Forms.formWith;
import static io.github.pdfdocencoding.pdfbox.Forms.valuesOf;
import static io.github.pdfdocencoding.pdfbox.Forms.warnings;
import static org.junit.jupiter.api.Assertions.assertThrows;

import io.github.pdfdocencoding.forms.Data;
import io.github.pdfdocencoding.forms.FormField;
import io.github.pdfdocencoding.pdfbox.DocumentRefusedException.Reason;
import java.io.IOException;
import java.util.List;
import org.apache.pdfbox.cos.COSArray;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ScriptsTest {
  private static String sum(String name, String operands) {
    return "<</T(%s)/FT/Tx/AA<</C<</JS(AFSimple_Calculate('SUM', '%s'))>>>>>>"
        .formatted(name, operands);
  }

  private static PDDocument form(String fields, String... order) throws IOException {
    PDDocument document = formWith(fields);
    COSArray listed = new COSArray();
    for (String name : order) {
      listed.add(field(document, name).widgets().get(0).dictionary());
    }
    acroForm(document).setItem(COSName.CO, listed);
    return document;
  }

  @Test
  void totalsFollowTheirOperandsInOrder() throws IOException {
    String fields =
        "<</T(g)/Kids[<</T(a)>><</T(b)/V(0.2)>>]>> <</T(g0)/V(100)>> <</T(box)/FT/Btn/Opt[(5)]>> <</T(c)>>"
            + sum("all", "part, box, gone")
            + sum("part", "g")
            + sum("other", "c");
    try (PDDocument document = form(fields, "part", "all", "other")) {
      ImportReport report = fill(document, text("g.a", "0.1"));
      assertThat(report.notes())
          .containsExactly(
              "field \"part\": recalculated as \"0.3\"", "field \"all\": recalculated as \"0.3\"")
          .inOrder();
      fill(document, text("box", "5"));
      assertThat(valuesOf(document)).containsAtLeast("all", List.of("5.3"), "other", List.of());
      assertThat(drawn(document)).contains("5.3");
      assertThat(warnings(fill(document, text("g.a", "0.10")))).isEmpty();
      fill(document, text("g.a", "1"), text("part", "7"));
      assertThat(valuesOf(document)).containsAtLeast("part", List.of("7"), "all", List.of("12"));
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      textBlock =
          """
          /AA<</C<</JS(event.value = 1)>>>>;                       1;     its script is not run
          /AA<</C<</JS(AFSimple_Calculate("SUM","a"))/Next<<>>>>>>; 1;    its script is not run
          /AA<</C<</JS(AFSimple_Calculate("SUM","a"))>>>>;         1,234; an operand is not a plain number
          /AA<</C<</JS(AFSimple_Calculate("SUM","a,bad"))>>>>;     1;     "bad" is undecodable
          /AA<</C<</JS<</Data(AFSimple_Calculate("SUM","a"))>>>>>>/MaxLen 1; 12; the text has 2 characters, but the field takes 1
          /AA<</C<</JS(AFSimple_Calculate("SUM","a"))>>>>/Ff 8192; 1;     this is a password field
          """)
  void aTotalThatIsNotWorkedOutGetsAWarning(String entries, String value, String cause)
      throws IOException {
    try (PDDocument document =
        form("<</T(a)>> <</T(bad)/V<9F>>> <</T(t)/FT/Tx" + entries + "/Kids[<<>>]>>", "t")) {
      assertThat(fill(document, text("a", "")).warnings()).isEmpty();
      ImportReport report = fill(document, text("a", value));
      assertThat(warnings(report)).containsExactly("SCRIPT_NOT_RUN t");
      assertThat(report.notes().get(0)).contains("it is not recalculated, as " + cause);
      assertThat(dictionary(document, "t").containsKey(COSName.V)).isFalse();
    }
  }

  @Test
  void aTotalOutsideTheOrderIsNotCalculated() throws IOException {
    try (PDDocument document = form("<</T(a)>>" + sum("t", "a"))) {
      assertThat(fill(document, text("a", "1")).toString()).endsWith("calculation order lacks it");
    }
  }

  @Test
  void ofButtonsOfOneNameTheOneThatIsOnCounts() throws IOException {
    String fields =
        "<</T(b)/FT/Btn/AP<</N<</1<<>>>>>>>> <</T(b)/FT/Btn/V/2/AP<</N<</2<<>>>>>>>> <</T(a)>>";
    try (PDDocument document = form(fields + sum("t", "a,b"), "t")) {
      fill(document, text("a", "10"));
      assertThat(valuesOf(document)).containsEntry("t", List.of("12"));
      fill(document, text("b", "1"));
      assertThat(valuesOf(document)).containsEntry("t", List.of("11"));
    }
  }

  @Test
  void aSkippedOperandChangesNoTotalAndAStrictTotalMustShow() throws IOException {
    String total = sum("t", "a,b").replace("/FT", "/Rect[0 0 9 9]/FT");
    try (PDDocument document = form("<</T(a)/Rect[0 0 9 9]>> <</T(b)>>" + total, "t")) {
      FormImporter importer = FormImporter.create().strict().skippingProblems();
      assertThat(importer.fill(document, Data.of(text("a", "123456789"))).warnings()).isEmpty();
      assertThat(
              assertThrows(
                      DocumentRefusedException.class,
                      () -> importer.fill(document, Data.of(text("b", "123456789"))))
                  .reason())
          .isEqualTo(Reason.NOT_SHOWN);
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      textBlock =
          """
          /F<</JS(event.value += "!")>>;                true
          /K<</JS(event.change = "X")>>;                true
          /V<</JS(check())>>;                           true
          /K<</JS(event.value = event.value.toUpperCase())>>; true
          /V<</JS(event.value = event.value.toUpperCase())>>; true
          /F<</JS(event.value = getField("a").value * 2)>>; true
          /V<</JS(AFRange_Validate(true, 0, true, 4))>>; true
          /V<</JS(AFRange_Validate(true, 0, true, 5))>>; false
          /K<</JS(AFNumber_Keystroke(2,0,0,0,"",true))>>; false
          /F<</JS(// nothing)>>;                        false
          /Fo<</JS(focus())>>;                          false
          """)
  void aScriptThatWouldMatterGetsAWarning(String actions, boolean warned) throws IOException {
    try (PDDocument document =
        form(
            "<</T(a)/AA<<" + actions + ">>>>" + sum("t", "a").replace("/AA<<", "/AA<<" + actions),
            "t")) {
      assertThat(warnings(fill(document, text("a", "5"))))
          .containsExactlyElementsIn(
              warned
                  ? List.of("SCRIPT_NOT_RUN a", "RECALCULATED t", "SCRIPT_NOT_RUN t")
                  : List.of("RECALCULATED t"));
      assertThat(fill(document, text("a", "5")).warnings()).isEmpty();
    }
  }

  @ParameterizedTest
  @CsvSource({"-5, 1 0 0 rg, (5.00)", "5, 0 g, (5.00)", "n/a, 0 g, (n/a)"})
  void aFormatSetsTheTextAndItsColour(String value, String colour, String shown)
      throws IOException {
    try (PDDocument document =
        form("<</T(a)/AA<</F<</JS(AFNumber_Format(2,0,1,0,'',true))>>>>>>")) {
      fill(document, text("a", value));
      assertThat(content(document, "a")).contains("q " + colour + " BT");
      assertThat(content(document, "a")).contains(shown);
    }
  }

  private static String script(String name, String code, String entries) {
    return "<</T(%s)/FT/Tx%s/AA<</C<</JS(%s)>>>>>>".formatted(name, entries, code);
  }

  private static List<String> problems(
      FormImporter importer, PDDocument document, FormField... fields) throws IOException {
    return importer.dryRun(document, Data.of(fields)).problems().stream()
        .map(row -> row.outcome() + " " + row.name())
        .toList();
  }

  @Test
  void aVisibleTotalThatMayBeStaleIsAProblemUnlessTheDataGivesIt() throws IOException {
    String fields =
        "<</T(a)/V(1)>> <</T(side)>>"
            + script("t", "tax(); getField('side').value = 1", "")
            + script("h", "tax()", "/F 2")
            + sum("s", "h");
    try (PDDocument document = form(fields, "t", "h", "s")) {
      for (FormImporter importer :
          List.of(FormImporter.create().strict(), FormImporter.create().flattening())) {
        assertThat(problems(importer, document, text("a", "1"))).isEmpty();
        assertThat(problems(importer, document, text("a", "2"), Data.none("t")))
            .containsExactly("NOT_CALCULATED t", "NOT_CALCULATED side", "NOT_CALCULATED s");
        assertThat(
                problems(
                    importer,
                    document,
                    text("a", "2"),
                    text("t", ""),
                    text("side", ""),
                    text("s", "1")))
            .isEmpty();
      }
      assertThat(problems(FormImporter.create(), document, text("a", "2"))).isEmpty();
      FormImporter.create().flattening().skippingProblems().fill(document, Data.of(text("a", "2")));
      assertThat(acroForm(document)).isNull();
    }
  }

  @Test
  void aTotalWaitsForTheOnesThatItReads() throws IOException {
    String fields =
        "<</T(a)>>"
            + script("last", "event.value = getField('first').value + 1", "")
            + script("first", "event.value = getField('a').value * 2", "")
            + script("lost", "event.value = getField('gone').value * 2", "");
    try (PDDocument document = form(fields, "last", "first", "lost")) {
      assertThat(warnings(fill(document, text("a", "2"))))
          .containsExactly("RECALCULATED first", "RECALCULATED last", "SCRIPT_NOT_RUN lost")
          .inOrder();
      assertThat(valuesOf(document)).containsEntry("last", List.of("5"));
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          AFDate_FormatEx('dd.mm.yyyy') | 2024-03-05 | 05.03.2024 | soon
          AFDate_FormatEx('mm/dd/yy')   | 1950-03-05 | 03/05/50   | soon
              AFDate_FormatEx('mm/dd/yy')   | 1931-03-31 | 03/31/1931 | soon
              AFDate_FormatEx('yy-mm-dd')   | 2050-03-05 | 2050-03-05 | soon
              AFTime_Format(1)              | 14:05      | 2:05 pm    | 25:00
          AFNumber_Format(2,0,0,0,'',true) | 1234.5  | 1234.5     | much
          """)
  void onlyADateIsStoredInItsPatternAndStrictRefusesWhatDoesNotFit(
      String format, String value, String stored, String misfit) throws IOException {
    try (PDDocument document = form("<</T(a)/AA<</F<</JS(" + format + ")>>>>>>")) {
      FormImporter strict = FormImporter.create().strict();
      strict.fill(document, Data.of(text("a", value)));
      assertThat(valuesOf(document)).containsExactly("a", List.of(stored));
      assertThat(fill(document, text("a", value)).rows().get(0).outcome())
          .isEqualTo(ImportReport.Outcome.UNCHANGED);
      assertThat(problems(strict, document, text("a", ""))).isEmpty();
      assertThat(problems(strict, document, text("a", misfit))).containsExactly("WRONG_FORMAT a");
      assertThat(warnings(fill(document, text("a", misfit)))).containsExactly("SCRIPT_NOT_RUN a");
    }
  }

  @Test
  void aDingbatsFieldDrawsByTheFontsOwnCodes() throws IOException {
    try (PDDocument document =
        formWith(
            "<</T(a)/DA(/ZaDb 9 Tf)>>",
            "/DR<</Font<</ZaDb<</Subtype/Type1/BaseFont/ZapfDingbats>>>>>>")) {
      assertThat(fill(document, text("a", "4✔")).warnings()).isEmpty();
      assertThat(content(document, "a")).contains("(44)");
    }
  }

  @ParameterizedTest
  @CsvSource({"8, 3/5/2024", "10, 03/05/2024"})
  void aDateGetsItsLeadingZerosWhereThereIsRoom(int room, String stored) throws IOException {
    try (PDDocument document =
        form(
            "<</T(a)/MaxLen %s/AA<</F<</JS(AFDate_FormatEx('mm/dd/yyyy'))>>>>>>".formatted(room))) {
      assertThat(fill(document, text("a", "3/5/2024")).rows().get(0).notes())
          .hasSize(room == 8 ? 0 : 1);
      assertThat(valuesOf(document)).containsExactly("a", List.of(stored));
    }
  }
}

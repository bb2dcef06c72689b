package io.github.pdfdocencoding.pdfbox;

import static com.google.common.truth.Truth.assertThat;
import static io.github.pdfdocencoding.forms.Data.list;
import static io.github.pdfdocencoding.forms.Data.none;
import static io.github.pdfdocencoding.forms.Data.text;
import static io.github.pdfdocencoding.pdfbox.Forms.dictionary;
import static io.github.pdfdocencoding.pdfbox.Forms.drawn;
import static io.github.pdfdocencoding.pdfbox.Forms.field;
import static io.github.pdfdocencoding.pdfbox.Forms.fill;
import static io.github.pdfdocencoding.pdfbox.Forms.formWith;
import static io.github.pdfdocencoding.pdfbox.Forms.valuesOf;
import static java.util.stream.Collectors.joining;
import static org.junit.jupiter.api.Assertions.assertThrows;

import io.github.pdfdocencoding.forms.Data;
import io.github.pdfdocencoding.forms.FileIds;
import io.github.pdfdocencoding.forms.FormData;
import io.github.pdfdocencoding.pdfbox.ImportReport.Outcome;
import io.github.pdfdocencoding.pdfbox.ImportReport.Row;
import io.github.pdfdocencoding.pdfbox.acroform.AcroForm;
import io.github.pdfdocencoding.pdfbox.acroform.TerminalField;
import io.github.pdfdocencoding.pdfbox.acroform.Widget;
import io.github.pdfdocencoding.pdfbox.cos.Cos;
import io.github.pdfdocencoding.pdfbox.cos.Document;
import java.io.IOException;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.cos.COSArray;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSNumber;
import org.apache.pdfbox.cos.COSString;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.encryption.AccessPermission;
import org.apache.pdfbox.pdmodel.encryption.StandardProtectionPolicy;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What is written into fields, and what must not stay. */
class StoredValuesTest {
  private static String entry(PDDocument document, COSName key) throws IOException {
    COSBase value = dictionary(document, "c").getDictionaryObject(key);
    return Cos.items(value).stream()
        .map(item ->
            item instanceof COSString s ? s.getString() : "" + ((COSNumber) item).intValue())
        .collect(
            joining(
                " ", value instanceof COSArray ? "[" : "", value instanceof COSArray ? "]" : ""));
  }

  @ParameterizedTest
  @CsvSource({
    // The field, the data, /V, /I, and what shows.
    "/Ff 131072/Opt[(a)(b)]/I[0], (b), b, '', b",
    "/Ff 131072/Opt[(a)[(b)(B1)][(b)(B2)]], (b), b, [1], B1",
    "/Ff 131072/Opt[(a)[(b)(B1)][(b)(B2)]]/V(b)/I[2], (b), b, [2], B2",
    "/Ff 131072/Opt[(a)[(b)(B1)][(b)(B2)]]/V(b)/I[0], (b), b, [0], B1",
    "/Ff 131072/Opt[(a)(a)]/V(a)/I[0], (), '', '', ''",
    "/Ff 2228224/Opt[(a)(b)], [(b)(a)(b)], [b a], [0 1], 'b, a'",
    "/Ff 2228224/Opt[(a)(b)], (b), b, [1], b",
    "/Ff 2228224/Opt[(a)(b)]/V(a), [], '', '', ''",
    "/Ff 2228224/Opt[[(a)(A1)][(a)(A2)]], [(a)(a)], [a a], [0 1], 'A1, A2'",
    "/Ff 131072/Opt[(a)], [(a)], a, '', a"
  })
  void aChoiceGetsIndexesWhereTheyAreNeeded(
      String field, String data, String v, String i, String shown) throws IOException {
    try (PDDocument document = formWith("<</T(c)/FT/Ch" + field + ">>")) {
      FormImporter.create().fill(document, Data.read(Data.fdf("<</T(c)/V" + data + ">>")));
      assertThat(entry(document, COSName.V)).isEqualTo(v);
      assertThat(entry(document, COSName.I)).isEqualTo(i);
      assertThat(drawn(document).strip()).isEqualTo(shown);
    }
  }

  @Test
  void notesWhatItMadeOfAChoice() throws IOException {
    try (PDDocument document =
        formWith("<</T(c)/FT/Ch/Ff 2097152/Opt[[(a)(A1)][(a)(A2)](\\351)]>>")) {
      assertThat(fill(document, list("c", "a", "e\u0301", "é", "é")).rows().get(0).notes())
          .containsExactly(
              "picks \"A1\", one of several options with the value \"a\"",
              "picks the canonically equivalent option \"é\" (the data has U+0065 U+0301 where the form has U+00E9)",
              "the data picks \"é\" twice, and it is stored once");
      assertThat(fill(document, list("c", "a", "e\u0301")).rows().get(0).outcome())
          .isEqualTo(Outcome.UNCHANGED);
    }
  }

  @Test
  void manyValuesForManyFieldsOfOneNameConflictWithoutATrial() throws IOException {
    FormData data =
        FormData.of(IntStream.range(0, 9).mapToObj(n -> text("a", "long" + n)).toList());
    for (int fields : List.of(7, 8)) {
      try (PDDocument document = formWith("<</T(a)/MaxLen 1>>".repeat(fields))) {
        List<Row> rows = FormImporter.create().dryRun(document, data).rows();
        assertThat(rows.get(7).outcome()).isEqualTo(Outcome.TOO_LONG);
        assertThat(rows.get(8).outcome())
            .isEqualTo(fields == 7 ? Outcome.TOO_LONG : Outcome.CONFLICT);
      }
    }
  }

  @Test
  void buttonsOfOneNameRefuseAStateThatNoneHas() throws IOException {
    try (PDDocument document = formWith("<</T(b)/FT/Btn>> <</T(b)/FT/Btn>>")) {
      assertThat(
              FormImporter.create()
                  .dryRun(document, Data.of(text("b", "No")))
                  .rows()
                  .get(0)
                  .outcome())
          .isEqualTo(Outcome.NOT_OFFERED);
    }
  }

  @Test
  void anInheritedValueGoesWithItsLastHeir() throws IOException {
    String fields =
        "<</T(g)/V(top)/Kids[<</T(p)/FT/Tx/V(old)/RV(old)/Kids[<</T(a)>><</T(b)>><</T(c)/V(own)>>]>><</T(d)>>]>>";
    try (PDDocument document = formWith(fields)) {
      COSDictionary parent = field(document, "g.p.a").node().parent().dictionary();
      fill(document, text("g.p.a", "1"), text("g.p.c", "3"));
      assertThat(valuesOf(document)).containsEntry("g.p.b", List.of("old"));
      fill(document, text("g.p.b", "2"));
      assertThat(parent.keySet()).containsNoneOf(COSName.V, COSName.RV);
      assertThat(valuesOf(document)).containsEntry("g.d", List.of("top"));
    }
  }

  @ParameterizedTest
  @CsvSource({"/V(old), old", "'', ''"})
  void aFieldBelowAFilledOneKeepsItsValue(String entry, String kept) throws IOException {
    try (PDDocument document =
        formWith("<</T(p)" + entry + "/Kids[<<>><</T(a)>><</T(b)>><</T(c)/V(own)>>]>>")) {
      fill(document, text("p.a", "first"), text("p", "new"));
      assertThat(FormExporter.export(document).toMap())
          .containsExactly("p", "new", "p.a", "first", "p.b", kept, "p.c", "own");
    }
  }

  @Test
  void aWidgetThatLacksItsParentGetsIt() throws IOException {
    try (PDDocument document = formWith("<</T(a)/Kids[<<>>]>>")) {
      COSDictionary widget = field(document, "a").widgets().get(0).dictionary();
      widget.removeItem(COSName.PARENT);
      fill(document, text("a", "x"));
      assertThat(widget.getCOSDictionary(COSName.PARENT))
          .isSameInstanceAs(dictionary(document, "a"));
    }
  }

  @Test
  void noCopyNearerToAWidgetKeepsTheOldValue() throws IOException {
    try (PDDocument document =
        formWith(
            "<</T(a)/FT/Tx/V(old)/Kids[<</V(old)/Kids[<</RV(old)>>]>><</V(old)/AP<</D<</Data(old)>>>>>>]>>")) {
      fill(document, text("a", "Ж"));
      document.protect(new StandardProtectionPolicy("owner", "", new AccessPermission()));
      byte[] pdf = Forms.save(document);
      assertThat(Forms.everything(pdf)).doesNotContain("{old}");
      try (PDDocument saved = Loader.loadPDF(pdf)) {
        for (Widget widget : field(saved, "a").widgets()) {
          assertThat(((COSString) widget.node().get(COSName.V)).getString()).isEqualTo("Ж");
          assertThat(Cos.at(widget.dictionary(), COSName.AP, COSName.D)).isNull();
        }
      }
    }
  }

  @Test
  void aPasswordIsStoredAndExportedOnlyByChoice() throws IOException {
    try (PDDocument document = formWith("<</T(p)/FT/Tx/Ff 8192/V(old)>>")) {
      assertThat(FormExporter.export(document).fields()).isEmpty();
      FormData kept = FormExporter.exportWithPasswordFields(document);
      assertThat(kept.fields()).containsExactly(text("p", "old"));
      assertThat(FormImporter.create().dryRun(document, kept).problems()).isEmpty();
      ImportException e =
          assertThrows(ImportException.class, () -> fill(document, text("p", "s3cret")));
      assertThat(e.report().rows().get(0).outcome()).isEqualTo(Outcome.PASSWORD_FIELD);
      assertThat(
              assertThrows(
                  ImportException.class, () -> fill(document, text("p", ""), text("p", "s3cret"))))
          .hasMessageThat()
          .doesNotContain("s3cret");
      fill(document, text("p", ""));
      assertThat(FormExporter.exportWithPasswordFields(document).fields())
          .containsExactly(text("p", ""));
    }
  }

  @Test
  void onlyTheFilledFieldsBecomeReadOnly() throws IOException {
    String fields =
        "<</T(p)/FT/Tx/Ff 2/Kids[<</T(a)/Kids[<</Ff 4>>]>><</T(b)/V(same)>><</T(c)>>]>>";
    try (PDDocument document = formWith(fields)) {
      FormImporter.create()
          .makingReadOnly()
          .fill(document, Data.of(text("p.a", "x"), text("p.b", "same"), none("p.c")));
      assertThat(
              new AcroForm(Document.of(document))
                  .fields().stream().map(TerminalField::flags).toList())
          .containsExactly(3, 3, 2)
          .inOrder();
      assertThat(field(document, "p.a").widgets().get(0).dictionary().getInt(COSName.FF))
          .isEqualTo(5);
    }
  }

  @Test
  void exportKeepsTheDocumentsIdentifiers() throws IOException {
    try (PDDocument document =
        formWith("<</T(a)/V -0012345678901.50>> <</T(b)/V 9007199254740993>>")) {
      document.getDocument().setDocumentID((COSArray) Forms.parse("[<01><02>]"));
      FormData data = FormExporter.export(document);
      assertThat(data.ids()).hasValue(FileIds.of(new byte[] {1}, new byte[] {2}));
      assertThat(data.fields())
          .containsExactly(text("a", "-0012345678901.50"), text("b", "9007199254740993"));
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      textBlock =
          """
          f1_14[0];       it needs the full name: "top[0].one[0].f1_14[0]", "top[0].two[0].f1_14[0]"
          two[0].f1_14;   it needs the full name: "top[0].two[0].f1_14[0]"
          kitchen;        the nearest is "kitten" (the data has U+0063 U+0068 where the form has U+0074)
          kittens;        the nearest is "kitten" (the data has U+0073 where the form has nothing)
          sitting;        the nearest is "mitting" (the data has U+0073 where the form has U+006D)
          top[0].two[0];  this names a group of fields, which takes no value
          """)
  void suggestsAName(String given, String advice) throws IOException {
    String fields =
        "<</T(top[0])/Kids[<</T(one[0])/Kids[<</T(f1_14[0])>>]>><</T(two[0])/Kids[<</T(f1_14[0])>>]>>]>>"
            + "<</T(kitten)>><</T(mitting)>><</T(k)>>";
    try (PDDocument document = formWith(fields)) {
      assertThat(FormImporter.create().dryRun(document, Data.of(text(given, "x"))).toString())
          .endsWith(advice);
    }
  }
}

package io.github.pdfdocencoding.pdfbox;

import static com.google.common.truth.Truth.assertThat;
import static io.github.pdfdocencoding.forms.Data.list;
import static io.github.pdfdocencoding.forms.Data.text;
import static io.github.pdfdocencoding.pdfbox.Forms.field;
import static io.github.pdfdocencoding.pdfbox.Forms.fill;
import static io.github.pdfdocencoding.pdfbox.Forms.formWith;
import static io.github.pdfdocencoding.pdfbox.Forms.valuesOf;
import static io.github.pdfdocencoding.pdfbox.Forms.warnings;
import static java.util.stream.Collectors.joining;
import static org.junit.jupiter.api.Assertions.assertThrows;

import io.github.pdfdocencoding.forms.Data;
import io.github.pdfdocencoding.forms.FieldValue;
import io.github.pdfdocencoding.forms.FormData;
import io.github.pdfdocencoding.forms.FormField;
import io.github.pdfdocencoding.pdfbox.ImportReport.Outcome;
import io.github.pdfdocencoding.pdfbox.ImportReport.Row;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/**
 * Inputs that once took quadratic time or all of the heap. The limits are far above what they take.
 */
@Tag("slow")
@Timeout(120)
class BoundsTest {
  private static String repeat(int count, IntFunction<String> each) {
    return IntStream.range(0, count).mapToObj(each).collect(joining());
  }

  private static FormData data(int count, IntFunction<FormField> each) {
    return FormData.of(IntStream.range(0, count).mapToObj(each).toList());
  }

  private static ImportReport refused(String fields, FormData data) throws IOException {
    try (PDDocument document = formWith(fields)) {
      ImportException e =
          assertThrows(ImportException.class, () -> FormImporter.create().fill(document, data));
      assertThat(e.getMessage().length()).isLessThan(200_000);
      assertThat(e.getMessage().lines().count()).isAtMost(102);
      assertThat(e.report().toString().lines().count()).isAtMost(102);
      assertThat(e.report().problems()).hasSize(data.fields().size());
      return e.report();
    }
  }

  @Test
  void manyBadChoices() throws IOException {
    String field = "<</T(c)/FT/Ch/Opt[" + repeat(250, n -> "(the option no. " + n + ")") + "]>>";
    List<Row> rows = refused(field, data(50_000, n -> text("c", "bad " + n))).rows();
    assertThat(rows.get(9_999).toString()).endsWith("\"the option no. 48\" and 201 more");
    assertThat(rows.get(10_000).toString()).isEqualTo("field \"c\": \"bad 10000\" is not offered");
  }

  @Test
  void aMillionUnknownNames() throws IOException {
    FieldValue value = new FieldValue.Text("x");
    List<Row> rows =
        refused(
                repeat(200, n -> "<</T(f" + n + ")>>"),
                data(1_000_000, n -> new FormField("g" + n, value)))
            .rows();
    assertThat(rows.get(9_999).toString()).contains("the nearest is");
    assertThat(rows.get(10_000).notes()).containsExactly("the form has no such field");
  }

  @Test
  void manyEntriesForManyFieldsOfOneName() throws IOException {
    String fields = "<</T(a)>>".repeat(5000);
    assertThat(refused(fields, data(5000, n -> text("a", "v" + n))).rows().get(4999).outcome())
        .isEqualTo(Outcome.CONFLICT);
    try (PDDocument document = formWith(fields)) {
      ImportReport report = FormImporter.create().fill(document, data(5000, n -> text("a", "Ж")));
      assertThat(report.warnings()).hasSize(1);
    }
  }

  @Test
  void manyFieldsThatShareTheirOptions() throws IOException {
    String fields =
        "<</T(p)/FT/Ch/Opt[%s]/Kids[%s]>>"
            .formatted(
                repeat(20_000, n -> "(o" + n + ")"), repeat(20_000, n -> "<</T(" + n + ")>>"));
    try (PDDocument document = formWith(fields)) {
      FormImporter.create().fill(document, data(20_000, n -> text("p." + n, "o" + n)));
      assertThat(FormExporter.describe(document).get(19_999).value().texts())
          .containsExactly("o19999");
    }
  }

  @Test
  void aLongRunOfMarks() throws IOException {
    String marks = "a" + "\u0301\u0316".repeat(200_000);
    String fields = "<</T(c)/FT/Ch/Opt[(a)]>> <</T(b)/FT/Btn>> <</T(t)>> <</T(m)/Ff 4096>>";
    refused(fields, Data.of(text("c", marks), text("b", marks), text(marks, "x")));
    try (PDDocument document = formWith(fields)) {
      fill(document, text("t", marks), text("m", marks));
      assertThat(valuesOf(document)).containsEntry("m", List.of(marks));
    }
  }

  @Test
  void manyBracketsInRightToLeftText() throws IOException {
    String text = "(א".repeat(50_000);
    String box = "/Rect[0 0 600 800]";
    try (PDDocument document =
        formWith(
            "<</T(t)%1$s>> <</T(m)/Ff 4096%1$s>> <</T(c)/Ff 16777216/MaxLen 100000%1$s>>"
                .formatted(box))) {
      assertThat(warnings(fill(document, text("t", text), text("m", text), text("c", text))))
          .containsAtLeast("SHORTENED t", "SHORTENED m", "SHORTENED c");
    }
  }

  @Test
  void optionsWhoseHashesCollide() throws IOException {
    String[] options = new String[50_000];
    Arrays.setAll(options, n -> repeat(16, bit -> (n >> bit & 1) == 0 ? "Aa" : "BB"));
    try (PDDocument document =
        formWith("<</T(c)/FT/Ch/Ff 2097152/Opt[(" + String.join(")(", options) + ")]>>")) {
      List<String> reversed = new ArrayList<>(List.of(options));
      Collections.reverse(reversed);
      fill(document, list("c", options), list("c", reversed.toArray(String[]::new)));
      assertThat(valuesOf(document).get("c")).hasSize(50_000);
    }
  }

  @Test
  void notesAreFewAndKeepToTheirLine() throws IOException {
    try (PDDocument document =
        formWith("<</T(c\\n)/FT/Ch/Ff 2097152/Opt[" + repeat(30, n -> "(\\n" + n + ")") + "]>>")) {
      String[] twice = IntStream.range(0, 60).mapToObj(n -> "\n" + n / 2).toArray(String[]::new);
      ImportReport report = fill(document, list("c\n", twice));
      assertThat(report.rows().get(0).notes().get(10)).isEqualTo("and more");
      assertThat(report.rows().get(0).notes()).hasSize(12);
      assertThat(report.toString().lines().count()).isEqualTo(2);
    }
  }

  @Test
  void fieldsNestedTooDeeplyAreRefused() throws IOException {
    try (PDDocument document =
        formWith("<</T(a)/Kids[".repeat(100) + "<</T(a)>>" + "]>>".repeat(100))) {
      assertThat(assertThrows(IOException.class, () -> FormExporter.export(document)))
          .hasMessageThat()
          .contains("over 100 levels");
    }
  }
}

package io.github.pdfdocencoding.pdfbox;

import static com.google.common.truth.Truth.assertThat;
import static io.github.pdfdocencoding.forms.Data.list;
import static io.github.pdfdocencoding.forms.Data.none;
import static io.github.pdfdocencoding.forms.Data.state;
import static io.github.pdfdocencoding.forms.Data.text;
import static io.github.pdfdocencoding.pdfbox.Forms.formWith;
import static org.junit.jupiter.api.Assertions.assertThrows;

import io.github.pdfdocencoding.forms.FieldValue;
import io.github.pdfdocencoding.pdfbox.FieldInfo.Flag;
import io.github.pdfdocencoding.pdfbox.FieldInfo.Option;
import java.io.IOException;
import java.util.List;
import java.util.OptionalInt;
import java.util.Set;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FormExporterTest {
  @Test
  void exportsEveryFieldThatHoldsData() throws IOException {
    String fields =
        """
        <</T<EFBBBFC3A9>/FT/Tx/V<FEFF001B656E001B0416>>> <</T(n)/FT/Tx>> <</T(x)/FT/Tx/Ff 4/V(no)>>
        <</T(p)/FT/Btn/Ff 65536>> <</T(s)/FT/Sig>> <</T(b)/FT/Btn/AS/On>> <</T(l)/FT/Ch/V[(1)(2)]>>
        <</T(t)/V(1)>> <</T(t)/V(1)>> <</T(t)>> <</T(d)/V(1)>> <</T(d)/V 2>> <</T(w)/Kids[<</FT/Tx/V(w)>>]>>
        """;
    try (PDDocument document = formWith(fields)) {
      assertThat(FormExporter.export(document).fields())
          .containsExactly(
              text("é", "Ж"),
              none("n"),
              state("b", "On"),
              list("l", "1", "2"),
              text("t", "1"),
              text("d", "1"),
              text("d", "2"),
              text("w", "w"))
          .inOrder();
    }
  }

  @ParameterizedTest
  @CsvSource({
    "<</T(a)/V<419F>>>, 'field \"a\": byte 9F is undefined in PDFDocEncoding at byte offset 1 of its value'",
    "<</T<9F>/Kids[<</T(a)>>]>>, 'field \"\uFFFD.a\": byte 9F is undefined in PDFDocEncoding at byte offset 0 of its name'"
  })
  void refusesUndecodableText(String fields, String message) throws IOException {
    try (PDDocument document = formWith(fields)) {
      assertThat(assertThrows(IOException.class, () -> FormExporter.export(document)))
          .hasMessageThat()
          .isEqualTo(message);
    }
  }

  @Test
  void aCycleOfKidsEnds() throws IOException {
    try (PDDocument document = formWith("<</T(p)/Kids[<</T(a)/V(1)>>]>>")) {
      Field parent = Forms.field(document, "p.a").parent;
      parent.dictionary.getCOSArray(COSName.KIDS).add(parent.dictionary);
      parent.dictionary.setItem(COSName.PARENT, parent.dictionary);
      assertThat(FormExporter.export(document).fields()).containsExactly(text("p.a", "1"));
    }
  }

  @Test
  void describesTypesOptionsAndLimits() throws IOException {
    try (PDDocument document = Forms.testForm()) {
      List<FieldInfo> fields = FormExporter.describe(document);
      assertThat(fields)
          .containsAtLeast(
              new FieldInfo(
                  "zip", FieldType.TEXT, FieldValue.NONE, List.of(), OptionalInt.of(5), Set.of()),
              new FieldInfo(
                  "secret",
                  FieldType.TEXT,
                  new FieldValue.Text("hidden"),
                  List.of(),
                  OptionalInt.empty(),
                  Set.of(Flag.NO_EXPORT)),
              new FieldInfo(
                  "country",
                  FieldType.COMBO_BOX,
                  FieldValue.NONE,
                  List.of(new Option("BG", "Bulgaria"), new Option("CZ", "Czechia")),
                  OptionalInt.empty(),
                  Set.of()));
    }
  }
}

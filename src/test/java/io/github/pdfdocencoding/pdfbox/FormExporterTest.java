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
import org.apache.pdfbox.cos.COSDictionary;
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
      COSDictionary parent = Forms.field(document, "p.a").node().parent().dictionary();
      parent.getCOSArray(COSName.KIDS).add(parent);
      parent.setItem(COSName.PARENT, parent);
      assertThat(FormExporter.export(document).fields()).containsExactly(text("p.a", "1"));
    }
  }

  @Test
  void describesAllThatDataNeeds() throws IOException {
    String fields =
        """
        <</T(zip)/FT/Tx/MaxLen 5/Ff 6/TU<FEFF0416>/DV(0)/V(1)/AA<</F<</JS(AFSpecial_Format(0);)>>>>
          /Kids[<</Rect[30 40 10 20]>><</Rect[1 2 3 4]>>]>>
        <</T(country)/FT/Ch/Ff 131072/Opt[[(BG)(Bulgaria)](CZ)]>> <</T(pin)/FT/Tx/Ff 8192/V(1)/DV(1)>>
        """;
    try (PDDocument document = formWith(fields)) {
      List<FieldInfo> described = FormExporter.describe(document);
      FieldInfo zip = described.get(0);
      assertThat(zip.name()).isEqualTo("zip");
      assertThat(zip.type()).isEqualTo(FieldType.TEXT);
      assertThat(zip.value()).isEqualTo(new FieldValue.Text("1"));
      assertThat(zip.defaultValue()).isEqualTo(new FieldValue.Text("0"));
      assertThat(zip.maxLength()).hasValue(5);
      assertThat(zip.flags()).containsExactly(Flag.REQUIRED, Flag.NO_EXPORT);
      assertThat(zip.tooltip()).hasValue("Ж");
      assertThat(zip.format()).hasValue("AFSpecial_Format(0)");
      assertThat(zip.pages()).containsExactly(0);
      assertThat(zip.places())
          .containsExactly(
              new FieldInfo.Place(0, 10, 20, 30, 40), new FieldInfo.Place(0, 1, 2, 3, 4));
      assertThat(described.get(1).options())
          .containsExactly(new Option("BG", "Bulgaria"), new Option("CZ", "CZ"))
          .inOrder();
      assertThat(described.get(1).format()).isEmpty();
      assertThat(described.get(2).toString()).doesNotContain("text=1");
      assertThat(FormExporter.describe(document)).isEqualTo(described);
      assertThat(zip).isNotEqualTo(described.get(1));
    }
  }
}

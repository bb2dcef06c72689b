package io.github.pdfdocencoding.pdfbox;

import static com.google.common.truth.Truth.assertThat;
import static io.github.pdfdocencoding.forms.Data.text;
import static io.github.pdfdocencoding.pdfbox.Forms.acroForm;
import static io.github.pdfdocencoding.pdfbox.Forms.content;
import static io.github.pdfdocencoding.pdfbox.Forms.filled;
import static io.github.pdfdocencoding.pdfbox.Forms.valuesOf;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.junit.jupiter.api.Assertions.assertThrows;

import io.github.pdfdocencoding.pdfbox.DocumentRefusedException.Reason;
import io.github.pdfdocencoding.pdfbox.ImportReport.Outcome;
import io.github.pdfdocencoding.pdfbox.cos.Cos;
import java.io.IOException;
import java.util.List;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DocumentCasesTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          screen-only-button       | Ada
          screen-only-hint         | Ada
          print-only-value         | Ada
          value-without-print-flag | Ada
          merged-copies            | First Second
          xfa-value-survives       | Ada Kept
          xfa-picture              | 52,000.00
          xfa-barcode              | Ada
          secret-behind-a-link     | Ada
          page-without-type        | Ada
          capitals                 | ZOË
          simplified-notation      | 10 250
          date-in-its-pattern      | 05/03/2024
          """)
  void thePageSays(String name, String words) throws IOException {
    assertThat(Documents.words(Documents.result(name))).isEqualTo(words);
  }

  @ParameterizedTest
  @CsvSource({
    "xfa-value-survives, f[0].b[0], Kept",
    "xfa-picture, f[0].a[0], 52000",
    "simplified-notation, c, 250",
    "date-in-its-pattern, a, 05/03/2024"
  })
  void theFieldHolds(String name, String field, String value) throws IOException {
    try (PDDocument document = Documents.open(name)) {
      assertThat(acroForm(document).containsKey(COSName.XFA)).isFalse();
      assertThat(valuesOf(document)).containsEntry(field, List.of(value));
    }
  }

  @ParameterizedTest
  @CsvSource({
    "layer-left-open, 20, 220",
    "comment-under-field, 20, 220",
    "box-without-off-state, 19, 22",
    "xfa-barcode, 180, 220"
  })
  void thePageHasInk(String name, int left, int right) throws IOException {
    try (PDDocument document = Documents.open(name)) {
      assertThat(Page.of(document).ink(left, 100, right, 120)).isGreaterThan(10);
    }
  }

  @ParameterizedTest
  @CsvSource({"hidden-value, a, NOT_SHOWN", "stale-total, c, NOT_CALCULATED"})
  void theDataIsRefused(String name, String field, Outcome outcome) {
    ImportException e = assertThrows(ImportException.class, () -> Documents.result(name));
    assertThat(e).hasMessageThat().contains("field \"" + field + "\"");
    assertThat(e.report().problems().stream().map(ImportReport.Row::outcome).toList())
        .containsExactly(outcome);
  }

  @ParameterizedTest
  @CsvSource({"xfa-signed, SIGNED, XFA", "cut-short, DAMAGED, page 2 is missing"})
  void theDocumentIsRefused(String name, Reason reason, String cause) {
    DocumentRefusedException e =
        assertThrows(DocumentRefusedException.class, () -> Documents.result(name));
    assertThat(e.reason()).isEqualTo(reason);
    assertThat(e).hasMessageThat().contains(cause);
  }

  @Test
  void tickFontInTheForm() throws IOException {
    try (PDDocument document = Documents.open("tick-font-in-the-form")) {
      COSBase tick =
          Cos.at(
              document.getPage(0).getCOSObject(),
              COSName.RESOURCES,
              COSName.XOBJECT,
              COSName.getPDFName("W0"));
      COSName font = COSName.getPDFName(Forms.text(tick).replaceFirst(".*/(\\S+) \\S+ Tf.*", "$1"));
      assertThat(Cos.at(tick, COSName.RESOURCES, COSName.FONT, font, COSName.BASE_FONT))
          .isNotNull();
    }
  }

  @Test
  void lineHeight() throws IOException {
    try (PDDocument document = Documents.open("line-height")) {
      assertThat(
              Documents.start(document, "a", 0).get(1) - Documents.start(document, "a", 2).get(1))
          .isWithin(0.01)
          .of(48);
    }
  }

  @Test
  void xfaValueExported() throws IOException {
    try (PDDocument document = Documents.open("xfa-value-exported")) {
      assertThat(FormExporter.export(document).toMap()).containsEntry("f[0].b[0]", "Kept");
    }
  }

  @Test
  void xfaMargin() throws IOException {
    try (PDDocument document = Documents.open("xfa-margin")) {
      Page page = Page.of(document);
      assertThat(page.ink(188, 100, 190, 120)).isGreaterThan(0);
      assertThat(page.ink(190, 100, 220, 120)).isEqualTo(0);
    }
  }

  @Test
  void certifiedList() throws IOException {
    assertThat(Forms.everything(Documents.result("certified-list"))).doesNotContainMatch("/TI\\b");
  }

  @Test
  void clearAttachment() throws IOException {
    assertThat(new String(Documents.result("clear-attachment"), ISO_8859_1))
        .contains("Minutes of the meeting");
  }

  @Test
  void secretBehindALink() throws IOException {
    assertThat(Forms.everything(Documents.pdf("secret-behind-a-link"))).contains("secret");
    assertThat(Forms.everything(Documents.result("secret-behind-a-link"))).doesNotContain("secret");
  }

  @Test
  void secretInAFont() throws IOException {
    byte[] first = Documents.result("secret-in-a-font");
    assertThat(Forms.everything(first)).contains("<0416>");
    byte[] second = filled(FormImporter.create(), first, text("a", ""));
    assertThat(Forms.everything(second)).doesNotContain("<0416>");
    assertThat(Documents.words(second)).isEqualTo("Ян");
  }

  @Test
  void redNoMore() throws IOException {
    try (PDDocument document = Documents.open("red-no-more")) {
      assertThat(content(document, "a")).contains(" 0 g BT");
    }
  }
}

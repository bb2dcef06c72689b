package io.github.pdfdocencoding.pdfbox;

import static com.google.common.truth.Truth.assertThat;
import static io.github.pdfdocencoding.forms.Data.text;
import static io.github.pdfdocencoding.pdfbox.Forms.dictionary;
import static io.github.pdfdocencoding.pdfbox.Forms.filled;
import static io.github.pdfdocencoding.pdfbox.Forms.states;
import static io.github.pdfdocencoding.pdfbox.Forms.valuesOf;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertThrows;

import io.github.pdfdocencoding.forms.Data;
import io.github.pdfdocencoding.forms.FormData;
import io.github.pdfdocencoding.forms.FormFormat;
import io.github.pdfdocencoding.pdfbox.ImportReport.Outcome;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The cases of the topic "values". Those that are PDF/A are also judged by veraPDF, elsewhere. */
class ValueFaultsTest {
  @ParameterizedTest
  @EnumSource
  void aButtonExportsItsOptValue(FormFormat format) throws IOException {
    try (PDDocument filled = Faults.open("export-values");
        PDDocument blank = Loader.loadPDF(Faults.form("export-values"))) {
      assertThat(states(filled, "a")).isEqualTo("Off 1 Off");
      FormData exported = FormExporter.export(filled);
      assertThat(exported.fields()).containsExactly(text("a", "2"));
      FormImporter.create().fill(blank, Data.read(Data.write(exported, format)));
      assertThat(states(blank, "a")).isEqualTo("Off 1 Off");
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "%FDF-1.2\n1 0 obj\n<</FDF<</Fields[\n<</T(a)/V/1>>\n]>>>>\nendobj\ntrailer\n<</Root 1 0 R>>\n%%EOF\n",
        "<xfdf xmlns='http://ns.adobe.com/xfdf/'><fields><field name='a'><value>1</value>"
            + "<?pdfdocencoding state?></field></fields></xfdf>"
      })
  void whatVersion1ExportedPicksTheSameButton(String file) throws IOException {
    try (PDDocument document = Loader.loadPDF(Faults.form("export-values"))) {
      FormImporter.create().fill(document, FormData.read(file.getBytes(UTF_8)));
      assertThat(states(document, "a")).isEqualTo("Off 1 Off");
    }
  }

  @ParameterizedTest
  @CsvSource({
    "number-as-value, 12345678.25",
    "encrypted-direct-widget, new",
    "only-looks-like-utf8, „groß“",
    "space-run, 'a  b'",
    "pdfa-1b, Quiz"
  })
  void holdsTheValue(String name, String value) throws IOException {
    try (PDDocument document = Faults.open(name)) {
      assertThat(FormExporter.export(document).fields()).containsExactly(text("a", value));
    }
  }

  @Test
  void whiteSpacePartsHeadingsAndCells() throws IOException {
    try (PDDocument document = Faults.open("headings-and-cells")) {
      assertThat(valuesOf(document).get("a").get(0)).matches("Sum\\s+1\\s+2");
    }
  }

  @ParameterizedTest
  @CsvSource({
    "encrypted-40-bit, forbids filling",
    "locked-by-signature, 'field \"a\": a signature locks'",
    "password, 'field \"a\": this is a password field'",
    "typed-in-utf8, UTF-8",
    "capital-tags, Fields",
    "value-as-attribute, '\"value\"'",
    "fields-beside-fdf, /Fields"
  })
  void isRefused(String name, String cause) {
    assertThat(assertThrows(IOException.class, () -> Faults.fill(name)))
        .hasMessageThat()
        .contains(cause);
  }

  @ParameterizedTest
  @CsvSource({
    "encrypted-old-value, {old}",
    "encrypted-old-value, (old)",
    "inherited-old-value, old-secret"
  })
  void noRevisionHoldsTheOldValue(String name, String old) throws IOException {
    assertThat(Forms.everything(Faults.form(name))).contains(old.replaceAll("[(){}]", ""));
    assertThat(Forms.everything(Faults.fill(name))).doesNotContain(old);
  }

  @Test
  void bothPasswordsAndThePermissionsStay() throws IOException {
    byte[] saved = Faults.fill("encrypted-old-value");
    try (PDDocument before = Loader.loadPDF(Faults.form("encrypted-old-value"));
        PDDocument user = Loader.loadPDF(saved);
        PDDocument owner = Loader.loadPDF(saved, "owner")) {
      assertThat(user.getEncryption().getPermissions())
          .isEqualTo(before.getEncryption().getPermissions());
      assertThat(owner.getCurrentAccessPermission().isOwnerPermission()).isTrue();
      assertThat(valuesOf(owner)).containsExactly("a", List.of(""));
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"certified-for-filling", "unnamed-signature"})
  void aSignedFormGetsAnUpdate(String name) throws IOException {
    byte[] form = Faults.form(name);
    assertThat(Arrays.copyOf(Faults.fill(name), form.length)).isEqualTo(form);
    try (PDDocument document = Faults.open(name)) {
      assertThat(valuesOf(document)).containsEntry("a", List.of("x"));
    }
  }

  @Test
  void theStateIsADirectName() throws IOException {
    assertThat(new String(Faults.fill("indirect-state-name"), ISO_8859_1)).contains("/AS/Yes");
    try (PDDocument document = Loader.loadPDF(Faults.form("indirect-state-name"))) {
      FormImporter.create().fill(document, Faults.data("indirect-state-name"));
      ByteArrayOutputStream out = new ByteArrayOutputStream();
      document.save(out);
      try (PDDocument saved = Loader.loadPDF(out.toByteArray())) {
        assertThat(dictionary(saved, "a").getItem(COSName.AS)).isEqualTo(COSName.YES);
      }
    }
  }

  @Test
  void pdfA1KeepsItsVersionAndItsTable() throws IOException {
    String saved = new String(Faults.fill("pdfa-1b"), ISO_8859_1);
    assertThat(saved).startsWith("%PDF-1.4\n");
    assertThat(saved).contains("\nxref\n");
    assertThat(saved).doesNotContain("ObjStm");
  }

  @Test
  void pdfARefusesWhatItCannotDraw() {
    assertThat(
            assertThrows(
                    ImportException.class,
                    () ->
                        filled(
                            FormImporter.create(),
                            Faults.form("pdfa-2b"),
                            text("a", Forms.NO_FONT)))
                .report()
                .rows()
                .get(0)
                .outcome())
        .isEqualTo(Outcome.NOT_SHOWN);
  }

  @Test
  void pdfALimitsAString() throws IOException {
    FormTemplate template = FormImporter.create().prepare(Faults.form("pdfa-2b"));
    assertThat(template.dryRun(Data.of(text("a", "u".repeat(32_767)))).problems()).isEmpty();
    assertThat(template.dryRun(Data.of(text("a", "u".repeat(32_768)))).rows().get(0).outcome())
        .isEqualTo(Outcome.TOO_LONG);
  }
}

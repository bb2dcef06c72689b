package io.github.pdfdocencoding.pdfbox;

import static com.google.common.truth.Truth.assertThat;
import static io.github.pdfdocencoding.forms.Data.state;
import static io.github.pdfdocencoding.forms.Data.text;
import static io.github.pdfdocencoding.pdfbox.Forms.acroForm;
import static io.github.pdfdocencoding.pdfbox.Forms.catalog;
import static io.github.pdfdocencoding.pdfbox.Forms.drawn;
import static io.github.pdfdocencoding.pdfbox.Forms.field;
import static io.github.pdfdocencoding.pdfbox.Forms.fill;
import static io.github.pdfdocencoding.pdfbox.Forms.filled;
import static io.github.pdfdocencoding.pdfbox.Forms.formWith;
import static io.github.pdfdocencoding.pdfbox.Forms.testForm;
import static io.github.pdfdocencoding.pdfbox.Forms.warnings;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.stream.Collectors.joining;
import static org.junit.jupiter.api.Assertions.assertThrows;

import io.github.pdfdocencoding.forms.Data;
import io.github.pdfdocencoding.forms.FormData;
import io.github.pdfdocencoding.forms.FormField;
import io.github.pdfdocencoding.pdfbox.DocumentRefusedException.Reason;
import io.github.pdfdocencoding.pdfbox.ImportReport.Outcome;
import io.github.pdfdocencoding.pdfbox.ImportReport.Row;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.cos.COSArray;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.encryption.AccessPermission;
import org.apache.pdfbox.pdmodel.encryption.StandardProtectionPolicy;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DocumentRulesTest {
  private static final FormImporter IMPORTER = FormImporter.create();

  private static byte[] signed(String signature, String field, String form) throws IOException {
    String fields =
        "<</T(p)/Kids[<</T(a)>><</T(b)/V(b)>>]>> <</T(pa)>> <</FT/Sig/V<</Contents<00>%s>>%s>>"
            .formatted(signature, field);
    try (PDDocument document = formWith(fields, form)) {
      return Forms.save(document);
    }
  }

  private static String certified(int level) {
    return "/Reference[<</TransformMethod/DocMDP/TransformParams<</P " + level + ">>>>]";
  }

  private static Reason refusal(FormImporter importer, byte[] pdf) {
    return assertThrows(
            DocumentRefusedException.class, () -> filled(importer, pdf, text("pa", "x")))
        .reason();
  }

  @ParameterizedTest
  @CsvSource({
    "'', '', ''",
    "'', /Lock<</Action/All>>, p.a pa",
    "'', /Lock<</Action/Include/Fields[(p)]>>, p.a",
    "'', /Lock<</Action/Exclude/Fields[(p.a)]>>, pa",
    "/Reference[<</TransformMethod/FieldMDP/TransformParams<</Action/Include/Fields[(pa)]>>>>], '', pa"
  })
  void aSignatureLocksFields(String signature, String field, String locked) throws IOException {
    FormData data = Data.of(text("p.a", "x"), text("p.b", "b"), text("pa", "x"));
    ImportReport report = IMPORTER.prepare(signed(signature, field, "")).dryRun(data);
    assertThat(report.problems().stream().map(Row::name).collect(joining(" "))).isEqualTo(locked);
    report.problems().forEach(row -> assertThat(row.outcome()).isEqualTo(Outcome.LOCKED));
  }

  @Test
  void aLockCountsOnlyOnceItsFieldIsSigned() throws IOException {
    try (PDDocument document = formWith("<</T(a)>> <</T(s)/FT/Sig/Lock<</Action/All>>>>")) {
      assertThat(fill(document, text("a", "x")).problems()).isEmpty();
    }
  }

  @Test
  void anUpdateTouchesNothingButTheFieldsThatItMayFill() throws IOException {
    byte[] form = signed("", "/Lock<</Action/Include/Fields[(p)]>>", "/NeedAppearances true");
    byte[] saved = filled(IMPORTER.makingReadOnly(), form, text("pa", "x"), text("p.b", "b"));
    String update = new String(saved, form.length, saved.length - form.length, ISO_8859_1);
    assertThat(update.split("endobj", -1)).hasLength(4); // The field, its appearance and its font.
  }

  @Test
  void refusesWhatWouldBreakASignature() throws IOException {
    assertThat(refusal(IMPORTER, signed(certified(1), "", ""))).isEqualTo(Reason.SIGNED);
    assertThat(refusal(IMPORTER, signed("", "/Lock<</P 1>>", ""))).isEqualTo(Reason.SIGNED);
    assertThat(refusal(IMPORTER, signed(certified(3), "", "/XFA[]"))).isEqualTo(Reason.SIGNED);
    assertThat(refusal(IMPORTER.makingReadOnly(), signed(certified(2), "", "")))
        .isEqualTo(Reason.SIGNED);
    assertThat(refusal(IMPORTER.flattening(), signed("", "", ""))).isEqualTo(Reason.SIGNED);
    assertThrows(
        ImportException.class,
        () -> filled(IMPORTER, signed("", "", ""), text("pa", Forms.NO_FONT)));
    try (PDDocument document = Loader.loadPDF(signed("", "", ""))) {
      assertThat(
              assertThrows(DocumentRefusedException.class, () -> fill(document, text("pa", "x"))))
          .hasMessageThat()
          .contains("pass its path or bytes");
    }
  }

  @Test
  void removesAStaticXfaCopyAndUsageRightsAndSaysSo() throws IOException {
    try (PDDocument document = testForm()) {
      acroForm(document).setItem(COSName.XFA, new COSArray());
      assertThat(fill(document, text("preset", "before")).notes()).isEmpty();
      catalog(document).setItem(COSName.PERMS, Forms.parse("<</UR3<</ByteRange[]>>>>"));
      ImportReport report = fill(document, text("name", "x"));
      assertThat(warnings(report)).containsExactly("XFA_REMOVED", "RIGHTS_REMOVED");
      assertThat(report.toString()).containsMatch("(?s)XFA copy is removed.*UR3");
      assertThat(acroForm(document).containsKey(COSName.XFA)).isFalse();
      assertThat(catalog(document).getCOSDictionary(COSName.PERMS).keySet()).isEmpty();
    }
  }

  @Test
  void refusesDynamicXfa() throws IOException {
    try (PDDocument document = testForm()) {
      acroForm(document).setItem(COSName.XFA, new COSArray());
      catalog(document).setBoolean("NeedsRendering", true);
      assertThat(refusal(IMPORTER, Forms.save(document))).isEqualTo(Reason.DYNAMIC_XFA);
      assertThrows(DocumentRefusedException.class, () -> FormExporter.export(document));
    }
  }

  static byte[] encrypted(
      int bits, boolean aes, String user, AccessPermission may, boolean compress)
      throws IOException {
    StandardProtectionPolicy policy = new StandardProtectionPolicy("owner", user, may);
    policy.setEncryptionKeyLength(bits);
    policy.setPreferAES(aes);
    try (PDDocument document = testForm()) {
      document.protect(policy);
      if (!compress) {
        return Forms.save(document);
      }
      ByteArrayOutputStream out = new ByteArrayOutputStream();
      document.save(out);
      return out.toByteArray();
    }
  }

  @ParameterizedTest
  @CsvSource({
    "40, false, false",
    "128, false, true",
    "128, true, false",
    "128, true, true",
    "256, true, true"
  })
  void anEncryptedFileStaysEncrypted(int bits, boolean aes, boolean compress) throws IOException {
    byte[] form = encrypted(bits, aes, "user", new AccessPermission(), compress);
    FormData data = Data.of(text("name", "Ж"), text("preset", "plainly"), text("agree", "Yes"));
    assertThrows(IOException.class, () -> IMPORTER.prepare(form));
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    IMPORTER.withPassword("user").prepare(form).fill(data, out);
    byte[] single =
        filled(IMPORTER.withPassword("owner"), form, data.fields().toArray(FormField[]::new));
    for (byte[] saved : List.of(out.toByteArray(), single)) {
      assertThat(new String(saved, ISO_8859_1)).doesNotContain("plainly");
      assertThrows(IOException.class, () -> Loader.loadPDF(saved));
      Loader.loadPDF(saved, "user").close();
      try (PDDocument document = Loader.loadPDF(saved, "owner")) {
        assertThat(FormExporter.export(document).fields())
            .containsAtLeast(text("name", "Ж"), text("preset", "plainly"), state("agree", "Yes"));
        document.setAllSecurityToBeRemoved(true);
        assertThat(drawn(document)).containsMatch("(?s)Ж.*plainly");
      }
    }
  }

  @Test
  void aPasswordIsPdfDocEncoding() throws IOException {
    byte[] pdf = Files.readAllBytes(Path.of("src", "test", "resources", "euro-password.pdf"));
    Loader.loadPDF(filled(IMPORTER.withPassword("a€b"), pdf), "a\u00A0b").close();
    assertThrows(IOException.class, () -> IMPORTER.withPassword("a•b").prepare(pdf));
  }

  @Test
  void respectsThePermissions() throws IOException {
    AccessPermission may = new AccessPermission();
    may.setCanModify(false);
    may.setCanModifyAnnotations(false);
    byte[] fillOnly = encrypted(256, true, "", may, true);
    filled(IMPORTER, fillOnly, text("name", "x"));
    assertThat(refusal(IMPORTER.flattening(), fillOnly)).isEqualTo(Reason.FORBIDDEN);
    filled(IMPORTER.flattening().withPassword("owner"), fillOnly, text("name", "x"));
    may.setCanFillInForm(false);
    assertThat(refusal(IMPORTER, encrypted(256, true, "", may, true))).isEqualTo(Reason.FORBIDDEN);
  }
}

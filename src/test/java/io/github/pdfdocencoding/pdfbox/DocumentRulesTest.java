package io.github.pdfdocencoding.pdfbox;

import static com.google.common.truth.Truth.assertThat;
import static io.github.pdfdocencoding.forms.Data.text;
import static io.github.pdfdocencoding.pdfbox.Forms.acroForm;
import static io.github.pdfdocencoding.pdfbox.Forms.catalog;
import static io.github.pdfdocencoding.pdfbox.Forms.fill;
import static io.github.pdfdocencoding.pdfbox.Forms.formWith;
import static io.github.pdfdocencoding.pdfbox.Forms.testForm;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.junit.jupiter.api.Assertions.assertThrows;

import io.github.pdfdocencoding.forms.Data;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.cos.COSArray;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.encryption.AccessPermission;
import org.apache.pdfbox.pdmodel.encryption.StandardProtectionPolicy;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DocumentRulesTest {
  @TempDir Path folder;

  private static String refusal(PDDocument document) {
    return assertThrows(IOException.class, () -> fill(document, text("name", "x"))).getMessage();
  }

  @Test
  void refusesASignedDocument() throws IOException {
    try (PDDocument document = formWith("<</T(name)/FT/Tx>> <</T(s)/FT/Sig/V<</Contents<00>>>>>")) {
      assertThat(refusal(document)).contains("would break the signature");
      assertThat(FormExporter.export(document).fields()).containsExactly(Data.none("name"));
    }
  }

  @Test
  void removesAStaticXfaCopyAndUsageRightsAndSaysSo() throws IOException {
    try (PDDocument document = testForm()) {
      acroForm(document).setItem(COSName.XFA, new COSArray());
      assertThat(fill(document, text("preset", "before")).notes()).isEmpty();
      COSDictionary permissions = Edits.child(catalog(document), COSName.PERMS);
      permissions.setItem("UR3", new COSDictionary());
      assertThat(fill(document, text("name", "x")).toString())
          .containsMatch("(?s)XFA copy is removed.*UR3");
      assertThat(acroForm(document).containsKey(COSName.XFA)).isFalse();
      assertThat(permissions.keySet()).isEmpty();
    }
  }

  @Test
  void refusesDynamicXfa() throws IOException {
    try (PDDocument document = testForm()) {
      acroForm(document).setItem(COSName.XFA, new COSArray());
      catalog(document).setBoolean("NeedsRendering", true);
      assertThat(refusal(document)).contains("dynamic XFA");
      assertThrows(IOException.class, () -> FormExporter.export(document));
    }
  }

  @Test
  void anEncryptedFileStaysEncrypted() throws IOException {
    Path file = encrypted(true);
    FormImporter.create()
        .fill(
            file,
            Data.of(text("name", "Ж"), text("preset", "plainly"), text("agree", "Yes")),
            file);
    assertThat(new String(Files.readAllBytes(file), ISO_8859_1)).doesNotContain("plainly");
    try (PDDocument document = Loader.loadPDF(file.toFile())) {
      assertThat(document.isEncrypted()).isTrue();
      assertThat(Forms.values(document))
          .containsAtLeast(
              "name", List.of("Ж"), "preset", List.of("plainly"), "agree", List.of("/Yes"));
      document.setAllSecurityToBeRemoved(true);
      assertThat(Forms.drawn(document)).containsMatch("(?s)Ж.*plainly");
    }
  }

  @Test
  void whatAFieldAndItsWidgetBothHoldSurvivesEncryption() throws IOException {
    try (PDDocument document =
        formWith("<</T(a)/FT/Tx/Kids[<</V(old)>>]>> <</T(c)/FT/Ch/Opt[(x)]>>")) {
      fill(document, text("a", "Ж"), text("c", "x"));
      document.protect(new StandardProtectionPolicy("owner", "", new AccessPermission()));
      try (PDDocument saved = Loader.loadPDF(Forms.save(document))) {
        Field field = Forms.field(saved, "a");
        for (COSDictionary holder : List.of(field.dictionary, field.widgets.get(0))) {
          assertThat(holder.getString(COSName.V)).isEqualTo("Ж");
          assertThat(holder.getString(COSName.DA)).contains("LiberationSans");
        }
        assertThat(Forms.values(saved)).containsEntry("c", List.of("x"));
        assertThat(Forms.field(saved, "c").offers().describe()).isEqualTo("\"x\"");
      }
    }
  }

  @Test
  void respectsAPermissionNotToFill() throws IOException {
    try (PDDocument document = Loader.loadPDF(encrypted(false).toFile())) {
      assertThat(refusal(document)).contains("owner password");
    }
  }

  private Path encrypted(boolean mayFill) throws IOException {
    AccessPermission permission = new AccessPermission();
    permission.setCanModifyAnnotations(false);
    permission.setCanFillInForm(mayFill);
    StandardProtectionPolicy policy = new StandardProtectionPolicy("owner", "", permission);
    policy.setEncryptionKeyLength(256);
    Path file = folder.resolve("encrypted.pdf");
    try (PDDocument document = testForm()) {
      document.protect(policy);
      document.save(file.toFile());
    }
    return file;
  }
}

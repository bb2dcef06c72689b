package io.github.pdfdocencoding.it;

import static com.google.common.truth.Truth.assertThat;

import eu.europa.esig.dss.enumerations.CertificationPermission;
import eu.europa.esig.dss.enumerations.SignatureLevel;
import eu.europa.esig.dss.model.DSSDocument;
import eu.europa.esig.dss.model.InMemoryDocument;
import eu.europa.esig.dss.pades.PAdESSignatureParameters;
import eu.europa.esig.dss.pades.signature.PAdESService;
import eu.europa.esig.dss.pades.validation.PAdESSignature;
import eu.europa.esig.dss.pades.validation.PDFDocumentAnalyzer;
import eu.europa.esig.dss.pdf.modifications.PdfObjectModifications;
import eu.europa.esig.dss.spi.validation.CommonCertificateVerifier;
import eu.europa.esig.dss.token.DSSPrivateKeyEntry;
import eu.europa.esig.dss.token.Pkcs12SignatureToken;
import io.github.pdfdocencoding.Shared;
import io.github.pdfdocencoding.forms.FormData;
import io.github.pdfdocencoding.pdfbox.Faults;
import io.github.pdfdocencoding.pdfbox.FormImporter;
import io.github.pdfdocencoding.pdfbox.SampleData;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.KeyStore.PasswordProtection;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Updates to certified forms, as DSS judges what they changed. */
class SignaturesIT {
  private static final String PASSWORD = "password";

  @TempDir static Path folder;

  @BeforeAll
  static void makeKey() throws IOException {
    Run.output(
        Run.jdkTool("keytool"),
        "-genkeypair",
        "-keyalg",
        "RSA",
        "-dname",
        "CN=Test",
        "-storepass",
        PASSWORD,
        "-keystore",
        folder.resolve("key.p12"));
  }

  private static byte[] certified(byte[] pdf) throws IOException {
    try (Pkcs12SignatureToken token =
        new Pkcs12SignatureToken(
            folder.resolve("key.p12").toFile(), new PasswordProtection(PASSWORD.toCharArray()))) {
      DSSPrivateKeyEntry key = token.getKeys().get(0);
      PAdESSignatureParameters parameters = new PAdESSignatureParameters();
      parameters.setSignatureLevel(SignatureLevel.PAdES_BASELINE_B);
      parameters.setSigningCertificate(key.getCertificate());
      parameters.setPermission(CertificationPermission.MINIMAL_CHANGES_PERMITTED);
      PAdESService service = new PAdESService(new CommonCertificateVerifier());
      DSSDocument document = new InMemoryDocument(pdf);
      ByteArrayOutputStream out = new ByteArrayOutputStream();
      service
          .signDocument(
              document,
              parameters,
              token.sign(
                  service.getDataToSign(document, parameters),
                  parameters.getDigestAlgorithm(),
                  key))
          .writeTo(out);
      return out.toByteArray();
    }
  }

  private static List<String> forbiddenChanges(byte[] pdf) {
    var analyzer =
        new PDFDocumentAnalyzer(new InMemoryDocument(pdf)) {
          PAdESSignature signatureWithChanges() {
            return (PAdESSignature) getAllSignatures().get(0);
          }
        };
    analyzer.setCertificateVerifier(new CommonCertificateVerifier());
    PAdESSignature signature = analyzer.signatureWithChanges();
    assertThat(signature.getSignatureCryptographicVerification().isSignatureValid()).isTrue();
    PdfObjectModifications changes =
        signature.getPdfRevision().getModificationDetection().getObjectModifications();
    assertThat(changes.getFormFillInAndSignatureCreationChanges()).isNotEmpty();
    return Stream.concat(
            changes.getUndefinedChanges().stream(), changes.getAnnotCreationChanges().stream())
        .map(change -> change.getActionType() + " " + change.getObjectTree())
        .toList();
  }

  @Test
  void fillingIsAllThatAnUpdateDoes() throws IOException {
    List<String> found = new ArrayList<>();
    for (Path path : Shared.forms()) {
      if (Run.of("pdfsig", path).out().contains("Signature #")) {
        continue;
      }
      byte[] blank = Files.readAllBytes(path);
      FormData data = SampleData.forForm(blank, () -> "Ł1", new Random(1));
      ByteArrayOutputStream out = new ByteArrayOutputStream();
      // This removes any XFA, which no signed form may lose.
      FormImporter.create().fill(blank, SampleData.forForm(blank, () -> "2", new Random(2)), out);
      byte[] form = certified(out.toByteArray());
      out.reset();
      FormImporter.create().fill(form, data, out);
      // DSS objects to any new appearance for an old one, and to values deep in the hierarchy.
      forbiddenChanges(out.toByteArray()).stream()
          .filter(change -> !change.matches(".* /(AP /N|I \\d).*|MODIFICATION.* /(V|AS|I)"))
          .forEach(change -> found.add(path.getFileName() + ": " + change));
    }
    assertThat(found).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {"last-option", "number-format", "one-polish-letter"})
  void aBlankFormGetsNoChangeThatDssObjectsTo(String name) throws IOException {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    FormImporter.create().fill(certified(Faults.form(name)), Faults.data(name), out);
    assertThat(forbiddenChanges(out.toByteArray())).isEmpty();
  }
}

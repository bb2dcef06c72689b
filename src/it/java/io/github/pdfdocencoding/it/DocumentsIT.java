package io.github.pdfdocencoding.it;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static io.github.pdfdocencoding.forms.Data.text;
import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.github.pdfdocencoding.Shared;
import io.github.pdfdocencoding.forms.Data;
import io.github.pdfdocencoding.forms.FormData;
import io.github.pdfdocencoding.pdfbox.AnnotationImporter;
import io.github.pdfdocencoding.pdfbox.Documents;
import io.github.pdfdocencoding.pdfbox.Faults;
import io.github.pdfdocencoding.pdfbox.FormExporter;
import io.github.pdfdocencoding.pdfbox.FormImporter;
import io.github.pdfdocencoding.pdfbox.SampleData;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Official forms, encrypted files and PDF/UA, as other programs see our output. */
class DocumentsIT {
  private static final FormImporter IMPORTER = FormImporter.create();

  @TempDir Path folder;

  private Path fill(FormImporter importer, Path form, FormData data) throws IOException {
    Path out = folder.resolve("out.pdf");
    importer.fill(form, data, out);
    Run.output("qpdf", "--check", out);
    return out;
  }

  /** Two of the forms forbid flattening. */
  private Path decrypted(Path form) throws IOException {
    Path clear = folder.resolve("clear.pdf");
    Run.output("qpdf", "--decrypt", "--warning-exit-0", form, clear);
    return clear;
  }

  private static FormData sample(Path form) throws IOException {
    return SampleData.forForm(Files.readAllBytes(form), () -> "52000", new Random(1));
  }

  @Test
  void officialFormsBreakNoFurtherRuleOfPdfUa() throws Exception {
    int claims = 0;
    for (Path original : Shared.governmentForms()) {
      Path form = decrypted(original);
      if (Run.output("pdfinfo", "-meta", form).contains("pdfuaid:part")) {
        claims++;
        Set<String> before = VeraPdf.brokenRules(form, "ua1");
        for (FormImporter importer : List.of(IMPORTER, IMPORTER.flattening())) {
          for (FormData data : List.of(sample(form), Data.of())) {
            assertWithMessage("%s", original)
                .that(before)
                .containsAtLeastElementsIn(VeraPdf.brokenRules(fill(importer, form, data), "ua1"));
          }
        }
      }
    }
    assertThat(claims).isAtLeast(2);
  }

  @Test
  void officialFormsAreFilledWholeAndFlattenedWithoutATrace() throws IOException {
    for (Path form : Shared.governmentForms()) {
      String text = Run.output("pdftotext", fill(IMPORTER, form, sample(form)), "-");
      assertThat(text)
          .containsMatch(form.toString().contains("canadian") ? "52,000\\.00" : "5 ?2 ?0 ?0 ?0");
      Path flat = fill(IMPORTER.flattening(), decrypted(form), sample(form));
      assertThat(Run.output("qpdf", "--json=1", "--json-key=objects", flat))
          .doesNotContainMatch("\"/(Widget|AcroForm|XFA|FT)\"|getField");
      assertThat(Run.output("pdftotext", flat, "-")).doesNotContain("Clear Data");
    }
  }

  @Test
  void aFormsOwnDataChangesNoPage() throws IOException {
    for (Path form : Shared.governmentForms()) {
      try (PDDocument document = Loader.loadPDF(form.toFile())) {
        assertThat(checksums(fill(IMPORTER, form, FormExporter.export(document))))
            .isEqualTo(checksums(form));
      }
    }
  }

  private static List<String> checksums(Path pdf) throws IOException {
    String report =
        Run.of("mutool", "draw", "-r", "40", "-s5", "-F", "pgm", "-o", "/dev/null", pdf).err();
    List<String> sums =
        Pattern.compile("[0-9a-f]{32}").matcher(report).results().map(MatchResult::group).toList();
    assertThat(sums).isNotEmpty();
    return sums;
  }

  @Test
  void popplerDrawsATickWhoseFontWasOnlyInTheForm() throws IOException {
    Run run =
        Run.of(
            "pdftotext",
            Files.write(folder.resolve("tick.pdf"), Documents.result("tick-font-in-the-form")),
            "-");
    assertThat(run.succeeded()).isEqualTo("X");
    assertThat(run.err()).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "40",
        "128 --use-aes=n",
        "128 --use-aes=n --force-V4",
        "128 --use-aes=y",
        "128 --use-aes=y --cleartext-metadata",
        "256",
        "256 --force-R5"
      })
  void everyCipherIsKept(String cipher) throws IOException {
    for (String streams : List.of("disable", "generate")) {
      Path form = folder.resolve("form.pdf");
      List<Object> command =
          new ArrayList<>(
              List.of(
                  "qpdf",
                  "--allow-weak-crypto",
                  "--object-streams=" + streams,
                  "--encrypt",
                  "user",
                  "owner"));
      command.addAll(List.of(cipher.split(" ")));
      command.addAll(List.of("--", Faults.FOLDER.resolve("pdfa-2b.pdf"), form));
      Run.output(command.toArray());
      Path out = folder.resolve("out.pdf");
      IMPORTER.withPassword("owner").flattening().fill(form, Data.of(text("a", "Жук")), out);
      Run.output("qpdf", "--password=user", "--check", out);
      assertThat(Run.output("pdftotext", "-upw", "user", out, "-")).contains("Жук");
      assertThat(Run.output("qpdf", "--password=user", "--decrypt", "--qdf", out, "-"))
          .contains("pdfaid");
    }
  }

  /** Only embedded files are encrypted here, as /EFF says. */
  @Test
  void anAttachmentIsEncryptedAsEffSaysAndSurvivesAFill() throws IOException {
    Path commented = folder.resolve("commented.pdf");
    AnnotationImporter.create()
        .importInto(
            Documents.FOLDER.resolve("attachment-sealed.pdf"),
            FormData.read(Documents.FOLDER.resolve("attachment-sealed.xfdf")),
            commented);
    Path out = fill(IMPORTER, commented, Data.of());
    Matcher stream =
        Pattern.compile("(\\d+) 0 obj\\s*<<[^>]*/EmbeddedFile")
            .matcher(Files.readString(out, ISO_8859_1));

    assertThat(stream.find()).isTrue();
    String old = stream.group(1);
    assertThat(stream.find()).isTrue();
    assertThat(Files.readString(out, ISO_8859_1)).doesNotContain("Salary 91234");
    // qpdf ignores /EFF, so it is told that all streams have that filter.
    Files.writeString(
        out,
        Files.readString(out, ISO_8859_1).replace("/StmF/Identity", "/StmF/StdCF   "),
        ISO_8859_1);
    assertThat(
            List.of(
                Run.output("qpdf", "--show-object=" + old, "--filtered-stream-data", out),
                Run.output(
                    "qpdf", "--show-object=" + stream.group(1), "--filtered-stream-data", out)))
        .containsExactly("Minutes", "Salary 91234");
  }
}

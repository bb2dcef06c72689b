package io.github.pdfdocencoding.pdfbox;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static io.github.pdfdocencoding.pdfbox.Reviews.BOX;
import static io.github.pdfdocencoding.pdfbox.Reviews.blank;
import static io.github.pdfdocencoding.pdfbox.Reviews.exported;
import static io.github.pdfdocencoding.pdfbox.Reviews.imported;
import static io.github.pdfdocencoding.pdfbox.Reviews.kinds;
import static io.github.pdfdocencoding.pdfbox.Reviews.note;
import static io.github.pdfdocencoding.pdfbox.Reviews.outcomes;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.junit.jupiter.api.Assertions.assertThrows;

import io.github.pdfdocencoding.forms.Annotation;
import io.github.pdfdocencoding.forms.Annotation.Kind;
import io.github.pdfdocencoding.forms.AnnotationThread;
import io.github.pdfdocencoding.forms.FileIds;
import io.github.pdfdocencoding.forms.FormData;
import io.github.pdfdocencoding.forms.Rectangle;
import io.github.pdfdocencoding.pdfbox.AnnotationReport.Outcome;
import io.github.pdfdocencoding.pdfbox.AnnotationReport.Row;
import io.github.pdfdocencoding.pdfbox.cos.Cos;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.cos.COSArray;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSStream;
import org.apache.pdfbox.pdfparser.PDFStreamParser;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.encryption.AccessPermission;
import org.apache.pdfbox.pdmodel.encryption.StandardProtectionPolicy;
import org.apache.pdfbox.rendering.PDFRenderer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class AnnotationImporterTest {
  private static final AnnotationImporter IMPORTER = AnnotationImporter.create();

  private static byte[] fault(String name) throws IOException {
    return Files.readAllBytes(Path.of("src/test/resources/faults", name));
  }

  /** A page with annotations that are written in place. */
  private static byte[] pageWith(String annots) throws IOException {
    try (PDDocument document = Loader.loadPDF(blank())) {
      COSArray array = (COSArray) new PDFStreamParser(annots.getBytes(ISO_8859_1)).parseNextToken();
      array.forEach(item -> item.setDirect(true));
      document.getPage(0).getCOSObject().setItem(COSName.ANNOTS, array);
      return Reviews.save(document);
    }
  }

  @Test
  void everyKindIsDrawnInItsRectangleAndImportedOnce() throws IOException {
    FormData data = kinds();
    byte[] pdf = imported(blank(), data);
    assertThat(Set.copyOf(outcomes(pdf, data))).containsExactly(Outcome.UNCHANGED);
    List<Annotation> back = exported(pdf).annotations();
    try (PDDocument document = Loader.loadPDF(pdf)) {
      BufferedImage page = new PDFRenderer(document).renderImage(0);
      for (int i = 0; i < back.size(); i++) {
        Annotation given = data.annotations().get(i);
        Rectangle r = back.get(i).rectangle();
        assertThat(r).isEqualTo(given.rectangle());
        if (given.kind() != Kind.STAMP) {
          assertThat(back.get(i)).isEqualTo(given);
        }
        int width = (int) (r.right() - r.left());
        int[] pixels =
            page.getRGB(
                (int) r.left(),
                792 - (int) r.top(),
                width,
                (int) (r.top() - r.bottom()),
                null,
                0,
                width);
        assertWithMessage("%s", given)
            .that(Arrays.stream(pixels).filter(p -> p != -1).count())
            .isGreaterThan(20);
        assertThat(Cos.at(Reviews.dictionaries(document).get(i), COSName.AP, COSName.N))
            .isInstanceOf(COSStream.class);
      }
    }
    assertThat(new String(pdf, ISO_8859_1)).doesNotContainMatch("/gs\\d gs");
    assertThat(back).hasSize(data.annotations().size());
    assertThat(IMPORTER.dryRun(blank(), data).warnings().stream().map(Warning::kind).toList())
        .containsExactly(Warning.Kind.ADAPTED, Warning.Kind.NOT_REDACTED);
  }

  @Test
  void anUpdateLeavesNothingOfTheOldAndKeepsItsReplies() throws IOException {
    Annotation old =
        Annotation.builder(Kind.FREE_TEXT, 0, BOX).name("n").contents("secret").build();
    byte[] pdf = imported(blank(), Reviews.of(old, old.reply("why?").build()));
    assertThat(new String(pdf, ISO_8859_1)).contains("(secret)Tj");
    FormData edit = Reviews.of(old.toBuilder().contents("public").build());
    assertThat(outcomes(pdf, edit)).containsExactly(Outcome.UPDATED);
    byte[] updated = imported(pdf, edit);
    assertThat(new String(updated, ISO_8859_1)).doesNotContain("secret");
    AnnotationThread thread = exported(updated).threads().get(0);
    assertThat(thread.comment().contents()).hasValue("public");
    assertThat(thread.replies()).hasSize(1);
  }

  @Test
  void aWidgetOrLinkOfTheSameNameStays() throws IOException {
    byte[] pdf = pageWith("[<</Subtype/Link/NM(a)>><</Subtype/Widget/NM(b)>>]");
    try (PDDocument document =
        Loader.loadPDF(imported(pdf, Reviews.of(note("a").build(), note("b").build())))) {
      assertThat(
              Reviews.dictionaries(document).stream()
                  .map(d -> d.getNameAsString(COSName.SUBTYPE))
                  .toList())
          .containsExactly("Link", "Widget", "Text", "Text");
    }
  }

  @Test
  void namelessAndTwiceNamedOnesAreFoundAgain() throws IOException {
    String square = "<</Subtype/Square/Rect[0 0 9 9]%s>>";
    byte[] pdf =
        pageWith("[" + square.formatted("").repeat(2) + square.formatted("/NM(n)").repeat(2) + "]");
    FormData data = exported(pdf);
    Annotation second = data.annotations().get(3);
    data = data.mergeAnnotations(Reviews.of(second.reply("this one").build()));
    byte[] twice = imported(imported(pdf, data), data);
    assertThat(exported(twice).annotations()).hasSize(5);
    assertThat(exported(twice).threads().get(3).replies()).hasSize(1);
  }

  @Test
  void problemsStopAllUnlessSkipped() throws IOException {
    FormData data =
        Reviews.of(
            note("good").build(),
            Annotation.builder(Kind.TEXT, 1, BOX).build(),
            note("grandchild").inReplyTo("orphan").build(),
            note("orphan").inReplyTo("nobody").build(),
            note("good").contents("other").build(),
            note("broken").contents("\uD800").build());
    try (PDDocument document = Loader.loadPDF(blank())) {
      AnnotationReport report =
          assertThrows(AnnotationImportException.class, () -> IMPORTER.importInto(document, data))
              .report();
      assertThat(report.rows().stream().map(Row::outcome).toList())
          .containsExactly(
              Outcome.ADDED,
              Outcome.NO_SUCH_PAGE,
              Outcome.NO_SUCH_PARENT,
              Outcome.NO_SUCH_PARENT,
              Outcome.CONFLICT,
              Outcome.MALFORMED)
          .inOrder();
      assertThat(IMPORTER.dryRun(document, data)).isEqualTo(report);
      assertThat(Reviews.dictionaries(document)).isEmpty();
      IMPORTER.skippingProblems().importInto(document, data);
      assertThat(exported(Reviews.save(document)).annotations())
          .containsExactly(note("good").build());
    }
    FormData malformed = FormData.read("<xfdf><annots><text/></annots></xfdf>".getBytes(UTF_8));
    assertThat(outcomes(blank(), malformed)).containsExactly(Outcome.MALFORMED);
  }

  @Test
  void aCycleThroughTheDocumentIsAProblem() throws IOException {
    byte[] pdf = imported(blank(), Reviews.of(note("a").build(), note("b").inReplyTo("a").build()));
    assertThat(outcomes(pdf, Reviews.of(note("a").inReplyTo("b").build())))
        .containsExactly(Outcome.NO_SUCH_PARENT);
  }

  @Test
  void aLongThreadInReverse() throws IOException {
    List<Annotation> chain = new ArrayList<>();
    for (int i = 10_000; i > 0; i--) {
      chain.add(note("n" + i).inReplyTo("n" + (i - 1)).build());
    }
    chain.add(note("n0").build());
    byte[] pdf = imported(blank(), Reviews.of().withAnnotations(chain));
    assertThat(exported(pdf).threads().get(0).replies()).hasSize(10_000);
  }

  @Test
  void warnsOfAnotherDocument() throws IOException {
    byte[] pdf = blank();
    assertThat(IMPORTER.dryRun(pdf, exported(pdf)).warnings()).isEmpty();
    FormData other = Reviews.of().withIds(FileIds.of(new byte[16], new byte[16]));
    assertThat(IMPORTER.dryRun(pdf, other).warnings().get(0).kind())
        .isEqualTo(Warning.Kind.OTHER_DOCUMENT);
  }

  @Test
  void encryptionAndItsPermissionsHold() throws IOException {
    AccessPermission may = new AccessPermission();
    may.setCanModifyAnnotations(false);
    byte[] pdf;
    try (PDDocument document = Loader.loadPDF(blank())) {
      document.protect(new StandardProtectionPolicy("owner", "", may));
      pdf = Reviews.save(document);
    }
    assertThrows(DocumentRefusedException.class, () -> imported(pdf, kinds()));
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    IMPORTER.withPassword("owner").importInto(pdf, kinds(), out);
    assertThat(out.toString(ISO_8859_1)).doesNotContain("Reviewer 1");
    assertThat(exported(out.toByteArray()).annotations().get(0))
        .isEqualTo(kinds().annotations().get(0));
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3})
  void aCertifiedDocumentTakesCommentsOnlyAtLevelThree(int level) throws IOException {
    String file = new String(fault("certified-for-filling.pdf"), ISO_8859_1);
    byte[] pdf = file.replaceFirst("(/P ?)[12](?! 0 R)\\b", "$1" + level).getBytes(ISO_8859_1);
    if (level < 3) {
      assertThrows(DocumentRefusedException.class, () -> imported(pdf, kinds()));
    } else {
      byte[] out = imported(pdf, kinds());
      assertThat(Arrays.copyOf(out, pdf.length)).isEqualTo(pdf);
      assertThat(exported(out).annotations()).hasSize(kinds().annotations().size());
    }
  }

  @ParameterizedTest
  @CsvSource({
    "pdfa-1b.pdf, caret polygon polyline picture file sound redact",
    "pdfa-2b.pdf, file sound"
  })
  void whatPdfAForbidsIsAProblemOrAdapted(String name, String forbidden) throws IOException {
    AnnotationImporter importer = IMPORTER.skippingProblems();
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    AnnotationReport report = importer.importInto(fault(name), kinds(), out);
    assertThat(
            report.problems().stream()
                .filter(row -> row.outcome() == Outcome.FORBIDDEN)
                .map(row -> row.annotation().split("\"", -1)[1])
                .collect(joining(" ")))
        .isEqualTo(forbidden);
    assertThat(out.toString(ISO_8859_1).contains("/Multiply")).isEqualTo(name.contains("2b"));
    assertThat(outcomes(out.toByteArray(), kinds())).containsNoneOf(Outcome.ADDED, Outcome.UPDATED);
    try (PDDocument document = Loader.loadPDF(out.toByteArray())) {
      Reviews.dictionaries(document)
          .forEach(one -> assertThat(one.getInt(COSName.F) & 39).isEqualTo(4));
    }
  }

  @Test
  void fillingStaysValuesOnly() throws IOException {
    try (PDDocument document = Loader.loadPDF(fault("pdfa-2b.pdf"))) {
      FormImporter.create().fill(document, kinds());
      assertThat(AnnotationExporter.export(document).annotations()).isEmpty();
      IMPORTER.importInto(document, Reviews.of(note("n").build()));
      assertThat(FormExporter.export(document).annotations()).isEmpty();
    }
  }

  @ParameterizedTest
  @CsvSource({
    "artwork, 25, true, CLIPPED",
    "artwork, 90, false, NOT_DRAWN",
    "pdfa-2b, 90, true, CLIPPED"
  })
  void anAppearanceNeverHidesWhatLiesOutsideItsRectangle(
      String form, int end, boolean drawn, Warning.Kind warning) throws IOException {
    String xfdf =
        "<xfdf><annots><line page='0' flags='print' rect='0,0,20,20' start='5,5' end='%s,9'/></annots></xfdf>";
    try (PDDocument document = Loader.loadPDF(Faults.form(form))) {
      FormData data = FormData.read(xfdf.formatted(end).getBytes(UTF_8));
      AnnotationReport report = AnnotationImporter.create().importInto(document, data);
      assertThat(report.warnings().stream().map(Warning::kind).toList()).containsExactly(warning);
      COSDictionary line = document.getPage(0).getAnnotations().get(1).getCOSObject();
      assertThat(line.containsKey(COSName.AP)).isEqualTo(drawn);
      assertThat(Cos.numbers(line.getItem(COSName.RECT))).isEqualTo(new float[] {0, 0, 20, 20});
    }
  }
}

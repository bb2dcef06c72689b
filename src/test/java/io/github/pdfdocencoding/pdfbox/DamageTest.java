package io.github.pdfdocencoding.pdfbox;

import static com.google.common.truth.Truth.assertThat;
import static io.github.pdfdocencoding.forms.Data.text;
import static io.github.pdfdocencoding.pdfbox.Forms.fill;
import static io.github.pdfdocencoding.pdfbox.Forms.filled;
import static io.github.pdfdocencoding.pdfbox.Forms.formWith;
import static io.github.pdfdocencoding.pdfbox.Forms.valuesOf;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.stream.Collectors.joining;
import static org.junit.jupiter.api.Assertions.assertThrows;

import io.github.pdfdocencoding.Shared;
import io.github.pdfdocencoding.forms.Data;
import io.github.pdfdocencoding.forms.FormField;
import io.github.pdfdocencoding.pdfbox.DocumentRefusedException.Reason;
import io.github.pdfdocencoding.pdfbox.cos.Cos;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DamageTest {
  private static final FormImporter IMPORTER = FormImporter.create();

  private static String sound() throws IOException {
    try (PDDocument form = formWith("<</T(a)/FT/Tx>>")) {
      PDPage second = new PDPage();
      second
          .getCOSObject()
          .setItem(
              COSName.CONTENTS, Cos.deflatedStream("0 0 9 9 re f ".repeat(9).getBytes(ISO_8859_1)));
      form.addPage(second);
      return new String(Forms.save(form), ISO_8859_1);
    }
  }

  private static byte[] filledIn(FormImporter importer, String pdf) throws IOException {
    return filled(importer, pdf.getBytes(ISO_8859_1), text("a", "x"));
  }

  private static String refusal(String pdf) {
    DocumentRefusedException e =
        assertThrows(DocumentRefusedException.class, () -> filledIn(IMPORTER, pdf));
    assertThat(e.reason()).isEqualTo(Reason.DAMAGED);
    return e.getMessage();
  }

  @Test
  void aFileCutAnywhereIsRefusedOrWhole() throws IOException {
    String pdf = sound();
    int end = pdf.lastIndexOf("endobj");
    for (int length = 9; length < end; length += 7) {
      assertThat(refusal(pdf.substring(0, length))).contains("cut short");
    }
    for (int length = end + 6; length < pdf.length(); length += 7) {
      try (PDDocument result = Loader.loadPDF(filledIn(IMPORTER, pdf.substring(0, length)))) {
        assertThat(result.getNumberOfPages()).isEqualTo(2);
        assertThat(valuesOf(result)).containsExactly("a", List.of("x"));
      }
    }
  }

  @Test
  void garbledContentIsRefused() throws IOException {
    String pdf = sound();
    int data = pdf.indexOf("stream\r\n") + 10;
    assertThat(refusal(pdf.substring(0, data) + "\u00FF\u00FF" + pdf.substring(data + 2)))
        .contains("the content of page 2");
  }

  @Test
  void anUnreadableObjectIsRefusedAndOneThatNeverWasIsNull() throws IOException {
    String form = new String(Faults.form("artwork"), ISO_8859_1);
    assertThat(refusal(form.replaceFirst("(?s)obj(\\s*)<<([^>]*Helvetica-Bold)", "obj$1)<$2")))
        .contains("1 of the objects in use cannot be read");
    assertThat(
            Documents.words(filledIn(IMPORTER, sound().replace("/Version /1.4", "/Lost 99 0 R "))))
        .isEqualTo("x");
  }

  @Test
  void skippingProblemsTakesWhatIsLeftAndSaysSo() throws IOException {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    ImportReport report =
        IMPORTER.skippingProblems().fill(Documents.pdf("cut-short"), Data.of(), out);
    assertThat(report.notes())
        .containsExactly("the PDF is damaged: it is cut short, and page 2 is missing");
    assertThat(IMPORTER.prepare(out.toByteArray()).dryRun(Data.of()).notes()).isEmpty();
  }

  @Test
  void commentsAreRefusedToo() {
    assertThat(
            assertThrows(
                    DocumentRefusedException.class,
                    () -> AnnotationImporter.create().dryRun(Documents.pdf("cut-short"), Data.of()))
                .reason())
        .isEqualTo(Reason.DAMAGED);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        "<html>Not found</html>",
        "%FDF-1.2\n1 0 obj<</FDF<<>>>>endobj trailer<</Root 1 0 R>>"
      })
  void aFileThatIsNoPdfIsCalledSo(String file) {
    assertThat(assertThrows(IOException.class, () -> filledIn(IMPORTER, file)))
        .hasMessageThat()
        .contains("not a PDF");
  }

  @Test
  void anUpdateCountsItsOffsetsAsTheFileDoes() throws IOException {
    byte[] signed = Faults.form("certified-for-filling");
    String result =
        new String(
            filledIn(IMPORTER, "junk\n".repeat(9) + new String(signed, ISO_8859_1)), ISO_8859_1);
    assertThat(result.substring(45).replaceAll("/ID\\[.*?]", ""))
        .isEqualTo(
            new String(filled(IMPORTER, signed, text("a", "x")), ISO_8859_1)
                .replaceAll("/ID\\[.*?]", ""));
  }

  @Test
  void aRefusalStaysShort() throws IOException {
    String options =
        IntStream.range(0, 300).mapToObj(i -> "(option number " + i + ")").collect(joining());
    try (PDDocument form =
        formWith(
            IntStream.range(0, 150)
                .mapToObj(i -> "<</T(f%s)/FT/Ch/Opt[%s]>>".formatted(i, options))
                .collect(joining()))) {
      FormField[] bad =
          IntStream.range(0, 150).mapToObj(i -> text("f" + i, "none")).toArray(FormField[]::new);
      ImportException e = assertThrows(ImportException.class, () -> fill(form, bad));
      assertThat(e.getMessage().length()).isLessThan(10_000);
      assertThat(e).hasMessageThat().contains("field \"f99\"");
      assertThat(e.report().problems().get(149).toString()).contains("option number 9");
    }
  }

  @Test
  void aLostCrossReferenceBringsBackNoEarlierRevision() throws IOException {
    String updated =
        new String(
            filled(IMPORTER, Faults.form("certified-for-filling"), text("a", "latest")),
            ISO_8859_1);
    for (String offset : List.of("0", "7", "200", "99999999")) {
      byte[] lost =
          updated.replaceAll("startxref\\s+\\d+", "startxref\n" + offset).getBytes(ISO_8859_1);
      assertThat(
              IMPORTER.prepare(lost).dryRun(Data.of(text("a", "latest"))).rows().get(0).outcome())
          .isEqualTo(ImportReport.Outcome.UNCHANGED);
    }
  }

  @Test
  void contentIsCheckedBehindAnotherFilter() throws IOException {
    String hex =
        HexFormat.of().formatHex(Cos.deflate("0 0 9 9 re f 1 2 3 4 re S".getBytes(ISO_8859_1), 1));
    for (int cut : List.of(0, 20)) {
      try (PDDocument form = formWith("<</T(a)>>")) {
        form.getPage(0)
            .getCOSObject()
            .setItem(
                COSName.CONTENTS,
                Forms.parse(
                    "<</Filter[/ASCIIHexDecode/FlateDecode]/Data(%s>)>>"
                        .formatted(hex.substring(0, hex.length() - cut))));
        assertThat(IMPORTER.skippingProblems().dryRun(form, Data.of()).notes())
            .hasSize(cut == 0 ? 0 : 1);
      }
    }
  }

  @Test
  void aDictionaryOrAnyStreamThatBreaksOffIsRefused() throws IOException {
    assertThat(refusal(sound().replaceFirst("(/FT /Tx[^>]*)>>", "$1\0\0"))).contains("cut off");
    try (PDDocument form = formWith("<</T(a)/AP<</N<</Filter/FlateDecode/Data<789C4B4C4A>>>>>>>")) {
      assertThat(refusal(new String(Forms.save(form), ISO_8859_1))).contains("cut off");
    }
  }

  @Test
  void aRealFormThatLostItsStartxrefKeepsItsValues() throws IOException {
    for (Path path : Shared.governmentForms()) {
      String pdf = Files.readString(path, ISO_8859_1);
      for (String lost :
          List.of(
              pdf.replaceAll("startxref\\s+\\d+", "startxref\n7"),
              pdf.substring(0, pdf.lastIndexOf("startxref")))) {
        try (PDDocument sound = Loader.loadPDF(path.toFile());
            PDDocument result = Loader.loadPDF(filled(IMPORTER, lost.getBytes(ISO_8859_1)))) {
          assertThat(valuesOf(result)).isEqualTo(valuesOf(sound));
        }
      }
    }
  }
}

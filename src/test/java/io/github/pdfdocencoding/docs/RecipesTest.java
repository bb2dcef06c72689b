package io.github.pdfdocencoding.docs;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static io.github.pdfdocencoding.Standard.bytes;
import static org.junit.jupiter.api.Assertions.assertThrows;

import io.github.pdfdocencoding.PdfStringException;
import io.github.pdfdocencoding.forms.FormData;
import io.github.pdfdocencoding.pdfbox.AnnotationExporter;
import io.github.pdfdocencoding.pdfbox.FormExporter;
import io.github.pdfdocencoding.pdfbox.Forms;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.encryption.InvalidPasswordException;
import org.apache.pdfbox.text.PDFTextStripper;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.openpdf.text.pdf.PdfDictionary;
import org.openpdf.text.pdf.PdfName;
import org.openpdf.text.pdf.PdfReader;
import org.openpdf.text.pdf.PdfStamper;

class RecipesTest {
  private static final File SAMPLE = new File("examples/sample.pdf");
  private static final List<String> BOOKMARKS =
      List.of("• Prices in € — net…", "Съдържание", "Größe und Maße", "Résumé");

  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(
      strings = {
        "README.md",
        "docs/recipes.md",
        "docs/form-data.md",
        "docs/filling.md",
        "docs/templates.md"
      })
  void thePagesShowOnlyCodeThatRunsHere(String page) throws IOException {
    String source =
        squeeze(
            Files.readString(Path.of("src/test/java/io/github/pdfdocencoding/docs/Recipes.java")));
    List<String> blocks =
        Pattern.compile("(?s)```java(.*?)```")
            .matcher(Files.readString(Path.of(page)))
            .results()
            .map(block -> squeeze(block.group(1)))
            .toList();
    assertThat(blocks).isNotEmpty();
    blocks.forEach(block -> assertWithMessage(block).that(source.contains(block)).isTrue());
  }

  private static String squeeze(String code) {
    return code.replaceAll("\\s+", "");
  }

  @Test
  void firstSteps() {
    assertThat(Recipes.firstSteps(bytes("80A0"))).containsExactly("•€", "•€", 10);
  }

  @Test
  void mapAndTemplate() throws IOException {
    Path file = folder.resolve("out.pdf");
    ByteArrayOutputStream flat = new ByteArrayOutputStream();
    Recipes.fillFromMap(SAMPLE.toPath(), file);
    Recipes.fillTemplate(Files.readAllBytes(SAMPLE.toPath()), flat);
    try (PDDocument filled = Loader.loadPDF(file.toFile());
        PDDocument flattened = Loader.loadPDF(flat.toByteArray())) {
      assertThat(FormExporter.export(filled).toMap()).containsEntry("name", "Zoë Łącka");
      assertThat(new PDFTextStripper().getText(flattened)).contains("Zoë");
    }
  }

  @Test
  void review() throws IOException {
    Path xfdf = folder.resolve("review.xfdf");
    Path out = folder.resolve("out.pdf");
    Files.writeString(
        xfdf,
        "<xfdf><annots><text page='0' rect='0,0,20,20'><contents>Hi</contents></text></annots></xfdf>");
    Recipes.review(SAMPLE.toPath(), xfdf, out);
    try (PDDocument document = Loader.loadPDF(out.toFile())) {
      assertThat(AnnotationExporter.export(document).annotations()).hasSize(1);
    }
  }

  @Test
  void forms() throws IOException {
    Path fdf = Forms.CASES.resolve("typographic.fdf");
    Path xfdf = folder.resolve("data.xfdf");
    assertThat(Recipes.convert(fdf, xfdf).toMap()).containsEntry("agree", "Yes");
    assertThat(Files.readString(xfdf)).contains("<field name=\"ž\"><value>š</value>");
    assertThat(Recipes.fill(Forms.FORM, xfdf, folder.resolve("out.pdf")).rows()).hasSize(3);
    try (PDDocument document = Loader.loadPDF(SAMPLE)) {
      assertThat(Recipes.inspect(document, FormData.of(Map.of("name", "x"))))
          .containsExactly(3, 3, List.of(), List.of());
    }
  }

  @Test
  void readAFileOrStream() throws IOException {
    assertThat(Recipes.readFile(Files.write(folder.resolve("a"), bytes("80A0")))).isEqualTo("•€");
    Path bad = Files.write(folder.resolve("b"), bytes("9F"));
    assertThrows(CharacterCodingException.class, () -> Recipes.readFile(bad));
    assertThat(Recipes.readStream(new ByteArrayInputStream(bytes("9F"))).read()).isEqualTo(0xFFFD);
    assertThat(Recipes.readTextString(new ByteArrayInputStream(bytes("FEFF0416"))).readLine())
        .isEqualTo("Ж");
  }

  @Test
  void refuseBadBytes() {
    assertThrows(PdfStringException.class, () -> Recipes.strictTextString(bytes("9F")));
    assertThrows(
        CharacterCodingException.class,
        () -> Recipes.strictStream(new ByteArrayInputStream(bytes("9F"))).read());
  }

  @Test
  void testWhetherTextFits() {
    assertThat(Recipes.fits("• €")).isTrue();
    assertThat(Recipes.fits("\u00A0")).isFalse();
  }

  @Test
  void titlesWithPdfBox() throws IOException {
    ByteArrayOutputStream saved = new ByteArrayOutputStream();
    try (PDDocument document = Loader.loadPDF(SAMPLE)) {
      List<String> titles = new ArrayList<>();
      document
          .getDocumentCatalog()
          .getDocumentOutline()
          .children()
          .forEach(item -> titles.add(Recipes.title(item.getCOSObject())));
      assertThat(titles).isEqualTo(BOOKMARKS);
      Recipes.setTitle(document.getDocumentInformation().getCOSObject(), "þÿ €");
      document.save(saved);
    }
    try (PDDocument document = Loader.loadPDF(saved.toByteArray())) {
      assertThat(Recipes.title(document.getDocumentInformation().getCOSObject())).isEqualTo("þÿ €");
    }
  }

  @Test
  void titlesWithOpenPdf() throws IOException {
    ByteArrayOutputStream saved = new ByteArrayOutputStream();
    try (PdfReader reader = new PdfReader(SAMPLE.getPath())) {
      assertThat(Recipes.title(reader.getTrailer().getAsDict(PdfName.INFO)))
          .isEqualTo("“Sample” – a form");
      List<String> titles = new ArrayList<>();
      for (PdfDictionary item = firstBookmark(reader);
          item != null;
          item = item.getAsDict(PdfName.NEXT)) {
        titles.add(Recipes.title(item));
      }
      assertThat(titles).isEqualTo(BOOKMARKS);
      Recipes.setTitle(firstBookmark(reader), "č €");
      Recipes.setTitle(reader.getTrailer().getAsDict(PdfName.INFO), "þÿ €");
      new PdfStamper(reader, saved).close();
    }
    try (PdfReader reader = new PdfReader(saved.toByteArray())) {
      assertThat(Recipes.title(firstBookmark(reader))).isEqualTo("č €");
      assertThat(Recipes.title(reader.getTrailer().getAsDict(PdfName.INFO))).isEqualTo("þÿ €");
    }
  }

  private static PdfDictionary firstBookmark(PdfReader reader) {
    return reader.getCatalog().getAsDict(PdfName.OUTLINES).getAsDict(PdfName.FIRST);
  }

  /** Made by: qpdf --encrypt 'a€b' owner 128 --use-aes=y -- sample.pdf euro-password.pdf */
  @Test
  void aPasswordWithAEuroSign() throws IOException {
    File pdf = new File("src/test/resources/euro-password.pdf");
    assertThrows(InvalidPasswordException.class, () -> Loader.loadPDF(pdf, "a€b"));
    try (PDDocument document = Recipes.open(pdf, "a€b")) {
      assertThat(document.getDocumentInformation().getAuthor()).isEqualTo("pdfdocencoding");
    }
    assertThrows(CharacterCodingException.class, () -> Recipes.open(pdf, "aЖb"));
  }

  @Test
  void repairTextThatWasReadAsLatin1() throws IOException {
    assertThat(Recipes.repair("\u0080 5\u00A0")).isEqualTo("• 5€");
    assertThat(Recipes.repair("þÿ\u0004\u0016")).isEqualTo("Ж");
    assertThrows(CharacterCodingException.class, () -> Recipes.repair("€"));
  }
}

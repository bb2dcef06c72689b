package io.github.pdfdocencoding.pdfbox;

import static com.google.common.truth.Truth.assertThat;
import static io.github.pdfdocencoding.forms.Data.text;
import static io.github.pdfdocencoding.pdfbox.Forms.acroForm;
import static io.github.pdfdocencoding.pdfbox.Forms.content;
import static io.github.pdfdocencoding.pdfbox.Forms.drawn;

import io.github.pdfdocencoding.forms.FormData;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.text.PDFTextStripper;

/** Small documents that each show one fault. Their cases.tsv has the job and the right result. */
public final class Documents {
  public static final Path FOLDER = Path.of("src", "test", "resources", "documents");

  private Documents() {}

  public static byte[] pdf(String name) throws IOException {
    return Files.readAllBytes(FOLDER.resolve(name + ".pdf"));
  }

  /** Does the case's job. */
  public static byte[] result(String name) throws IOException {
    boolean flattens =
        Files.readString(FOLDER.resolve("cases.tsv"))
            .contains("\n" + name + "\tdocument\tflatten\t");
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    (flattens ? FormImporter.create().flattening() : FormImporter.create())
        .fill(pdf(name), FormData.read(FOLDER.resolve(name + ".xfdf")), out);
    return out.toByteArray();
  }

  static PDDocument open(String name) throws IOException {
    return Loader.loadPDF(result(name));
  }

  /** The words in a document's pages, with one space between. */
  static String words(byte[] pdf) throws IOException {
    try (PDDocument document = Loader.loadPDF(pdf)) {
      String text =
          acroForm(document) == null ? new PDFTextStripper().getText(document) : drawn(document);
      return text.strip().replaceAll("\\s+", " ");
    }
  }

  /** Where a line of a field's first appearance starts, as x and y. */
  static List<Double> start(PDDocument document, String field, int line) throws IOException {
    double x = 0;
    double y = 0;
    Matcher move = Pattern.compile("(\\S+) (\\S+) Td").matcher(content(document, field));
    for (int i = 0; i <= line; i++) {
      assertThat(move.find()).isTrue();
      x += Double.parseDouble(move.group(1));
      y += Double.parseDouble(move.group(2));
    }
    return List.of(x, y);
  }
}

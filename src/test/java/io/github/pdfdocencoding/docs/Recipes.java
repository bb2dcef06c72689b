package io.github.pdfdocencoding.docs;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.github.pdfdocencoding.PdfDocEncoding;
import io.github.pdfdocencoding.PdfTextString;
import io.github.pdfdocencoding.forms.FormData;
import io.github.pdfdocencoding.forms.FormFormat;
import io.github.pdfdocencoding.pdfbox.AnnotationImporter;
import io.github.pdfdocencoding.pdfbox.FieldInfo;
import io.github.pdfdocencoding.pdfbox.FormExporter;
import io.github.pdfdocencoding.pdfbox.FormImporter;
import io.github.pdfdocencoding.pdfbox.FormTemplate;
import io.github.pdfdocencoding.pdfbox.ImportReport;
import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.Reader;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSString;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.openpdf.text.pdf.PdfDictionary;
import org.openpdf.text.pdf.PdfName;
import org.openpdf.text.pdf.PdfString;

/** The code in the README and the docs. {@link RecipesTest} runs it and holds the pages to it. */
final class Recipes {
  private Recipes() {}

  static List<Object> firstSteps(byte[] bytes) {
    String text = new String(bytes, Charset.forName("PDFDocEncoding"));
    String title = PdfTextString.decode(bytes); // PDFDocEncoding, UTF-16 or UTF-8, by the mark
    byte[] stored = PdfTextString.encode("Total • €5"); // lossless, or it throws
    return List.of(text, title, stored.length);
  }

  static ImportReport fill(Path form, Path fdfOrXfdf, Path out) throws IOException {
    FormData data = FormData.read(fdfOrXfdf);
    ImportReport report = FormImporter.create().fill(form, data, out); // all of it, or it throws
    return report;
  }

  static void fillFromMap(Path form, Path out) throws IOException {
    FormImporter.create().fill(form, FormData.of(Map.of("name", "Zoë Łącka")), out);
  }

  static void fillTemplate(byte[] blankForm, OutputStream out) throws IOException {
    FormTemplate template = FormImporter.create().flattening().prepare(blankForm);
    template.fill(FormData.builder().text("name", "Zoë").check("paid", true).build(), out);
  }

  static void review(Path pdf, Path xfdf, Path out) throws IOException {
    FormData review = FormData.read(xfdf);
    review
        .threads()
        .forEach(thread -> System.out.println(thread.comment() + " " + thread.replies()));
    AnnotationImporter.create().importInto(pdf, review, out);
  }

  static FormData convert(Path fdf, Path xfdf) throws IOException {
    FormData.read(fdf).write(xfdf, FormFormat.XFDF);

    FormData data =
        FormData.builder()
            .text("address.city", "Zürich")
            .check("agree", true)
            .choices("languages", "de", "fr")
            .build();
    return data;
  }

  static List<Object> inspect(PDDocument document, FormData data) throws IOException {
    List<FieldInfo> fields = FormExporter.describe(document); // names, types, options and limits
    FormData values = FormExporter.export(document);
    ImportReport preview = FormImporter.create().dryRun(document, data);
    ImportReport partial = FormImporter.create().skippingProblems().fill(document, data);
    return List.of(fields.size(), values.fields().size(), preview.problems(), partial.problems());
  }

  static String readFile(Path file) throws IOException {
    return Files.readString(file, PdfDocEncoding.INSTANCE);
  }

  static Reader readStream(InputStream in) {
    return new InputStreamReader(in, PdfDocEncoding.INSTANCE);
  }

  static BufferedReader readTextString(InputStream in) {
    return new BufferedReader(PdfTextString.newReader(in));
  }

  static String strictTextString(byte[] bytes) {
    return PdfTextString.decodeStrict(bytes);
  }

  static Reader strictStream(InputStream in) {
    return new InputStreamReader(in, PdfDocEncoding.INSTANCE.newDecoder());
  }

  static boolean fits(String text) {
    return PdfDocEncoding.INSTANCE.newEncoder().canEncode(text);
  }

  static String title(COSDictionary owner) {
    return owner.getDictionaryObject(COSName.TITLE) instanceof COSString title
        ? PdfTextString.decode(title.getBytes())
        : "";
  }

  static void setTitle(COSDictionary owner, String title) {
    owner.setItem(COSName.TITLE, new COSString(PdfTextString.encode(title)));
  }

  static String title(PdfDictionary owner) {
    PdfString title = owner.getAsString(PdfName.TITLE);
    return title == null ? "" : PdfTextString.decode(title.getBytes());
  }

  static void setTitle(PdfDictionary owner, String title) {
    owner.put(PdfName.TITLE, new PdfString(PdfTextString.encode(title)));
  }

  static PDDocument open(File pdf, String password) throws IOException {
    ByteBuffer bytes = PdfDocEncoding.INSTANCE.newEncoder().encode(CharBuffer.wrap(password));
    return Loader.loadPDF(pdf, ISO_8859_1.decode(bytes).toString());
  }

  static String repair(String misread) throws CharacterCodingException {
    return PdfTextString.decodeStrict(ISO_8859_1.newEncoder().encode(CharBuffer.wrap(misread)));
  }
}

package io.github.pdfdocencoding.pdfbox;

import io.github.pdfdocencoding.forms.FormData;
import io.github.pdfdocencoding.pdfbox.Choices.Switch;
import io.github.pdfdocencoding.pdfbox.cos.PdfFile;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.Objects;
import org.apache.pdfbox.pdmodel.PDDocument;

/**
 * Puts the annotations of form data on a document's pages, and accounts for each of them.
 *
 * <pre>{@code
 * FormData review = FormData.read(Path.of("review.xfdf"));
 * AnnotationImporter.create().importInto(Path.of("in.pdf"), review, Path.of("out.pdf"));
 * }</pre>
 *
 * <p>The same name on the same page updates that annotation, so importing twice adds nothing. Each
 * gets an appearance. Fields, links and actions are never imported. A redaction mark is only a
 * mark: what it covers stays in the document.
 *
 * <p>An importer is immutable and safe for concurrent use on different documents.
 */
@SuppressWarnings("exports") // Only callers of this package need PDFBox.
public final class AnnotationImporter {
  private final Choices choices;

  private AnnotationImporter(Choices choices) {
    this.choices = choices;
  }

  /**
   * {@return an importer that applies all of the annotations or none of them}
   *
   * @throws IllegalStateException if PDFBox is missing or older than 3.0.8
   */
  public static AnnotationImporter create() {
    return new AnnotationImporter(Choices.defaults());
  }

  /**
   * {@return a copy that applies what fits, and leaves the problems in the report} It also takes
   * what is left of a damaged document.
   */
  public AnnotationImporter skippingProblems() {
    return new AnnotationImporter(choices.with(Switch.SKIPPING_PROBLEMS));
  }

  /**
   * As {@link FormImporter#withFonts(Path...)}, for free text, captions and stamps.
   *
   * @param files TrueType or OpenType fonts, or collections, which are read now
   * @return the copy
   */
  public AnnotationImporter withFonts(Path... files) {
    return new AnnotationImporter(choices.withFonts(files));
  }

  /**
   * As {@link #withFonts(Path...)}, from memory.
   *
   * @param font the first font's file
   * @param more any others
   * @return the copy
   */
  public AnnotationImporter withFonts(byte[] font, byte[]... more) {

    return new AnnotationImporter(choices.withFonts(font, more));
  }

  /**
   * As {@link FormImporter#withPassword}.
   *
   * @param password the user's or the owner's
   * @return the copy
   */
  public AnnotationImporter withPassword(String password) {
    return new AnnotationImporter(choices.withPassword(password));
  }

  /**
   * Imports into a file. If this throws, {@code out} is as it was. A signed document gets an update
   * appended; any other is written as one revision, in which nothing replaced stays.
   *
   * @param pdf the document
   * @param data the data
   * @param out the file to create or replace, which may be {@code pdf}
   * @return the report
   * @throws AnnotationImportException if one cannot be applied, unless {@link #skippingProblems}
   * @throws DocumentRefusedException if its permissions or a signature forbid comments
   * @throws IOException if a file cannot be read or written, or the password is wrong
   */
  public AnnotationReport importInto(Path pdf, FormData data, Path out) throws IOException {
    try (PdfFile file = PdfFile.open(pdf)) {
      Commenting commenting = Commenting.of(file, data, choices);
      AnnotationReport report = requireFit(commenting.report());
      commenting.saver().save(commenting.finalEdits(), out, file);
      return report;
    }
  }

  /**
   * As {@link #importInto(Path, FormData, Path)}, from memory to a stream. A refusal writes
   * nothing.
   *
   * @param pdf the document
   * @param data the data
   * @param out flushed and left open
   * @return the report
   * @throws IOException as that method
   */
  public AnnotationReport importInto(byte[] pdf, FormData data, OutputStream out)
      throws IOException {
    Objects.requireNonNull(out, "out");
    Commenting commenting = Commenting.of(PdfFile.of(pdf), data, choices);
    AnnotationReport report = requireFit(commenting.report());
    commenting.saver().save(commenting.finalEdits(), out);
    return report;
  }

  /**
   * Imports into a document that the caller saves. If this throws, the document is untouched.
   *
   * @param document the document
   * @param data the data
   * @return the report
   * @throws AnnotationImportException if one cannot be applied, unless {@link #skippingProblems}
   * @throws DocumentRefusedException if its permissions forbid comments, or it is signed at all, as
   *     saving would break the signature
   * @throws IOException if a font cannot be embedded
   */
  public AnnotationReport importInto(PDDocument document, FormData data) throws IOException {
    Commenting commenting = Commenting.of(document, data, choices);
    AnnotationReport report = requireFit(commenting.report());
    commenting.finalEdits().apply();
    return report;
  }

  /**
   * Tells what {@link #importInto(PDDocument, FormData)} would do, and changes nothing.
   *
   * @param document the document
   * @param data the data
   * @return the report, with any problems in it
   * @throws IOException where that method would for the document or a font
   */
  public AnnotationReport dryRun(PDDocument document, FormData data) throws IOException {
    return Commenting.of(document, data, choices).report();
  }

  /**
   * Tells what importing into a file would do, which may be a signed one.
   *
   * @param pdf the document
   * @param data the data
   * @return the report, with any problems in it
   * @throws IOException where importing would for the document or a font
   */
  public AnnotationReport dryRun(byte[] pdf, FormData data) throws IOException {
    return Commenting.of(PdfFile.of(pdf), data, choices).report();
  }

  private AnnotationReport requireFit(AnnotationReport report) throws AnnotationImportException {
    if (!choices.has(Switch.SKIPPING_PROBLEMS) && !report.problems().isEmpty()) {
      throw new AnnotationImportException(report);
    }
    return report;
  }
}

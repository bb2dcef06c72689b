package io.github.pdfdocencoding.pdfbox;

import io.github.pdfdocencoding.forms.FormData;
import io.github.pdfdocencoding.pdfbox.Choices.Switch;
import io.github.pdfdocencoding.pdfbox.cos.Edits;
import io.github.pdfdocencoding.pdfbox.cos.PdfFile;
import io.github.pdfdocencoding.pdfbox.fill.ValueWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import org.apache.pdfbox.pdmodel.PDDocument;

/**
 * Fills a form with data, and accounts for every field in it.
 *
 * <pre>{@code
 * FormData data = FormData.read(Path.of("data.fdf"));
 * ImportReport report = FormImporter.create().fill(Path.of("form.pdf"), data, Path.of("out.pdf"));
 * }</pre>
 *
 * <p>Names match exactly, or else by a unique canonical equivalent. An empty value clears a field,
 * an entry with no value leaves it, and a field's current value is always accepted. Read-only
 * fields are filled. Only values are imported: no annotation, flag or action. No script runs, but
 * Acrobat's standard formats, plain arithmetic and the picture clauses of a static XFA are applied.
 *
 * <p>Each value is drawn, smaller or in another font where it must be. The report warns of that,
 * and of any value that the page does not show whole.
 *
 * <p>An importer is immutable and safe for concurrent use on different documents.
 */
@SuppressWarnings("exports") // Only callers of this package need PDFBox.
public final class FormImporter {
  private final Choices choices;

  private FormImporter(Choices choices) {
    this.choices = choices;
  }

  /**
   * {@return an importer that applies all of the data or none of it}
   *
   * @throws IllegalStateException if PDFBox is missing or older than 3.0.8
   */
  public static FormImporter create() {
    return new FormImporter(Choices.defaults());
  }

  /**
   * {@return a copy that applies what fits, and leaves the problems in the report} It also takes
   * what is left of a damaged document.
   */
  public FormImporter skippingProblems() {
    return new FormImporter(choices.with(Switch.SKIPPING_PROBLEMS));
  }

  /**
   * {@return a copy for which more is a problem} That is a value that is shortened, not drawn or
   * unreadable for its format, and a total that may be out of date.
   */
  public FormImporter strict() {
    return new FormImporter(choices.with(Switch.STRICT));
  }

  /** {@return a copy that stores the values of password fields, for anyone to read in the file} */
  public FormImporter storingPasswordFields() {
    return new FormImporter(choices.with(Switch.STORING_PASSWORDS));
  }

  /**
   * {@return a copy that draws the widgets into the pages as they print, and removes the form} A
   * value that the page would not show whole is a problem, and so is a total that may be out of
   * date. It refuses a signed document.
   */
  public FormImporter flattening() {
    return new FormImporter(choices.with(Switch.FLATTENING));
  }

  /** {@return a copy that makes each field that it fills read-only} */
  public FormImporter makingReadOnly() {
    return new FormImporter(choices.with(Switch.READ_ONLY));
  }

  /**
   * Returns a copy with fonts to try, in order, after a field's own and before Liberation Sans and
   * the installed ones. They replace any given before. Only the glyphs used are embedded.
   *
   * @param files TrueType or OpenType fonts, or collections, which are read now
   * @return the copy
   * @throws java.io.UncheckedIOException naming a file that cannot be read
   * @throws IllegalArgumentException naming one that is no font, or whose licence forbids embedding
   */
  public FormImporter withFonts(Path... files) {
    return new FormImporter(choices.withFonts(files));
  }

  /**
   * As {@link #withFonts(Path...)}, from memory.
   *
   * @param font the first font's file
   * @param more any others
   * @return the copy
   * @throws IllegalArgumentException if one is no font, or its licence forbids embedding
   */
  public FormImporter withFonts(byte[] font, byte[]... more) {

    return new FormImporter(choices.withFonts(font, more));
  }

  /**
   * Returns a copy that opens encrypted files with a password. The output keeps the passwords and
   * permissions of the input.
   *
   * @param password the user's or the owner's
   * @return the copy
   */
  public FormImporter withPassword(String password) {
    return new FormImporter(choices.withPassword(password));
  }

  /**
   * Reads a form once, to fill it many times.
   *
   * @param pdf the form, which is copied
   * @return the template
   * @throws DocumentRefusedException if the form may not be filled with this importer's choices
   * @throws IOException if it is not a PDF, or the password is wrong
   */
  public FormTemplate prepare(byte[] pdf) throws IOException {
    return FormTemplate.of(PdfFile.of(pdf.clone()), choices, true);
  }

  /**
   * Fills a file. If this throws, {@code out} is as it was. A signed form gets an update appended;
   * any other is written as one revision, in which no replaced value stays.
   *
   * @param form the form
   * @param data the data
   * @param out the file to create or replace, which may be {@code form}
   * @return the report
   * @throws ImportException if a field cannot be applied, unless {@link #skippingProblems}
   * @throws DocumentRefusedException if the form may not be filled with this importer's choices
   * @throws IOException if a file cannot be read or written, or the password is wrong
   */
  public ImportReport fill(Path form, FormData data, Path out) throws IOException {
    try (PdfFile file = PdfFile.open(form)) {
      return FormTemplate.of(file, choices, false).fill(data, out, file);
    }
  }

  /**
   * As {@link #fill(Path, FormData, Path)}, from memory to a stream. A refusal writes nothing.
   *
   * @param form the form
   * @param data the data
   * @param out flushed and left open
   * @return the report
   * @throws IOException as that method
   */
  public ImportReport fill(byte[] form, FormData data, OutputStream out) throws IOException {
    return FormTemplate.of(PdfFile.of(form), choices, false).fill(data, out);
  }

  /**
   * Fills a document that the caller saves. If this throws, the document is untouched.
   *
   * @param document the document
   * @param data the data
   * @return the report
   * @throws ImportException if a field cannot be applied, unless {@link #skippingProblems}
   * @throws DocumentRefusedException if the form may not be filled with this importer's choices, or
   *     is signed at all, as saving would break the signature
   * @throws IOException if a font cannot be embedded
   */
  public ImportReport fill(PDDocument document, FormData data) throws IOException {
    Filler filler = fillerForCaller(document);
    Filling filling = Filling.of(filler, data).requireFit();
    if (filler.flattener != null) {
      filler.flattener.removal().apply();
    }
    Edits edits = filling.finalEdits();
    new ValueWriter(filler.form, edits, false).makeNamesDirect();

    edits.apply();
    return filling.report;
  }

  /**
   * Tells what {@link #fill(PDDocument, FormData)} would do, and changes nothing.
   *
   * @param document the document
   * @param data the data
   * @return the report, with any problems in it
   * @throws IOException where that method would for the document or a font
   */
  public ImportReport dryRun(PDDocument document, FormData data) throws IOException {
    return Filling.of(fillerForCaller(document), data).report;
  }

  private Filler fillerForCaller(PDDocument document) throws IOException {
    return Environment.runImport(() -> new Filler(Input.of(document, choices), choices));
  }
}

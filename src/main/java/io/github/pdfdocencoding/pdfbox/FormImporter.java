package io.github.pdfdocencoding.pdfbox;

import io.github.pdfdocencoding.forms.FormData;
import io.github.pdfdocencoding.internal.AtomicFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.apache.pdfbox.Loader;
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
 * fields are filled. No flag or action changes, and no script runs.
 *
 * <p>Each new value is drawn, with a fallback font where the field's own lacks a character. Where
 * no font has the text, the viewer is asked to draw it. The report notes both.
 *
 * <p>An importer is immutable and safe for concurrent use on different documents.
 */
@SuppressWarnings("exports") // Only callers of this package need PDFBox.
public final class FormImporter {
  private final boolean partial;
  private final List<Path> fonts;

  private FormImporter(boolean partial, List<Path> fonts) {
    this.partial = partial;
    this.fonts = fonts;
  }

  /** {@return an importer that applies all of the data or none of it} */
  public static FormImporter create() {
    return new FormImporter(false, List.of());
  }

  /** {@return a copy that applies what fits, and leaves the problems in the report} */
  public FormImporter skippingProblems() {
    return new FormImporter(true, fonts);
  }

  /**
   * Returns a copy with fallback fonts, tried in order before Liberation Sans. A font is read when
   * it is first needed, and embedded whole if it is used.
   *
   * @param files TrueType files
   * @return the copy
   */
  public FormImporter withFonts(Path... files) {
    return new FormImporter(partial, List.of(files));
  }

  /**
   * Fills a document. If this throws, the document is untouched.
   *
   * @param document the document, which the caller saves and closes
   * @param data the data
   * @return the report
   * @throws ImportException if a field cannot be applied, unless {@link #skippingProblems}
   * @throws IOException if the document is signed, is a dynamic XFA form or forbids filling, or if
   *     a font cannot be read
   */
  public ImportReport fill(PDDocument document, FormData data) throws IOException {
    Edits edits = new Edits(document);
    ImportReport report = plan(document, data, edits, !partial);
    edits.apply();
    return report;
  }

  /**
   * Fills a file. If this throws, {@code out} is as it was.
   *
   * @param form a PDF that opens without a password; an encrypted one stays encrypted
   * @param data the data
   * @param out the file to create or replace, which may be {@code form}
   * @return the report
   * @throws IOException as {@link #fill(PDDocument, FormData)}, or if a file cannot be read or
   *     written
   */
  public ImportReport fill(Path form, FormData data, Path out) throws IOException {
    // From memory, as Windows cannot replace a file that is open.
    try (PDDocument document = Loader.loadPDF(Files.readAllBytes(form))) {
      ImportReport report = fill(document, data);
      // PDFBox can encrypt a whole file only if it is given the owner password.
      AtomicFile.write(out, document.isEncrypted() ? document::saveIncremental : document::save);
      return report;
    }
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
    return plan(document, data, new Edits(document), false);
  }

  private ImportReport plan(PDDocument document, FormData data, Edits edits, boolean allOrNothing)
      throws IOException {
    FieldTree tree = new FieldTree(document);
    DocumentRules.requireFillable(document, tree);
    ImportPlan plan = new ImportPlan(tree, data);
    List<String> notes = new ArrayList<>();
    if (!data.ignored().isEmpty()) {
      String ignored = data.ignored().toString().toLowerCase(Locale.ROOT).replace('_', ' ');
      notes.add("only values are imported; the data also held " + ignored);
    }
    if (allOrNothing && plan.hasProblems()) {
      throw new ImportException(new ImportReport(plan.rows(), notes));
    }
    Appearances appearances = new Appearances(edits, fonts);
    boolean valuesChange = false;
    for (ImportPlan.Entry entry : plan.applicable()) {
      for (Assignment assignment : entry.assignments) {
        appearances.plan(assignment, entry.notes);
        if (assignment.changes()) {
          edits.add(assignment::store);
          valuesChange = true;
        }
      }
    }
    DocumentRules.dropStale(document, valuesChange, edits, notes);
    return new ImportReport(plan.rows(), notes);
  }
}

package io.github.pdfdocencoding.pdfbox;

import io.github.pdfdocencoding.forms.FormData;
import io.github.pdfdocencoding.pdfbox.cos.Edits;
import io.github.pdfdocencoding.pdfbox.cos.PdfFile;
import io.github.pdfdocencoding.pdfbox.flatten.Flattener;
import io.github.pdfdocencoding.pdfbox.output.Saver;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;

/**
 * A form that is read once and filled many times, with the choices of the importer that made it.
 *
 * <pre>{@code
 * FormTemplate template = FormImporter.create().flattening().prepare(blankForm);
 * for (Map<String, String> record : records) {
 *   template.fill(FormData.of(record), streamFor(record));
 * }
 * }</pre>
 *
 * <p>The rules, the report and the pages are those of a single fill. Each output starts from the
 * blank form, and the same data gives the same bytes unless the form is encrypted.
 *
 * <p>A template is immutable and safe for concurrent use. It holds only memory, so it needs no
 * closing.
 */
public final class FormTemplate {
  private final Filler filler;
  private final Saver saver;

  /** One that is not {@code shared} reads only what its single fill needs. */
  static FormTemplate of(PdfFile pdf, Choices choices, boolean shared) throws IOException {
    return Environment.runImport(() -> new FormTemplate(Input.of(pdf, choices), choices, shared));
  }

  private FormTemplate(Input input, Choices choices, boolean shared) throws IOException {
    filler = new Filler(input, choices);
    if (shared) {
      filler.readAll();
    }
    Flattener flattener = filler.flattener;
    saver =
        flattener == null
            ? input.saver(filler.rules.isSigned(), new Edits(), List.of())
            : input.saver(false, flattener.removal(), flattener.spare());
    if (shared) {
      saver.prepare(filler.likelyEdits());
    }
  }

  /**
   * Writes one filled document. A refusal writes nothing.
   *
   * @param data the data
   * @param out flushed and left open
   * @return the report
   * @throws ImportException if a field cannot be applied, unless the importer skips problems
   * @throws DocumentRefusedException if no change to the data's own fields would help
   * @throws IOException if the stream fails
   */
  public ImportReport fill(FormData data, OutputStream out) throws IOException {
    Objects.requireNonNull(out, "out");
    Filling filling = Filling.of(filler, data).requireFit();
    saver.save(filling.finalEdits(), out);
    return filling.report;
  }

  /**
   * As {@link #fill(FormData, OutputStream)}, to a file. If this throws, the file is as it was.
   *
   * @param data the data
   * @param out the file to create or replace
   * @return the report
   * @throws IOException as that method, or if the file cannot be written
   */
  public ImportReport fill(FormData data, Path out) throws IOException {
    return fill(data, out, () -> {});
  }

  ImportReport fill(FormData data, Path out, Closeable form) throws IOException {
    Filling filling = Filling.of(filler, data).requireFit();
    saver.save(filling.finalEdits(), out, form);
    return filling.report;
  }

  /**
   * Tells what filling would do, and writes nothing.
   *
   * @param data the data
   * @return the report, with any problems in it
   * @throws DocumentRefusedException where filling would
   * @throws IOException if a font cannot be embedded
   */
  public ImportReport dryRun(FormData data) throws IOException {
    return Filling.of(filler, data).report;
  }
}

package io.github.pdfdocencoding.pdfbox;

import io.github.pdfdocencoding.forms.FileIds;
import io.github.pdfdocencoding.forms.FormData;
import io.github.pdfdocencoding.forms.FormDataException;
import io.github.pdfdocencoding.forms.annotation.Bridge;
import io.github.pdfdocencoding.pdfbox.AnnotationReport.Outcome;
import io.github.pdfdocencoding.pdfbox.AnnotationReport.Row;
import io.github.pdfdocencoding.pdfbox.acroform.AcroForm;
import io.github.pdfdocencoding.pdfbox.annotation.Incoming;
import io.github.pdfdocencoding.pdfbox.annotation.Placement;
import io.github.pdfdocencoding.pdfbox.cos.Document;
import io.github.pdfdocencoding.pdfbox.cos.Edits;
import io.github.pdfdocencoding.pdfbox.cos.PdfFile;
import io.github.pdfdocencoding.pdfbox.output.DocumentRules;
import io.github.pdfdocencoding.pdfbox.output.Saver;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.jspecify.annotations.Nullable;

/** One document with one set of annotations: the edits and the report. It changes no document. */
final class Commenting {
  private final Input input;
  private final DocumentRules rules;
  private final Edits edits = new Edits();

  private final List<Row> rows = new ArrayList<>();
  private final List<String> notes = new ArrayList<>();
  private final List<Warning> warnings = new ArrayList<>();

  static Commenting of(PdfFile file, FormData data, Choices choices) throws IOException {
    return Environment.runImport(() -> new Commenting(Input.of(file, choices), data, choices));
  }

  static Commenting of(PDDocument document, FormData data, Choices choices) throws IOException {
    return Environment.runImport(() -> new Commenting(Input.of(document, choices), data, choices));
  }

  private Commenting(Input input, FormData data, Choices choices) throws IOException {
    this.input = input;
    Document document = input.document;
    rules = input.rules(new AcroForm(document));
    rules.requireCommenting();
    notes.addAll(input.notes);
    compare(data.ids().orElse(null), document.ids());
    if (!data.fields().isEmpty()) {
      notes.add("only annotations are imported; the data also held fields");
    }
    if (!data.ignored().isEmpty()) {
      String ignored = data.ignored().toString().toLowerCase(Locale.ROOT).replace('_', ' ');
      notes.add(
          "not imported from the data: "
              + ignored.replace("annotations", "links and other annotations that are not carried"));
    }
    Placement placement = new Placement(document, rules, choices.fonts());
    for (Incoming one : placement.place(Bridge.get().entries(data), edits)) {
      Row row = one.row();
      rows.add(row);
      for (Warning warning : one.warnings()) {
        warnings.add(Warning.of(warning.kind(), row.annotation() + ": " + warning.message()));
      }
    }
    for (FormDataException error : data.annotationErrors()) {
      rows.add(
          new Row("malformed", Outcome.MALFORMED, List.of(String.valueOf(error.getMessage()))));
    }
    if (!rules.isSigned()) {
      rules.removeUsageRights(edits, this::warn);
    }
  }

  /** The second identifier changes with every saving, so only the first tells documents apart. */
  private void compare(@Nullable FileIds given, @Nullable FileIds own) {
    if (given != null && own != null && !Arrays.equals(given.original(), own.original())) {
      warn(
          Warning.of(
              Warning.Kind.OTHER_DOCUMENT,
              "the data's IDs name another document, so its annotations may be out of place"));
    }
  }

  private void warn(Warning warning) {
    warnings.add(warning);
    notes.add(warning.toString());
  }

  AnnotationReport report() {
    return new AnnotationReport(rows, notes, warnings);
  }

  Saver saver() throws IOException {
    return input.saver(rules.isSigned(), new Edits(), List.of());
  }

  /** Returns the edits as they are to be saved. A skipped annotation may have been drawn first. */
  Edits finalEdits() {
    return input.finish(edits, rules, rows.stream().anyMatch(row -> row.outcome().isProblem()));
  }
}

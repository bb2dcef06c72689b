package io.github.pdfdocencoding.pdfbox;

import java.io.IOException;

/**
 * Data that does not all fit the form. The document is untouched; the message lists the first
 * hundred problems, and {@link #report} has them all.
 */
public final class ImportException extends IOException {
  private static final long serialVersionUID = 1L;

  private final transient ImportReport report;

  ImportException(ImportReport report) {
    super(
        "nothing was imported, as %s of %s fields cannot be applied:"
                .formatted(report.problems().size(), report.rows().size())
            + ImportReport.lines(report.problems().stream()));
    this.report = report;
  }

  /** {@return the rows, those that would have been applied included; lost in serialisation} */
  public ImportReport report() {
    return report;
  }
}

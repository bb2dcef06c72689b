package io.github.pdfdocencoding.pdfbox;

import java.io.IOException;

/**
 * Annotations that do not all fit the document, which is untouched. The message lists the first
 * hundred problems, and {@link #report} has them all.
 */
public final class AnnotationImportException extends IOException {
  private static final long serialVersionUID = 1L;

  private final transient AnnotationReport report;

  AnnotationImportException(AnnotationReport report) {
    super(
        "nothing was imported, as %s of %s annotations cannot be applied:"
                .formatted(report.problems().size(), report.rows().size())
            + ImportReport.lines(report.problems().stream()));
    this.report = report;
  }

  /** {@return the rows, those that would have been applied included; lost in serialisation} */
  public AnnotationReport report() {
    return report;
  }
}

package io.github.pdfdocencoding.pdfbox;

import io.github.pdfdocencoding.pdfbox.ImportReport.Outcome;

/** Why an entry cannot be applied. It becomes a row of the report, so it has no stack trace. */
final class Problem extends Exception {
  private static final long serialVersionUID = 1L;

  final Outcome outcome;
  final String reason;

  Problem(Outcome outcome, String reason) {
    super(reason, null, false, false);
    this.outcome = outcome;
    this.reason = reason;
  }
}

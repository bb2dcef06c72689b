package io.github.pdfdocencoding.pdfbox.fill;

import io.github.pdfdocencoding.pdfbox.ImportReport.Outcome;
import java.util.function.Supplier;

/** Why an entry cannot be applied. It becomes a row of the report, so it has no stack trace. */
final class Misfit extends Exception {
  private static final long serialVersionUID = 1L;

  final Outcome outcome;
  final String reason;

  /** What helps to mend the data, which is too costly to work out for a million entries. */
  final transient Supplier<String> advice;

  Misfit(Outcome outcome, String reason) {
    this(outcome, reason, () -> "");
  }

  Misfit(Outcome outcome, String reason, Supplier<String> advice) {
    super(reason, null, false, false);
    this.outcome = outcome;
    this.reason = reason;
    this.advice = advice;
  }
}

package io.github.pdfdocencoding.pdfbox;

import io.github.pdfdocencoding.pdfbox.acroform.AcroForm;
import io.github.pdfdocencoding.pdfbox.acroform.StoredValues;
import io.github.pdfdocencoding.pdfbox.acroform.TerminalField;
import io.github.pdfdocencoding.pdfbox.cos.Edits;
import io.github.pdfdocencoding.pdfbox.output.DocumentRules;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.apache.pdfbox.cos.COSName;

/** What the removal of a form's static XFA must keep, and what it must tell. */
final class XfaRemoval {
  /** The fields whose values only the XFA data holds. */
  final List<TerminalField> dependent;

  private final List<TerminalField> differing;
  private final AcroForm form;
  private final DocumentRules rules;
  private final boolean skipsProblems;

  XfaRemoval(AcroForm form, DocumentRules rules, boolean skipsProblems) {
    this.skipsProblems = skipsProblems;
    this.form = form;
    this.rules = rules;
    dependent = form.fields().stream().filter(StoredValues::isOnlyInXfa).toList();
    differing = form.fields().stream().filter(StoredValues::differsInXfa).toList();
  }

  /**
   * Takes a test for the fields that have new values, and throws if the form is signed or would
   * lose values.
   */
  void remove(Edits edits, Predicate<TerminalField> replaced, Consumer<Warning> warnings)
      throws DocumentRefusedException {
    rules.requireUnsigned("removing its XFA copy, which would show the old values,");
    if (!skipsProblems) {
      form.requireXfaValues();
    }
    edits.remove(form.dictionary(), COSName.XFA);
    String fault = form.xfaFault();
    warnings.accept(
        Warning.of(
            Warning.Kind.XFA_REMOVED,
            "the form's XFA copy is removed, as it would show the old values"
                + (fault == null
                    ? ""
                    : "; a part of it could not be read, and is not used: " + fault)));
    for (TerminalField field : differing) {
      if (!replaced.test(field)) {
        warnings.accept(
            Warning.of(
                Warning.Kind.XFA_REMOVED,
                field.name(),
                "it keeps its own value, and what the XFA data held for it is removed"));
      }
    }
  }
}

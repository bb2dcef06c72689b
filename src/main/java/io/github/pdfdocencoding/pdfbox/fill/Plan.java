package io.github.pdfdocencoding.pdfbox.fill;

import io.github.pdfdocencoding.forms.FormData;
import io.github.pdfdocencoding.pdfbox.ImportReport.Outcome;
import io.github.pdfdocencoding.pdfbox.acroform.AcroForm;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What the data means for the form.
 *
 * @param entries one for each entry of the data, in its order
 * @param changes for each name in the form that can take its value, one for each field of that name
 */
public record Plan(List<Entry> entries, Map<String, List<Change>> changes) {
  /**
   * What is decided for an entry.
   *
   * @param name its name in the data
   * @param field the name in the form that it gives a value to
   */
  public record Entry(String name, @Nullable String field, Outcome outcome, List<String> notes) {}

  /** Matches each entry of the data to the form. It changes nothing. */
  public static Plan of(AcroForm form, FormData data, Policy policy) {
    return new Planner(form, policy).plan(data);
  }
}

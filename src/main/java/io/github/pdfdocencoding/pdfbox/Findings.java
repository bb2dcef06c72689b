package io.github.pdfdocencoding.pdfbox;

import io.github.pdfdocencoding.pdfbox.ImportReport.Outcome;
import io.github.pdfdocencoding.pdfbox.ImportReport.Row;
import io.github.pdfdocencoding.pdfbox.fill.Plan;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** Gathers what the stages after planning find, and makes the report of it. */
final class Findings {
  private static final int MOST_NOTES = 10;

  private final Set<String> inData;
  private final List<String> notes = new ArrayList<>();
  private final List<Warning> warnings = new ArrayList<>();
  private final Map<String, List<Warning>> byField = new HashMap<>();
  private final Map<String, String> notShown = new HashMap<>();
  private final Map<String, String> notCalculated = new LinkedHashMap<>();

  Findings(Set<String> inData) {
    this.inData = inData;
  }

  void note(String note) {
    notes.add(note);
  }

  /** The widgets of one field may all say the same, and be thousands. */
  void warn(Warning warning) {
    String field = warning.field().orElse(null);
    if (field != null) {
      List<Warning> earlier = byField.computeIfAbsent(field, name -> new ArrayList<>(1));
      if (earlier.contains(warning)
          || (earlier.size() >= MOST_NOTES
              && earlier.stream().anyMatch(other -> other.kind() == warning.kind()))) {
        return;
      }
      earlier.add(warning);
    }
    warnings.add(warning);
    if (field == null || !inData.contains(field)) {
      notes.add(warning.toString());
    }
  }

  void notShown(String field, String reason) {
    notShown.put(field, "the page would not show it whole, as " + reason);
  }

  void notCalculated(String field, String reason) {
    notCalculated.put(field, reason + "; give its value in the data");
  }

  ImportReport report(List<Plan.Entry> entries) {
    List<Row> rows = new ArrayList<>(entries.size());
    for (Plan.Entry entry : entries) {
      String reason = notShown.get(entry.field());
      List<Warning> own = byField.get(entry.field());
      // A field gets one problem, in the row that the data has for it if there is one.
      String stale = notCalculated.remove(Objects.requireNonNullElse(entry.field(), entry.name()));
      if (reason != null) {
        rows.add(new Row(entry.name(), Outcome.NOT_SHOWN, List.of(reason)));
      } else if (stale != null && !entry.outcome().isProblem()) {
        rows.add(new Row(entry.name(), Outcome.NOT_CALCULATED, List.of(stale)));
      } else if (own == null || entry.outcome().isProblem()) {
        rows.add(new Row(entry.name(), entry.outcome(), entry.notes()));
      } else {
        List<String> all = new ArrayList<>(entry.notes());
        own.forEach(warning -> all.add(warning.message()));
        rows.add(new Row(entry.name(), entry.outcome(), all));
      }
    }
    notCalculated.forEach(
        (name, reason) -> rows.add(new Row(name, Outcome.NOT_CALCULATED, List.of(reason))));
    return new ImportReport(rows, notes, warnings);
  }
}

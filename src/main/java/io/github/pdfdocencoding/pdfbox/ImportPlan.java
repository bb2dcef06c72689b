package io.github.pdfdocencoding.pdfbox;

import static java.util.stream.Collectors.joining;

import io.github.pdfdocencoding.forms.FieldValue;
import io.github.pdfdocencoding.forms.FormData;
import io.github.pdfdocencoding.forms.FormField;
import io.github.pdfdocencoding.internal.Quote;
import io.github.pdfdocencoding.pdfbox.ImportReport.Outcome;
import io.github.pdfdocencoding.pdfbox.ImportReport.Row;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Matches each entry of the data to the form. It changes nothing. */
final class ImportPlan {
  /** An entry of the data and what is decided for it. */
  static final class Entry {
    final FormField given;
    final Set<String> notes = new LinkedHashSet<>(2);
    Outcome outcome = Outcome.NO_VALUE;
    List<Assignment> assignments = List.of();

    Entry(FormField given) {
      this.given = given;
    }

    void refuse(Outcome problem, String reason) {
      outcome = problem;
      notes.add(reason);
    }

    /** The order in which a list's choices are given makes no difference. */
    List<Set<String>> meaning() {
      return assignments.stream().map(assignment -> Set.copyOf(assignment.texts())).toList();
    }
  }

  private final FieldTree tree;
  private final NameIndex names;
  private final List<Entry> entries = new ArrayList<>();

  /** The entries that have a value, by their field's name in the form. */
  private final Map<String, List<Entry>> byField = new LinkedHashMap<>();

  private @Nullable Suggestions suggestions;

  ImportPlan(FieldTree tree, FormData data) {
    this.tree = tree;
    this.names = new NameIndex(tree.byName.keySet());
    for (FormField given : data.fields()) {
      Entry entry = new Entry(given);
      entries.add(entry);
      try {
        decide(entry);
      } catch (Problem problem) {
        entry.refuse(problem.outcome, problem.reason);
      }
    }
    byField.values().forEach(ImportPlan::refuseConflict);
  }

  private void decide(Entry entry) throws Problem {
    FieldValue value = entry.given.value();
    boolean valueless = value instanceof FieldValue.None;
    String given = entry.given.name();
    if (tree.groups.contains(given) && !tree.byName.containsKey(given)) {
      if (value.texts().stream().allMatch(String::isEmpty)) {
        return;
      }
      throw new Problem(Outcome.WRONG_KIND, "this names a group of fields, which takes no value");
    }
    String name = nameInForm(given);
    if (!name.equals(given)) {
      entry.notes.add(
          "matches the canonically equivalent name " + Suggestions.compare(given, name));
    }
    if (!valueless) {
      byField.computeIfAbsent(name, key -> new ArrayList<>(1)).add(entry);
      entry.assignments =
          ValueRules.assign(tree.byName.getOrDefault(name, List.of()), value, entry.notes);
      boolean changes = entry.assignments.stream().anyMatch(Assignment::changes);
      entry.outcome = changes ? Outcome.CHANGED : Outcome.UNCHANGED;
    }
  }

  private String nameInForm(String given) throws Problem {
    List<String> matches = names.match(given);
    if (matches.size() == 1) {
      return matches.get(0);
    }
    if (!matches.isEmpty()) {
      throw new Problem(
          Outcome.UNKNOWN_NAME,
          matches.stream()
              .map(match -> Suggestions.compare(given, match))
              .collect(
                  joining(", ", "the form has no such field, and several are equivalent: ", "")));
    }
    if (suggestions == null) {
      suggestions = new Suggestions(tree.byName.keySet());
    }
    throw new Problem(
        Outcome.UNKNOWN_NAME, "the form has no such field; " + suggestions.forName(given));
  }

  private static void refuseConflict(List<Entry> entries) {
    Entry first = entries.get(0);
    for (Entry other : entries.subList(1, entries.size())) {
      if (!other.meaning().equals(first.meaning())) {
        String reason =
            "the data gives it different values: " + show(first) + " and " + show(other);
        entries.stream()
            .filter(e -> !e.outcome.isProblem())
            .forEach(e -> e.refuse(Outcome.CONFLICT, reason));
        return;
      }
    }
  }

  private static String show(Entry entry) {
    return Quote.of(String.join(", ", entry.given.value().texts()));
  }

  boolean hasProblems() {
    return entries.stream().anyMatch(entry -> entry.outcome.isProblem());
  }

  /** Returns an entry for each field that can be applied. Any others for it say the same. */
  List<Entry> applicable() {
    return byField.values().stream()
        .map(sameField -> sameField.get(0))
        .filter(entry -> !entry.outcome.isProblem())
        .toList();
  }

  List<Row> rows() {
    return entries.stream()
        .map(e -> new Row(e.given.name(), e.outcome, List.copyOf(e.notes)))
        .toList();
  }
}

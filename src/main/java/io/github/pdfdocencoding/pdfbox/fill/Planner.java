package io.github.pdfdocencoding.pdfbox.fill;

import io.github.pdfdocencoding.forms.FieldValue;
import io.github.pdfdocencoding.forms.FormData;
import io.github.pdfdocencoding.forms.FormField;
import io.github.pdfdocencoding.internal.Quote;
import io.github.pdfdocencoding.pdfbox.ImportReport.Outcome;
import io.github.pdfdocencoding.pdfbox.acroform.AcroForm;
import io.github.pdfdocencoding.pdfbox.acroform.TerminalField;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Makes one plan. */
final class Planner {
  /** Later problems get their cause but no advice, which keeps time and memory linear. */
  private static final int MOST_ADVISED = 10_000;

  /** Past this many values for this many fields of one name, they conflict without a trial. */
  private static final int MOST_TRIED = 8;

  private static final List<String> UNKNOWN = List.of("the form has no such field");

  /** A value for a name, and what came of it. A misfit has no changes. */
  private record Trial(
      FieldValue value, List<Change> changes, Outcome outcome, List<String> notes) {}

  /** All that the data says of one name in the form. */
  private static final class Claims {
    final List<Trial> trials = new ArrayList<>(1);
    @Nullable String conflict;
  }

  private final AcroForm form;
  private final Policy policy;
  private final Map<String, Claims> byField = new LinkedHashMap<>();
  private @Nullable Suggestions suggestions;
  private int advised;
  private boolean conflicts;

  Planner(AcroForm form, Policy policy) {
    this.form = form;
    this.policy = policy;
  }

  Plan plan(FormData data) {
    List<Plan.Entry> entries = new ArrayList<>(data.fields().size());
    for (FormField given : data.fields()) {
      entries.add(decide(given.name(), given.value()));
    }
    if (conflicts) {
      entries.replaceAll(this::withConflict);
    }
    Map<String, List<Change>> changes = new LinkedHashMap<>(2 * byField.size());
    byField.forEach((name, claims) -> {
      if (claims.conflict == null && !claims.trials.get(0).outcome.isProblem()) {
        changes.put(name, claims.trials.get(0).changes);
      }
    });
    return new Plan(Collections.unmodifiableList(entries), Collections.unmodifiableMap(changes));
  }

  private Plan.Entry decide(String given, FieldValue value) {
    if (form.isGroup(given)) {
      return value.texts().stream().allMatch(String::isEmpty)
          ? new Plan.Entry(given, null, Outcome.NO_VALUE, List.of())
          : new Plan.Entry(
              given,
              null,
              Outcome.WRONG_KIND,
              List.of("this names a group of fields, which takes no value"));
    }
    List<String> matches = form.match(given);
    if (matches.size() != 1) {
      return new Plan.Entry(given, null, Outcome.UNKNOWN_NAME, unknown(given, matches));
    }
    String name = matches.get(0);
    Trial trial = value instanceof FieldValue.None ? null : trial(name, value);
    List<String> notes = trial == null ? List.of() : trial.notes;
    if (!name.equals(given)) {
      String match =
          form.isAlias(given)
              ? "names a button of " + Quote.of(name)
              : "matches the canonically equivalent name " + Wording.compare(given, name);
      notes = Stream.concat(Stream.of(match), notes.stream()).toList();
    }
    return trial == null
        ? new Plan.Entry(given, null, Outcome.NO_VALUE, notes)
        : new Plan.Entry(given, name, trial.outcome, notes);
  }

  private List<String> unknown(String given, List<String> equivalents) {
    if (advised++ >= MOST_ADVISED) {
      return UNKNOWN;
    }
    if (!equivalents.isEmpty()) {
      return List.of(
          "the form has no such field, and several are equivalent: "
              + Wording.list(equivalents, match -> Wording.compare(given, match)));
    }
    if (suggestions == null) {
      suggestions = new Suggestions(form.byName().keySet());
    }
    return List.of("the form has no such field; " + suggestions.forName(given));
  }

  private Trial trial(String name, FieldValue value) {
    Claims claims = byField.computeIfAbsent(name, key -> new Claims());
    for (Trial earlier : claims.trials) {
      if (earlier.value.equals(value)) {
        return earlier;
      }
    }
    List<TerminalField> namesakes = form.byName().getOrDefault(name, List.of());
    boolean room = claims.trials.size() < MOST_TRIED;
    Trial trial =
        room || namesakes.size() < MOST_TRIED
            ? attempt(namesakes, value)
            : new Trial(
                value, List.of(), Outcome.CONFLICT, List.of("the data gives it many values"));
    if (claims.conflict == null
        && !claims.trials.isEmpty()
        && !agree(claims.trials.get(0), trial)) {
      conflicts = true;
      claims.conflict =
          "the data gives it different values"
              + (namesakes.stream().anyMatch(TerminalField::isPassword)
                  ? ""
                  : ": " + show(claims.trials.get(0).value) + " and " + show(value));
    }
    if (room) {
      claims.trials.add(trial);
    }
    return trial;
  }

  private Trial attempt(List<TerminalField> namesakes, FieldValue value) {
    Notes notes = new Notes();
    try {
      List<Change> changes = ValueRules.apply(namesakes, value, notes);
      boolean isNew = false;
      for (Change change : changes) {
        policy.check(change);
        isNew |= change.isNew();
      }
      return new Trial(value, changes, isNew ? Outcome.CHANGED : Outcome.UNCHANGED, notes.toList());
    } catch (Misfit misfit) {
      String advice = advised++ < MOST_ADVISED ? misfit.advice.get() : "";
      return new Trial(value, List.of(), misfit.outcome, List.of(misfit.reason + advice));
    }
  }

  private static boolean agree(Trial a, Trial b) {
    return b.outcome != Outcome.CONFLICT
        && a.changes.size() == b.changes.size()
        && IntStream.range(0, a.changes.size())
            .allMatch(i -> meaning(a.changes.get(i)).equals(meaning(b.changes.get(i))));
  }

  /** The order in which a list's choices are given makes no difference. */
  private static Set<String> meaning(Change change) {
    return change instanceof Change.State button && button.state() != null
        ? Set.of(button.state().widget() + button.state().label())
        : new HashSet<>(change.texts());
  }

  private static String show(FieldValue value) {
    return Quote.of(String.join(", ", value.texts()));
  }

  private Plan.Entry withConflict(Plan.Entry entry) {
    Claims claims = byField.get(entry.field());
    return claims == null || claims.conflict == null || entry.outcome().isProblem()
        ? entry
        : new Plan.Entry(entry.name(), entry.field(), Outcome.CONFLICT, List.of(claims.conflict));
  }
}

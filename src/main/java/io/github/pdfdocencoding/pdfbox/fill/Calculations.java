package io.github.pdfdocencoding.pdfbox.fill;

import io.github.pdfdocencoding.forms.FieldValue;
import io.github.pdfdocencoding.internal.Quote;
import io.github.pdfdocencoding.pdfbox.ImportReport.Outcome;
import io.github.pdfdocencoding.pdfbox.Warning;
import io.github.pdfdocencoding.pdfbox.acroform.AcroForm;
import io.github.pdfdocencoding.pdfbox.acroform.Script;
import io.github.pdfdocencoding.pdfbox.acroform.TerminalField;
import io.github.pdfdocencoding.pdfbox.cos.Cos;
import io.github.pdfdocencoding.pdfbox.format.Calculation;
import io.github.pdfdocencoding.pdfbox.format.Range;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.TreeSet;
import java.util.function.Consumer;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.jspecify.annotations.Nullable;

/** The form's calculated fields, and the scripts that a new value would set off. */
public final class Calculations {
  /**
   * A calculated field.
   *
   * @param call null for custom code
   * @param operands the full names that the call reads, with groups opened
   * @param ordered whether /CO lists it; viewers calculate no other
   */
  private record Step(
      TerminalField field, @Nullable Calculation call, List<String> operands, boolean ordered) {}

  /** More operands than any real form has in all. Past it, sums count as scripts. */
  private static final int MOST_OPERANDS = 1_000_000;

  private final AcroForm form;
  private final Policy policy;
  private final List<Step> steps;
  private @Nullable NavigableSet<String> sortedNames;
  private int operandCount;

  /** Reads the calculations. */
  public Calculations(AcroForm form, Policy policy) {
    this.form = form;
    this.policy = policy;
    Map<COSDictionary, TerminalField> calculated = new LinkedHashMap<>();
    for (TerminalField field : form.fields()) {
      Script script = field.scripts().calculate();
      if (field.takesValues() && (script.custom() || script.calculation() != null)) {
        calculated.put(field.node().dictionary(), field);
      }
    }
    List<Step> all = new ArrayList<>();
    for (COSDictionary listed : Cos.dictionaries(Cos.at(form.dictionary(), COSName.CO))) {
      TerminalField field = calculated.remove(listed);
      field = field != null ? field : calculated.remove(listed.getCOSDictionary(COSName.PARENT));
      if (field != null) {
        all.add(step(field, true));
      }
    }
    calculated.values().forEach(field -> all.add(step(field, false)));
    steps = operandsFirst(all);
  }

  /**
   * Keeps the order of /CO, except where that has a total before one that it reads. A viewer makes
   * up for such a slip at the next keystroke, and here there is none.
   */
  private static List<Step> operandsFirst(List<Step> listed) {
    Map<String, Step> byName = new HashMap<>();
    listed.forEach(step -> byName.putIfAbsent(step.field.name(), step));
    List<Step> sorted = new ArrayList<>();
    IdentityHashMap<Step, Iterator<String>> unread = new IdentityHashMap<>();
    Deque<Step> open = new ArrayDeque<>();
    for (Step first : listed) {
      for (Step next = first; next != null || !open.isEmpty(); ) {
        if (next != null && unread.putIfAbsent(next, next.operands.iterator()) == null) {
          open.push(next);
        }
        Iterator<String> operands = unread.get(open.peek());
        next = operands != null && operands.hasNext() ? byName.get(operands.next()) : null;
        if (next == null && operands != null && !operands.hasNext()) {
          sorted.add(open.pop());
        }
      }
    }
    return sorted;
  }

  private Step step(TerminalField field, boolean ordered) {
    Calculation call = field.scripts().calculate().calculation();
    List<String> operands = new ArrayList<>();
    for (String name : call == null ? List.<String>of() : call.operands()) {
      boolean known = form.byName().containsKey(name);
      if (!known && !Objects.requireNonNull(call).takesGroups()) {
        return new Step(field, null, List.of(), ordered);
      }
      Collection<String> names = known ? List.of(name) : members(name);
      operandCount += names.size() + 1;
      if (operandCount > MOST_OPERANDS) {
        operandCount = MOST_OPERANDS;
        return new Step(field, null, List.of(), ordered);
      }
      operands.addAll(names);
    }
    return new Step(field, call, operands, ordered);
  }

  private Collection<String> members(String group) {
    if (sortedNames == null) {
      sortedNames = new TreeSet<>(form.byName().keySet());
    }
    // The slash follows the dot.
    return operandCount < MOST_OPERANDS ? sortedNames.subSet(group + ".", group + "/") : List.of();
  }

  /**
   * What the data's changes mean for the calculated fields.
   *
   * @param fresh the new totals
   * @param stale the names of those that may be out of date, each with the cause
   */
  public record Totals(List<Change> fresh, Map<String, String> stale) {}

  /** Works out the totals that the data does not give, and warns of what is not run. */
  public Totals follow(Map<String, List<Change>> given, Consumer<Warning> warnings) {
    Map<String, String> changed = new HashMap<>();
    for (List<Change> namesakes : given.values()) {
      boolean isNew = false;
      for (Change change : namesakes) {
        if (change.isNew()) {
          warnOfScripts(change, warnings);
          isNew = true;
        }
      }
      if (isNew && !steps.isEmpty()) {
        changed.put(namesakes.get(0).field().name(), operand(namesakes));
      }
    }
    List<Change> fresh = new ArrayList<>();
    Map<String, String> stale = new LinkedHashMap<>();
    List<Step> due = changed.isEmpty() ? List.of() : steps;
    for (Step step : due) {
      for (String name : step.field.scripts().calculate().assigned()) {
        if (form.byName().containsKey(name) && !given.containsKey(name)) {
          stale.put(name, "the script of " + Quote.of(step.field.name()) + " is not run");
        }
      }
    }
    for (Step step : due) {
      String name = step.field.name();
      if (given.containsKey(name)) {
        continue;
      }
      step.operands.stream()
          .filter(stale::containsKey)
          .findFirst()
          .ifPresent(operand ->
              stale.put(name, "it depends on " + Quote.of(operand) + ", which may be out of date"));
      if (step.call != null && step.operands.stream().noneMatch(changed::containsKey)) {
        continue;
      }
      try {
        Change total = calculate(step, changed);
        if (total.isNew()) {
          fresh.add(total);
          changed.put(name, operand(List.of(total)));
          String value = Quote.of(operand(List.of(total)));
          warnings.accept(Warning.of(Warning.Kind.RECALCULATED, name, "recalculated as " + value));
          warnOfScripts(total, warnings);
        }
      } catch (Misfit misfit) {
        stale.put(name, misfit.reason);
      }
    }
    stale.replaceAll((name, cause) -> "it is not recalculated, as " + cause);
    stale.forEach((name, message) -> warnings.accept(notRun(name, message)));
    return new Totals(fresh, stale);
  }

  private Change calculate(Step step, Map<String, String> changed) throws Misfit {
    if (step.call == null || !step.ordered) {
      throw new Misfit(
          Outcome.WRONG_KIND,
          step.call == null ? "its script is not run" : "the form's calculation order lacks it");
    }
    List<String> values = new ArrayList<>(step.operands.size());
    for (String name : step.operands) {
      values.add(changed.containsKey(name) ? changed.get(name) : standingValue(name));
    }
    String result = step.call.apply(values);
    if (result == null) {
      throw new Misfit(Outcome.WRONG_KIND, "an operand is not a plain number, or a divisor is 0");
    }
    Change total =
        ValueRules.apply(List.of(step.field), new FieldValue.Text(result), new Notes()).get(0);
    policy.check(total);
    return total;
  }

  private String standingValue(String name) throws Misfit {
    List<Change> namesakes = new ArrayList<>();
    for (TerminalField field : form.byName().getOrDefault(name, List.of())) {
      Change value = ValueRules.standing(field);
      if (value == null) {
        throw new Misfit(Outcome.INVALID_TEXT, Quote.of(name) + " is undecodable");
      }
      namesakes.add(value);
    }
    return operand(namesakes);
  }

  /** Of buttons of one name, it is the one that is on. */
  private static String operand(List<Change> namesakes) {
    return namesakes.stream().flatMap(change -> change.texts().stream()).findFirst().orElse("");
  }

  private static void warnOfScripts(Change change, Consumer<Warning> warnings) {
    Script.Triggers scripts = change.field().scripts();
    String name = change.field().name();
    if (scripts.format().custom()) {
      warnings.accept(
          notRun(
              name,
              "its format script or picture clause is not followed, so it is drawn as given"));
    } else if (change instanceof Change.Text text && text.isUnformattable()) {
      warnings.accept(notRun(name, "it does not fit the field's format, so it is drawn as given"));
    }
    if (scripts.keystroke().custom() || scripts.validate().custom()) {
      warnings.accept(notRun(name, "its script that checks or alters a new value is not run"));
    }
    Range range = scripts.validate().range();
    if (range != null && !change.texts().stream().allMatch(range::accepts)) {
      warnings.accept(
          notRun(name, "its script, which is not run, wants a number in another range"));
    }
  }

  private static Warning notRun(String field, String message) {
    return Warning.of(Warning.Kind.SCRIPT_NOT_RUN, field, message);
  }
}

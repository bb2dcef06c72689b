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
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.TreeSet;
import java.util.function.Consumer;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.jspecify.annotations.Nullable;

/** The form's calculated fields in /CO order, and the scripts that a new value would set off. */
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
  private final List<Step> steps = new ArrayList<>();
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
    for (COSDictionary listed : Cos.dictionaries(Cos.at(form.dictionary(), COSName.CO))) {
      TerminalField field = calculated.remove(listed);
      field = field != null ? field : calculated.remove(listed.getCOSDictionary(COSName.PARENT));
      if (field != null) {
        steps.add(step(field, true));
      }
    }
    calculated.values().forEach(field -> steps.add(step(field, false)));
  }

  private Step step(TerminalField field, boolean ordered) {
    Calculation call = field.scripts().calculate().calculation();
    List<String> operands = new ArrayList<>();
    for (String name : call == null ? List.<String>of() : call.operands()) {
      Collection<String> names = form.byName().containsKey(name) ? List.of(name) : members(name);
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

  /** Returns the totals that the data's changes call for, and warns of what is not run. */
  public List<Change> follow(Map<String, List<Change>> given, Consumer<Warning> warnings) {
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
    List<Change> totals = new ArrayList<>();
    for (Step step : changed.isEmpty() ? List.<Step>of() : steps) {
      String name = step.field.name();
      if (given.containsKey(name)
          || (step.call != null && step.operands.stream().noneMatch(changed::containsKey))) {
        continue;
      }
      try {
        Change total = calculate(step, changed);
        if (total.isNew()) {
          totals.add(total);
          changed.put(name, operand(List.of(total)));
          String value = Quote.of(operand(List.of(total)));
          warnings.accept(Warning.of(Warning.Kind.RECALCULATED, name, "recalculated as " + value));
          warnOfScripts(total, warnings);
        }
      } catch (Misfit misfit) {
        warnings.accept(notRun(name, "it is not recalculated, as " + misfit.reason));
      }
    }
    return totals;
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
      throw new Misfit(Outcome.WRONG_KIND, "an operand is not a plain number");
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
      warnings.accept(notRun(name, "its format script is not run, so it is drawn as given"));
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

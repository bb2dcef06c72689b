package io.github.pdfdocencoding.pdfbox;

import io.github.pdfdocencoding.forms.FormData;
import io.github.pdfdocencoding.forms.IgnoredContent;
import io.github.pdfdocencoding.internal.Quote;
import io.github.pdfdocencoding.pdfbox.Choices.Switch;
import io.github.pdfdocencoding.pdfbox.DocumentRefusedException.Reason;
import io.github.pdfdocencoding.pdfbox.acroform.AcroForm;
import io.github.pdfdocencoding.pdfbox.acroform.TerminalField;
import io.github.pdfdocencoding.pdfbox.appearance.AppearanceWriter;
import io.github.pdfdocencoding.pdfbox.appearance.Drawing;
import io.github.pdfdocencoding.pdfbox.cos.Edits;
import io.github.pdfdocencoding.pdfbox.fill.Calculations;
import io.github.pdfdocencoding.pdfbox.fill.Change;
import io.github.pdfdocencoding.pdfbox.fill.Plan;
import io.github.pdfdocencoding.pdfbox.fill.ValueWriter;
import io.github.pdfdocencoding.pdfbox.flatten.Flattener;
import java.io.IOException;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.apache.pdfbox.cos.COSArray;
import org.apache.pdfbox.cos.COSBoolean;
import org.apache.pdfbox.cos.COSName;
import org.jspecify.annotations.Nullable;

/** One form filled with one set of data: plan, lay out, then make edits. It changes no document. */
final class Filling {
  final ImportReport report;

  private final Edits edits = new Edits();

  private final Filler filler;
  private final Findings findings;
  private final List<Drawing> drawings = new ArrayList<>();
  private final Map<TerminalField, Change> changes = new LinkedHashMap<>();

  static Filling of(Filler filler, FormData data) throws IOException {
    return Environment.runImport(() -> new Filling(filler, data));
  }

  private Filling(Filler filler, FormData data) throws IOException {
    this.filler = filler;
    Plan plan = Plan.of(filler.form, data, filler.policy);
    findings = new Findings(plan.changes().keySet());
    filler.input.notes.forEach(findings::note);
    noteIgnored(data);
    Map<String, List<Change>> accepted = new LinkedHashMap<>(2 * plan.changes().size());
    plan.changes()
        .forEach((name, its) -> {
          String shortfall = layOut(name, its, true);
          if (shortfall == null) {
            accepted.put(name, its);
          } else {
            findings.notShown(name, shortfall);
          }
        });
    follow(filler.calculations.follow(accepted, findings::warn));
    XfaRemoval xfaRemoval =
        filler.flattener != null || changes.values().stream().anyMatch(Change::isNew)
            ? filler.xfa
            : null;
    if (filler.drawsEveryWidget()) {
      layOutTheRest(filler.form.fields());
    } else if (xfaRemoval != null) {
      layOutTheRest(xfaRemoval.dependent);
    }
    write(xfaRemoval);
    report = findings.report(plan.entries());
  }

  /** Throws if there is a problem, unless the caller skips them. */
  Filling requireFit() throws ImportException {
    if (!filler.choices.has(Switch.SKIPPING_PROBLEMS) && !report.problems().isEmpty()) {
      throw new ImportException(report);
    }
    return this;
  }

  /** Returns the edits as they are to be saved. */
  Edits finalEdits() {
    return filler.input.finish(edits, filler.rules, false);
  }

  private void noteIgnored(FormData data) {
    Set<IgnoredContent> others = EnumSet.noneOf(IgnoredContent.class);
    others.addAll(data.ignored());
    if (!data.annotations().isEmpty() || !data.annotationErrors().isEmpty()) {
      others.add(IgnoredContent.ANNOTATIONS);
    }
    if (!others.isEmpty()) {
      String ignored = others.toString().toLowerCase(Locale.ROOT).replace('_', ' ');
      findings.note("only values are imported; the data also held " + ignored);
    }
  }

  private void follow(Calculations.Totals totals) throws DocumentRefusedException {
    for (Change total : totals.fresh()) {
      requireShown(total.field(), layOut(total.field().name(), List.of(total), false));
    }
    totals
        .stale()
        .forEach((name, cause) -> {
          if (filler.isExacting()
              && filler.form.byName().getOrDefault(name, List.of()).stream()
                  .anyMatch(filler::shows)) {
            findings.notCalculated(name, cause);
          }
        });
  }

  /**
   * Takes the changes of one name, or returns why the page could not show them as it must.
   *
   * @param given whether the data gives them. A total that the form hides is no loss.
   */
  private @Nullable String layOut(String name, List<Change> its, boolean given) {
    List<Drawing> own = new ArrayList<>(1);
    if (!filler.rules.locks(name)) {
      its.forEach(change -> filler.painter.paint(change, own));
    }
    boolean fills = false;
    for (Change change : its) {
      fills |= change.fills();
      String cover = whyCovered(change.field(), change);
      if (cover != null) {
        return cover;
      }
    }
    String lacking =
        given && filler.flattener != null ? filler.flattener.whyLacking(its, own) : null;
    if (fills && lacking != null) {
      return lacking;
    }
    String shortfall = accept(name, own, fills);
    if (shortfall == null) {
      its.forEach(change -> changes.put(change.field(), change));
      if (lacking != null) {
        findings.warn(
            Warning.of(Warning.Kind.NOT_DRAWN, name, "the flattened page lacks it, as " + lacking));
      }
    }
    return shortfall;
  }

  private @Nullable String whyCovered(TerminalField field, @Nullable Change given) {
    return filler.flattener == null ? null : filler.flattener.whyCovered(field, given);
  }

  private @Nullable String accept(String name, List<Drawing> all, boolean filled) {
    Flattener flattener = filler.flattener;
    // What is drawn for a widget that goes would stay in the fonts.
    List<Drawing> own =
        flattener == null || all.isEmpty()
            ? all
            : all.stream().filter(drawing -> flattener.draws(drawing.widget(), filled)).toList();
    boolean whole = filler.isExacting();
    // PDF/A forbids leaving a value to the viewer, which in a signed form would redraw all of it.
    if (whole || filler.rules.pdfAPart() > 0 || filler.rules.isSigned()) {
      for (Drawing drawing : own) {
        String shortfall = drawing.shortfall(!whole);
        if (shortfall != null) {
          return shortfall;
        }
      }
    }
    own.forEach(drawing -> drawing.warn(name, findings::warn));
    drawings.addAll(own);
    return null;
  }

  private void layOutTheRest(List<TerminalField> fields) throws DocumentRefusedException {
    for (TerminalField field : fields) {
      if (!changes.containsKey(field)) {
        requireShown(field, whyCovered(field, null));
        requireShown(field, accept(field.name(), filler.standing(field), false));
      }
    }
  }

  private static void requireShown(TerminalField field, @Nullable String shortfall)
      throws DocumentRefusedException {
    if (shortfall != null) {
      throw new DocumentRefusedException(
          Reason.NOT_SHOWN,
          "field %s: the page would not show the form's own value whole, as %s"
              .formatted(Quote.of(field.name()), shortfall));
    }
  }

  private boolean isReplaced(TerminalField field) {
    Change change = changes.get(field);
    return change != null && change.isNew();
  }

  private void write(@Nullable XfaRemoval xfaRemoval) throws IOException {
    AcroForm form = filler.form;
    ValueWriter values = new ValueWriter(form, edits, filler.rules.isSigned());
    for (Change change : changes.values()) {
      if (change.isNew()) {
        values.store(change);
      }
      if (filler.choices.has(Switch.READ_ONLY) && !filler.rules.locks(change.field().name())) {
        values.lock(change.field());
      }
    }
    if (xfaRemoval != null) {
      xfaRemoval.remove(edits, this::isReplaced, findings::warn);
      xfaRemoval.dependent.stream().filter(field -> !isReplaced(field)).forEach(values::keep);
    }
    AppearanceWriter appearances =
        new AppearanceWriter(edits, filler.palette, filler.rules.isSigned());
    drawings.forEach(appearances::write);
    if (appearances.finish()) {
      askViewer(form);
    } else if (filler.drawsEveryWidget() && drawings.stream().noneMatch(Drawing::needsViewer)) {
      edits.remove(form.dictionary(), COSName.NEED_APPEARANCES);
    }
    if (!filler.rules.isSigned()) {
      filler.rules.removeUsageRights(edits, findings::warn);
    }
    if (filler.flattener != null) {
      filler.flattener.draw(edits, changes, findings::warn);
    }
  }

  private void askViewer(AcroForm form) {
    edits.set(form.dictionary(), COSName.NEED_APPEARANCES, COSBoolean.TRUE);
    if (form.dictionary().size() == 0) {
      edits.set(form.dictionary(), COSName.FIELDS, new COSArray());
      edits.set(form.catalog(), COSName.ACRO_FORM, form.dictionary());
    }
  }
}

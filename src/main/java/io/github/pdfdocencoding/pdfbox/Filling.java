package io.github.pdfdocencoding.pdfbox;

import io.github.pdfdocencoding.forms.FormData;
import io.github.pdfdocencoding.forms.IgnoredContent;
import io.github.pdfdocencoding.internal.Quote;
import io.github.pdfdocencoding.pdfbox.Choices.Switch;
import io.github.pdfdocencoding.pdfbox.DocumentRefusedException.Reason;
import io.github.pdfdocencoding.pdfbox.acroform.AcroForm;
import io.github.pdfdocencoding.pdfbox.acroform.TerminalField;
import io.github.pdfdocencoding.pdfbox.acroform.Widget;
import io.github.pdfdocencoding.pdfbox.appearance.AppearanceWriter;
import io.github.pdfdocencoding.pdfbox.appearance.Drawing;
import io.github.pdfdocencoding.pdfbox.cos.Cos;
import io.github.pdfdocencoding.pdfbox.cos.Edits;
import io.github.pdfdocencoding.pdfbox.fill.Change;
import io.github.pdfdocencoding.pdfbox.fill.Plan;
import io.github.pdfdocencoding.pdfbox.fill.ValueWriter;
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
  final Edits edits = new Edits();
  final ImportReport report;

  private final Filler filler;
  private final Findings findings;
  private final List<Drawing> drawings = new ArrayList<>();
  private final List<Change> changes = new ArrayList<>();

  /** Takes the notes that concern the saving too. */
  Filling(Filler filler, FormData data, List<String> notes) throws IOException {
    this.filler = filler;
    Plan plan = Plan.of(filler.form, data, filler.policy);
    findings = new Findings(plan.changes().keySet());
    notes.forEach(findings::note);
    noteIgnored(data);
    Map<String, List<Change>> accepted = new LinkedHashMap<>(2 * plan.changes().size());
    plan.changes()
        .forEach(
            (name, its) -> {
              String shortfall = layOut(name, its);
              if (shortfall == null) {
                accepted.put(name, its);
              } else {
                findings.notShown(name, shortfall);
              }
            });
    for (Change total : filler.calculations.follow(accepted, findings::warn)) {
      requireShown(total.field(), layOut(total.field().name(), List.of(total)));
    }
    if (filler.drawsEveryWidget()) {
      layOutTheRest();
    }
    write();
    report = findings.report(plan.entries());
  }

  /** Throws if there is a problem, unless the caller skips them. */
  Filling requireFit() throws ImportException {
    if (!filler.choices.has(Switch.SKIPPING_PROBLEMS) && !report.problems().isEmpty()) {
      throw new ImportException(report);
    }
    return this;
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

  /** Takes the changes of one name, or returns why the page could not show them as it must. */
  private @Nullable String layOut(String name, List<Change> its) {
    List<Drawing> own = new ArrayList<>(1);
    if (!filler.rules.locks(name)) {
      its.forEach(change -> filler.painter.paint(change, own));
    }
    String shortfall = accept(name, own);
    if (shortfall == null) {
      changes.addAll(its);
      if (filler.flattener != null && isHidden(its)) {
        findings.warn(
            Warning.of(
                Warning.Kind.NOT_DRAWN, name, "the form hides it, so the flattened page lacks it"));
      }
    }
    return shortfall;
  }

  private static boolean isHidden(List<Change> its) {
    boolean valued = false;
    for (Change change : its) {
      for (Widget widget : change.field().widgets()) {
        if (widget.showsText()) {
          return false;
        }
      }
      valued |= !change.texts().isEmpty();
    }
    return valued;
  }

  private @Nullable String accept(String name, List<Drawing> own) {
    boolean whole = filler.flattener != null || filler.choices.has(Switch.STRICT);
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

  private void layOutTheRest() throws DocumentRefusedException {
    Set<TerminalField> done = Cos.identitySet();
    changes.forEach(change -> done.add(change.field()));
    for (TerminalField field : filler.form.fields()) {
      if (!done.contains(field)) {
        requireShown(field, accept(field.name(), filler.standing(field)));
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

  private void write() throws IOException {
    AcroForm form = filler.form;
    ValueWriter values = new ValueWriter(form, edits);
    boolean valuesChange = false;
    for (Change change : changes) {
      if (change.isNew()) {
        values.store(change);
        valuesChange = true;
      }
      if (filler.choices.has(Switch.READ_ONLY) && !filler.rules.locks(change.field().name())) {
        values.lock(change.field());
      }
    }
    AppearanceWriter appearances = new AppearanceWriter(edits, filler.palette);
    drawings.forEach(appearances::write);
    if (appearances.finish()) {
      askViewer(form);
    } else if (filler.drawsEveryWidget() && drawings.stream().noneMatch(Drawing::needsViewer)) {
      edits.remove(form.dictionary(), COSName.NEED_APPEARANCES);
    }
    boolean dropsXfa = form.hasXfa() && (valuesChange || filler.flattener != null);
    if (dropsXfa) {
      filler.rules.requireUncertified("removing its XFA copy, which would show the old values,");
      edits.remove(form.dictionary(), COSName.XFA);
      findings.warn(
          Warning.of(
              Warning.Kind.XFA_REMOVED,
              "the form's XFA copy is removed, as it would show the old values"));
    }
    if (dropsXfa || !filler.rules.isSigned()) {
      filler.rules.removeUsageRights(edits, findings::warn);
    }
    if (filler.flattener != null) {
      filler.flattener.draw(edits);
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

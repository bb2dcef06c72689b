package io.github.pdfdocencoding.pdfbox;

import io.github.pdfdocencoding.pdfbox.Choices.Switch;
import io.github.pdfdocencoding.pdfbox.acroform.AcroForm;
import io.github.pdfdocencoding.pdfbox.acroform.TerminalField;
import io.github.pdfdocencoding.pdfbox.acroform.Widget;
import io.github.pdfdocencoding.pdfbox.appearance.Drawing;
import io.github.pdfdocencoding.pdfbox.appearance.Painter;
import io.github.pdfdocencoding.pdfbox.appearance.Palette;
import io.github.pdfdocencoding.pdfbox.cos.Document;
import io.github.pdfdocencoding.pdfbox.cos.Edits;
import io.github.pdfdocencoding.pdfbox.fill.Calculations;
import io.github.pdfdocencoding.pdfbox.fill.Policy;
import io.github.pdfdocencoding.pdfbox.flatten.Flattener;
import io.github.pdfdocencoding.pdfbox.font.DocumentFonts;
import io.github.pdfdocencoding.pdfbox.output.DocumentRules;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSNull;
import org.jspecify.annotations.Nullable;

/** All that filling one form needs and that does not depend on the data. */
final class Filler {
  final Input input;
  final Choices choices;
  final AcroForm form;
  final DocumentRules rules;
  final Policy policy;
  final Palette palette;
  final Painter painter;
  final Calculations calculations;
  final @Nullable Flattener flattener;
  final @Nullable XfaRemoval xfa;

  /** What the fields that the data leaves alone need drawn, if every widget is to be drawn. */
  private final Map<TerminalField, List<Drawing>> standing = new HashMap<>();

  /** Reads the form, and throws if it may not be filled in this way. */
  Filler(Input input, Choices choices) throws IOException {
    this.input = input;
    this.choices = choices;
    Document document = input.document;
    form = AcroForm.withXfa(document);
    rules = input.rules(form);
    rules.requireFilling();
    if (choices.has(Switch.FLATTENING)) {
      rules.requireFlattening();
    } else if (choices.has(Switch.READ_ONLY)) {
      rules.requireUncertified("making its fields read-only");
    }
    policy =
        new Policy(
            choices.has(Switch.STORING_PASSWORDS),
            choices.has(Switch.STRICT),
            rules::locks,
            rules.longestString());
    palette = rules.palette();

    calculations = new Calculations(form, policy);
    DocumentFonts fonts = new DocumentFonts(choices.fonts(), rules.embeddedOnly());
    painter = new Painter(form, fonts, palette, drawsEveryWidget());
    flattener = choices.has(Switch.FLATTENING) ? new Flattener(document, form, painter) : null;
    xfa = form.hasXfa() ? new XfaRemoval(form, rules, choices.has(Switch.SKIPPING_PROBLEMS)) : null;
  }

  /** Reads all that is otherwise read on first use, after which any thread may fill. */
  void readAll() {
    form.fields().forEach(TerminalField::readAll);
    painter.readAll();
    if (drawsEveryWidget()) {
      form.fields().forEach(field -> standing.put(field, painter.paintStanding(field)));
    }
  }

  /** A signed page must go on showing what was signed. */
  boolean drawsEveryWidget() {
    return choices.has(Switch.FLATTENING) || (form.needsAppearances() && !rules.isSigned());
  }

  /** Whether the page must show every value whole and up to date. */
  boolean isExacting() {
    return choices.has(Switch.FLATTENING) || choices.has(Switch.STRICT);
  }

  /** Whether people would see what a field holds. */
  boolean shows(TerminalField field) {
    return field.widgets().stream()
        .anyMatch(flattener != null ? flattener::shows : Widget::showsText);
  }

  /** Returns what a field needs drawn for the value that it has. */
  List<Drawing> standing(TerminalField field) {
    List<Drawing> drawings = standing.get(field);
    return drawings != null ? drawings : painter.paintStanding(field);
  }

  /** Returns edits that change or cut off all that a filling usually does. */
  Edits likelyEdits() {
    Edits edits = new Edits();
    for (TerminalField field : form.fields()) {
      if (field.takesValues()) {
        edits.set(field.node().dictionary(), COSName.V, COSNull.NULL);
        COSName drawn = field.hasStates() ? COSName.AS : COSName.AP;
        field.widgets().forEach(widget -> edits.set(widget.dictionary(), drawn, COSNull.NULL));
      }
    }
    edits.remove(form.dictionary(), COSName.XFA);
    edits.remove(form.dictionary(), COSName.NEED_APPEARANCES);
    rules.removeUsageRights(edits, warning -> {});
    if (flattener != null) {
      flattener.touch(edits);
    }
    return edits;
  }
}

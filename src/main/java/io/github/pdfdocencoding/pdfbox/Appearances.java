package io.github.pdfdocencoding.pdfbox;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.nio.file.Path;
import java.text.Bidi;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSStream;
import org.apache.pdfbox.cos.COSString;

/** Plans the edits that make each widget show its field's new value. */
final class Appearances {
  /** No box shows this much, and laying it out would be slow. */
  private static final int LONGEST_DRAWN = 100_000;

  private final Edits edits;
  private final Fonts fonts;
  private final Map<String, DefaultAppearance> styles = new HashMap<>();

  Appearances(Edits edits, List<Path> fontFiles) {
    this.edits = edits;
    this.fonts = new Fonts(edits.form, fontFiles);
  }

  void plan(Assignment assignment, Set<String> notes) throws IOException {
    Field field = assignment.field();
    if (field.hasStates()) {
      planStates(assignment, notes);
      return;
    }
    for (COSDictionary widget : field.widgets) {
      // A value that is there already may never have been drawn.
      boolean undrawn = !assignment.texts().isEmpty() && !widget.containsKey(COSName.AP);
      if (assignment.changes() || undrawn) {
        planText(new Sketch(assignment, widget, style(field, widget), edits), notes);
      }
    }
  }

  private void planStates(Assignment assignment, Set<String> notes) {
    boolean on = !assignment.picked().isEmpty();
    if (!on && !assignment.texts().isEmpty()) {
      return; // The form's own value, which it has no appearance for.
    }
    COSName state = on ? (COSName) assignment.picked().get(0).stored() : COSName.Off;
    for (COSDictionary widget : assignment.field().widgets) {
      List<COSName> drawn = Offers.drawnStates(widget);
      boolean undrawn =
          on
              && drawn.stream().allMatch(COSName.Off::equals)
              && assignment.field().offers().all.size() == 1;
      COSName shown = drawn.contains(state) || undrawn ? state : COSName.Off;
      if (!shown.equals(widget.getCOSName(COSName.AS)) && (on || widget.containsKey(COSName.AS))) {
        edits.add(() -> widget.setItem(COSName.AS, shown));
      }
      if (undrawn && assignment.changes()) {
        leaveToViewer(widget, "the form has no appearance for the state", notes);
      }
    }
  }

  private void planText(Sketch sketch, Set<String> notes) throws IOException {
    COSDictionary widget = sketch.widget;
    String text = sketch.text;
    if (text.length() > LONGEST_DRAWN) {
      leaveToViewer(widget, "the text is very long", notes);
      return;
    }
    if (Bidi.requiresBidi(text.toCharArray(), 0, text.length())) {
      leaveToViewer(widget, "right-to-left text needs shaping", notes);
      return;
    }
    DefaultAppearance style = sketch.style;
    Pen pen = fonts.pick(sketch);
    if (pen == null) {
      leaveToViewer(widget, "no font has all of the text", notes);
      return;
    }
    COSStream stream;
    try {
      stream = pen.draw(sketch);
    } catch (IOException | RuntimeException e) {
      // PDFBox throws unchecked exceptions for many kinds of odd widget.
      leaveToViewer(widget, "PDFBox cannot draw the field (" + e.getMessage() + ")", notes);
      return;
    }
    COSDictionary appearances = new COSDictionary();
    appearances.setItem(COSName.N, stream);
    appearances.setDirect(true);
    edits.add(() -> widget.setItem(COSName.AP, appearances));
    if (!pen.name.equals(style.font()) && !text.isEmpty()) {
      switchFont(sketch.field, widget, style, pen);
      notes.add(
          "drawn with "
              + pen.fontObject.getNameAsString(COSName.BASE_FONT)
              + ", as the field's font is unusable or lacks a character");
    }
  }

  /** Makes the font the field's own, so that a viewer which draws it again uses it too. */
  private void switchFont(Field field, COSDictionary widget, DefaultAppearance style, Pen pen)
      throws IOException {
    COSString operators = style.with(pen.name, style.size());
    edits.add(
        () -> {
          widget.setItem(COSName.DA, operators);
          if (field.widgets.size() == 1) {
            field.dictionary.setItem(COSName.DA, Edits.copy(operators));
          }
          Edits.child(Edits.child(edits.form, COSName.DR), COSName.FONT)
              .setItem(pen.name, pen.fontObject);
        });
  }

  private DefaultAppearance style(Field field, COSDictionary widget) throws IOException {
    COSBase given = Sketch.inherited(COSName.DA, widget, field, edits.form);
    String operators =
        given instanceof COSString string ? new String(string.getBytes(), ISO_8859_1) : "";
    DefaultAppearance style = styles.get(operators);
    if (style == null) {
      style = DefaultAppearance.parse(operators);
      styles.put(operators, style);
    }
    return style;
  }

  private void leaveToViewer(COSDictionary widget, String reason, Set<String> notes) {
    edits.add(
        () -> {
          widget.removeItem(COSName.AP);
          edits.form.setBoolean(COSName.NEED_APPEARANCES, true);
        });
    notes.add("stored but not drawn, as " + reason + "; the viewer is asked to draw it");
  }
}

package io.github.pdfdocencoding.pdfbox.flatten;

import io.github.pdfdocencoding.pdfbox.FieldType;
import io.github.pdfdocencoding.pdfbox.acroform.AcroForm;
import io.github.pdfdocencoding.pdfbox.acroform.FieldFlag;
import io.github.pdfdocencoding.pdfbox.acroform.OnStates;
import io.github.pdfdocencoding.pdfbox.acroform.TerminalField;
import io.github.pdfdocencoding.pdfbox.acroform.Widget;
import io.github.pdfdocencoding.pdfbox.cos.Rect;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.jspecify.annotations.Nullable;

/** Decides which widgets a flattened page has: those that print, and any that a value needs. */
final class Printout {
  static final String NO_WIDGET = "no page has its widget";

  private enum Fate {
    DRAWN,
    /** It is drawn only if the data fills it. */
    HINT,
    DROPPED
  }

  private final AcroForm form;
  private final Layers layers;
  private final Fate[] fates;

  /** For each widget that no one would see text in, the cause. */
  private final @Nullable String[] unseen;

  Printout(AcroForm form) {
    this.form = form;
    layers = new Layers(form.catalog());
    fates = new Fate[form.widgetCount()];
    unseen = new String[fates.length];
    boolean anyPrints = false;
    for (TerminalField field : form.fields()) {
      for (Widget widget : field.widgets()) {
        anyPrints |= widget.prints();
        unseen[widget.index()] = findWhyUnseen(widget);
      }
    }
    Map<String, Set<String>> printed = new HashMap<>();
    for (TerminalField field : form.fields()) {
      for (Widget widget : field.widgets()) {
        fates[widget.index()] = fate(field, widget, anyPrints, printed);
      }
    }
  }

  private @Nullable String findWhyUnseen(Widget widget) {
    if (!widget.showsText()) {
      return widget.page() < 0 ? NO_WIDGET : "the form hides it";
    }
    if (!widget.rect().overlaps(areaAround(widget))) {
      return "it lies off the page";
    }
    COSDictionary annotation = widget.dictionary();
    return layers.areOnScreen(annotation) || layers.areInPrint(annotation)
        ? null
        : "it is in a layer that is off";
  }

  /** Whether a widget's layer only chooses between screen and print, and so acts as a flag. */
  boolean layerChoosesMedium(Widget widget) {
    return layers.areOnScreen(widget.dictionary()) != layers.areInPrint(widget.dictionary());
  }

  private boolean prints(Widget widget) {
    return widget.prints()
        && (layers.areInPrint(widget.dictionary()) || !layerChoosesMedium(widget));
  }

  private Fate fate(
      TerminalField field, Widget widget, boolean anyPrints, Map<String, Set<String>> printed) {
    if (!widget.isVisible() || !widget.rect().overlaps(areaAround(widget))) {
      return Fate.DROPPED;
    }
    if (prints(widget)) {
      return Fate.DRAWN;
    }
    if (field.type() == FieldType.PUSH_BUTTON) {
      return Fate.DROPPED;
    }
    if (!anyPrints) {
      return Fate.DRAWN;
    }
    if (printed
        .computeIfAbsent(field.name(), this::printedParts)
        .containsAll(parts(field, widget))) {
      return Fate.DROPPED;
    }
    return widget.has(FieldFlag.READ_ONLY) ? Fate.HINT : Fate.DRAWN;
  }

  private Set<String> printedParts(String name) {
    Set<String> printed = new HashSet<>();
    for (TerminalField field : form.byName().getOrDefault(name, List.of())) {
      for (Widget widget : field.widgets()) {
        if (prints(widget) && whyUnseen(widget) == null) {
          printed.addAll(parts(field, widget));
        }
      }
    }
    return printed;
  }

  /** Returns what a widget can show of its field: a button's on-states, or else the one value. */
  private static List<String> parts(TerminalField field, Widget widget) {
    List<COSName> states = field.hasStates() ? OnStates.names(widget) : List.of();
    if (states.isEmpty()) {
      return List.of(field.type() == FieldType.RADIO_BUTTON ? "button " + widget.index() : "value");
    }
    return states.stream().map(state -> "/" + state.getName()).toList();
  }

  /** Whether a widget is drawn, given whether the data fills its field. */
  boolean draws(Widget widget, boolean filled) {
    return fates[widget.index()] == Fate.DRAWN || (filled && isHint(widget));
  }

  /** Whether it is a read-only widget that shows only on screen. */
  boolean isHint(Widget widget) {
    return fates[widget.index()] == Fate.HINT;
  }

  /** Returns why no one would see text in a widget, or null. */
  @Nullable String whyUnseen(Widget widget) {
    return unseen[widget.index()];
  }

  /** Returns the part of a widget's page that shows. */
  Rect areaAround(Widget widget) {
    return form.pages().get(widget.page()).visibleArea();
  }
}

package io.github.pdfdocencoding.pdfbox.flatten;

import io.github.pdfdocencoding.pdfbox.Warning;
import io.github.pdfdocencoding.pdfbox.acroform.AcroForm;
import io.github.pdfdocencoding.pdfbox.acroform.TerminalField;
import io.github.pdfdocencoding.pdfbox.acroform.Widget;
import io.github.pdfdocencoding.pdfbox.appearance.Drawing;
import io.github.pdfdocencoding.pdfbox.appearance.Painter;
import io.github.pdfdocencoding.pdfbox.cos.Cos;
import io.github.pdfdocencoding.pdfbox.cos.Document;
import io.github.pdfdocencoding.pdfbox.cos.Edits;
import io.github.pdfdocencoding.pdfbox.cos.Page;
import io.github.pdfdocencoding.pdfbox.fill.Change;
import io.github.pdfdocencoding.pdfbox.fill.ValueRules;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.jspecify.annotations.Nullable;

/** Draws the widgets into the pages as they print, and removes the form. */
public final class Flattener {
  private final AcroForm form;
  private final Painter painter;
  private final Printout printout;
  private final Edits removal = new Edits();
  private final List<FlatPage> pages = new ArrayList<>();
  private final Map<List<@Nullable COSBase>, PageContent> contents = new LinkedHashMap<>();
  private final PageResources resources = new PageResources(removal);

  /** The indexes of the widgets that an annotation would cover. */
  private final BitSet covered = new BitSet();

  private boolean hasUnderlay;

  /** Works out all that does not depend on the values. */
  public Flattener(Document document, AcroForm form, Painter painter) {
    this.form = form;
    this.painter = painter;
    printout = new Printout(form);
    FormTraces traces = new FormTraces(form);
    StructureTree structure =
        Cos.at(form.catalog(), COSName.STRUCT_TREE_ROOT) instanceof COSDictionary root
            ? new StructureTree(root, traces::isPartOfForm, removal)
            : null;
    Set<COSDictionary> seen = Cos.identitySet();
    for (int i = 0; i < form.pages().size(); i++) {
      if (seen.add(form.pages().get(i).dictionary())) {
        addPage(form.pages().get(i), i + 1, structure);
      }
    }
    if (structure != null && form.widgetCount() > 0) {
      structure.finish(form);
    }
    traces.removeFrom(document.objects().getTrailer(), removal);
  }

  private void addPage(Page page, int number, @Nullable StructureTree structure) {
    List<FlatPage.Item> items = new ArrayList<>();
    List<COSDictionary> beneath = new ArrayList<>();
    Underlay underlay = new Underlay();
    PageContent content = null;
    for (COSDictionary annotation : Cos.dictionaries(Cos.at(page.dictionary(), COSName.ANNOTS))) {
      Widget widget = form.widget(annotation);
      if (widget == null && underlay.add(annotation)) {
        beneath.add(annotation);
      } else if (widget != null && printout.draws(widget, true)) {
        beneath.forEach(lower ->
            items.add(new FlatPage.Item(new Imposition(lower, true, page, resources), null, null)));
        hasUnderlay |= !beneath.isEmpty();
        beneath.clear();
        content = content != null ? content : contentOf(page);
        Imposition imposition =
            new Imposition(annotation, !printout.layerChoosesMedium(widget), page, resources);
        items.add(
            new FlatPage.Item(
                imposition,
                widget,
                structure == null
                    ? null
                    : structure.adopt(widget, page.dictionary(), content.firstFreeMcid())));
        if (underlay.wouldCover(imposition.rect)) {
          covered.set(widget.index());
        }
      }
    }
    if (content != null) {
      pages.add(new FlatPage(page.dictionary(), number, content, items, structure != null));
    }
  }

  private PageContent contentOf(Page page) {
    List<@Nullable COSBase> streams = new ArrayList<>();
    Cos.items(page.dictionary().getItem(COSName.CONTENTS))
        .forEach(item -> streams.add(Cos.resolve(item)));
    return contents.computeIfAbsent(streams, key -> new PageContent(page));
  }

  /** Returns the edits that are the same for all values. They go with those of {@link #draw}. */
  public Edits removal() {
    return removal;
  }

  /** Returns what the removal cuts off and drawing may use. */
  public List<COSBase> spare() {
    List<COSBase> spare = new ArrayList<>();
    form.nodes().forEach(node -> spare.add(node.dictionary()));
    spare.add(form.dictionary().getItem(COSName.DR));
    spare.removeIf(Objects::isNull);
    contents.values().forEach(content -> spare.addAll(content.streams()));
    return spare;
  }

  /** Whether a widget goes into the page, given whether the data gives its field a new value. */
  public boolean draws(Widget widget, boolean filled) {
    return printout.draws(widget, filled);
  }

  /** Whether people would see what a widget holds, if the data does not fill it. */
  public boolean shows(Widget widget) {
    return printout.draws(widget, false) && printout.whyUnseen(widget) == null;
  }

  /** Returns why no widget of the fields of one name would show their value, or null. */
  public @Nullable String whyLacking(List<Change> namesakes, List<Drawing> drawings) {
    BitSet cut = new BitSet();
    for (Drawing drawing : drawings) {
      if (printout.whyUnseen(drawing.widget()) == null
          && !drawing.liesWithin(printout.areaAround(drawing.widget()))) {
        cut.set(drawing.widget().index());
      }
    }
    String cause = null;
    for (Change change : namesakes) {
      cause = cause == null && !change.isBlank() ? Printout.NO_WIDGET : cause;
      for (Widget widget : change.showingWidgets()) {
        cause =
            cut.get(widget.index()) ? "it lies partly off the page" : printout.whyUnseen(widget);
        if (cause == null && printout.draws(widget, true)) {
          return null;
        }
        cause = cause != null ? cause : "its widget does not print";
      }
    }
    return cause;
  }

  /** Returns why something would hide a field's value, the given one or else its own; or null. */
  public @Nullable String whyCovered(TerminalField field, @Nullable Change given) {
    Change value = covered.isEmpty() ? null : given != null ? given : ValueRules.standing(field);
    return value != null
            && value.showingWidgets().stream()
                .anyMatch(
                    widget -> covered.get(widget.index()) && printout.draws(widget, value.fills()))
        ? "an annotation beneath it would come to cover it, and has no appearance or does not print"
        : null;
  }

  /** Adds the drawing of each widget as the edits leave it. */
  public void draw(Edits edits, Map<TerminalField, Change> given, Consumer<Warning> warnings) {
    BitSet drawn = new BitSet();
    BitSet valued = new BitSet();
    for (TerminalField field : form.fields()) {
      Change change = given.get(field);
      for (Widget widget : field.widgets()) {
        boolean draws = printout.draws(widget, change != null && change.fills());
        boolean matters = draws ? hasUnderlay : printout.isHint(widget);
        boolean hasValue = matters && hasValue(field, widget, change);
        drawn.set(widget.index(), draws);
        valued.set(widget.index(), draws && hasValue);
        if (!draws && hasValue) {
          warnings.accept(
              Warning.of(
                  Warning.Kind.NOT_DRAWN,
                  field.name(),
                  "it is read-only and shows only on screen, so the flattened page lacks it"));
        }
      }
    }
    for (FlatPage page : pages) {
      page.draw(
          edits,
          widget -> drawn.get(widget.index()),
          widget -> valued.get(widget.index()),
          painter,
          warnings);
    }
  }

  private boolean hasValue(TerminalField field, Widget widget, @Nullable Change given) {
    if (given != null && given.isNew()) {
      return !given.isBlank();
    }
    return painter.hasSomethingToShow(field, widget);
  }

  /** Touches all that {@link #draw} usually changes. */
  public void touch(Edits edits) {
    pages.forEach(page -> page.touch(edits));
  }
}

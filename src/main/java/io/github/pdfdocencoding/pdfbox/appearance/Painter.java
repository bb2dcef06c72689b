package io.github.pdfdocencoding.pdfbox.appearance;

import io.github.pdfdocencoding.forms.FieldValue;
import io.github.pdfdocencoding.pdfbox.FieldType;
import io.github.pdfdocencoding.pdfbox.acroform.AcroForm;
import io.github.pdfdocencoding.pdfbox.acroform.TerminalField;
import io.github.pdfdocencoding.pdfbox.acroform.Widget;
import io.github.pdfdocencoding.pdfbox.cos.Cos;
import io.github.pdfdocencoding.pdfbox.cos.Edits;
import io.github.pdfdocencoding.pdfbox.fill.Change;
import io.github.pdfdocencoding.pdfbox.fill.ValueRules;
import io.github.pdfdocencoding.pdfbox.font.DocumentFonts;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSStream;
import org.jspecify.annotations.Nullable;

/**
 * Decides what the widgets of one form must show for a value. It reads a widget on first use;
 * {@link #readAll} makes it safe for other threads.
 */
public final class Painter {
  private static final Colour RED = Colour.of(1, 0, 0);

  private final AcroForm form;
  private final FormStyles styles;
  private final boolean frames;
  private final @Nullable Look[] looks;

  /**
   * Makes a painter that has read nothing yet.
   *
   * @param frames whether a blank widget that has no appearance gets its border drawn
   */
  public Painter(AcroForm form, DocumentFonts fonts, Palette palette, boolean frames) {
    this.frames = frames;
    this.form = form;
    this.styles = new FormStyles(form, fonts, palette);
    this.looks = new Look[form.widgetCount()];
  }

  /** Reads every widget. */
  public void readAll() {
    for (TerminalField field : form.fields()) {
      for (Widget widget : field.widgets()) {
        look(field, widget);
        appearances(widget).forEach(appearance -> styles.appearance(widget, appearance));
      }
    }
    styles.readAll();
  }

  private static List<@Nullable COSBase> appearances(Widget widget) {
    COSDictionary states = widget.stateAppearances();
    return states != null
        ? states.keySet().stream().<@Nullable COSBase>map(states::getDictionaryObject).toList()
        : Collections.singletonList(widget.normalAppearance());
  }

  /** Makes one of a widget's own appearances stand alone, as page content must. */
  public void completeResources(Widget widget, COSStream appearance, Edits edits) {
    ExistingAppearance own =
        appearances(widget).contains(appearance) ? styles.appearance(widget, appearance) : null;
    if (own != null) {
      own.completeResources(edits);
    }
  }

  /** Whether a widget has a value or words of its own to show. */
  public boolean hasSomethingToShow(TerminalField field, Widget widget) {
    ExistingAppearance existing = look(field, widget).existing;
    FieldValue current = field.current();
    return current == null
        || !field.isBlank(current)
        || (existing != null && !existing.text().isBlank());
  }

  private Look look(TerminalField field, Widget widget) {
    Look look = looks[widget.index()];
    if (look == null) {
      look = new Look(field, widget, styles);
      looks[widget.index()] = look;
    }
    return look;
  }

  /** Adds a drawing for each widget that does not show a value of the data already. */
  public void paint(Change change, List<Drawing> drawings) {
    paint(change, true, drawings);
  }

  /**
   * Returns what a field that the data leaves alone needs drawn. Unless the form distrusts its
   * appearances, they stay as viewers show them, except where that would lose the value.
   */
  public List<Drawing> paintStanding(TerminalField field) {
    List<Drawing> drawings = new ArrayList<>(0);
    Change value = ValueRules.standing(field);
    if (value != null) {
      paint(value, false, drawings);
    } else if (!field.hasStates()) {
      for (Widget widget : field.widgets()) {
        Look look = look(field, widget);
        if (widget.showsText() && (look.existing == null || look.existing.text().isBlank())) {
          drawings.add(new Drawing.Undrawn(look, "its value is undecodable", false));
        }
      }
    }
    return drawings;
  }

  private void paint(Change change, boolean given, List<Drawing> drawings) {
    boolean trusted = !given && !form.needsAppearances();
    if (change instanceof Change.State button) {
      paintStates(button, given, trusted, drawings);
      return;
    }
    boolean shownOnce =
        !given && change.field().widgets().size() > 1 && isShownBySomeWidget(change);
    for (Widget widget : change.field().widgets()) {
      Look look = look(change.field(), widget);
      Change own = given ? change : ValueRules.atWidget(change, widget);
      // A merge may have left each widget of a field with the text of another record.
      boolean stays =
          look.existing != null
              && ((trusted
                      && (shownOnce || own.texts().isEmpty() || form.echoesAnother(own.field())))
                  || (shownOnce && !look.existing.text().isBlank()));
      Drawing drawing = stays ? null : text(own, look, given);
      if (drawing != null) {
        drawings.add(drawing);
      }
    }
  }

  /** Where some widgets print, one that only shows on screen does not count. */
  private boolean isShownBySomeWidget(Change change) {
    List<Widget> visible = change.field().widgets().stream().filter(Widget::showsText).toList();
    List<Widget> printed = visible.stream().filter(Widget::prints).toList();
    return !change.texts().isEmpty()
        && (printed.isEmpty() ? visible : printed)
            .stream()
                .anyMatch(widget ->
                    new FieldText(change, look(change.field(), widget), false).isShown(true));
  }

  private void paintStates(
      Change.State change, boolean given, boolean trusted, List<Drawing> drawings) {
    TerminalField field = change.field();
    COSName[] states = field.states().appearanceStates(change.state());
    FieldValue current = field.current();
    // The form's own value may be none of its states, and a merge may have left siblings at odds.
    boolean asTheyAre =
        change.state() == null
            ? trusted || (!change.isNew() && current != null && !field.isBlank(current))
            : !given && isOnAlready(field, states);
    for (int i = 0; i < states.length; i++) {
      Widget widget = field.widgets().get(i);
      boolean kept = asTheyAre || (trusted && states[i].equals(COSName.Off));
      COSName state = kept ? widget.state() : states[i];
      boolean on = !state.equals(COSName.Off);
      COSBase normal = widget.normalAppearance();
      boolean hasStates = widget.stateAppearances() != null;
      ExistingAppearance shown =
          on && hasStates ? styles.appearance(widget, Cos.at(normal, state)) : null;
      boolean makeOn =
          on
              && state.equals(states[i])
              && (shown == null
                  || shown.isEmpty()
                  || (change.isNew() && styles.embeddedOnly() && shown.lacksGlyphs()));
      boolean makeOff =
          !(Cos.at(normal, COSName.Off) instanceof COSStream)
              && (makeOn
                  || (frames
                      && (normal == null || (hasStates && look(field, widget).frame.length > 0))));
      COSBase present = widget.dictionary().getItem(COSName.AS);
      if (makeOn || makeOff) {
        drawings.add(new Drawing.State(look(field, widget), state, makeOn, makeOff));
      } else if (!state.equals(present) && (on || present != null)) {
        drawings.add(new Drawing.Switch(widget, state));
      }
    }
  }

  private static boolean isOnAlready(TerminalField field, COSName[] states) {
    for (int i = 0; i < states.length; i++) {
      Widget widget = field.widgets().get(i);
      if (!states[i].equals(COSName.Off)
          && states[i].equals(widget.state())
          && widget.isVisible()) {
        return true;
      }
    }
    return false;
  }

  private @Nullable Drawing text(Change change, Look look, boolean given) {
    TerminalField field = change.field();
    if (field.isBarcode()) {
      boolean lacksPicture =
          !change.texts().isEmpty() && (look.existing == null || look.existing.isEmpty());
      return change.isNew() || lacksPicture
          ? new Drawing.Undrawn(look, "it is a barcode, whose picture is left as it was", false)
          : null;
    }
    FieldText text = new FieldText(change, look, form.needsAppearances());
    if (!change.isNew() && text.isShownAsPicture()) {
      return null;
    }
    boolean shows = !change.isNew() && showsAlready(text, look, given);
    if (shows && (text.isForeign() || !given)) {
      return null;
    }
    Layout layout = look.widget.rect().isEmpty() ? Layout.EMPTY : text.layOut();
    if (shows && !isClipped(look, layout)) {
      return null;
    }
    boolean falls = layout.missing() >= 0 || layout.fit() == Layout.Fit.SHORTENED;
    if (falls && !(look.widget.showsText() && field.takesValues())) {
      // A caption, or what nobody sees, is no reason to warn or to refuse.
      return new Drawing.Text(look, Layout.EMPTY, look.colour);
    }
    if (layout.missing() < 0) {
      return new Drawing.Text(look, layout, text.isRed() ? RED : look.colour);
    }
    boolean mayShowIt = look.existing != null && look.existing.text().indexOf(0xFFFD) >= 0;
    return !change.isNew() && mayShowIt
        ? null
        : new Drawing.Undrawn(look, look.style.typeface().whyMissing(layout.missing()), true);
  }

  private boolean showsAlready(FieldText text, Look look, boolean given) {
    // The text of a list does not tell which rows are highlighted.
    boolean list = look.field.type() == FieldType.LIST_BOX;
    if (given && list) {
      return false;
    }
    if (look.existing == null || look.existing.isEmpty()) {
      return text.isBlank() && !(frames && (look.frame.length > 0 || list));
    }
    return text.isShown(!given && !form.needsAppearances());
  }

  /** Whether the old text is clearly larger than the largest that fits. */
  private static boolean isClipped(Look look, Layout layout) {
    return look.existing != null
        && layout.fit() != Layout.Fit.WHOLE
        && look.existing.largestSize() > 1.1f * layout.size();
  }
}

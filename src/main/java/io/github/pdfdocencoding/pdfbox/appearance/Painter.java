package io.github.pdfdocencoding.pdfbox.appearance;

import static java.util.stream.Collectors.joining;

import io.github.pdfdocencoding.forms.FieldValue;
import io.github.pdfdocencoding.internal.Quote;
import io.github.pdfdocencoding.pdfbox.FieldType;
import io.github.pdfdocencoding.pdfbox.acroform.AcroForm;
import io.github.pdfdocencoding.pdfbox.acroform.FieldFlag;
import io.github.pdfdocencoding.pdfbox.acroform.Options;
import io.github.pdfdocencoding.pdfbox.acroform.TerminalField;
import io.github.pdfdocencoding.pdfbox.acroform.Widget;
import io.github.pdfdocencoding.pdfbox.cos.Cos;
import io.github.pdfdocencoding.pdfbox.fill.Change;
import io.github.pdfdocencoding.pdfbox.fill.ValueRules;
import io.github.pdfdocencoding.pdfbox.font.DocumentFonts;
import io.github.pdfdocencoding.pdfbox.format.Format;
import java.util.ArrayList;
import java.util.BitSet;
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
        if (field.hasStates() && widget.normalAppearance() instanceof COSDictionary states) {
          states.keySet().forEach(state -> styles.appearance(states.getDictionaryObject(state)));
        }
      }
    }
    styles.readAll();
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
      paintStates(button, trusted, drawings);
      return;
    }
    for (Widget widget : change.field().widgets()) {
      Look look = look(change.field(), widget);
      boolean stays = trusted && look.existing != null && change.texts().isEmpty();
      Drawing drawing = stays ? null : text(change, look, given);
      if (drawing != null) {
        drawings.add(drawing);
      }
    }
  }

  private void paintStates(Change.State change, boolean trusted, List<Drawing> drawings) {
    TerminalField field = change.field();
    FieldValue current = field.current();
    if (change.state() == null && !change.isNew() && current != null && !field.isBlank(current)) {
      return; // The form's own value, which is none of its states.
    }
    COSName[] states = field.states().appearanceStates(change.state());
    for (int i = 0; i < states.length; i++) {
      Widget widget = field.widgets().get(i);
      COSName state = states[i];
      boolean on = !state.equals(COSName.Off);
      COSBase normal = widget.normalAppearance();
      boolean hasStates = normal instanceof COSDictionary && !(normal instanceof COSStream);
      ExistingAppearance shown = on && hasStates ? styles.appearance(Cos.at(normal, state)) : null;
      boolean makeOn = on && (shown == null || shown.isEmpty());
      boolean makeOff =
          (makeOn || (frames && normal == null))
              && !(Cos.at(normal, COSName.Off) instanceof COSStream);
      COSBase present = widget.dictionary().getItem(COSName.AS);
      boolean switches = !state.equals(present) && (on || (present != null && !trusted));
      if (makeOn || makeOff) {
        drawings.add(new Drawing.State(look(field, widget), state, makeOn, makeOff));
      } else if (switches) {
        drawings.add(new Drawing.Switch(widget, state));
      }
    }
  }

  private @Nullable Drawing text(Change change, Look look, boolean given) {
    TerminalField field = change.field();
    if (look.isBarcode()) {
      return change.isNew()
          ? new Drawing.Undrawn(look, "it is a barcode, whose picture is left as it was", false)
          : null;
    }
    String plain = displayed(change, look);
    Format format = field.scripts().format().format();
    Format.Formatted formatted = format == null || field.isPassword() ? null : format.apply(plain);
    String text = formatted == null ? plain : formatted.text();
    // We cannot tell what rich text, a script or Acrobat's own parser would make of the value.
    boolean foreign =
        field.scripts().format().custom()
            || (format != null && formatted == null)
            || (field.get(COSName.RV) != null && !plain.isEmpty())
            || !field.takesValues();
    // The text of a list does not tell which rows are highlighted.
    boolean shows =
        !change.isNew()
            && !(given && field.type() == FieldType.LIST_BOX)
            && shows(look, change, text, foreign);
    if (shows && (foreign || !given)) {
      return null;
    }
    Layout layout = look.widget.rect().isEmpty() ? Layout.EMPTY : layOut(change, text, look);
    if (shows && !isClipped(look, layout)) {
      return null;
    }
    boolean falls = layout.missing() >= 0 || layout.fit() == Layout.Fit.SHORTENED;
    if (falls && !(look.widget.showsText() && field.takesValues())) {
      // A caption, or what nobody sees, is no reason to warn or to refuse.
      return new Drawing.Text(look, Layout.EMPTY, look.colour);
    }
    if (layout.missing() < 0) {
      return new Drawing.Text(
          look, layout, formatted != null && formatted.red() ? RED : look.colour);
    }
    boolean mayShowIt = look.existing != null && look.existing.text().indexOf(0xFFFD) >= 0;
    return !change.isNew() && mayShowIt
        ? null
        : new Drawing.Undrawn(look, "no font has " + Quote.codePoint(layout.missing()), true);
  }

  /** Whether the old text is clearly larger than the largest that fits. */
  private static boolean isClipped(Look look, Layout layout) {
    return look.existing != null
        && layout.fit() != Layout.Fit.WHOLE
        && look.existing.largestSize() > 1.1f * layout.size();
  }

  private static String displayed(Change change, Look look) {
    TerminalField field = change.field();
    if (field.type() == FieldType.PUSH_BUTTON) {
      return look.caption();
    }
    if (change instanceof Change.Choice choice) {
      return choice.options().stream().map(Options.Option::label).collect(joining(", "));
    }
    String text = ((Change.Text) change).text();
    return field.isPassword()
            || (field.type() == FieldType.TEXT && look.widget.has(FieldFlag.PASSWORD))
        ? "*".repeat(text.codePointCount(0, text.length()))
        : text;
  }

  /** Whether the widget's appearance will do for the value that it has. */
  private boolean shows(Look look, Change change, String text, boolean foreign) {
    ExistingAppearance existing = look.existing;
    boolean list = look.field.type() == FieldType.LIST_BOX;
    if (existing == null || existing.isEmpty()) {
      return text.isBlank() && !(frames && (look.frame.length > 0 || list));
    }
    String shown = ShownText.essence(existing.text());
    if (list) {
      return change instanceof Change.Choice choice
          && !shown.isEmpty()
          && choice.options().stream().allMatch(o -> shown.contains(ShownText.essence(o.label())));
    }
    if (foreign && (!shown.isEmpty() || !look.field.takesValues())) {
      return true;
    }
    String wanted = ShownText.essence(text);
    return wanted.equals(shown)
        || (look.keepsArtwork && wanted.equals(ShownText.essence(existing.variable.text())));
  }

  private static Layout layOut(Change change, String text, Look look) {
    TextStyle style = look.style;
    if (change instanceof Change.Choice choice && look.field.type() == FieldType.LIST_BOX) {
      List<Options.Option> options = look.field.options().all();
      BitSet chosen = new BitSet();
      choice.options().forEach(option -> chosen.set(option.row()));
      return ListRows.of(options.size(), row -> options.get(row).label(), chosen, style, look.box);
    }
    if (look.field.type() == FieldType.PUSH_BUTTON) {
      return SingleLine.of(
          text, new TextStyle(style.typeface(), style.size(), 1, style.spacing()), look.box);
    }
    if (look.field.type() == FieldType.TEXT && look.widget.has(FieldFlag.MULTILINE)) {
      return MultiLine.of(text, style, look.box);
    }
    return look.cells > 0
        ? Comb.of(text, look.cells, style, look.box)
        : SingleLine.of(text, style, look.box);
  }
}

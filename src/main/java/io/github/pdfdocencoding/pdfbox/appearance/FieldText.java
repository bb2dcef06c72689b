package io.github.pdfdocencoding.pdfbox.appearance;

import static java.util.stream.Collectors.joining;

import io.github.pdfdocencoding.pdfbox.FieldType;
import io.github.pdfdocencoding.pdfbox.acroform.FieldFlag;
import io.github.pdfdocencoding.pdfbox.acroform.Options;
import io.github.pdfdocencoding.pdfbox.acroform.TerminalField;
import io.github.pdfdocencoding.pdfbox.fill.Change;
import io.github.pdfdocencoding.pdfbox.format.Format;
import io.github.pdfdocencoding.pdfbox.format.Renderings;
import java.util.BitSet;
import java.util.List;
import org.apache.pdfbox.cos.COSName;
import org.jspecify.annotations.Nullable;

/** The text that one widget is to show for a value, and whether its appearance shows that. */
final class FieldText {
  private final Change change;
  private final Look look;
  private final boolean distrusted;
  private final TerminalField field;
  private final @Nullable Format format;
  private final Format.@Nullable Formatted formatted;
  private final String plain;
  private final String text;

  /** Takes whether the form asks viewers to draw every widget anew. */
  FieldText(Change change, Look look, boolean distrusted) {
    this.distrusted = distrusted;
    this.change = change;
    this.look = look;
    field = change.field();
    plain = unformatted();
    format = field.format();
    formatted = format == null || field.isPassword() ? null : format.apply(plain);
    text = formatted == null ? plain : formatted.text();
  }

  private String unformatted() {
    if (field.type() == FieldType.PUSH_BUTTON) {
      return look.caption();
    }
    if (change instanceof Change.Choice choice) {
      return choice.options().stream().map(Options.Option::label).collect(joining(", "));
    }
    String value = ((Change.Text) change).text();
    return field.isPassword()
            || (field.type() == FieldType.TEXT && look.widget.has(FieldFlag.PASSWORD))
        ? "*".repeat(value.codePointCount(0, value.length()))
        : value;
  }

  boolean isBlank() {
    return text.isBlank();
  }

  boolean isRed() {
    return formatted != null && formatted.red();
  }

  /** Whether rich text, a script or Acrobat's own parser makes of the value what we cannot tell. */
  boolean isForeign() {
    return field.scripts().format().custom()
        || (format != null && formatted == null)
        || (field.get(COSName.RV) != null && !plain.isEmpty())
        || !field.takesValues();
  }

  /** Whether the appearance is a picture of the value, such as a barcode, with no other text. */
  boolean isShownAsPicture() {
    if (look.existing == null
        || field.type() != FieldType.TEXT
        || plain.isEmpty()
        || !look.existing.isPicture(look.cells)) {
      return false;
    }
    String shown = ShownText.essence(look.existing.text());
    return shown.isEmpty() || shown.contains(ShownText.essence(plain));
  }

  /**
   * Whether the appearance has the text.
   *
   * @param evenUnformatted whether the bare value will do
   */
  boolean isShown(boolean evenUnformatted) {
    if (look.existing == null) {
      return false;
    }
    String shown = ShownText.essence(look.existing.text());
    if (field.type() == FieldType.LIST_BOX) {
      return change instanceof Change.Choice choice
          && !shown.isEmpty()
          && choice.options().stream().allMatch(o -> shown.contains(ShownText.essence(o.label())));
    }
    return (isForeign() && (!shown.isEmpty() || !field.takesValues()))
        || matches(shown, evenUnformatted)
        || (look.keepsArtwork
            && matches(ShownText.essence(look.existing.variable.text()), evenUnformatted));
  }

  private boolean matches(String shown, boolean evenUnformatted) {
    return shown.equals(ShownText.essence(text))
        || ((evenUnformatted || overfillsComb()) && shown.equals(ShownText.essence(plain)))
        || (format == null && !distrusted && Renderings.mayShow(plain, shown));
  }

  /** A comb that has just the cells for the value has its punctuation printed on the page. */
  private boolean overfillsComb() {
    return look.cells > 0 && text.length() > look.cells && plain.length() <= look.cells;
  }

  Layout layOut() {
    TextStyle style = look.style;
    Box box = look.textBox;
    if (change instanceof Change.Choice choice && field.type() == FieldType.LIST_BOX) {
      List<Options.Option> options = field.options().all();
      BitSet chosen = new BitSet();
      choice.options().forEach(option -> chosen.set(option.row()));
      return ListRows.of(options.size(), row -> options.get(row).label(), chosen, style, box);
    }
    String drawn = style.typeface().symbolsFor(overfillsComb() ? plain : text);
    Layout layout;
    if (field.type() == FieldType.PUSH_BUTTON) {
      layout =
          SingleLine.of(
              drawn, new TextStyle(style.typeface(), style.size(), 1, style.spacing()), box);
    } else if (field.type() == FieldType.TEXT && look.widget.has(FieldFlag.MULTILINE)) {
      layout = MultiLine.of(drawn, style, box);
    } else if (look.cells > 0) {
      layout = Comb.of(drawn, look.cells, style, box);
    } else {
      layout =
          formatted != null && !plain.endsWith(" ")
              ? SingleLine.withSpaces(drawn, style, box)
              : SingleLine.of(drawn, style, box);
    }
    return layout.moved(look.indent);
  }
}

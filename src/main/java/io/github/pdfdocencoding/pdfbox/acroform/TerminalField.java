package io.github.pdfdocencoding.pdfbox.acroform;

import io.github.pdfdocencoding.forms.FieldValue;
import io.github.pdfdocencoding.pdfbox.FieldType;
import io.github.pdfdocencoding.pdfbox.cos.Cos;
import io.github.pdfdocencoding.pdfbox.format.Format;
import java.io.IOException;
import java.util.List;
import java.util.Objects;
import java.util.OptionalInt;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSNumber;
import org.jspecify.annotations.Nullable;

/**
 * A field that holds a value, read from raw objects, as PDFBox misreads some strings. Parts are
 * read on first use; {@link #readAll} makes it safe for other threads.
 */
public final class TerminalField {
  private static final COSName PAPER_METADATA = COSName.getPDFName("PMD");

  private final Node node;
  private final List<Widget> widgets;
  private final SharedParts shared;
  private final int flags;
  private final FieldType type;

  /** Set while the form is read. */
  @Nullable XfaField xfa;

  private boolean valueRead;
  private @Nullable FieldValue value;
  private @Nullable Options options;
  private @Nullable OnStates states;
  private Script.@Nullable Triggers scripts;

  TerminalField(Node node, List<Widget> widgets, SharedParts shared) {
    this.node = node;
    this.widgets = widgets;
    this.shared = shared;
    this.flags = get(COSName.FF) instanceof COSNumber number ? number.intValue() : 0;
    this.type = typeOf(get(COSName.FT), flags);
  }

  static FieldType typeOf(@Nullable COSBase type, int flags) {
    if (COSName.BTN.equals(type)) {
      return FieldFlag.PUSH_BUTTON.in(flags)
          ? FieldType.PUSH_BUTTON
          : FieldFlag.RADIO.in(flags) ? FieldType.RADIO_BUTTON : FieldType.CHECK_BOX;
    }
    if (COSName.CH.equals(type)) {
      return FieldFlag.COMBO.in(flags) ? FieldType.COMBO_BOX : FieldType.LIST_BOX;
    }
    return COSName.SIG.equals(type) ? FieldType.SIGNATURE : FieldType.TEXT;
  }

  /** Reads what is otherwise read on first use. */
  public void readAll() {
    current();
    options();
    states();
    scripts();
  }

  /** Returns its place in the hierarchy. */
  public Node node() {
    return node;
  }

  /** Returns the full name, which is empty if it has none. */
  public String name() {
    return Objects.requireNonNullElse(node.name, "");
  }

  /** Returns the widgets, in the order of /Kids. */
  public List<Widget> widgets() {
    return widgets;
  }

  /** Returns the type. */
  public FieldType type() {
    return type;
  }

  /** Returns an entry of the field, or one that it inherits or leaves to its first widget. */
  public @Nullable COSBase get(COSName key) {
    COSBase entry = node.get(key);
    return entry != null || widgets.isEmpty() ? entry : widgets.get(0).node().get(key);
  }

  /** Returns /Ff. */
  public int flags() {
    return flags;
  }

  /** Whether a flag is set. */
  public boolean has(FieldFlag flag) {
    return flag.in(flags);
  }

  /** Whether it is a check box or radio button. */
  public boolean hasStates() {
    return type == FieldType.CHECK_BOX || type == FieldType.RADIO_BUTTON;
  }

  /** Whether it is a combo box or list box. */
  public boolean isChoice() {
    return type == FieldType.COMBO_BOX || type == FieldType.LIST_BOX;
  }

  /** Whether data can fill it. */
  public boolean takesValues() {
    return type != FieldType.PUSH_BUTTON && type != FieldType.SIGNATURE;
  }

  /** Whether its value is a secret. */
  public boolean isPassword() {
    return type == FieldType.TEXT && has(FieldFlag.PASSWORD);
  }

  /** Returns what a static XFA says of it, if there is one. */
  public @Nullable XfaField xfa() {
    return xfa;
  }

  /** Whether its picture is a barcode, which we cannot draw. */
  public boolean isBarcode() {
    return get(PAPER_METADATA) != null || (xfa != null && xfa.isBarcode());
  }

  /** Returns /MaxLen. */
  public OptionalInt maxLength() {
    int max = get(COSName.MAX_LEN) instanceof COSNumber number ? number.intValue() : 0;
    return max > 0 && type == FieldType.TEXT ? OptionalInt.of(max) : OptionalInt.empty();
  }

  /** Returns what a choice offers. */
  public Options options() {
    if (options == null) {
      options = shared.options(isChoice() ? get(COSName.OPT) : null);
    }
    return options;
  }

  /** Returns what a button offers. */
  public OnStates states() {
    if (states == null) {
      states = new OnStates(this);
    }
    return states;
  }

  /** Returns the scripts that a new value would set off. */
  public Script.Triggers scripts() {
    if (scripts == null) {
      Script.Triggers own =
          new Script.Triggers(
              script(COSName.K), script(COSName.F), script(COSName.V), script(COSName.C));
      scripts = xfa == null ? own : xfa.complete(own);
    }
    return scripts;
  }

  /** Returns how it shows its value, if by a script or picture clause that we follow. */
  public @Nullable Format format() {
    return scripts().format().format();
  }

  private Script script(COSName trigger) {
    COSBase action = Cos.at(node.get(COSName.AA), trigger);
    if (action == null && !widgets.isEmpty()) {
      action = Cos.at(widgets.get(0).dictionary(), COSName.AA, trigger);
    }
    return action == null ? Script.NONE : shared.script(action);
  }

  /** Whether a value means "nothing" in this field. */
  public boolean isBlank(FieldValue given) {
    List<String> texts = given.texts();
    return texts.isEmpty()
        || (texts.size() == 1
            && (texts.get(0).isEmpty() || (texts.get(0).equals("Off") && hasStates())));
  }

  /** Returns the value, or null if it is undecodable. */
  public @Nullable FieldValue current() {
    if (!valueRead) {
      try {
        value = StoredValues.value(this);
      } catch (IOException e) {
        value = null;
      }
      valueRead = true;
    }
    return value;
  }
}

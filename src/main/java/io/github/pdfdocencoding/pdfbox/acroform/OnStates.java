package io.github.pdfdocencoding.pdfbox.acroform;

import io.github.pdfdocencoding.PdfDocEncoding;
import io.github.pdfdocencoding.PdfTextString;
import io.github.pdfdocencoding.forms.FieldValue;
import io.github.pdfdocencoding.pdfbox.FieldType;
import io.github.pdfdocencoding.pdfbox.cos.Cos;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.pdfbox.cos.COSArray;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSStream;
import org.apache.pdfbox.cos.COSString;
import org.jspecify.annotations.Nullable;

/** The on-states of a check box or radio button field, and how a value picks one. */
public final class OnStates {
  /**
   * The on-state of one widget.
   *
   * @param widget the widget's place in its field
   * @param label the name as text
   * @param value the export value: from /Opt, else the label
   */
  public record OnState(int widget, COSName name, String label, String value) {
    boolean sameAs(OnState other) {
      return name.equals(other.name) && value.equals(other.value);
    }
  }

  private final TerminalField field;
  private final List<OnState> all = new ArrayList<>();
  private final List<OnState> distinct = new ArrayList<>();
  private final Map<COSName, OnState> byName = new HashMap<>();
  private final Map<String, OnState> byLabel = new HashMap<>();
  private final Map<String, OnState> byValue = new HashMap<>();
  private final NameIndex labels = new NameIndex(byLabel.keySet());
  private final NameIndex values = new NameIndex(byValue.keySet());
  private final @Nullable OnState current;

  OnStates(TerminalField field) {
    this.field = field;
    if (field.hasStates()) {
      COSArray exports = field.get(COSName.OPT) instanceof COSArray array ? array : new COSArray();
      for (int i = 0; i < field.widgets().size(); i++) {
        COSBase export = i < exports.size() ? exports.getObject(i) : null;
        for (COSName name : names(field.widgets().get(i))) {
          add(i, name, export);
        }
      }
      if (all.isEmpty()) {
        invent(exports);
      }
    }
    current = all.isEmpty() ? null : findCurrent();
  }

  /** Returns the state of the button that has an XFA value: by its name, or else by its place. */
  static COSName nameAt(TerminalField field, int place, String xfaValue) {
    List<Widget> widgets = field.widgets();
    COSName named = COSName.getPDFName(xfaValue);
    if (field.get(COSName.OPT) == null
        && widgets.stream().anyMatch(w -> names(w).contains(named))) {
      return named;
    }
    List<COSName> own = place < widgets.size() ? names(widgets.get(place)) : List.of();
    return !own.isEmpty()
        ? own.get(0)
        : field.get(COSName.OPT) == null
            ? COSName.YES
            : COSName.getPDFName(Integer.toString(place));
  }

  /** Returns the on-states that a widget has. */
  public static List<COSName> names(Widget widget) {
    List<COSName> names = new ArrayList<>(2);
    for (COSName kind : List.of(COSName.N, COSName.D)) {
      if (names.isEmpty()
          && Cos.at(widget.dictionary(), COSName.AP, kind) instanceof COSDictionary states
          && !(states instanceof COSStream)) {
        names.addAll(states.keySet());
        names.remove(COSName.Off);
      }
    }
    COSName shown = widget.dictionary().getCOSName(COSName.AS);
    if (names.isEmpty() && shown != null && !shown.equals(COSName.Off) && !shown.isEmpty()) {
      names.add(shown);
    }
    return names;
  }

  /** With no appearance to name them, states are Yes, or with /Opt the widgets' numbers. */
  private void invent(COSArray exports) {
    for (int i = 0; i < Math.max(1, field.widgets().size()); i++) {
      if (i < exports.size()) {
        add(i, COSName.getPDFName(Integer.toString(i)), exports.getObject(i));
      } else if (field.type() == FieldType.CHECK_BOX) {
        add(i, COSName.YES, null);
      }
    }
  }

  private void add(int widget, COSName name, @Nullable COSBase export) {
    String label = StoredValues.state(name).name();
    String value = export instanceof COSString text ? PdfTextString.decode(text.getBytes()) : label;
    OnState state = new OnState(widget, name, label, value);
    all.add(state);
    byLabel.putIfAbsent(label, state);
    boolean newName = byName.putIfAbsent(name, state) == null;
    if (byValue.putIfAbsent(value, state) == null || newName) {
      distinct.add(state);
    }
  }

  private @Nullable OnState findCurrent() {
    FieldValue value = field.current();
    OnState first = value == null || field.isBlank(value) ? null : find(value);
    if (first == null
        || (value instanceof FieldValue.State state && !first.label.equals(state.name()))) {
      return null;
    }
    // Of buttons that share the name, /AS tells which is on.
    for (OnState state : all) {
      if (state.name.equals(first.name)
          && state.widget < field.widgets().size()
          && state.name.equals(
              field.widgets().get(state.widget).dictionary().getCOSName(COSName.AS))) {
        return state;
      }
    }
    return first;
  }

  /** Returns one for each that a value can pick, in order. */
  public List<OnState> distinct() {
    return distinct;
  }

  /** Returns the one that is on. */
  public @Nullable OnState current() {
    return current;
  }

  /** Returns the one that a value of one text picks. */
  public @Nullable OnState pick(FieldValue value) {
    OnState found = find(value);
    if (found == null && value instanceof FieldValue.State state && state.isAnyOn()) {
      found = distinct.size() == 1 ? distinct.get(0) : null;
    }
    return found != null && current != null && current.sameAs(found) ? current : found;
  }

  /** A name is first of all a state, and a string is first of all an export value. */
  private @Nullable OnState find(FieldValue value) {
    String text = value.texts().get(0);
    if (value instanceof FieldValue.State state) {
      // Two states may read the same and differ in their bytes.
      for (OnState candidate : distinct) {
        if (candidate.label.equals(text)
            && Arrays.equals(candidate.name.getBytes(), state.bytes())) {
          return candidate;
        }
      }
      OnState labelled = labels.unique(byLabel, text);
      return labelled != null ? labelled : values.unique(byValue, text);
    }
    OnState found = values.unique(byValue, text);
    found = found != null ? found : labels.unique(byLabel, text);
    if (found == null
        && !text.equals("Off")
        && PdfDocEncoding.INSTANCE.newEncoder().canEncode(text)) {
      // A string that holds the bytes of a UTF-8 name was read as PDFDocEncoding.
      return find(FieldValue.State.ofBytes(text.getBytes(PdfDocEncoding.INSTANCE)));
    }
    return found;
  }

  /** Returns each widget's /AS once a state is picked. */
  public COSName[] appearanceStates(@Nullable OnState picked) {
    COSName[] shown = new COSName[field.widgets().size()];
    Arrays.fill(shown, COSName.Off);
    for (int i = 0; picked != null && shown.length > 0 && i < all.size(); i++) {
      OnState state = all.get(i);
      if (goOnTogether(state, picked)) {
        shown[state.widget] = state.name;
      }
    }
    return shown;
  }

  private boolean goOnTogether(OnState a, OnState b) {
    if (field.type() == FieldType.CHECK_BOX) {
      return a.name.equals(b.name);
    }
    return field.has(FieldFlag.RADIOS_IN_UNISON)
        ? a.name.equals(b.name) || a.value.equals(b.value)
        : a.widget == b.widget && a.name.equals(b.name);
  }

  /** Returns the /Opt value of the state that is on, if that names it alone, as programs expect. */
  public @Nullable String exportValue() {
    OnState on = current;
    if (on == null || on.value.equals(on.label) || field.isBlank(new FieldValue.Text(on.value))) {
      return null;
    }
    return all.stream()
            .allMatch(s -> !s.value.equals(on.value) || s.sameAs(on) || goOnTogether(s, on))
        ? on.value
        : null;
  }
}

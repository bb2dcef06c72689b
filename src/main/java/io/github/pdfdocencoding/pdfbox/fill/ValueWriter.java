package io.github.pdfdocencoding.pdfbox.fill;

import io.github.pdfdocencoding.PdfTextString;
import io.github.pdfdocencoding.pdfbox.acroform.AcroForm;
import io.github.pdfdocencoding.pdfbox.acroform.FieldFlag;
import io.github.pdfdocencoding.pdfbox.acroform.Node;
import io.github.pdfdocencoding.pdfbox.acroform.Options;
import io.github.pdfdocencoding.pdfbox.acroform.TerminalField;
import io.github.pdfdocencoding.pdfbox.acroform.Widget;
import io.github.pdfdocencoding.pdfbox.cos.Edits;
import io.github.pdfdocencoding.pdfbox.format.Format;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import org.apache.pdfbox.cos.COSArray;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSInteger;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSNumber;
import org.apache.pdfbox.cos.COSObject;
import org.apache.pdfbox.cos.COSString;

/** Stores new values, and leaves no copy of the old ones. */
public final class ValueWriter {
  private static final List<COSName> VALUE_KEYS = List.of(COSName.V, COSName.RV, COSName.I);

  private final AcroForm form;
  private final Edits edits;
  private final boolean signed;

  /** For each level above a changed field, how many fields have stopped taking its value. */
  private final IdentityHashMap<Node, Integer> heirsLost = new IdentityHashMap<>(4);

  /**
   * Makes a writer for one filling.
   *
   * @param signed whether the document is, so that no key may come or go without need
   */
  public ValueWriter(AcroForm form, Edits edits, boolean signed) {
    this.signed = signed;
    this.form = form;
    this.edits = edits;
  }

  /** Stores a value. */
  public void store(Change change) {
    TerminalField field = change.field();
    Node top = field.node();
    for (Widget widget : field.widgets()) {
      link(widget.node());
      // A viewer would prefer a copy that is nearer to the widget.
      for (Node node = widget.node(); node != null && node != top; node = node.parent()) {
        if (node.dictionary().containsKey(COSName.V)) {
          storeIn(node.dictionary(), change);
        } else {
          clear(node.dictionary());
        }
      }
    }
    storeIn(top.dictionary(), change);
    form.dependents(field).forEach(this::pin);
    boolean inherits = top.dictionary().getDictionaryObject(COSName.V) == null;
    for (Node node = top.parent(); node != null; node = node.parent()) {
      if (node.dictionary().getDictionaryObject(COSName.V) != null) {
        if (heirsLost.merge(node, inherits ? 1 : 0, Integer::sum) == form.heirs(node)) {
          clear(node.dictionary());
        }
        inherits = false;
      }
    }
  }

  /** Stores the value that a field has only in the XFA data, even one that it does not offer. */
  public void keep(TerminalField field) {
    Change standing = Objects.requireNonNull(ValueRules.standing(field));
    Format format = field.format();
    store(
        standing instanceof Change.Text text && format != null
            ? new Change.Text(field, format.stored(text.text()), true)
            : standing);
    List<String> texts = Objects.requireNonNull(field.current()).texts();
    if (field.isChoice() && !standing.texts().equals(texts)) {
      COSArray all = new COSArray();
      texts.forEach(text -> all.add(new COSString(PdfTextString.encode(text))));
      edits.set(field.node().dictionary(), COSName.V, all);
    }
  }

  /** MuPDF does not show a widget that has neither a name nor a link to its field. */
  private void link(Node widget) {
    COSDictionary dictionary = widget.dictionary();
    Node parent = widget.parent();
    if (parent != null
        && !signed
        && !parent.dictionary().isDirect()
        && !dictionary.containsKey(COSName.PARENT)
        && !dictionary.containsKey(COSName.T)) {
      edits.set(dictionary, COSName.PARENT, parent.dictionary());
    }
  }

  /** Gives a field its own copy of the value that it inherits. */
  private void pin(TerminalField field) {
    COSDictionary dictionary = field.node().dictionary();
    Change value = ValueRules.standing(field);
    if (value != null && field.takesValues() && edits.get(dictionary, COSName.V) == null) {
      edits.set(dictionary, COSName.V, stored(value));
    }
  }

  private void clear(COSDictionary dictionary) {
    VALUE_KEYS.forEach(key -> edits.remove(dictionary, key));
  }

  private void storeIn(COSDictionary dictionary, Change change) {
    edits.remove(dictionary, COSName.RV);
    edits.remove(dictionary, COSName.I);
    edits.set(dictionary, COSName.V, stored(change));
    if (change instanceof Change.Choice choice && needsIndexes(choice, dictionary)) {
      COSArray indexes = new COSArray();
      choice.options().stream()
          .mapToInt(Options.Option::index)
          .sorted()
          .forEach(index -> indexes.add(COSInteger.get(index)));
      edits.set(dictionary, COSName.I, indexes);
    }
  }

  private boolean needsIndexes(Change.Choice choice, COSDictionary dictionary) {
    if (signed && dictionary.containsKey(COSName.I)) {
      return true;
    }
    TerminalField field = choice.field();
    return !choice.options().isEmpty()
        && ((field.has(FieldFlag.MULTI_SELECT) && !signed) || field.options().valuesRepeat());
  }

  /** A blank is an empty string, as a missing /V would bring back an inherited one. */
  private static COSBase stored(Change change) {
    if (change instanceof Change.State button) {
      return button.state() == null ? COSName.Off : button.state().name();
    }
    if (change instanceof Change.Text text) {
      return new COSString(PdfTextString.encode(text.text()));
    }
    Change.Choice choice = (Change.Choice) change;
    COSArray values = new COSArray();
    choice.options().forEach(option -> values.add(new COSString(option.stored().getBytes())));
    return choice.asArray() || values.size() > 1
        ? values
        : values.size() == 0 ? new COSString(new byte[0]) : values.get(0);
  }

  /**
   * Once PDFBox's writer has met a reference to a name, it writes every such name as a reference,
   * and MuPDF cannot draw a page with one in /AS. So for its sake the fields' references go.
   */
  public void makeNamesDirect() {
    for (Node node : form.nodes()) {
      node.dictionary()
          .forEach((key, item) -> {
            if (item instanceof COSObject
                && edits.get(node.dictionary(), key) instanceof COSName name) {
              edits.set(node.dictionary(), key, name);
            }
          });
    }
  }

  /** Makes a field read-only. */
  public void lock(TerminalField field) {
    COSInteger flags = COSInteger.get(FieldFlag.READ_ONLY.addTo(field.flags()));
    edits.set(field.node().dictionary(), COSName.FF, flags);
    for (Widget widget : field.widgets()) {
      if (widget.dictionary().getDictionaryObject(COSName.FF) instanceof COSNumber own) {
        edits.set(
            widget.dictionary(),
            COSName.FF,
            COSInteger.get(FieldFlag.READ_ONLY.addTo(own.intValue())));
      }
    }
  }
}

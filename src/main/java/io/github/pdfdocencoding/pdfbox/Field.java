package io.github.pdfdocencoding.pdfbox;

import io.github.pdfdocencoding.PdfStringException;
import io.github.pdfdocencoding.PdfTextString;
import io.github.pdfdocencoding.forms.FieldValue;
import io.github.pdfdocencoding.internal.Quote;
import io.github.pdfdocencoding.pdfbox.FieldInfo.Flag;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import org.apache.pdfbox.cos.COSArray;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSNumber;
import org.apache.pdfbox.cos.COSStream;
import org.apache.pdfbox.cos.COSString;
import org.jspecify.annotations.Nullable;

/** A node of a form's field tree, read from raw objects, as PDFBox misreads some strings. */
final class Field {
  private static final int RADIO = 1 << 15;
  private static final int PUSH_BUTTON = 1 << 16;
  private static final int COMBO = 1 << 17;

  final COSDictionary dictionary;
  final @Nullable Field parent;
  final int depth;

  /** The full name, with U+FFFD for anything undecodable. */
  final String name;

  final List<COSDictionary> widgets = new ArrayList<>(1);

  private @Nullable Offers offers;

  Field(COSDictionary dictionary, @Nullable Field parent, COSString partialName) {
    this.dictionary = dictionary;
    this.parent = parent;
    this.depth = parent == null ? 1 : parent.depth + 1;
    String partial = PdfTextString.decode(partialName.getBytes());
    this.name = parent == null ? partial : parent.name + "." + partial;
  }

  /** Returns an entry of the field, or one that it inherits or leaves to its first widget. */
  @Nullable COSBase get(COSName key) {
    COSDictionary holder = dictionary;
    // The links, not the tree, as a parent with no name is no Field but still hands entries down.
    for (int up = 0; holder != null && up <= FieldTree.DEEPEST; up++) {
      COSBase value = holder.getDictionaryObject(key);
      if (value != null) {
        return value;
      }
      holder = holder.getCOSDictionary(COSName.PARENT);
    }
    if (parent != null && !dictionary.containsKey(COSName.PARENT)) {
      return parent.get(key);
    }
    return widgets.isEmpty() ? null : widgets.get(0).getDictionaryObject(key);
  }

  int getInt(COSName key, int otherwise) {
    return get(key) instanceof COSNumber number ? number.intValue() : otherwise;
  }

  boolean has(Flag flag) {
    return (getInt(COSName.FF, 0) & flag.mask) != 0;
  }

  FieldType type() {
    COSBase type = get(COSName.FT);
    int flags = getInt(COSName.FF, 0);
    if (COSName.BTN.equals(type)) {
      return (flags & PUSH_BUTTON) != 0
          ? FieldType.PUSH_BUTTON
          : (flags & RADIO) != 0 ? FieldType.RADIO_BUTTON : FieldType.CHECK_BOX;
    }
    if (COSName.CH.equals(type)) {
      return (flags & COMBO) != 0 ? FieldType.COMBO_BOX : FieldType.LIST_BOX;
    }
    return COSName.SIG.equals(type) ? FieldType.SIGNATURE : FieldType.TEXT;
  }

  boolean hasStates() {
    FieldType type = type();
    return type == FieldType.CHECK_BOX || type == FieldType.RADIO_BUTTON;
  }

  boolean takesValues() {
    FieldType type = type();
    return type != FieldType.PUSH_BUTTON && type != FieldType.SIGNATURE;
  }

  OptionalInt maxLength() {
    int max = getInt(COSName.MAX_LEN, 0);
    return max > 0 && type() == FieldType.TEXT ? OptionalInt.of(max) : OptionalInt.empty();
  }

  Offers offers() {
    if (offers == null) {
      offers = new Offers(this);
    }
    return offers;
  }

  /** Whether a value means "nothing" in this field. */
  boolean isBlank(FieldValue value) {
    List<String> texts = value.texts();
    return texts.isEmpty()
        || (texts.size() == 1
            && (texts.get(0).isEmpty() || (texts.get(0).equals("Off") && hasStates())));
  }

  /** Throws if a part of the name is undecodable. */
  void checkName() throws IOException {
    for (Field part = this; part != null && name.indexOf(0xFFFD) >= 0; part = part.parent) {
      text(part.dictionary.getDictionaryObject(COSName.T), "name");
    }
  }

  /** Returns the current value, or throws if it is undecodable. */
  FieldValue value() throws IOException {
    COSBase value = takesValues() ? get(COSName.V) : null;
    if (value == null) {
      return hasStates() ? shownState() : FieldValue.NONE;
    }
    if (value instanceof COSArray array) {
      List<String> texts = new ArrayList<>();
      for (int i = 0; i < array.size(); i++) {
        texts.add(text(array.getObject(i), "value"));
      }
      return new FieldValue.Multiple(texts);
    }
    return value instanceof COSName state && hasStates()
        ? state(state)
        : new FieldValue.Text(text(value, "value"));
  }

  /** Some programs tick a box without giving its field a value. */
  private FieldValue shownState() {
    for (COSDictionary widget : widgets) {
      COSName shown = widget.getCOSName(COSName.AS);
      if (shown != null && !isBlank(state(shown))) {
        return state(shown);
      }
    }
    return FieldValue.NONE;
  }

  static FieldValue.State state(COSName name) {
    return FieldValue.State.ofBytes(name.getBytes());
  }

  private String text(@Nullable COSBase value, String what) throws IOException {
    try {
      if (value instanceof COSString string) {
        return PdfTextString.decodeStrict(string.getBytes());
      }
      if (value instanceof COSStream stream) {
        try (InputStream in = stream.createInputStream()) {
          return PdfTextString.decodeStrict(in.readAllBytes());
        }
      }
    } catch (PdfStringException e) {
      throw new IOException(
          "field " + Quote.of(name) + ": " + e.getMessage() + " of its " + what, e);
    }
    if (value instanceof COSName state) {
      return state(state).name();
    }
    if (value instanceof COSNumber number) {
      return number.floatValue() == (float) number.longValue()
          ? Long.toString(number.longValue())
          : Float.toString(number.floatValue());
    }
    throw new IOException("field " + Quote.of(name) + ": its " + what + " is not text");
  }
}

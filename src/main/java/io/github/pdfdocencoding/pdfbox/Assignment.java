package io.github.pdfdocencoding.pdfbox;

import io.github.pdfdocencoding.pdfbox.Offers.Offer;
import java.util.List;
import org.apache.pdfbox.cos.COSArray;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSInteger;
import org.apache.pdfbox.cos.COSName;
import org.jspecify.annotations.Nullable;

/**
 * A value that fits its field, in the form's own terms.
 *
 * @param texts what an export will then give, or nothing for a blank
 * @param picked the options or the state that it picks
 * @param stored the new /V, or null if the field has the value already
 */
record Assignment(Field field, List<String> texts, List<Offer> picked, @Nullable COSBase stored) {
  boolean changes() {
    return stored != null;
  }

  void store() {
    COSDictionary dictionary = field.dictionary;
    for (COSDictionary widget : field.widgets) {
      // A viewer would prefer a widget's own copy.
      if (widget.containsKey(COSName.V)) {
        widget.setItem(COSName.V, Edits.copy(stored));
      }
      widget.removeItem(COSName.RV);
      widget.removeItem(COSName.I);
    }
    dictionary.setItem(COSName.V, Edits.copy(stored));
    dictionary.removeItem(COSName.RV);
    dictionary.removeItem(COSName.I);
    if (!picked.isEmpty() && !field.hasStates() && field.has(FieldInfo.Flag.MULTI_SELECT)) {
      dictionary.setItem(COSName.I, indexes());
    }
  }

  COSArray indexes() {
    COSArray indexes = new COSArray();
    picked.stream().mapToInt(Offer::index).sorted().forEach(i -> indexes.add(COSInteger.get(i)));
    return indexes;
  }
}

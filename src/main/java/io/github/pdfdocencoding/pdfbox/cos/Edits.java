package io.github.pdfdocencoding.pdfbox.cos;

import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSNull;
import org.jspecify.annotations.Nullable;

/**
 * New entries for a document's dictionaries, kept beside them. The document stays as it was, so a
 * refusal changes nothing and many threads can fill one template. To change an array, replace it.
 *
 * <p>PDFBox encrypts a string in place, so no string object may be put in two places.
 */
public final class Edits {
  /** {@link COSNull} stands for a removed entry. */
  private final IdentityHashMap<COSDictionary, Map<COSName, COSBase>> entries =
      new IdentityHashMap<>();

  /** Starts with none. */
  public Edits() {}

  /** Sets an entry. */
  public void set(COSDictionary dictionary, COSName key, COSBase value) {
    entries.computeIfAbsent(dictionary, d -> new LinkedHashMap<>(4)).put(key, value);
  }

  /** Removes an entry, if there is one. */
  public void remove(COSDictionary dictionary, COSName key) {
    if (dictionary.containsKey(key) || of(dictionary).containsKey(key)) {
      set(dictionary, key, COSNull.NULL);
    }
  }

  /** Returns an entry as it will be. */
  public @Nullable COSBase get(COSDictionary dictionary, COSName key) {
    COSBase edited = of(dictionary).get(key);
    if (edited == null) {
      return dictionary.getDictionaryObject(key);
    }
    return edited instanceof COSNull ? null : Cos.resolve(edited);
  }

  /** Returns the dictionaries that have edits. */
  public Set<COSDictionary> dictionaries() {
    return entries.keySet();
  }

  /** Returns the edits of one dictionary, in order, with {@link COSNull} for a removal. */
  public Map<COSName, COSBase> of(COSDictionary dictionary) {
    return entries.getOrDefault(dictionary, Map.of());
  }

  /** Changes the document itself. This cannot fail. */
  public void apply() {
    entries.forEach(
        (dictionary, edits) ->
            edits.forEach(
                (key, value) -> dictionary.setItem(key, value instanceof COSNull ? null : value)));
  }
}

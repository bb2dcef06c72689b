package io.github.pdfdocencoding.pdfbox.cos;

import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.apache.pdfbox.cos.COSArray;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSNull;
import org.apache.pdfbox.cos.COSStream;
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

  private final IdentityHashMap<COSStream, byte[]> data = new IdentityHashMap<>(0);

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

  /** Sets the entries that other edits set. */
  void setEntriesOf(Edits others) {
    others.entries.forEach(
        (dictionary, its) -> its.forEach((key, value) -> set(dictionary, key, value)));
  }

  /** Gives a stream new data, with no filter. */
  public void setData(COSStream stream, byte[] bytes) {
    data.put(stream, bytes);
    set(stream, COSName.FILTER, COSNull.NULL);
    remove(stream, COSName.DECODE_PARMS);
  }

  /** Returns a stream's new data, if it has any. */
  public byte @Nullable [] data(COSStream stream) {
    return data.get(stream);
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

  /** Returns all the entries of a dictionary as they will be, with references not followed. */
  public Collection<Map.Entry<COSName, COSBase>> entriesOf(COSDictionary dictionary) {
    if (!entries.containsKey(dictionary)) {
      return dictionary.entrySet();
    }
    Map<COSName, COSBase> all = new LinkedHashMap<>();
    dictionary.forEach(all::put);
    all.putAll(of(dictionary));
    all.values().removeIf(COSNull.class::isInstance);
    return all.entrySet();
  }

  /**
   * Visits once each dictionary that an object will lead to.
   *
   * @param visitor may edit the dictionary, and returns whether to follow its entries
   */
  public void walk(COSBase start, Predicate<COSDictionary> visitor) {
    Set<COSBase> seen = Cos.identitySet();
    Deque<COSBase> pending = new ArrayDeque<>(List.of(start));
    Consumer<@Nullable COSBase> follow =
        item -> {
          COSBase value = Cos.resolve(item);
          if ((value instanceof COSDictionary || value instanceof COSArray) && seen.add(value)) {
            pending.add(value);
          }
        };
    seen.add(start);
    while (!pending.isEmpty()) {
      COSBase next = pending.remove();
      if (next instanceof COSArray array) {
        array.forEach(follow);
      } else if (next instanceof COSDictionary dictionary && visitor.test(dictionary)) {
        entriesOf(dictionary).forEach(entry -> follow.accept(entry.getValue()));
      }
    }
  }

  /** Changes the document itself. This cannot fail. */
  public void apply() {
    data.forEach(Cos::withData);
    entries.forEach((dictionary, edits) ->
        edits.forEach(
            (key, value) -> dictionary.setItem(key, value instanceof COSNull ? null : value)));
  }
}

package io.github.pdfdocencoding.pdfbox.output;

import io.github.pdfdocencoding.pdfbox.cos.Cos;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import org.apache.pdfbox.cos.COSArray;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSDocument;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSNull;
import org.apache.pdfbox.cos.COSObjectKey;
import org.jspecify.annotations.Nullable;

/** The indirect objects of a loaded document, with what each refers to. It parses them all. */
public final class ObjectGraph {
  /** What a trailer, or a cross-reference stream, says of its own file. */
  private static final Set<String> REWRITTEN =
      Set.of(
          "Size",
          "Prev",
          "XRefStm",
          "ID",
          "Encrypt",
          "Type",
          "W",
          "Index",
          "Length",
          "Filter",
          "DecodeParms",
          "DL",
          "DocChecksum");

  final List<IndirectObject> objects = new ArrayList<>();

  /** The trailer's entries that lead into the document. */
  final COSDictionary trailer = Cos.direct();

  /** The key that each object has in the file, or null. */
  final List<@Nullable COSObjectKey> keys = new ArrayList<>();

  /** References that lead nowhere. */
  final Set<COSObjectKey> dangling = new TreeSet<>();

  private final IdentityHashMap<COSBase, IndirectObject> byIdentity;

  /** For each direct dictionary, the object that it is a part of. */
  private final IdentityHashMap<COSDictionary, IndirectObject> owners;

  private final List<IndirectObject> found = new ArrayList<>();

  /** The spare objects are known too, though nothing may lead to them until they are used again. */
  public ObjectGraph(COSDocument document, List<COSBase> spare) {
    byIdentity = new IdentityHashMap<>(document.getXrefTable().size());
    owners = new IdentityHashMap<>(document.getXrefTable().size());
    document
        .getTrailer()
        .forEach((key, value) -> {
          if (!REWRITTEN.contains(key.getName())) {
            trailer.setItem(key, value);
          }
        });
    scan(trailer, null);
    spare.forEach(object -> item(object, null));
    for (int i = 0; i < objects.size(); i++) {
      IndirectObject object = objects.get(i);
      found.clear();
      scan(object.value, object);
      object.references = found.toArray(IndirectObject[]::new);
    }
  }

  private void scan(@Nullable COSBase value, @Nullable IndirectObject owner) {
    if (value instanceof COSDictionary dictionary) {
      for (Map.Entry<COSName, COSBase> entry : dictionary.entrySet()) {
        if (!ObjectWriter.isLength(dictionary, entry.getKey())) {
          item(entry.getValue(), owner);
        }
      }
    } else if (value instanceof COSArray array) {
      array.forEach(item -> item(item, owner));
    }
  }

  private void item(@Nullable COSBase item, @Nullable IndirectObject owner) {
    if (item == null || !ObjectWriter.isReference(item)) {
      // A caller's document may have a direct dictionary in several places, or within itself.
      if (!(item instanceof COSDictionary dictionary
          && owner != null
          && owners.put(dictionary, owner) == owner)) {
        scan(item, owner);
      }
      return;
    }
    COSBase value = Cos.resolve(item);
    if (value == null || value instanceof COSNull) {
      if (item.getKey() != null) {
        dangling.add(item.getKey());
      }
      return;
    }
    IndirectObject target = find(item);
    if (target == null) {
      target = new IndirectObject(value, objects.size());
      objects.add(target);
      keys.add(item.getKey());
      byIdentity.put(identity(item), target);
    }
    found.add(target);
  }

  /** PDFBox shares equal names and numbers, so only their references tell them apart. */
  private static COSBase identity(COSBase reference) {
    COSBase value = Cos.resolve(reference);
    return value instanceof COSDictionary || value instanceof COSArray ? value : reference;
  }

  /** Returns the indirect objects that pass a test. */
  public Set<COSBase> all(Predicate<COSBase> test) {
    Set<COSBase> passed = Cos.identitySet();
    objects.stream().map(object -> object.value).filter(test).forEach(passed::add);
    return passed;
  }

  /** Returns the object that a reference stands for, if it is known. */
  @Nullable IndirectObject find(COSBase reference) {
    return byIdentity.get(identity(reference));
  }

  /** Returns the object that changes with a dictionary, if it is known. */
  @Nullable IndirectObject owner(COSDictionary dictionary) {
    IndirectObject itself = byIdentity.get(dictionary);
    return itself != null ? itself : owners.get(dictionary);
  }
}

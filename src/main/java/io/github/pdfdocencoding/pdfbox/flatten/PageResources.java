package io.github.pdfdocencoding.pdfbox.flatten;

import io.github.pdfdocencoding.pdfbox.cos.Cos;
import io.github.pdfdocencoding.pdfbox.cos.Edits;
import io.github.pdfdocencoding.pdfbox.cos.Page;
import java.util.IdentityHashMap;
import java.util.Set;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.jspecify.annotations.Nullable;

/**
 * Gives pages resources that can take the widgets' appearances. They are copies, as an appearance
 * may share the originals. Pages that shared a dictionary share its copy.
 */
final class PageResources {
  private final IdentityHashMap<COSBase, COSDictionary> copies = new IdentityHashMap<>();
  private final Set<COSDictionary> made = Cos.identitySet();
  private final Edits removal;
  private int names;

  PageResources(Edits removal) {
    this.removal = removal;
  }

  /** Returns a page's resources of one category, to add to. */
  COSDictionary of(Page page, COSName category) {
    COSBase given = removal.get(page.dictionary(), COSName.RESOURCES);
    COSDictionary resources = own(given != null ? given : page.get(COSName.RESOURCES));
    removal.set(page.dictionary(), COSName.RESOURCES, resources);
    COSDictionary named = own(resources.getDictionaryObject(category));
    resources.setItem(category, named);
    return named;
  }

  private COSDictionary own(@Nullable COSBase original) {
    if (original instanceof COSDictionary dictionary && made.contains(dictionary)) {
      return dictionary;
    }
    COSDictionary copy =
        original instanceof COSDictionary
            ? copies.computeIfAbsent(original, Cos::copy)
            : Cos.direct();
    copy.setDirect(false);
    made.add(copy);
    return copy;
  }

  /** Returns a name that a dictionary lacks, and that no other page is given. */
  COSName newName(COSDictionary named) {
    COSName name;
    do {
      name = COSName.getPDFName("W" + names++);
    } while (named.containsKey(name));
    return name;
  }
}

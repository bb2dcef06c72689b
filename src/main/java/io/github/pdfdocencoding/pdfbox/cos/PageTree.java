package io.github.pdfdocencoding.pdfbox.cos;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.pdfbox.cos.COSArray;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSInteger;
import org.apache.pdfbox.cos.COSName;
import org.jspecify.annotations.Nullable;

/**
 * A document's pages, found as viewers find them. PDFBox's own tree skips a page that has no /Type,
 * and puts a blank one in place of a page that is missing.
 */
public final class PageTree {
  private static final int DEEPEST = 1000;
  private static final List<COSName> INHERITED =
      List.of(COSName.RESOURCES, COSName.MEDIA_BOX, COSName.CROP_BOX, COSName.ROTATE);

  private final List<Page> pages = new ArrayList<>();
  private final Set<COSDictionary> nodes = Cos.identitySet();
  private final Edits repairs = new Edits();
  private int missing;
  private int firstMissing = -1;

  PageTree(COSDictionary catalog) {
    add(catalog.getDictionaryObject(COSName.PAGES), new COSDictionary(), 0);
  }

  /** Adds a page or all the pages below a node, and returns whether it is either. */
  private boolean add(@Nullable COSBase object, COSDictionary inherited, int depth) {
    if (object instanceof COSDictionary page && isPage(page)) {
      pages.add(new Page(page, inherited));
      requireType(page, COSName.PAGE);
      return true;
    }
    if (object instanceof COSDictionary node && isNode(node) && depth < DEEPEST) {
      if (nodes.add(node)) {
        addKids(node, inherited, depth);
      }
      return true;
    }
    firstMissing = missing++ == 0 ? pages.size() : firstMissing;
    return false;
  }

  private static boolean isNode(COSDictionary dictionary) {
    return dictionary.containsKey(COSName.KIDS)
        || COSName.PAGES.equals(dictionary.getCOSName(COSName.TYPE));
  }

  private static boolean isPage(COSDictionary dictionary) {
    return COSName.PAGE.equals(dictionary.getCOSName(COSName.TYPE))
        || (!isNode(dictionary)
            && Stream.of(COSName.PARENT, COSName.MEDIA_BOX, COSName.CONTENTS, COSName.ANNOTS)
                .anyMatch(dictionary::containsKey));
  }

  private void addKids(COSDictionary node, COSDictionary above, int depth) {
    COSDictionary inherited = new COSDictionary(above);
    for (COSName key : INHERITED) {
      if (node.containsKey(key)) {
        inherited.setItem(key, node.getItem(key));
      }
    }
    requireType(node, COSName.PAGES);
    int pagesBefore = pages.size();
    int missingBefore = missing;
    COSArray kids = new COSArray();
    for (COSBase kid : Cos.items(node.getItem(COSName.KIDS))) {
      if (add(Cos.resolve(kid), inherited, depth + 1)) {
        kids.add(kid);
      }
    }
    if (missing > missingBefore) {
      repairs.set(node, COSName.KIDS, kids);
      repairs.set(node, COSName.COUNT, COSInteger.get(pages.size() - pagesBefore));
    }
  }

  private void requireType(COSDictionary dictionary, COSName type) {
    if (!type.equals(dictionary.getCOSName(COSName.TYPE))) {
      repairs.set(dictionary, COSName.TYPE, type);
    }
  }

  /** Returns the pages in order. */
  public List<Page> pages() {
    return pages;
  }

  /** Returns the index that the first missing page would have, or -1 if none is missing. */
  public int firstMissing() {
    return firstMissing;
  }

  /** Adds the edits that make it a sound tree of the pages that are there. */
  public void repair(Edits edits) {
    edits.setEntriesOf(repairs);
  }
}

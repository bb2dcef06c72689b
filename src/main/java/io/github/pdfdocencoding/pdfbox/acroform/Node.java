package io.github.pdfdocencoding.pdfbox.acroform;

import io.github.pdfdocencoding.PdfTextString;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSNumber;
import org.apache.pdfbox.cos.COSString;
import org.jspecify.annotations.Nullable;

/** A dictionary of the field hierarchy, with a name of its own or not. Inheritance is here. */
public final class Node {
  private final COSDictionary dictionary;
  private final @Nullable Node parent;
  final int depth;

  /** The full name, with U+FFFD for anything undecodable; null if no level has a name. */
  final @Nullable String name;

  Node(COSDictionary dictionary, @Nullable Node parent) {
    this.dictionary = dictionary;
    this.parent = parent;
    this.depth = parent == null ? 1 : parent.depth + 1;
    String above = parent == null ? null : parent.name;
    String own = partialName();
    this.name = own == null ? above : above == null ? own : above + "." + own;
  }

  @Nullable String partialName() {
    return dictionary.getDictionaryObject(COSName.T) instanceof COSString string
        ? PdfTextString.decode(string.getBytes())
        : null;
  }

  /** Returns the dictionary. */
  public COSDictionary dictionary() {
    return dictionary;
  }

  /** Returns the level above. */
  public @Nullable Node parent() {
    return parent;
  }

  /** Returns an entry, its own or inherited. */
  public @Nullable COSBase get(COSName key) {
    for (Node node = this; node != null; node = node.parent) {
      COSBase value = node.dictionary.getDictionaryObject(key);
      if (value != null) {
        return value;
      }
    }
    return null;
  }

  /** Returns the level that supplies an entry. */
  @Nullable Node holder(COSName key) {
    Node node = this;
    while (node != null && node.dictionary.getDictionaryObject(key) == null) {
      node = node.parent;
    }
    return node;
  }

  int flags() {
    return get(COSName.FF) instanceof COSNumber flags ? flags.intValue() : 0;
  }
}

package io.github.pdfdocencoding.pdfbox.cos;

import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSNumber;
import org.jspecify.annotations.Nullable;

/**
 * A leaf of the page tree.
 *
 * @param inherited the attributes that the nodes above it give
 */
public record Page(COSDictionary dictionary, COSDictionary inherited) {
  /** Returns an entry, its own or inherited. */
  public @Nullable COSBase get(COSName key) {
    COSBase own = dictionary.getDictionaryObject(key);
    return own != null ? own : inherited.getDictionaryObject(key);
  }

  /** Returns the area that viewers show and print. With no box, they take US Letter. */
  public Rect visibleArea() {
    Rect media = Rect.of(get(COSName.MEDIA_BOX));
    media = media.isEmpty() ? new Rect(0, 0, 612, 792) : media;
    Rect cropped = media.intersection(Rect.of(get(COSName.CROP_BOX)));
    return cropped.isEmpty() ? media : cropped;
  }

  /** Returns /Rotate. */
  public int rotation() {
    return get(COSName.ROTATE) instanceof COSNumber degrees ? degrees.intValue() : 0;
  }
}

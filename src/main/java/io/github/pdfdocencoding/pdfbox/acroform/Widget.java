package io.github.pdfdocencoding.pdfbox.acroform;

import io.github.pdfdocencoding.pdfbox.cos.AnnotationFlag;
import io.github.pdfdocencoding.pdfbox.cos.Cos;
import io.github.pdfdocencoding.pdfbox.cos.Rect;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSStream;
import org.jspecify.annotations.Nullable;

/**
 * A place where a field shows. It inherits from the levels above it, never from a sibling.
 *
 * @param page its page, from 0, or -1 if no page lists it
 * @param index its place among all the widgets of the form
 */
public record Widget(Node node, int page, int index) {

  /** Returns the annotation. */
  public COSDictionary dictionary() {
    return node.dictionary();
  }

  /** Returns /Rect. */
  public Rect rect() {
    return Rect.of(dictionary().getDictionaryObject(COSName.RECT));
  }

  /** Whether its own flags, or those that it inherits, have one set. */
  public boolean has(FieldFlag flag) {
    return flag.in(node.flags());
  }

  /** Whether it shows on screen or in print. */
  public boolean isVisible() {
    return page >= 0 && AnnotationFlag.letShow(dictionary()) && !rect().isEmpty();
  }

  /** Whether it has the Print flag. */
  public boolean prints() {
    return AnnotationFlag.PRINT.isSetIn(dictionary());
  }

  /** Returns /AS, or Off if it has none. */
  public COSName state() {
    return dictionary().getCOSName(COSName.AS, COSName.Off);
  }

  /** Whether text in it would be seen. Some forms hide a field by making it a hairline. */
  public boolean showsText() {
    return isVisible() && Math.min(rect().width(), rect().height()) >= 1;
  }

  /** Returns the normal appearance: a stream, or a dictionary of them by state. */
  public @Nullable COSBase normalAppearance() {
    return Cos.at(dictionary(), COSName.AP, COSName.N);
  }

  /** Returns the normal appearance if it is a dictionary of streams by state. */
  public @Nullable COSDictionary stateAppearances() {
    return normalAppearance() instanceof COSDictionary states && !(states instanceof COSStream)
        ? states
        : null;
  }
}

package io.github.pdfdocencoding.pdfbox.acroform;

import io.github.pdfdocencoding.pdfbox.cos.Cos;
import io.github.pdfdocencoding.pdfbox.cos.Rect;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.jspecify.annotations.Nullable;

/**
 * A place where a field shows. It inherits from the levels above it, never from a sibling.
 *
 * @param page its page, from 0, or -1 if no page lists it
 * @param index its place among all the widgets of the form
 */
public record Widget(Node node, int page, int index) {
  private static final int HIDDEN = 1 << 1;
  private static final int NO_VIEW = 1 << 5;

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

  /** Whether a viewer shows it on screen. */
  public boolean isVisible() {
    return page >= 0
        && (dictionary().getInt(COSName.F, 0) & (HIDDEN | NO_VIEW)) == 0
        && !rect().isEmpty();
  }

  /** Whether text in it would be seen. Some forms hide a field by making it a hairline. */
  public boolean showsText() {
    return isVisible() && Math.min(rect().width(), rect().height()) >= 1;
  }

  /** Returns the normal appearance: a stream, or a dictionary of them by state. */
  public @Nullable COSBase normalAppearance() {
    return Cos.at(dictionary(), COSName.AP, COSName.N);
  }
}

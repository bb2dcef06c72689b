package io.github.pdfdocencoding.pdfbox.flatten;

import io.github.pdfdocencoding.pdfbox.appearance.Border;
import io.github.pdfdocencoding.pdfbox.cos.AnnotationFlag;
import io.github.pdfdocencoding.pdfbox.cos.Cos;
import io.github.pdfdocencoding.pdfbox.cos.Edits;
import io.github.pdfdocencoding.pdfbox.cos.Rect;
import java.util.Set;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSStream;

/**
 * The annotations that lie beneath a page's widgets. Viewers draw annotations over page content, so
 * one that lay beneath a value has to go into the page with it.
 */
final class Underlay {
  /** Those that hide what is beneath them even where the viewer makes up their appearance. */
  private static final Set<String> OPAQUE =
      Set.of("FreeText", "Stamp", "Text", "FileAttachment", "Sound");

  private static final Set<String> SHAPES =
      Set.of("Square", "Circle", "Polygon", "PolyLine", "Line", "Ink");

  /** Text can be read through a line of up to this width. */
  private static final float THIN = 2;

  private static final Edits NO_EDITS = new Edits();

  private final Areas immovable = new Areas();

  /**
   * Takes each annotation that is no widget in turn, and returns whether it can go into the page.
   */
  boolean add(COSDictionary annotation) {
    String subtype = annotation.getNameAsString(COSName.SUBTYPE, "");
    if (!AnnotationFlag.letShow(annotation) || subtype.equals("Popup")) {
      return false;
    }
    COSStream appearance = Imposition.appearance(annotation, NO_EDITS);
    boolean hides =
        appearance != null
            ? appearance.getLength() > 0
            : OPAQUE.contains(subtype) || (SHAPES.contains(subtype) && isSolid(annotation));
    // Within the page, one that shows only on screen would come to print.
    boolean movable = appearance != null && AnnotationFlag.PRINT.isSetIn(annotation);
    if (hides && !movable) {
      immovable.add(Rect.of(Cos.at(annotation, COSName.RECT)));
    }
    return hides && movable;
  }

  private static boolean isSolid(COSDictionary shape) {
    return Cos.numbers(Cos.at(shape, COSName.IC)).length > 0 || Border.widthOf(shape) > THIN;
  }

  /** Whether one so far would cover a part of a widget, and cannot go into the page. */
  boolean wouldCover(Rect widget) {
    return immovable.overlap(widget);
  }

  /** Leaves an annotation with its text and replies, and with nothing to show. */
  static void empty(Imposition imposition, Edits edits) {
    COSStream nothing = Cos.stream(new byte[0]);
    nothing.setItem(COSName.SUBTYPE, COSName.FORM);
    nothing.setItem(
        COSName.BBOX, Cos.array(0, 0, imposition.rect.width(), imposition.rect.height()));
    nothing.setItem(COSName.RESOURCES, Cos.direct());
    COSDictionary appearances = Cos.direct();
    appearances.setItem(COSName.N, nothing);
    edits.set(imposition.annotation, COSName.AP, appearances);
    edits.remove(imposition.annotation, COSName.AS);
  }
}

package io.github.pdfdocencoding.pdfbox.flatten;

import io.github.pdfdocencoding.pdfbox.cos.AnnotationFlag;
import io.github.pdfdocencoding.pdfbox.cos.Cos;
import io.github.pdfdocencoding.pdfbox.cos.Edits;
import io.github.pdfdocencoding.pdfbox.cos.Rect;
import java.util.ArrayList;
import java.util.List;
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
  private static final Set<String> OPAQUE = Set.of("FreeText", "Stamp");

  private static final Set<String> FILLED = Set.of("Square", "Circle", "Polygon");
  private static final Edits NO_EDITS = new Edits();

  private final List<Rect> undrawable = new ArrayList<>(0);

  /**
   * Takes each annotation that is no widget in turn, and returns whether it can go into the page.
   */
  boolean add(COSDictionary annotation) {
    String subtype = annotation.getNameAsString(COSName.SUBTYPE, "");
    if (!AnnotationFlag.letShow(annotation) || subtype.equals("Popup")) {
      return false;
    }
    COSStream appearance = Placement.appearance(annotation, NO_EDITS);
    if (appearance == null
        && (OPAQUE.contains(subtype)
            || (FILLED.contains(subtype)
                && Cos.numbers(Cos.at(annotation, COSName.IC)).length > 0))) {
      undrawable.add(Rect.of(Cos.at(annotation, COSName.RECT)));
    }
    return appearance != null && appearance.getLength() > 0;
  }

  /** Whether one so far would cover a part of a widget, and has no appearance to move. */
  boolean wouldCover(Rect widget) {
    return !undrawable.isEmpty() && undrawable.stream().anyMatch(rect -> liesBeneath(rect, widget));
  }

  /** Neighbours that only touch cover nothing. */
  static boolean liesBeneath(Rect lower, Rect upper) {
    Rect shared = lower.intersection(upper);
    return shared.width() > 1 && shared.height() > 1;
  }

  /** Leaves an annotation with its text and replies, and with nothing to show. */
  static void empty(Placement placement, Edits edits) {
    COSStream nothing = Cos.stream(new byte[0]);
    nothing.setItem(COSName.SUBTYPE, COSName.FORM);
    nothing.setItem(COSName.BBOX, Cos.array(0, 0, placement.rect.width(), placement.rect.height()));
    nothing.setItem(COSName.RESOURCES, Cos.direct());
    COSDictionary appearances = Cos.direct();
    appearances.setItem(COSName.N, nothing);
    edits.set(placement.annotation, COSName.AP, appearances);
    edits.remove(placement.annotation, COSName.AS);
  }
}

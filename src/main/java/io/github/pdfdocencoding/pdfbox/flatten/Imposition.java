package io.github.pdfdocencoding.pdfbox.flatten;

import io.github.pdfdocencoding.pdfbox.cos.AnnotationFlag;
import io.github.pdfdocencoding.pdfbox.cos.Cos;
import io.github.pdfdocencoding.pdfbox.cos.Edits;
import io.github.pdfdocencoding.pdfbox.cos.Page;
import io.github.pdfdocencoding.pdfbox.cos.Rect;
import io.github.pdfdocencoding.pdfbox.cos.Syntax;
import io.github.pdfdocencoding.pdfbox.cos.Transform;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSNull;
import org.apache.pdfbox.cos.COSStream;
import org.jspecify.annotations.Nullable;

/** The place of one annotation's appearance in its page's content. It is immutable. */
final class Imposition {
  final COSDictionary annotation;
  final Rect rect;

  private final COSDictionary xObjects;
  private final COSName name;
  private final @Nullable COSName layer;

  /** What keeps it upright on a rotated page, if it asks for that. */
  private final Transform turn;

  /** An annotation that does not stay {@code optional} is drawn whatever its layer does. */
  Imposition(COSDictionary annotation, boolean optional, Page page, PageResources resources) {
    this.annotation = annotation;
    rect = Rect.of(annotation.getDictionaryObject(COSName.RECT));
    xObjects = resources.of(page, COSName.XOBJECT);
    name = resources.newName(xObjects);
    if (optional && Cos.at(annotation, COSName.OC) instanceof COSDictionary) {
      COSDictionary properties = resources.of(page, COSName.PROPERTIES);
      layer = resources.newName(properties);
      properties.setItem(layer, annotation.getItem(COSName.OC));
    } else {
      layer = null;
    }
    turn =
        AnnotationFlag.NO_ROTATE.isSetIn(annotation)
            ? Transform.translation(-rect.left(), -rect.top())
                .then(Transform.rotation(page.rotation()))
                .then(Transform.translation(rect.left(), rect.top()))
            : Transform.IDENTITY;
  }

  /** Returns an annotation's /AS as the edits leave it. */
  static COSName state(COSDictionary annotation, Edits edits) {
    return edits.get(annotation, COSName.AS) instanceof COSName state ? state : COSName.Off;
  }

  /** Returns the appearance that an annotation shows as the edits leave it. */
  static @Nullable COSStream appearance(COSDictionary annotation, Edits edits) {
    COSBase normal = Cos.at(edits.get(annotation, COSName.AP), COSName.N);
    COSBase shown = normal instanceof COSStream ? normal : Cos.at(normal, state(annotation, edits));
    return shown instanceof COSStream stream ? stream : null;
  }

  void touch(Edits edits) {
    edits.set(xObjects, name, COSNull.NULL);
  }

  /** ISO 32000-2 12.5.5. */
  void draw(COSStream shown, Syntax content, Edits edits) {
    Rect bounds =
        Transform.of(shown.getDictionaryObject(COSName.MATRIX))
            .bounds(Rect.of(shown.getDictionaryObject(COSName.BBOX)));
    if (bounds.isEmpty() || shown.getLength() == 0) {
      return;
    }
    // Viewers let an appearance do without these, but not a page's XObject.
    if (!COSName.FORM.equals(shown.getDictionaryObject(COSName.SUBTYPE))) {
      edits.set(shown, COSName.SUBTYPE, COSName.FORM);
    }
    if (edits.get(shown, COSName.RESOURCES) == null) {
      edits.set(shown, COSName.RESOURCES, Cos.direct());
    }
    edits.set(xObjects, name, shown);
    if (layer != null) {
      content.name(COSName.OC).name(layer).op("BDC");
    }
    Transform.fit(bounds, rect).then(turn).writeTo(content.op("q"));
    content.name(name).op(layer != null ? "Do Q EMC" : "Do Q");
  }
}

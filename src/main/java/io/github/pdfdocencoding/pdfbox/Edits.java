package io.github.pdfdocencoding.pdfbox;

import java.util.ArrayList;
import java.util.List;
import org.apache.pdfbox.cos.COSArray;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSString;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.jspecify.annotations.Nullable;

/** Changes to a document, held back until all that can fail is done. */
final class Edits {
  /** The document's form dictionary, or a new one if its fields are only on its pages. */
  final COSDictionary form;

  private final COSDictionary catalog;
  private final List<Runnable> edits = new ArrayList<>();

  Edits(PDDocument document) {
    catalog = document.getDocumentCatalog().getCOSObject();
    COSDictionary existing = catalog.getCOSDictionary(COSName.ACRO_FORM);
    form = existing != null ? existing : new COSDictionary();
  }

  void add(Runnable edit) {
    edits.add(edit);
  }

  void apply() {
    edits.forEach(Runnable::run);
    if (form.size() > 0 && catalog.getCOSDictionary(COSName.ACRO_FORM) == null) {
      form.setItem(COSName.FIELDS, new COSArray());
      catalog.setItem(COSName.ACRO_FORM, form);
    }
  }

  /** PDFBox encrypts a string in place, so one that stood in two places would be garbled. */
  static @Nullable COSBase copy(@Nullable COSBase value) {
    if (value instanceof COSArray array) {
      COSArray copy = new COSArray();
      array.forEach(item -> copy.add(copy(item)));
      return copy;
    }
    return value instanceof COSString string ? new COSString(string.getBytes()) : value;
  }

  /** Returns a dictionary within another, adding it if it is missing. */
  static COSDictionary child(COSDictionary parent, COSName key) {
    if (parent.getCOSDictionary(key) == null) {
      parent.setItem(key, new COSDictionary());
    }
    return parent.getCOSDictionary(key);
  }
}

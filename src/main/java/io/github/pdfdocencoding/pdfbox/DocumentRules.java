package io.github.pdfdocencoding.pdfbox;

import java.io.IOException;
import java.util.List;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.encryption.AccessPermission;

/** What filling a form means for the rest of its document. */
final class DocumentRules {
  private DocumentRules() {}

  static void requireFillable(PDDocument document, FieldTree tree) throws IOException {
    AccessPermission may = document.getCurrentAccessPermission();
    if (!may.canFillInForm() && !may.canModifyAnnotations()) {
      throw new IOException(
          "the document forbids filling its form; open it with the owner password");
    }
    COSDictionary permissions = permissions(document);
    boolean signed =
        permissions.getDictionaryObject(COSName.DOCMDP) != null
            || tree.byName.values().stream()
                .flatMap(List::stream)
                .anyMatch(DocumentRules::isSigned);
    if (signed) {
      throw new IOException("the document is signed, and filling it would break the signature");
    }
  }

  private static boolean isSigned(Field field) {
    return field.type() == FieldType.SIGNATURE && field.get(COSName.V) instanceof COSDictionary;
  }

  private static COSDictionary permissions(PDDocument document) {
    COSDictionary permissions =
        document.getDocumentCatalog().getCOSObject().getCOSDictionary(COSName.PERMS);
    return permissions == null ? new COSDictionary() : permissions;
  }

  /** Plans the removal of what would be wrong once the document is filled and saved. */
  static void dropStale(
      PDDocument document, boolean valuesChange, Edits edits, List<String> notes) {
    if (valuesChange && edits.form.getDictionaryObject(COSName.XFA) != null) {
      edits.add(() -> edits.form.removeItem(COSName.XFA));
      notes.add("the form's XFA copy is removed, as it would show the old values");
    }
    COSDictionary permissions = permissions(document);
    for (String key : List.of("UR", "UR3")) {
      if (permissions.containsKey(key)) {
        edits.add(() -> permissions.removeItem(COSName.getPDFName(key)));
        notes.add("the usage rights signature (" + key + ") is removed, as saving would break it");
      }
    }
  }
}

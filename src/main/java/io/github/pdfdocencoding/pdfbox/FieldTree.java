package io.github.pdfdocencoding.pdfbox;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.pdfbox.cos.COSArray;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSString;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;
import org.jspecify.annotations.Nullable;

/** Finds a document's fields in one pass. PDFBox's {@code getAcroForm()} would change the form. */
final class FieldTree {
  static final int DEEPEST = 100;

  /** The fields that hold values, in order. Several may have one name. */
  final Map<String, List<Field>> byName = new LinkedHashMap<>();

  /** The names of those that only hold other fields. */
  final Set<String> groups = new HashSet<>();

  private final List<Field> all = new ArrayList<>();
  private final Set<Field> parents = Collections.newSetFromMap(new IdentityHashMap<>());

  /** Each dictionary seen, with the field that it is or belongs to. */
  private final IdentityHashMap<COSDictionary, @Nullable Field> owners = new IdentityHashMap<>();

  FieldTree(PDDocument document) throws IOException {
    COSDictionary catalog = document.getDocumentCatalog().getCOSObject();
    COSDictionary form = catalog.getCOSDictionary(COSName.ACRO_FORM);
    for (COSDictionary root :
        dictionaries(form == null ? null : form.getCOSArray(COSName.FIELDS))) {
      visit(root, null, 1);
    }
    // Tools that merge pages often leave fields out of the form's list. Viewers still show them.
    for (PDPage page : document.getPages()) {
      for (COSDictionary annotation :
          dictionaries(page.getCOSObject().getCOSArray(COSName.ANNOTS))) {
        if (isWidget(annotation)) {
          adopt(annotation, 1);
        }
      }
    }
    for (Field field : all) {
      if (parents.contains(field) && field.widgets.isEmpty()) {
        groups.add(field.name);
      } else {
        byName.computeIfAbsent(field.name, name -> new ArrayList<>(1)).add(field);
      }
    }
    boolean xfa = form != null && form.getDictionaryObject(COSName.XFA) != null;
    if (xfa && (all.isEmpty() || catalog.getBoolean("NeedsRendering", false))) {
      throw new IOException("this is a dynamic XFA form, which keeps its data outside PDF fields");
    }
  }

  private static List<COSDictionary> dictionaries(@Nullable COSArray array) {
    List<COSDictionary> dictionaries = new ArrayList<>();
    for (int i = 0; array != null && i < array.size(); i++) {
      if (array.getObject(i) instanceof COSDictionary dictionary) {
        dictionaries.add(dictionary);
      }
    }
    return dictionaries;
  }

  private static boolean isWidget(COSDictionary dictionary) {
    return COSName.WIDGET.equals(dictionary.getCOSName(COSName.SUBTYPE));
  }

  private void visit(COSDictionary node, @Nullable Field parent, int depth) throws IOException {
    if (owners.containsKey(node)) {
      return;
    }
    checkDepth(parent == null ? depth : Math.max(depth, parent.depth + 1));
    Field field = parent;
    COSBase partialName = node.getDictionaryObject(COSName.T);
    if (partialName instanceof COSString string) {
      field = new Field(node, parent, string);
      all.add(field);
      if (parent != null) {
        parents.add(parent);
      }
    }
    owners.put(node, field);
    List<COSDictionary> kids = dictionaries(node.getCOSArray(COSName.KIDS));
    if (field != null && kids.isEmpty() && (isWidget(node) || node.containsKey(COSName.RECT))) {
      field.widgets.add(node);
    }
    for (COSDictionary kid : kids) {
      visit(kid, field, depth + 1);
    }
  }

  private void adopt(COSDictionary node, int depth) throws IOException {
    if (!owners.containsKey(node)) {
      checkDepth(depth);
      COSDictionary parent = node.getCOSDictionary(COSName.PARENT);
      if (parent != null) {
        adopt(parent, depth + 1);
      }
      visit(node, owners.get(parent), 1);
    }
  }

  private static void checkDepth(int depth) throws IOException {
    if (depth > DEEPEST) {
      throw new IOException("the form's fields form a cycle or have over " + DEEPEST + " levels");
    }
  }
}

package io.github.pdfdocencoding.pdfbox.output;

import io.github.pdfdocencoding.PdfTextString;
import io.github.pdfdocencoding.pdfbox.acroform.AcroForm;
import io.github.pdfdocencoding.pdfbox.acroform.Node;
import io.github.pdfdocencoding.pdfbox.cos.Cos;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.apache.pdfbox.cos.COSArray;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSNumber;
import org.apache.pdfbox.cos.COSString;
import org.jspecify.annotations.Nullable;

/** What a document's signatures allow afterwards (ISO 32000-2 12.7.5.5 and 12.8.2). */
final class Signatures {
  /** The levels of DocMDP's /P, and one above them for a document that sets none. */
  static final int FILLING = 2;

  static final int COMMENTING = 3;
  static final int ANYTHING = 4;

  private static final COSName LOCK = COSName.getPDFName("Lock");
  private static final COSName ACTION = COSName.getPDFName("Action");

  private final Set<String> included = new HashSet<>();
  private final List<Set<String>> excluded = new ArrayList<>();
  private boolean signed;
  private int level = ANYTHING;

  Signatures(AcroForm form) {
    if (Cos.at(form.catalog(), COSName.PERMS, COSName.DOCMDP) instanceof COSDictionary signature) {
      read(signature);
      level = level == ANYTHING ? FILLING : level;
    }
    for (Node node : form.nodes()) {
      if (Cos.at(node.dictionary(), COSName.V) instanceof COSDictionary signature
          && (COSName.SIG.equals(node.get(COSName.FT))
              || signature.containsKey(COSName.BYTERANGE))) {
        read(signature);
        lock(node.get(LOCK));
      }
    }
  }

  private void read(COSDictionary signature) {
    signed = true;
    for (COSDictionary reference : Cos.dictionaries(Cos.at(signature, COSName.REFERENCE))) {
      COSBase parameters = Cos.at(reference, COSName.TRANSFORM_PARAMS);
      String method = reference.getNameAsString(COSName.TRANSFORM_METHOD, "");
      if (method.equals("DocMDP")) {
        level =
            Math.min(
                level,
                Cos.at(parameters, COSName.P) instanceof COSNumber p ? p.intValue() : FILLING);
      } else if (method.equals("FieldMDP")) {
        lock(parameters);
      }
    }
  }

  private void lock(@Nullable COSBase object) {
    if (!(object instanceof COSDictionary lock)) {
      return;
    }
    level = Math.min(level, lock.getInt(COSName.P, ANYTHING));
    Set<String> names = new HashSet<>();
    if (Cos.at(lock, COSName.FIELDS) instanceof COSArray fields) {
      for (int i = 0; i < fields.size(); i++) {
        if (fields.getObject(i) instanceof COSString name) {
          names.add(PdfTextString.decode(name.getBytes()));
        }
      }
    }
    switch (lock.getNameAsString(ACTION, "")) {
      case "All" -> excluded.add(Set.of());
      case "Exclude" -> excluded.add(names);
      default -> included.addAll(names);
    }
  }

  boolean isSigned() {
    return signed;
  }

  boolean allows(int change) {
    return level >= change;
  }

  boolean locks(String field) {
    return signed
        && (covers(included, field) || excluded.stream().anyMatch(free -> !covers(free, field)));
  }

  /** A name in a lock stands for the fields below it too. */
  private static boolean covers(Set<String> names, String field) {
    for (int end = field.length();
        end >= 0 && !names.isEmpty();
        end = field.lastIndexOf('.', end - 1)) {
      if (names.contains(field.substring(0, end))) {
        return true;
      }
    }
    return false;
  }
}

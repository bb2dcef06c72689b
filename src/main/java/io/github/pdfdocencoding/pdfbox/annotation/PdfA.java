package io.github.pdfdocencoding.pdfbox.annotation;

import io.github.pdfdocencoding.forms.Annotation.Kind;
import io.github.pdfdocencoding.forms.annotation.Entries;
import io.github.pdfdocencoding.forms.annotation.Key;
import io.github.pdfdocencoding.forms.annotation.PdfValue;
import io.github.pdfdocencoding.forms.annotation.Source;
import io.github.pdfdocencoding.pdfbox.AnnotationReport.Outcome;
import io.github.pdfdocencoding.pdfbox.Warning;
import io.github.pdfdocencoding.pdfbox.output.DocumentRules;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.pdfbox.cos.COSArray;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;

/** What PDF/A asks of annotations (ISO 19005-1 6.5, and 19005-2 6.3). Elsewhere it asks nothing. */
final class PdfA {
  private static final int PRINT = 4;

  /** Invisible, Hidden, NoView and ToggleNoView. */
  private static final int HIDING = 1 | 2 | 32 | 256;

  private static final Set<Kind> AFTER_PDF_1_4 =
      EnumSet.of(Kind.POLYGON, Kind.POLYLINE, Kind.CARET, Kind.REDACT);

  private final int part;
  private final int longestString;
  private final boolean rgb;
  private final boolean opaque;
  private final PdfAGraphics graphics;

  PdfA(DocumentRules rules) {
    part = rules.pdfAPart();
    longestString = rules.longestString();
    rgb = rules.palette().allowsRgb();
    opaque = part == 1 || !rules.palette().allowsGray();
    graphics = new PdfAGraphics(rgb, opaque);
  }

  /** Whether transparency is forbidden: in part 1, or with no output intent to blend in. */
  boolean isOpaque() {
    return opaque;
  }

  /** Brings an annotation within the rules, or refuses it. */
  void adjust(Incoming one) {
    if (part == 0) {
      return;
    }
    Kind kind = one.given.kind;
    if (kind == Kind.SOUND
        || (kind == Kind.FILE_ATTACHMENT && part != 3)
        || (part == 1 && AFTER_PDF_1_4.contains(kind))) {
      boolean unchecked = kind == Kind.FILE_ATTACHMENT && part > 1;
      refuse(one, unchecked ? "attached files, unless they are PDF/A" : "this kind");
    }
    appearance(one, Key.OVERLAY);
    appearance(one, Key.APPEARANCE);
    flags(one);
    one.set(Key.BLEND_MODE, null);
    if (opaque && one.stored.number(Key.OPACITY, 1) != 1) {
      one.set(Key.OPACITY, null);
      // A fill that could be seen through would now hide the page.
      one.set(kind == Kind.FREE_TEXT ? Key.COLOR : Key.INTERIOR_COLOR, null);
      warn(one, "transparency, so it is drawn opaque and with no fill");
    }
    if (opaque && kind == Kind.HIGHLIGHT && !one.stored.has(Key.APPEARANCE)) {
      warn(one, "transparency, so the highlight is drawn as an outline");
    }
    if (part == 1 && !rgb && (one.stored.has(Key.COLOR) || one.stored.has(Key.INTERIOR_COLOR))) {
      one.stored = one.stored.with(Key.COLOR, null).with(Key.INTERIOR_COLOR, null);
      warn(one, "colour entries without an RGB output intent, so only its appearance has them");
    }
    if (kind == Kind.FILE_ATTACHMENT) {
      one.set(Key.FILE, one.stored.text(Key.FILE, "attachment"));
      one.set(Key.MIME_TYPE, one.stored.text(Key.MIME_TYPE, "application/octet-stream"));
    }
  }

  private void appearance(Incoming one, Key key) {
    PdfValue given = one.stored.object(key);
    if (given.isNull()) {
      return;
    }
    PdfValue form = key == Key.OVERLAY ? given : given.get("N");
    form =
        form.type() == Source.Type.STREAM
            ? form
            : form.get(one.stored.text(Key.APPEARANCE_STATE, ""));
    String doubt = form.isNull() ? "states" : graphics.doubt(form);
    one.set(Key.APPEARANCE_STATE, null);
    if (doubt == null) {
      one.set(key, key == Key.OVERLAY ? form : PdfValue.ofDictionary(Map.of("N", form)));
    } else if (one.given.kind == Kind.STAMP) {
      one.refuse(
          Outcome.FORBIDDEN, "its appearance has " + doubt + ", which may break PDF/A-" + part);
    } else {
      one.set(key, null);
      one.warn(
          Warning.Kind.ADAPTED,
          "its own appearance is not used, as it has " + doubt + ", which may break PDF/A-" + part);
    }
  }

  private void flags(Incoming one) {
    int flags = one.stored.flags();
    if ((flags & HIDING) != 0) {
      if (one.given.has(Key.IN_REPLY_TO) || one.given.has(Key.STATE)) {
        PdfValue none = PdfValue.ofDictionary(Map.of());
        Map<String, PdfValue> blank =
            Map.of(
                "Subtype", PdfValue.ofName("Form"),
                "BBox", PdfValue.ofNumbers(0, 0, 1, 1),
                "Resources", none);
        one.set(
            Key.APPEARANCE,
            PdfValue.ofDictionary(Map.of("N", PdfValue.ofStream(blank, new byte[0]))));
        warn(one, "hidden annotations, so this reply has an empty appearance instead");
      } else {
        refuse(one, "hidden annotations");
      }
    } else if ((flags & PRINT) == 0) {
      warn(one, "annotations that are not printed, so it is printed");
    }
    one.set(Key.FLAGS, (flags & ~HIDING) | PRINT);
    if (one.stored.get(Key.POPUP) instanceof Entries popup) {
      Entries shown = popup.with(Key.FLAGS, (popup.flags() & ~HIDING) | PRINT);
      one.set(Key.POPUP, rgb ? shown : shown.with(Key.COLOR, null));
    }
  }

  /** Refuses entries beyond the limits of PDF/A. */
  void check(Incoming one, Map<String, PdfValue> entries) {
    if (part > 0) {
      entries.values().forEach(value -> check(one, value));
    }
  }

  private void check(Incoming one, PdfValue value) {
    int longest = value.type() == Source.Type.STRING ? longestString : 127;
    if (value.type() != Source.Type.STREAM && value.bytes().length > longest) {
      refuse(one, "a text or name of over " + longest + " bytes");
    } else if (part == 1 && value.parts().size() > (value.keys().isEmpty() ? 8191 : 4095)) {
      refuse(one, "a list as long as one that it has");
    } else if (Math.abs(value.number())
            > (part > 1 || value.isInteger() ? Integer.MAX_VALUE : 32_767)
        || value.keys().stream().anyMatch(key -> key.length() > 127)) {
      refuse(one, "a number or name as large as one that it has");
    }
    value.parts().forEach(inner -> check(one, inner));
  }

  /** Part 3 wants each attached file to say how it belongs to the document. */
  void associateFile(COSDictionary annotation) {
    if (part == 3 && annotation.getDictionaryObject(COSName.FS) instanceof COSDictionary file) {
      file.setName(CosObjects.name("AFRelationship"), "Unspecified");
      annotation.setItem(CosObjects.name("AF"), new COSArray(List.of(file)));
    }
  }

  private void refuse(Incoming one, String what) {
    one.refuse(Outcome.FORBIDDEN, "PDF/A-" + part + " forbids " + what);
  }

  private void warn(Incoming one, String what) {
    one.warn(Warning.Kind.ADAPTED, "PDF/A-" + part + " here forbids " + what);
  }
}

package io.github.pdfdocencoding.pdfbox.flatten;

import io.github.pdfdocencoding.pdfbox.cos.Cos;
import java.util.IdentityHashMap;
import java.util.List;
import org.apache.pdfbox.cos.COSArray;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.jspecify.annotations.Nullable;

/** Tells whether optional content shows when a document is opened or printed (ISO 32000-2 8.11). */
final class Layers {
  private static final int MOST_TERMS = 1000;
  private static final COSName VE = COSName.getPDFName("VE");
  private static final COSName EVENT = COSName.getPDFName("Event");

  private final IdentityHashMap<COSBase, Boolean> onScreen = new IdentityHashMap<>();
  private final IdentityHashMap<COSBase, Boolean> inPrint;
  private int terms;

  Layers(COSDictionary catalog) {
    COSBase properties = Cos.at(catalog, COSName.OCPROPERTIES);
    COSBase defaults = Cos.at(properties, COSName.D);
    boolean base = !COSName.OFF.equals(Cos.at(defaults, COSName.BASE_STATE));
    Cos.dictionaries(Cos.at(properties, COSName.OCGS)).forEach(group -> onScreen.put(group, base));
    Cos.dictionaries(Cos.at(defaults, COSName.ON)).forEach(group -> onScreen.put(group, true));
    Cos.dictionaries(Cos.at(defaults, COSName.OFF)).forEach(group -> onScreen.put(group, false));
    inPrint = new IdentityHashMap<>(onScreen);
    for (COSDictionary application : Cos.dictionaries(Cos.at(defaults, COSName.AS))) {
      if (COSName.VIEW.equals(application.getCOSName(EVENT))) {
        applyUsage(application, COSName.VIEW, COSName.VIEW_STATE, onScreen);
      } else if (COSName.PRINT.equals(application.getCOSName(EVENT))) {
        applyUsage(application, COSName.PRINT, COSName.PRINT_STATE, inPrint);
      }
    }
  }

  private static void applyUsage(
      COSDictionary application,
      COSName category,
      COSName key,
      IdentityHashMap<COSBase, Boolean> states) {
    for (COSDictionary group : Cos.dictionaries(Cos.at(application, COSName.OCGS))) {
      if (Cos.at(group, COSName.USAGE, category, key) instanceof COSName state) {
        states.put(group, !state.equals(COSName.OFF));
      }
    }
  }

  /** Whether an annotation's layers, if it has any, are on when the document is opened. */
  boolean areOnScreen(COSDictionary annotation) {
    return isOn(Cos.at(annotation, COSName.OC), onScreen);
  }

  /** Whether they are on when it is printed. */
  boolean areInPrint(COSDictionary annotation) {
    return isOn(Cos.at(annotation, COSName.OC), inPrint);
  }

  private boolean isOn(@Nullable COSBase entry, IdentityHashMap<COSBase, Boolean> states) {
    if (!(entry instanceof COSDictionary content)) {
      return true;
    }
    terms = 0;
    if (Cos.at(content, VE) instanceof COSArray expression) {
      return holds(expression, states);
    }
    List<Boolean> groups =
        Cos.items(content.getItem(COSName.OCGS)).stream()
            .map(Cos::resolve)
            .filter(COSDictionary.class::isInstance)
            .map(group -> holds(group, states))
            .toList();
    if (groups.isEmpty()) {
      return holds(content, states);
    }
    return switch (content.getNameAsString(COSName.P, "AnyOn")) {
      case "AllOn" -> !groups.contains(false);
      case "AnyOff" -> groups.contains(false);
      case "AllOff" -> !groups.contains(true);
      default -> groups.contains(true);
    };
  }

  /** Takes a group or a visibility expression, which may hold itself. */
  private boolean holds(@Nullable COSBase term, IdentityHashMap<COSBase, Boolean> states) {
    if (!(term instanceof COSArray expression) || expression.size() < 2 || ++terms > MOST_TERMS) {
      return states.getOrDefault(term, true);
    }
    int on = 0;
    for (int i = 1; i < expression.size(); i++) {
      on += holds(expression.getObject(i), states) ? 1 : 0;
    }
    return switch (expression.getName(0, "")) {
      case "Not" -> on == 0;
      case "And" -> on == expression.size() - 1;
      default -> on > 0;
    };
  }
}

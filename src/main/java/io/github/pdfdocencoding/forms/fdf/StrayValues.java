package io.github.pdfdocencoding.forms.fdf;

import io.github.pdfdocencoding.forms.fdf.FdfObject.Array;
import io.github.pdfdocencoding.forms.fdf.FdfObject.ByteString;
import io.github.pdfdocencoding.forms.fdf.FdfObject.Dictionary;
import io.github.pdfdocencoding.forms.fdf.FdfObject.Entry;
import io.github.pdfdocencoding.forms.fdf.FdfObject.Name;
import io.github.pdfdocencoding.forms.fdf.FdfObject.Reference;
import io.github.pdfdocencoding.forms.format.Limits;
import io.github.pdfdocencoding.forms.format.Refusal;
import io.github.pdfdocencoding.internal.Quote;
import java.util.BitSet;
import java.util.Locale;
import java.util.Set;

/**
 * Refuses values that stand where the reader does not look, since skipping them would lose them.
 */
final class StrayValues {
  /** The keys of PDF fields and widgets that hold no value. Some programs copy them into FDF. */
  private static final Set<String> DESCRIPTIVE =
      Set.of(
          "TU",
          "TM",
          "DV",
          "DA",
          "DR",
          "DS",
          "Q",
          "MaxLen",
          "TI",
          "Lock",
          "SV",
          "Subtype",
          "Rect",
          "P",
          "Page",
          "NM",
          "M",
          "MK",
          "BS",
          "Border",
          "C",
          "H",
          "OC",
          "StructParent",
          "PMD");

  private static final Set<String> NAME_KEYS = Set.of("t", "name");
  private static final Set<String> VALUE_KEYS = Set.of("v", "rv", "value");
  private static final Set<String> LIST_KEYS = Set.of("fields", "field", "kids");

  private final BitSet searched = new BitSet();

  /** Checks an entry that the trailer, the catalog or the FDF dictionary should not have. */
  void checkOutsideFields(Entry entry) throws Refusal {
    String key = lowerCase(entry);
    if ((LIST_KEYS.contains(key) || VALUE_KEYS.contains(key))
        && !entry.value().resolve().isEmpty()) {
      throw misplaced(entry, "fields go in /Fields, inside the /FDF dictionary");
    }
    search(entry.value(), 1);
  }

  /** Checks an entry that the standard does not give to an FDF field. */
  static void checkInField(Entry entry) throws Refusal {
    String key = lowerCase(entry);
    if ((key.equals("t") || LIST_KEYS.contains(key)) && !entry.value().resolve().isEmpty()) {
      throw misplacedInField(entry);
    }
  }

  /** Whether such an entry could be meant as the value of a field that has none. */
  static boolean mayHoldValue(Entry entry) throws Refusal {
    String key = entry.key();
    // Annex E: a prefix marks a key as some program's own.
    boolean harmless = DESCRIPTIVE.contains(key) || key.contains("_") || key.contains(":");
    return !harmless && !entry.value().resolve().isEmpty();
  }

  static Refusal misplacedInField(Entry entry) {
    return misplaced(entry, "a field has its name in /T, its value in /V and its kids in /Kids");
  }

  /** Checks a field that has neither a value nor kids with one. */
  static void checkAppearanceState(Dictionary field) throws Refusal {
    if (field.get("AS") instanceof Name state && !state.key().equals("Off")) {
      throw state.error("/AS does not set a value: put the state in /V");
    }
  }

  /** Refuses anything shaped like a field with a value, in an object or what it leads to. */
  void search(FdfObject start, int depth) throws Refusal {
    if (depth > Limits.SYNTAX_DEPTH || (start instanceof Reference link && link.isDangling())) {
      return;
    }
    FdfObject object = start.resolve();
    if (object.isEmpty() || searched.get(object.index)) {
      return;
    }
    searched.set(object.index);
    if (object instanceof Array array) {
      for (FdfObject element : array) {
        search(element, depth + 1);
      }
    } else if (object instanceof Dictionary dictionary) {
      boolean named = false;
      boolean valued = false;
      for (Entry entry : dictionary) {
        String key = lowerCase(entry);
        named |= NAME_KEYS.contains(key) && entry.value() instanceof ByteString;
        valued |= VALUE_KEYS.contains(key);
        search(entry.value(), depth + 1);
      }
      // A signature dictionary can have a /Name and a /V too.
      if (named && valued && dictionary.get("ByteRange").isEmpty()) {
        throw dictionary.error("a field with a value is not listed in the /Fields of /FDF");
      }
    }
  }

  private static String lowerCase(Entry entry) {
    return entry.key().toLowerCase(Locale.ROOT);
  }

  private static Refusal misplaced(Entry entry, String advice) {
    return entry
        .name()
        .error("the key " + Quote.of("/" + entry.key()) + " does not belong here (" + advice + ")");
  }
}

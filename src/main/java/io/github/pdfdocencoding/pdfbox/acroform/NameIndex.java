package io.github.pdfdocencoding.pdfbox.acroform;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Matches text exactly, or else by Unicode canonical equivalence. */
final class NameIndex {
  /** The bound of Unicode's stream-safe text. Normalising a longer run takes quadratic time. */
  private static final int MOST_MARKS = 30;

  private final Set<String> names;

  /** Built on the first miss, which most imports never have. Threads that race build equal ones. */
  private volatile @Nullable Map<String, List<String>> byComposedForm;

  NameIndex(Set<String> names) {
    this.names = names;
  }

  /** Returns the name itself if it is there, else all its equivalents. */
  List<String> match(String name) {
    if (names.contains(name)) {
      return List.of(name);
    }
    Map<String, List<String>> index = byComposedForm;
    if (index == null) {
      index = new HashMap<>();
      for (String known : names) {
        index.computeIfAbsent(compose(known), form -> new ArrayList<>(1)).add(known);
      }
      byComposedForm = index;
    }
    return index.getOrDefault(compose(name), List.of());
  }

  /** Looks a name up in the map whose keys these are. */
  <T> @Nullable T unique(Map<String, T> map, String name) {
    List<String> matches = match(name);
    return matches.size() == 1 ? map.get(matches.get(0)) : null;
  }

  private static String compose(String text) {
    int marks = 0;
    for (int i = 0; i < text.length() && marks <= MOST_MARKS; ) {
      int c = text.codePointAt(i);
      int type = Character.getType(c);
      boolean mark = type == Character.NON_SPACING_MARK || type == Character.COMBINING_SPACING_MARK;
      marks = mark ? marks + 1 : 0;
      i += Character.charCount(c);
    }
    return marks > MOST_MARKS ? text : Normalizer.normalize(text, Normalizer.Form.NFC);
  }
}

package io.github.pdfdocencoding.pdfbox;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Matches text exactly, or else by Unicode canonical equivalence. */
final class NameIndex {
  private final Set<String> names;

  /** Built on the first miss, which most imports never have. */
  private @Nullable Map<String, List<String>> byComposedForm;

  NameIndex(Set<String> names) {
    this.names = names;
  }

  /** Returns the name itself if it is there, else all its equivalents. */
  List<String> match(String name) {
    if (names.contains(name)) {
      return List.of(name);
    }
    if (byComposedForm == null) {
      byComposedForm = new HashMap<>();
      for (String known : names) {
        byComposedForm.computeIfAbsent(compose(known), form -> new ArrayList<>(1)).add(known);
      }
    }
    return byComposedForm.getOrDefault(compose(name), List.of());
  }

  static String compose(String text) {
    return Normalizer.normalize(text, Normalizer.Form.NFC);
  }
}

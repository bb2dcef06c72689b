package io.github.pdfdocencoding.pdfbox.fill;

import io.github.pdfdocencoding.internal.Quote;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;

/** Finds the form's nearest name to an unknown one. */
final class Suggestions {
  private static final int COMPARED_CHARS = 128;

  private final NavigableSet<String> names;
  private final Map<String, List<String>> byLastPart = new HashMap<>();

  /** Comparing every unknown name with every known one would be quadratic. */
  private long budget = 100_000_000;

  Suggestions(Set<String> names) {
    this.names = new TreeSet<>(names);
    for (String name : names) {
      byLastPart.computeIfAbsent(lastPart(name), part -> new ArrayList<>(1)).add(name);
    }
  }

  /** Returns what follows the last dot, without the index that XFA adds. */
  private static String lastPart(String name) {
    int start = name.lastIndexOf('.') + 1;
    int bracket = name.indexOf('[', start);
    return name.substring(start, bracket < 0 ? name.length() : bracket);
  }

  String forName(String unknown) {
    List<String> alike = byLastPart.getOrDefault(lastPart(unknown), List.of());
    budget -= (long) alike.size() * unknown.length();
    String end = "." + unknown;
    List<String> longer =
        budget > 0
            ? alike.stream().filter(n -> n.endsWith(end) || n.endsWith(end + "[0]")).toList()
            : List.of();
    return longer.isEmpty()
        ? nearest(unknown)
        : "it needs the full name: " + Wording.list(longer, Quote::of);
  }

  private String nearest(String unknown) {
    // Once the budget is spent, only the two neighbours in sorted order are candidates.
    Collection<String> candidates =
        budget > 0
            ? names
            : Stream.of(names.lower(unknown), names.higher(unknown))
                .filter(Objects::nonNull)
                .toList();
    String nearest = null;
    int least = Integer.MAX_VALUE;
    for (String candidate : candidates) {
      budget--;
      int distance = distance(unknown, candidate, least);
      if (distance < least) {
        least = distance;
        nearest = candidate;
      }
    }
    return nearest == null
        ? "it has no fields"
        : "the nearest is " + Wording.compare(unknown, nearest);
  }

  /** Returns the edit distance after any common start, or at least {@code enough}. */
  private int distance(String a, String b, int enough) {
    if (Math.abs(a.length() - b.length()) >= enough) {
      return enough;
    }
    int start = 0;
    while (start < Math.min(a.length(), b.length()) && a.charAt(start) == b.charAt(start)) {
      start++;
    }
    int rows = Math.min(a.length() - start, COMPARED_CHARS);
    int[] row = new int[Math.min(b.length() - start, COMPARED_CHARS) + 1];
    Arrays.setAll(row, j -> j);
    budget -= start + (long) rows * row.length;
    for (int i = 0; i < rows; i++) {
      int diagonal = row[0]++;
      for (int j = 1; j < row.length; j++) {
        int replace = diagonal + (a.charAt(start + i) == b.charAt(start + j - 1) ? 0 : 1);
        diagonal = row[j];
        row[j] = Math.min(replace, Math.min(row[j], row[j - 1]) + 1);
      }
    }
    return row[row.length - 1];
  }
}

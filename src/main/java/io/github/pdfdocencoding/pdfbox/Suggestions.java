package io.github.pdfdocencoding.pdfbox;

import static java.util.stream.Collectors.joining;

import io.github.pdfdocencoding.internal.Quote;
import java.util.Arrays;
import java.util.Collection;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds the form's nearest name to an unknown one, and shows how the two differ. */
final class Suggestions {
  private static final int MOST_CODE_POINTS = 6;
  private static final int COMPARED_CHARS = 128;

  private final NavigableSet<String> names;

  /** Comparing every unknown name with every known one would be quadratic. */
  private long budget = 100_000_000;

  Suggestions(Set<String> names) {
    this.names = new TreeSet<>(names);
  }

  String forName(String unknown) {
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
    return nearest == null ? "it has no fields" : "the nearest is " + compare(unknown, nearest);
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

  /** Quotes the form's text, with the code points that differ if they are few enough to miss. */
  static String compare(String inData, String inForm) {
    int[] data = inData.codePoints().toArray();
    int[] form = inForm.codePoints().toArray();
    int[] dataOnly = differing(data, form);
    int[] formOnly = differing(form, data);
    return Math.max(dataOnly.length, formOnly.length) > MOST_CODE_POINTS
        ? Quote.of(inForm)
        : "%s (the data has %s where the form has %s)"
            .formatted(Quote.of(inForm), spell(dataOnly), spell(formOnly));
  }

  private static int[] differing(int[] own, int[] other) {
    if (own.length == other.length) {
      return IntStream.range(0, own.length)
          .filter(i -> own[i] != other[i])
          .map(i -> own[i])
          .toArray();
    }
    int start = Arrays.mismatch(own, other);
    int tail = 0;
    while (start + tail < Math.min(own.length, other.length)
        && own[own.length - 1 - tail] == other[other.length - 1 - tail]) {
      tail++;
    }
    return Arrays.copyOfRange(own, start, own.length - tail);
  }

  private static String spell(int[] codePoints) {
    return codePoints.length == 0
        ? "nothing"
        : Arrays.stream(codePoints).mapToObj(Quote::codePoint).collect(joining(" "));
  }
}

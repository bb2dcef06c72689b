package io.github.pdfdocencoding.pdfbox.fill;

import static java.util.stream.Collectors.joining;

import io.github.pdfdocencoding.internal.Quote;
import java.util.Arrays;
import java.util.List;
import java.util.StringJoiner;
import java.util.function.Function;
import java.util.stream.IntStream;

/** Puts names and options into notes, at a bounded length. */
final class Wording {
  private static final int MOST_CODE_POINTS = 6;
  private static final int LONGEST_LIST = 1000;

  private Wording() {}

  static <T> String list(List<T> items, Function<T, String> wording) {
    StringJoiner listed = new StringJoiner(", ").setEmptyValue("nothing");
    int count = 0;
    while (count < items.size() && listed.length() < LONGEST_LIST) {
      listed.add(wording.apply(items.get(count++)));
    }
    return listed + (count < items.size() ? " and " + (items.size() - count) + " more" : "");
  }

  static String option(String value, String label) {
    return Quote.of(value) + (label.equals(value) ? "" : " for " + Quote.of(label));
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

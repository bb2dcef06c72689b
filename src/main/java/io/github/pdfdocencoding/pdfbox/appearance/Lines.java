package io.github.pdfdocencoding.pdfbox.appearance;

import io.github.pdfdocencoding.pdfbox.font.Shaper;
import io.github.pdfdocencoding.pdfbox.font.TextLine;
import java.text.Bidi;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** What layout needs to know of characters. */
final class Lines {
  private static final Pattern BREAK = Pattern.compile("\\R");
  private static final Pattern GRAPHEME = Pattern.compile("\\X");
  private static final char FIRST_MARK = 0x300;

  /** No page shows this much. */
  private static final int LONGEST = 100_000;

  /** Far more characters than a square point can show at the smallest size. */
  private static final float DENSEST = 1;

  private Lines() {}

  /** Drops what could never fit, so that the time spent on a box is bounded by its area. */
  static String bounded(String text, Box box) {
    int most = (int) Math.min(LONGEST, 64 + DENSEST * box.width() * Math.max(4, box.height()));
    if (text.length() <= most) {
      return text;
    }
    return text.substring(0, Character.isLowSurrogate(text.charAt(most)) ? most - 1 : most);
  }

  /** Returns the paragraphs, with a space for each tab. */
  static List<String> paragraphs(String text) {
    return isPlain(text) ? List.of(text) : List.of(BREAK.split(text.replace('\t', ' '), -1));
  }

  /** Returns the text with a space for each line break and tab. */
  static String single(String text) {
    return isPlain(text) ? text : String.join(" ", paragraphs(text));
  }

  private static boolean isPlain(String text) {
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (c < ' ' || c == 0x85 || c == 0x2028 || c == 0x2029) {
        return false;
      }
    }
    return true;
  }

  /** Returns where each character as a reader counts them ends. */
  static int[] graphemeEnds(String line) {
    return isBelow(line, FIRST_MARK)
        ? IntStream.rangeClosed(1, line.length()).toArray()
        : GRAPHEME.matcher(line).results().mapToInt(MatchResult::end).toArray();
  }

  /** Whether any of the text runs right to left. */
  static boolean isBidirectional(String text) {
    return !isBelow(text, FIRST_MARK) && Bidi.requiresBidi(text.toCharArray(), 0, text.length());
  }

  /** Goes by the first letter that has a direction (UAX #9 P2). */
  static boolean isRightToLeft(String paragraph) {
    for (int i = 0; i < paragraph.length(); i = paragraph.offsetByCodePoints(i, 1)) {
      switch (Character.getDirectionality(paragraph.codePointAt(i))) {
        case Character.DIRECTIONALITY_LEFT_TO_RIGHT -> {
          return false;
        }
        case Character.DIRECTIONALITY_RIGHT_TO_LEFT,
            Character.DIRECTIONALITY_RIGHT_TO_LEFT_ARABIC -> {
          return true;
        }
        default -> {}
      }
    }
    return false;
  }

  private static boolean isBelow(String text, char limit) {
    for (int i = 0; i < text.length(); i++) {
      if (text.charAt(i) >= limit) {
        return false;
      }
    }
    return true;
  }

  /** Returns the longest start of a line that fits with an ellipsis, or at least the ellipsis. */
  static TextLine shortened(
      String line, boolean rightToLeft, Shaper shaper, Predicate<TextLine> fits) {
    int[] ends = graphemeEnds(line);
    TextLine best = shaper.shape(shaper.ellipsis(), rightToLeft);
    int low = 0;
    int high = ends.length;
    while (low < high) {
      int middle = (low + high) >>> 1;
      TextLine longer =
          shaper.shape(
              line.substring(0, ends[middle]).stripTrailing() + shaper.ellipsis(), rightToLeft);
      if (fits.test(longer)) {
        best = longer;
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    return best;
  }
}

package io.github.pdfdocencoding.pdfbox.font;

import java.lang.Character.UnicodeScript;
import java.nio.charset.StandardCharsets;
import java.text.Normalizer;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;

/** What drawing needs to know about Unicode. */
final class Characters {
  /** The most marks on one base that Unicode's stream-safe format allows (UAX #15). */
  static final int MOST_MARKS = 30;

  static final int ELLIPSIS = 0x2026;
  private static final int ZERO_WIDTH_SPACE = 0x200B;

  /** Read on first use, and not by a class initializer, whose failure would last. */
  private static volatile Map<Integer, Integer> mirrors = Map.of();

  private Characters() {}

  /** A quick test that most text passes: visible, no mark, not right-to-left, and not shaped. */
  static boolean isPlain(int c) {
    if (c < 0x300) {
      return (c >= ' ' && c < 0x7F) || (c >= 0xA0 && c != 0xAD);
    }
    return (c >= 0x370 && c < 0x483)
        || (c >= 0x2010 && c < 0x2028)
        || (c >= 0x20A0 && c < 0x20C0)
        || (c >= 0x4E00 && c < 0xA000);
  }

  /** Returns the code points of text, with accents composed and controls made harmless. */
  static int[] prepare(String text) {
    int[] points = new int[text.length()];
    int count = 0;
    boolean marks = false;
    for (int i = 0; i < text.length(); ) {
      int c = text.codePointAt(i);
      i += Character.charCount(c);
      marks |= isMark(c);
      points[count++] =
          Character.isISOControl(c) || c == 0x2028 || c == 0x2029 ? ZERO_WIDTH_SPACE : c;
    }
    points = count == points.length ? points : Arrays.copyOf(points, count);
    return marks ? compose(points) : points;
  }

  /** Goes a cluster at a time, as the JDK's normalizer is quadratic in a run of marks. */
  private static int[] compose(int[] text) {
    StringBuilder composed = new StringBuilder(text.length);
    for (int i = 0, end; i < text.length; i = end) {
      end = clusterEnd(text, i);
      String cluster = new String(text, i, end - i);
      boolean asGiven =
          end - i == 1 || needsShaping(text[i]) || script(text[i]) == UnicodeScript.HEBREW;
      composed.append(asGiven ? cluster : Normalizer.normalize(cluster, Normalizer.Form.NFC));
    }
    return composed.codePoints().toArray();
  }

  /** Returns the end of a character with the marks on it. */
  static int clusterEnd(int[] text, int start) {
    int end = start + 1;
    while (end < text.length
        && end - start <= MOST_MARKS
        && (isMark(text[end]) || isJoiner(text[end]))) {
      end++;
    }
    return end;
  }

  /** Whether a character combines with the one before it, as Hangul's vowels and finals do too. */
  static boolean isMark(int c) {
    if (c < 0x300 || isPlain(c)) {
      return false;
    }
    int type = Character.getType(c);
    return type == Character.NON_SPACING_MARK
        || type == Character.COMBINING_SPACING_MARK
        || type == Character.ENCLOSING_MARK
        || (c > 0x1160 && c < 0x1200);
  }

  /** Whether an invisible character steers shaping: a joiner or a variation selector. */
  static boolean isJoiner(int c) {
    return c == 0x200C
        || c == 0x200D
        || c == 0x34F
        || (c >= 0x180B && c <= 0x180F)
        || isVariationSelector(c);
  }

  static boolean isVariationSelector(int c) {
    return (c >= 0xFE00 && c <= 0xFE0F) || (c >= 0xE0100 && c <= 0xE01EF);
  }

  /** Unicode's Default_Ignorable_Code_Point, which the JDK does not expose. */
  static boolean isIgnorable(int c) {
    if (c < 0x61C) {
      return c == 0xAD || c == 0x34F;
    }
    return c == 0x61C
        || c == 0x115F
        || c == 0x1160
        || c == 0x17B4
        || c == 0x17B5
        || (c >= 0x180B && c <= 0x180F)
        || (c >= 0x200B && c <= 0x200F)
        || (c >= 0x202A && c <= 0x202E)
        || (c >= 0x2060 && c <= 0x206F)
        || c == 0x3164
        || (c >= 0xFE00 && c <= 0xFE0F)
        || c == 0xFEFF
        || c == 0xFFA0
        || (c >= 0xFFF0 && c <= 0xFFF8)
        || (c >= 0x1BCA0 && c <= 0x1BCA3)
        || (c >= 0x1D173 && c <= 0x1D17A)
        || (c >= 0xE0000 && c <= 0xE0FFF);
  }

  /** Whether a character takes room and has no ink. */
  static boolean isBlank(int c) {
    return c == 0x2800 || Character.getType(c) == Character.SPACE_SEPARATOR;
  }

  /** Returns a commoner character that may stand in for this one, or this one. */
  static int lookalike(int c) {
    return c == 0x2010 || c == 0x2011 ? '-' : isBlank(c) ? ' ' : c;
  }

  /** Returns a character's script, with all that one CJK font holds counted as Han. */
  static UnicodeScript script(int c) {
    if (c < 0x80) {
      return (c | 0x20) >= 'a' && (c | 0x20) <= 'z' ? UnicodeScript.LATIN : UnicodeScript.COMMON;
    }
    if (c >= 0x400 && c < 0x483) {
      return UnicodeScript.CYRILLIC;
    }
    UnicodeScript script = UnicodeScript.of(c);
    return switch (script) {
      case HIRAGANA, KATAKANA, BOPOMOFO, HANGUL -> UnicodeScript.HAN;
      case INHERITED, UNKNOWN -> UnicodeScript.COMMON;
      default -> script;
    };
  }

  /** Whether a visible character would be wrong if its glyph were simply put after the last. */
  static boolean needsShaping(int c) {
    return !isPlain(c)
        && (isMark(c)
            || switch (script(c)) {
              case COMMON,
                  LATIN,
                  GREEK,
                  CYRILLIC,
                  ARMENIAN,
                  GEORGIAN,
                  HEBREW,
                  HAN,
                  ETHIOPIC,
                  CHEROKEE,
                  CANADIAN_ABORIGINAL,
                  YI,
                  BRAILLE ->
                  false;
              default -> true;
            });
  }

  /** Returns the character that right-to-left text shows in place of this one. */
  static int mirror(int c) {
    return Character.isMirrored(c) ? mirrors().getOrDefault(c, c) : c;
  }

  /** Unicode's BidiMirroring.txt, which PDFBox carries. */
  private static Map<Integer, Integer> mirrors() {
    if (mirrors.isEmpty()) {
      Map<Integer, Integer> pairs = new HashMap<>();
      String table =
          new String(
              FontLibrary.pdfBoxResource("text/BidiMirroring.txt"), StandardCharsets.ISO_8859_1);
      for (String line : table.lines().toList()) {
        if (line.indexOf(';') == 4 && !line.startsWith("#")) {
          pairs.put(Integer.parseInt(line, 0, 4, 16), Integer.parseInt(line, 6, 10, 16));
        }
      }
      mirrors = pairs;
    }
    return mirrors;
  }
}

package io.github.pdfdocencoding.forms.xfdf;

import static java.util.stream.Collectors.joining;

import io.github.pdfdocencoding.forms.IgnoredContent;
import io.github.pdfdocencoding.forms.annotation.Key;
import io.github.pdfdocencoding.forms.annotation.Malformed;
import io.github.pdfdocencoding.forms.annotation.Numbers;
import io.github.pdfdocencoding.forms.format.Refusal;
import io.github.pdfdocencoding.internal.Quote;
import java.util.HexFormat;
import java.util.Locale;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The values of annotations as XFDF spells them in attributes and in simple elements. */
final class XfdfValues {
  private static final HexFormat HEX = HexFormat.of().withUpperCase();

  /** What scripts write for a value that they lack. */
  private static final Set<String> NOTHING = Set.of("null", "undefined", "NaN", "transparent");

  private XfdfValues() {}

  /** Returns null for text that stands for no value. */
  static @Nullable Object parse(Key key, String given, Set<IgnoredContent> ignored)
      throws Malformed, Refusal {
    if (key.type == Key.Type.TEXT) {
      return given;
    }
    if (key.type == Key.Type.NAME) {
      return given.isBlank() ? null : given;
    }
    String text = given.strip();
    boolean numeric = text.isEmpty() || text.charAt(0) <= '9';
    if ((!numeric && NOTHING.contains(text)) || (text.isEmpty() && !isList(key))) {
      return null;
    }
    return switch (key.type) {
      case WORD -> word(key, text);
      case HEXADECIMAL -> checksum(text, ignored);
      case FLAGS -> flags(text, ignored);
      case INTEGER -> (int) Numbers.parse(text, 0, text.length());
      case COLOR -> color(text);
      default -> key.checked(Numbers.parse(text));
    };
  }

  private static boolean isList(Key key) {
    return key.type == Key.Type.NUMBERS || key.type == Key.Type.POINTS;
  }

  private static String word(Key key, String text) throws Malformed {
    String word = key.pdfWord(text);
    if (word == null) {
      throw new Malformed(Quote.of(text) + " is none of its values");
    }
    return word;
  }

  private static @Nullable String checksum(String text, Set<IgnoredContent> ignored) {
    try {
      return HEX.formatHex(XmlObjects.hexadecimal(text));
    } catch (Malformed e) {
      ignored.add(IgnoredContent.OTHER);
      return null;
    }
  }

  private static int flags(String text, Set<IgnoredContent> ignored) throws Malformed {
    if (Character.isDigit(text.charAt(0))) {
      return (int) Numbers.parse(text, 0, text.length()) & ((1 << Key.FLAG_WORDS.size()) - 1);
    }
    int flags = 0;
    for (String word : text.toLowerCase(Locale.ROOT).replace(' ', ',').split(",", -1)) {
      int bit = Key.FLAG_WORDS.indexOf(word);
      if (bit >= 0) {
        flags |= 1 << bit;
      } else if (!word.isEmpty()) {
        ignored.add(IgnoredContent.OTHER);
      }
    }
    return flags;
  }

  private static float[] color(String text) throws Malformed {
    String digits = text.startsWith("#") ? text.substring(1) : text;
    digits = digits.length() == 3 ? digits.replaceAll("\\w", "$0$0") : digits;
    try {
      if (digits.length() == 6) {
        return Numbers.color(HexFormat.fromHexDigits(digits));
      }
    } catch (NumberFormatException e) {
      // Reported below.
    }
    throw new Malformed(Quote.of(text) + " is not a colour of the form #RRGGBB");
  }

  static String spell(Key key, Object value) {
    return switch (key.type) {
      case TEXT, NAME, HEXADECIMAL, INTEGER -> value.toString();
      case WORD -> key.xfdfWord((String) value);
      case FLAGS ->
          IntStream.range(0, Key.FLAG_WORDS.size())
              .filter(bit -> ((Integer) value >> bit & 1) != 0)
              .mapToObj(Key.FLAG_WORDS::get)
              .collect(joining(","));
      case COLOR -> "#" + HEX.toHexDigits(Numbers.rgb((float[]) value)).substring(2);
      default -> Numbers.spell((float[]) value, key.isElement);
    };
  }
}

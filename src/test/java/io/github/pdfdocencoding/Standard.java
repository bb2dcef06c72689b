package io.github.pdfdocencoding;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;

/** What ISO 32000 says, read from the fixtures and never from the code under test. */
public final class Standard {
  static final char REPLACEMENT = 0xFFFD;

  private static final List<List<String>> TABLE = rows("pdfdocencoding.tsv");
  private static final char[] CHARS = new char[256];
  private static final Map<Character, Integer> BYTES = new HashMap<>();

  static {
    for (List<String> row : TABLE) {
      int b = Integer.parseInt(row.get(0), 16);
      boolean undefined = row.get(2).equals("undefined");
      CHARS[b] = undefined ? REPLACEMENT : (char) Integer.parseInt(row.get(1), 16);
      if (!undefined) {
        BYTES.put(CHARS[b], b);
      }
    }
  }

  private Standard() {}

  /** One row of text-strings.tsv. */
  public record Vector(String operation, String input, String expected, String what) {
    @Override
    public String toString() {
      return what;
    }
  }

  public static List<Vector> vectors(String operation) {
    return rows("text-strings.tsv").stream()
        .filter(row -> row.get(0).equals(operation))
        .map(row -> new Vector(row.get(0), row.get(1), row.get(2), row.get(3)))
        .toList();
  }

  /** The character of a byte, or U+FFFD. */
  public static char charOf(int b) {
    return CHARS[b & 0xFF];
  }

  /** The byte of a character, control codes included, or -1. */
  static int byteOf(char c) {
    return BYTES.getOrDefault(c, -1);
  }

  /** "defined", "undefined" or "control". */
  public static String status(int b) {
    return TABLE.get(b & 0xFF).get(2);
  }

  static boolean isPlain(int b) {
    return status(b).equals("defined") && charOf(b) == (b & 0xFF);
  }

  static String decode(byte[] bytes) {
    StringBuilder text = new StringBuilder();
    for (byte b : bytes) {
      text.append(charOf(b));
    }
    return text.toString();
  }

  public static byte[] bytes(String hex) {
    return hex.equals("-") ? new byte[0] : HexFormat.of().parseHex(hex.replace(" ", ""));
  }

  public static String text(String codePoints) {
    StringBuilder text = new StringBuilder();
    if (!codePoints.equals("-")) {
      for (String codePoint : codePoints.split(" ", -1)) {
        text.appendCodePoint(Integer.parseInt(codePoint, 16));
      }
    }
    return text.toString();
  }

  private static List<List<String>> rows(String fixture) {
    try (InputStream in = Standard.class.getResourceAsStream("/" + fixture)) {
      return new String(in.readAllBytes(), UTF_8)
          .lines()
          .skip(1)
          .map(line -> Arrays.asList(line.split("\t", -1)))
          .toList();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}

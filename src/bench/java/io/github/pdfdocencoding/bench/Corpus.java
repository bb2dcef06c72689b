package io.github.pdfdocencoding.bench;

import io.github.pdfdocencoding.PdfDocEncoding;
import io.github.pdfdocencoding.PdfTextString;
import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.Random;

/** A pool of different random texts of one kind and size. Its length is a power of two. */
final class Corpus {
  private static final String ACCENTS = "àáâäçèéêëíñóöøúüßÉÖ";
  private static final String SPECIALS = "•†…—–“”‘’™€šžŒ";
  private static final String CYRILLIC = "абвгдежзийклмнопрстуфхцчшщыьэюя";

  final String kind;
  final String size;
  final long seed;
  final String[] texts;

  Corpus(String kind, String size, long seed) {
    this.kind = kind;
    this.size = size;
    this.seed = seed;
    Random random = new Random(seed);
    texts =
        switch (size) {
          case "short" -> pool(512, 6, 60, random);
          case "10K" -> pool(16, 9_500, 10_500, random);
          case "1M" -> pool(2, 990_000, 1_010_000, random);
          // A count of form fields, which FormWorkloads makes itself.
          default -> new String[1];
        };
  }

  private String[] pool(int count, int shortest, int longest, Random random) {
    String[] pool = new String[count];
    Arrays.setAll(pool, i -> text(random.nextInt(shortest, longest + 1), random));
    return pool;
  }

  private String text(int length, Random random) {
    StringBuilder text = new StringBuilder(length);
    while (text.length() < length) {
      text.append(length > 100 && random.nextInt(70) == 0 ? '\n' : character(random));
    }
    return text.toString();
  }

  private char character(Random random) {
    int percent = random.nextInt(100);
    char ascii = random.nextInt(6) == 0 ? ' ' : (char) random.nextInt('a', 'z' + 1);
    return switch (kind) {
      case "ascii" -> ascii;
      case "latin1" -> percent < 8 ? pick(ACCENTS, random) : ascii;
      case "typographic" -> percent < 2 ? pick(SPECIALS, random) : ascii;
      case "specials" -> pick(SPECIALS, random);
      case "utf16" -> ascii == ' ' ? ' ' : pick(CYRILLIC, random);
      case "errors" -> pick(CYRILLIC, random);
      default -> throw new IllegalArgumentException(kind);
    };
  }

  private static char pick(String alphabet, Random random) {
    return alphabet.charAt(random.nextInt(alphabet.length()));
  }

  /** The texts as PDF text strings. */
  byte[][] textStrings() {
    return kind.equals("errors")
        ? bytes(PdfDocEncoding.INSTANCE)
        : Arrays.stream(texts).map(PdfTextString::encode).toArray(byte[][]::new);
  }

  /** The texts in a charset; for "errors", as many bytes that the charset leaves undefined. */
  byte[][] bytes(Charset charset) {
    byte[][] pool = Arrays.stream(texts).map(t -> t.getBytes(charset)).toArray(byte[][]::new);
    if (kind.equals("errors")) {
      byte undefined = (byte) (charset.equals(PdfDocEncoding.INSTANCE) ? 0x9F : 0x81);
      for (byte[] bytes : pool) {
        Arrays.fill(bytes, undefined);
      }
    }
    return pool;
  }
}

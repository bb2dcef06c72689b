package io.github.pdfdocencoding.bench;

import io.github.pdfdocencoding.PdfTextEncoding;
import io.github.pdfdocencoding.PdfTextString;
import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.BitSet;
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

  /** Which texts a file holds as UTF-16BE even if PDFDocEncoding has them. */
  private final BitSet asUtf16 = new BitSet();

  Corpus(String kind, String size, long seed) {
    this.kind = kind;
    this.size = size;
    this.seed = seed;
    Random random = new Random(seed);
    texts =
        switch (size) {
          case "short" -> kind.equals("mix") ? mix(random) : pool(512, 6, 60, random);
          case "10K" -> pool(16, 9_500, 10_500, random);
          case "1M" -> pool(2, 990_000, 1_010_000, random);
          // A real form, or a count of fields: their workloads make their own data.
          default -> new String[1];
        };
  }

  private String[] pool(int count, int shortest, int longest, Random random) {
    String[] pool = new String[count];
    Arrays.setAll(pool, i -> text(kind, random.nextInt(shortest, longest + 1), random));
    return pool;
  }

  /**
   * The shares of 27,461 strings in 775 public forms, and their median of 18 bytes. Kinds come in
   * runs and four lengths in ten repeat the last, as in documents, but the pool is too large for
   * the processor to learn.
   */
  private String[] mix(Random random) {
    String[] pool = new String[16_384];
    int permille = 0;
    int length = 0;
    for (int n = 0; n < pool.length; n++) {
      if (random.nextInt(4) == 0) {
        permille = random.nextInt(995);
      }
      if (random.nextInt(10) >= 4) {
        length = (int) Math.round(13 * Math.exp(0.9 * random.nextGaussian()));
      }
      pool[n] = text(kindInMix(permille), length, random);
      // 38% that is ASCII, the Cyrillic, and half of the Latin-1.
      asUtf16.set(n, permille >= 560 && permille < 985);
    }
    return pool;
  }

  private static String kindInMix(int permille) {
    if (permille < 560 + 380) {
      return "ascii";
    }
    return permille < 976 ? "utf16" : permille < 993 ? "latin1" : "typographic";
  }

  private static String text(String kind, int length, Random random) {
    StringBuilder text = new StringBuilder(length);
    while (text.length() < length) {
      text.append(length > 100 && random.nextInt(70) == 0 ? '\n' : character(kind, random));
    }
    return text.toString();
  }

  private static char character(String kind, Random random) {
    int percent = random.nextInt(100);
    char ascii = random.nextInt(6) == 0 ? ' ' : (char) random.nextInt('a', 'z' + 1);
    return switch (kind) {
      case "ascii" -> ascii;
      case "latin1" -> percent < 8 ? pick(ACCENTS, random) : ascii;
      case "typographic" -> percent < 2 ? pick(SPECIALS, random) : ascii;
      case "specials" -> pick(SPECIALS, random);
      case "utf16" -> ascii == ' ' ? ' ' : pick(CYRILLIC, random);
      default -> throw new IllegalArgumentException(kind);
    };
  }

  private static char pick(String alphabet, Random random) {
    return alphabet.charAt(random.nextInt(alphabet.length()));
  }

  /** The texts as a PDF holds them. */
  byte[][] textStrings() {
    byte[][] pool = new byte[texts.length][];
    Arrays.setAll(
        pool,
        n ->
            asUtf16.get(n)
                ? PdfTextString.encode(texts[n], PdfTextEncoding.UTF_16BE)
                : PdfTextString.encode(texts[n]));
    return pool;
  }

  byte[][] bytes(Charset charset) {
    return Arrays.stream(texts).map(text -> text.getBytes(charset)).toArray(byte[][]::new);
  }
}

package io.github.pdfdocencoding;

import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/** Random input that is mostly plain, so that it reaches the bulk paths and their exits. */
final class Texts {
  /** Around each length at which a fast path starts or a block ends. */
  static final List<Integer> LENGTHS =
      IntStream.of(1, 8, 16, 32, 64, 128, 256, 512, 576, 2048, 4096, 4160, 8192)
          .flatMap(length -> IntStream.of(length - 1, length, length + 1))
          .boxed()
          .toList();

  private static final int[] RARITY = {1, 3, 9, 50, 1000, Integer.MAX_VALUE};

  private Texts() {}

  /** Every position of short input; in long input, those near a multiple of 64 or the end. */
  static int[] positions(int length) {
    return IntStream.range(0, length)
        .filter(i -> i < 140 || length - i < 10 || (i + 1) % 512 < 3 || (length - i) % 64 == 0)
        .toArray();
  }

  static int length(Random random) {
    return random.nextBoolean()
        ? LENGTHS.get(random.nextInt(LENGTHS.size()))
        : random.nextInt(10_000);
  }

  /** Plain characters, with some of {@code others} among them at a random rate. */
  static String text(Random random, List<String> others) {
    int length = length(random);
    int rarity = RARITY[random.nextInt(RARITY.length)];
    StringBuilder text = new StringBuilder();
    while (text.length() < length) {
      if (random.nextInt(rarity) == 0) {
        text.append(others.get(random.nextInt(others.size())));
      } else {
        text.append("abc XYZ~\n\téÿ¡?".charAt(random.nextInt(14)));
      }
    }
    return text.toString();
  }

  /** The characters of the table, as strings. */
  static List<String> repertoire(String status) {
    return IntStream.range(0, 256)
        .filter(b -> Standard.status(b).matches(status))
        .mapToObj(b -> String.valueOf(Standard.charOf(b)))
        .toList();
  }

  /** PDFDocEncoding bytes, with undefined ones in half of the calls. */
  static byte[] bytes(Random random) {
    String text = text(random, repertoire(random.nextBoolean() ? "defined|control" : ".*"));
    byte[] bytes = new byte[text.length()];
    for (int i = 0; i < bytes.length; i++) {
      int b = Standard.byteOf(text.charAt(i));
      bytes[i] = b >= 0 ? (byte) b : Standard.bytes("7F9FAD")[random.nextInt(3)];
    }
    return bytes;
  }
}

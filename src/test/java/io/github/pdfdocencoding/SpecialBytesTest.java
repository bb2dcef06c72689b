package io.github.pdfdocencoding;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

/** A false alarm here costs only speed, so the public API cannot show one. */
class SpecialBytesTest {
  @Test
  void theMaskMatchesTheTableForEveryByteInEveryLaneBesideAnyOther() {
    long[] tops = IntStream.range(0, 256).mapToLong(b -> Standard.isPlain(b) ? 0 : 0x80).toArray();
    for (int b = 0; b < 256; b++) {
      for (int other = 0; other < 256; other++) {
        for (int shift = 0; shift < 64; shift += 8) {
          long others = 0x0101010101010101L & ~(1L << shift);
          long mark = SpecialBytes.mark(other * others | (long) b << shift);
          long expected = tops[other] * others | tops[b] << shift;
          if (mark != expected) {
            assertWithMessage("%s among %s at bit %s", b, other, shift)
                .that(mark)
                .isEqualTo(expected);
          }
        }
      }
    }
  }

  @Test
  void theScanSeesOneSpecialByteAnywhereAndNothingOutsideTheRange() {
    for (int length : Texts.LENGTHS) {
      byte[] bytes = new byte[length + 20];
      Arrays.fill(bytes, 9, 9 + length, (byte) 'a');
      assertWithMessage("%s", length).that(SpecialBytes.surelyPlain(bytes, 9, 9 + length)).isTrue();
      for (int at : Texts.positions(length)) {
        bytes[9 + at] = (byte) 0x80;
        assertWithMessage("%s of %s", at, length)
            .that(SpecialBytes.surelyPlain(bytes, 9, 9 + length))
            .isFalse();
        bytes[9 + at] = (byte) 0xE9;
      }
    }
  }

  /** Neighbours matter, as the short scan lets a byte borrow from the next. */
  @Test
  void theShortScanPassesCommonBytesAndNeverASpecialOneBesideAnyOther() {
    for (int length : new int[] {1, 2, 3, 4, 7, 8, 17}) {
      byte[] bytes = new byte[length];
      for (int pair = 0; pair < 256 * 256; pair++) {
        int b = pair & 0xFF;
        int other = length == 1 ? b : pair >> 8;
        for (int at = 0; at < length; at++) {
          Arrays.fill(bytes, (byte) other);
          bytes[at] = (byte) b;
          boolean passed = SpecialBytes.surelyPlain(bytes, 0, length);
          if (passed
              ? !Standard.isPlain(b) || !Standard.isPlain(other)
              : isCommon(b) && isCommon(other)) {
            assertWithMessage("%s among %s at %s of %s", b, other, at, length).fail();
          }
        }
      }
    }
  }

  private static boolean isCommon(int b) {
    return (b >= 0x20 && b <= 0x7E) || (b >= 0xC0 && b <= 0xFE);
  }

  @Test
  void aBlockIsTheSameAsAsciiOnlyIfEveryByteIs() {
    byte[] bytes = new byte[SpecialBytes.GROUP + 8];
    for (int pair = 0; pair < 256 * 256; pair++) {
      int b = pair & 0xFF;
      int other = pair >> 8;
      Arrays.fill(bytes, (byte) other);
      bytes[(b + other) % SpecialBytes.GROUP] = (byte) b;
      bytes[SpecialBytes.GROUP] = 0x7F;
      boolean expected = IntStream.of(b, other).allMatch(x -> x < 0x18 || (x >= 0x20 && x < 0x7F));
      if (SpecialBytes.sameAsAscii(bytes, SpecialBytes.GROUP) != expected) {
        assertWithMessage("%s among %s", b, other).fail();
      }
    }
  }

  @Test
  void textStartsDenseWithFiveSpecialBytesInEight() {
    byte[] bytes = Standard.bytes("80".repeat(5) + "41".repeat(4));
    assertThat(SpecialBytes.startsDense(bytes, 0)).isTrue();
    assertThat(SpecialBytes.startsDense(bytes, 1)).isFalse();
  }

  @Property(tries = 200, seed = "3")
  void locateFindsTheSpecialBytesUnlessMoreThanOneInEightIs(@ForAll long seed) {
    byte[] bytes = Texts.bytes(new Random(seed));
    int from = Math.min(3, bytes.length);
    SpecialBytes specials = seed % 2 == 0 ? SpecialBytes.forStream() : SpecialBytes.forString();
    int length = specials.blockLength(bytes.length - from);
    int[] expected =
        IntStream.range(0, length).filter(i -> !Standard.isPlain(bytes[from + i])).toArray();

    int count = specials.locate(bytes, from, length);
    if (expected.length > length / 8) {
      assertThat(count).isEqualTo(SpecialBytes.DENSE);
    } else {
      assertThat(IntStream.range(0, count).map(specials::hit).sorted().toArray())
          .isEqualTo(expected);
      assertThat(count).isEqualTo(expected.length);
    }
  }

  @Test
  void lineBreaksCountAsPlainBeyondAGroup() {
    byte[] bytes = Standard.bytes("0A".repeat(100));
    assertThat(SpecialBytes.surelyPlain(bytes, 20, 20 + SpecialBytes.GROUP)).isFalse();
    assertThat(SpecialBytes.surelyPlain(bytes, 20, 21 + SpecialBytes.GROUP)).isTrue();
  }

  @Test
  void oneInEightIsNotYetDenseEvenIfAWholeGroupFollows() {
    byte[] bytes =
        Standard.bytes("80".repeat(SpecialBytes.BLOCK / 8) + "41".repeat(SpecialBytes.BLOCK));
    assertThat(SpecialBytes.forStream().locate(bytes, 0, SpecialBytes.BLOCK))
        .isEqualTo(SpecialBytes.BLOCK / 8);
    Arrays.fill(bytes, (byte) 0x80);
    assertThat(SpecialBytes.forStream().locate(bytes, 0, SpecialBytes.BLOCK))
        .isEqualTo(SpecialBytes.DENSE);
  }

  @Test
  void aBlockIsWholeGroups() {
    assertThat(SpecialBytes.forStream().blockLength(63)).isEqualTo(0);
    assertThat(SpecialBytes.forStream().blockLength(200)).isEqualTo(192);
    assertThat(SpecialBytes.forStream().blockLength(100_000)).isEqualTo(SpecialBytes.BLOCK);
  }
}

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

package io.github.pdfdocencoding;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_16BE;

import java.util.Arrays;
import java.util.Random;
import org.junit.jupiter.api.Test;

/**
 * A broken fast path falls back to the table and gives the right text, so these ask it directly.
 */
class FastPathsTest {
  private static final String BLOCK = ("€" + "aé".repeat(30) + "ž\n•").repeat(8);

  @Test
  void ordinaryTextIsPatchedInBulk() {
    byte[] bytes = Standard.bytes(("A0" + "61E9".repeat(30) + "9E0A80").repeat(8));
    char[] chars = new char[bytes.length];
    assertThat(
            new ArrayDecoder(SpecialBytes.forStream())
                .patchBlock(bytes, 0, chars, 0, 512, ArrayDecoder.STOP))
        .isTrue();
    assertThat(new String(chars)).isEqualTo(BLOCK);
    assertThat(ArrayEncoder.forCharset().patchBlock(chars, 0, 512)).isTrue();
  }

  @Test
  void clampingZeroesEveryWideCharAndKeepsTheRest() {
    char[] chars = new char[Character.MAX_VALUE + 1];
    char[] expected = new char[chars.length];
    for (int c = 0; c < chars.length; c++) {
      chars[c] = (char) c;
      expected[c] = (char) (c <= 0xFF ? c : 0);
    }
    ArrayEncoder.clamp(chars, chars.length);
    assertThat(Arrays.mismatch(chars, expected)).isEqualTo(-1);
  }

  @Test
  void latin1TextIsRecognised() {
    assertThat(ArrayEncoder.firstAboveLatin1("aÿ")).isEqualTo(2);
    assertThat(ArrayEncoder.firstAboveLatin1("aÿĀb")).isEqualTo(2);
  }

  @Test
  void utf16IsGatheredOnlyIfEveryUnitIsLatin1() {
    Random random = new Random(1);
    for (int length = 0; length < Utf16.MIN_BULK; length++) {
      StringBuilder text = new StringBuilder();
      random.ints(length, 0, 0x100).forEach(text::appendCodePoint);
      byte[] bytes = ("Ж" + text + "Ж").getBytes(UTF_16BE);
      int end = bytes.length - 2;
      assertThat(Utf16.decodeLatin1(bytes, 2, end)).isEqualTo(text.toString());
      assertThat(Utf16.decodeLatin1(bytes, 2, end + 1)).isNull();
      for (int high = 2; high < end; high += 2) {
        bytes[high] = (byte) (1 << random.nextInt(8));
        assertWithMessage("%s of %s", high, end).that(Utf16.decodeLatin1(bytes, 2, end)).isNull();
        bytes[high] = 0;
      }
    }
    assertThat(Utf16.decodeLatin1(new byte[2 * Utf16.MIN_BULK], 0, 2 * Utf16.MIN_BULK)).isNull();
  }

  @Test
  void onlyTheCharsetPassesAControlCodeInABlockOfAscii() {
    String text = "a".repeat(5000) + "\u0001" + "a".repeat(5000);
    assertThat(ArrayEncoder.forCharset().patchBlock(text.toCharArray(), 4900, 512)).isTrue();
    assertThat(text.getBytes(PdfDocEncoding.INSTANCE)).isEqualTo(text.getBytes(US_ASCII));
    assertThat(ArrayEncoder.encodeString(text)).isNull();
  }

  @Test
  void onlySurrogatesSendUtf16ToValidation() {
    for (int c = 0; c <= Character.MAX_VALUE; c += 0x7F) {
      byte[] bytes = "a".repeat(9).getBytes(UTF_16BE);
      int at = c % 9 * 2;
      bytes[at] = (byte) (c >> 8);
      bytes[at + 1] = (byte) c;
      assertWithMessage("char %s", c)
          .that(Utf16.hasSurrogate(bytes, 0, 9, true))
          .isEqualTo(Character.isSurrogate((char) c));
    }
  }

  @Test
  void stagingIsReusedAndCopiesLittleAfterAnError() {
    Staging staging = Staging.forLength(null, 1000);
    assertThat(Staging.forLength(staging, 1000)).isSameInstanceAs(staging);
    assertThat(staging.step(5000, false)).isEqualTo(1000);
    assertThat(staging.step(5000, true)).isLessThan(100);
  }
}

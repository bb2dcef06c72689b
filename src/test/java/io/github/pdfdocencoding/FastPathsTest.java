package io.github.pdfdocencoding;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static java.nio.charset.StandardCharsets.UTF_16BE;

import java.util.Arrays;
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
    assertThat(new ArrayEncoder(SpecialBytes.forStream()).patchBlock(chars, 0, 512)).isTrue();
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

package io.github.pdfdocencoding;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static io.github.pdfdocencoding.Decodings.assertInvalidAt;
import static io.github.pdfdocencoding.Decodings.assertLenient;
import static io.github.pdfdocencoding.Decodings.assertValid;
import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

/** Holds the fast paths for text strings against plain loops and regular expressions. */
class TextStringPropertiesTest {
  private static final String LONE_SURROGATE = "[\\uD800-\\uDFFF]";
  private static final String UTF_16_ESCAPE = "\\e[\\u656E\\u4348]{1,2}\\e";
  private static final String UTF_8_ESCAPE = "\\e([a-zA-Z]{2}){1,2}\\e";

  @Property(tries = 150, seed = "4")
  void decodesPdfDocEncoding(@ForAll long seed) {
    byte[] bytes = Texts.bytes(new Random(seed));
    if (bytes.length > 0) {
      bytes[0] = 'a';
    }
    String expected = Standard.decode(bytes);
    assertLenient(bytes, expected);
    if (expected.contains("\uFFFD")) {
      assertInvalidAt(bytes, expected.indexOf('\uFFFD'));
    } else {
      assertValid(bytes, expected);
    }
  }

  @Test
  void decodesAStringOfMegabytes() {
    byte[] bytes = Standard.bytes("80" + ("41".repeat(97) + "A0E99F").repeat(12_345));
    assertLenient(bytes, Standard.decode(bytes));
  }

  @Property(tries = 150, seed = "5")
  void decodesUtf16(@ForAll long seed, @ForAll boolean bigEndian, @ForAll boolean odd) {
    List<String> others =
        List.of(
            "я",
            "Ø",
            "😀",
            "\uD83D",
            "\uDE00",
            "\u001B",
            "\u001B\u656E",
            "\u4348\u001B",
            "\u001B\u656E\u001B");
    String text = Texts.text(new Random(seed), others);
    String expected = text.replaceAll(LONE_SURROGATE, "\uFFFD").replaceAll(UTF_16_ESCAPE, "");
    assertLenient(utf16(text, bigEndian, odd), odd ? expected + "\uFFFD" : expected);
  }

  private static byte[] utf16(String text, boolean bigEndian, boolean odd) {
    ByteBuffer bytes = ByteBuffer.allocate(2 + 2 * text.length() + (odd ? 1 : 0));
    bytes.order(bigEndian ? ByteOrder.BIG_ENDIAN : ByteOrder.LITTLE_ENDIAN);
    bytes.asCharBuffer().put('\uFEFF').put(text);
    return bytes.array();
  }

  @Property(tries = 150, seed = "6")
  void decodesUtf8(@ForAll long seed) {
    Random random = new Random(seed);
    List<String> others =
        List.of("я", "€", "😀", "\u001B", "\u001Ben", "CH\u001B", "\u001Bfr\u001B");
    byte[] bytes = ("\uFEFF" + Texts.text(random, others)).getBytes(UTF_8);
    for (int damage = random.nextInt(3) * bytes.length / 20; damage > 0; damage--) {
      bytes[random.nextInt(3, bytes.length)] = (byte) random.nextInt(256);
    }
    assertLenient(bytes, new String(bytes, UTF_8).substring(1).replaceAll(UTF_8_ESCAPE, ""));
  }

  @Property(tries = 300, seed = "7")
  void encodesLosslessly(@ForAll long seed) {
    Random random = new Random(seed);
    List<String> others = new ArrayList<>(Texts.repertoire("defined"));
    if (random.nextBoolean()) {
      others.addAll(List.of("я", "😀", "\u00A0", "\0", "\u007F", "\uFFFD", "\uFEFF"));
    }
    String text = "a" + Texts.text(random, others);
    byte[] bytes = PdfTextString.encode(text);
    if (fits(text)) {
      assertThat(Standard.decode(bytes)).isEqualTo(text);
    } else {
      assertThat(bytes).isEqualTo(("\uFEFF" + text).getBytes(UTF_16BE));
    }
    assertThat(PdfTextString.decodeStrict(bytes)).isEqualTo(text);
  }

  private static boolean fits(String text) {
    return text.chars()
        .map(c -> Standard.byteOf((char) c))
        .allMatch(b -> b >= 0 && Standard.status(b).equals("defined"));
  }

  @Test
  void findsALoneSurrogateAnywhere() {
    for (int length : Texts.LENGTHS) {
      for (int at : Texts.positions(length)) {
        String text =
            "я".repeat(at) + (at % 2 == 0 ? "\uD800" : "\uDFFF") + "Ø".repeat(length - at - 1);
        assertWithMessage("%s of %s", at, length)
            .that(PdfTextString.decode(utf16(text, at % 3 != 0, false)).indexOf('\uFFFD'))
            .isEqualTo(at);
        assertWithMessage("%s of %s", at, length)
            .that(
                assertThrows(PdfStringException.class, () -> PdfTextString.encode(text)).position())
            .isEqualTo(at);
      }
    }
  }

  @Test
  void oneCharacterWithoutAByteAnywhereMakesUtf16() {
    for (int length : Texts.LENGTHS) {
      for (int at : Texts.positions(length)) {
        for (String odd : List.of("\u00A0", "\u0461")) {
          String text =
              (at % 2 == 0 ? "•" : "a") + "a".repeat(at) + odd + "é".repeat(length - at - 1);
          assertWithMessage("%s of %s", at, length)
              .that(PdfTextString.encode(text).length)
              .isEqualTo(2 + 2 * text.length());
        }
      }
    }
  }
}

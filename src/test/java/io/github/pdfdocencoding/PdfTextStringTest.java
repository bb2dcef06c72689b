package io.github.pdfdocencoding;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static io.github.pdfdocencoding.Decodings.assertInvalidAt;
import static io.github.pdfdocencoding.Decodings.assertLenient;
import static io.github.pdfdocencoding.Decodings.assertValid;
import static io.github.pdfdocencoding.PdfTextEncoding.PDF_DOC;
import static io.github.pdfdocencoding.PdfTextEncoding.UTF_16BE;
import static io.github.pdfdocencoding.PdfTextEncoding.UTF_16LE;
import static io.github.pdfdocencoding.PdfTextEncoding.UTF_8;
import static io.github.pdfdocencoding.Standard.bytes;
import static io.github.pdfdocencoding.Standard.text;
import static org.junit.jupiter.api.Assertions.assertThrows;

import io.github.pdfdocencoding.Standard.Vector;
import java.nio.ByteBuffer;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.FieldSource;

class PdfTextStringTest {
  static final List<Vector> DECODE = Standard.vectors("decode");
  static final List<Vector> STRICT = Standard.vectors("strict");
  static final List<Vector> ENCODE = Standard.vectors("encode");

  @ParameterizedTest
  @FieldSource("DECODE")
  void decodes(Vector vector) {
    assertLenient(bytes(vector.input()), text(vector.expected()));
  }

  @ParameterizedTest
  @FieldSource("STRICT")
  void decodesStrictly(Vector vector) {
    if (vector.expected().startsWith("error@")) {
      assertInvalidAt(bytes(vector.input()), Integer.parseInt(vector.expected().substring(6)));
    } else {
      assertValid(bytes(vector.input()), text(vector.expected()));
    }
  }

  @ParameterizedTest
  @FieldSource("ENCODE")
  void encodes(Vector vector) {
    String text = text(vector.input());
    if (vector.expected().startsWith("error@")) {
      assertThat(assertThrows(PdfStringException.class, () -> PdfTextString.encode(text)))
          .hasMessageThat()
          .endsWith(" at char index " + vector.expected().substring(6));
    } else {
      assertThat(PdfTextString.encode(text)).isEqualTo(bytes(vector.expected()));
    }
  }

  @ParameterizedTest
  @CsvSource({
    "41AD, 1, byte AD is undefined in PDFDocEncoding",
    "FEFF0041DE00, 4, lone surrogate U+DE00",
    "FFFE41003DD8, 4, lone surrogate U+D83D",
    "FEFFD83D00, 2, lone surrogate U+D83D",
    "FEFFFFFD00, 4, UTF-16 text ends in half a code unit",
    "EFBBBFEFBFBDC0AF, 6, malformed UTF-8",
    "EFBBBFEDA0BD, 3, malformed UTF-8",
  })
  void namesTheCause(String hex, int offset, String reason) {
    assertThat(assertInvalidAt(bytes(hex), offset)).isEqualTo(reason);
  }

  @Test
  void aWrittenReplacementCharacterIsNoErrorInUtf8() {
    assertValid(bytes("EFBBBF 41 EFBFBD"), "A\uFFFD");
  }

  @Test
  void encodesEveryCharInTheFewestBytesThatAllReadersAgreeOn() {
    for (int c = 0; c <= Character.MAX_VALUE; c++) {
      String text = String.valueOf((char) c);
      int b = Standard.byteOf((char) c);
      if (Character.isSurrogate((char) c)) {
        assertThrows(PdfStringException.class, () -> PdfTextString.encode(text));
      } else {
        byte[] expected =
            b >= 0 && Standard.status(b).equals("defined")
                ? new byte[] {(byte) b}
                : new byte[] {(byte) 0xFE, (byte) 0xFF, (byte) (c >> 8), (byte) c};
        assertWithMessage("char %s", c).that(PdfTextString.encode(text)).isEqualTo(expected);
        assertWithMessage("char %s", c).that(PdfTextString.decode(expected)).isEqualTo(text);
      }
    }
  }

  @ParameterizedTest
  @CsvSource({
    "-, PDF_DOC",
    "FE, PDF_DOC",
    "FEFE, PDF_DOC",
    "EFBB, PDF_DOC",
    "EFBB41, PDF_DOC",
    "FEFF, UTF_16BE",
    "FFFE4100, UTF_16LE",
    "EFBBBF, UTF_8"
  })
  void tellsTheEncoding(String hex, PdfTextEncoding expected) {
    ByteBuffer buffer = Buffers.SLICED.holding(bytes(hex));
    assertThat(PdfTextString.encodingOf(bytes(hex))).isEqualTo(expected);
    assertThat(PdfTextString.encodingOf(buffer)).isEqualTo(expected);
    assertThat(buffer.remaining()).isEqualTo(bytes(hex).length);
  }

  @Test
  void encodesInAChosenEncoding() {
    assertThat(PdfTextString.encode("a€", PDF_DOC)).isEqualTo(bytes("61A0"));
    assertThat(PdfTextString.encode("a€", UTF_16BE)).isEqualTo(bytes("FEFF006120AC"));
    assertThat(PdfTextString.encode("a€", UTF_8)).isEqualTo(bytes("EFBBBF61E282AC"));
    assertThrows(IllegalArgumentException.class, () -> PdfTextString.encode("a", UTF_16LE));
  }

  @Test
  void aChosenEncodingRefusesWhatItWouldAlter() {
    assertThat(refusal("a😀", PDF_DOC))
        .isEqualTo("U+1F600 is undefined in PDFDocEncoding at char index 1");
    assertThat(refusal("þÿ", PDF_DOC))
        .isEqualTo("text would read back as a byte order mark at char index 0");
    assertThat(refusal("\uDE00", UTF_8)).isEqualTo("lone surrogate U+DE00 at char index 0");
    assertThat(refusal("ab\u001Ben\u001B", UTF_8))
        .isEqualTo("text would read back as a language escape at char index 2");
  }

  private static String refusal(String text, PdfTextEncoding encoding) {
    return assertThrows(PdfStringException.class, () -> PdfTextString.encode(text, encoding))
        .getMessage();
  }

  @Test
  void aMarkMustLieWithinTheRange() {
    assertThat(PdfTextString.decode(bytes("41 FE FF"), 1, 1)).isEqualTo("þ");
  }

  @Test
  void aStrayEscDoesNotHideALaterEscape() {
    assertValid(bytes("EFBBBF 1B 31 1B656E1B 41"), "\u001B1A");
  }

  @Test
  void refusesARangeOutsideTheArray() {
    byte[] bytes = new byte[4];
    assertThrows(IndexOutOfBoundsException.class, () -> PdfTextString.decode(bytes, 5, 0));
    assertThrows(IndexOutOfBoundsException.class, () -> PdfTextString.decodeStrict(bytes, 2, -1));
  }
}

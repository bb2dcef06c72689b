package io.github.pdfdocencoding;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static io.github.pdfdocencoding.Standard.bytes;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.OutputStreamWriter;
import java.io.StringWriter;
import java.io.Writer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetEncoder;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PdfDocEncodingTest {
  private static final Charset CHARSET = PdfDocEncoding.INSTANCE;

  @Test
  void anchorsPinTheFirstRowTheLastRowAndTheGaps() {
    assertThat(nameOf("18")).isEqualTo("BREVE");
    assertThat(nameOf("1F")).isEqualTo("SMALL TILDE");
    assertThat(nameOf("80")).isEqualTo("BULLET");
    assertThat(nameOf("9E")).isEqualTo("LATIN SMALL LETTER Z WITH CARON");
    assertThat(nameOf("A0")).isEqualTo("EURO SIGN");
    assertThat(nameOf("7F")).isEqualTo("REPLACEMENT CHARACTER");
    assertThat(nameOf("9F")).isEqualTo("REPLACEMENT CHARACTER");
    assertThat(nameOf("AD")).isEqualTo("REPLACEMENT CHARACTER");
  }

  private static String nameOf(String hex) {
    return Character.getName(new String(bytes(hex), CHARSET).charAt(0));
  }

  @Test
  void decodesEveryByteAsAnnexD() {
    for (int b = 0; b < 256; b++) {
      assertWithMessage("byte %s", b)
          .that(new String(new byte[] {(byte) b}, CHARSET))
          .isEqualTo(String.valueOf(Standard.charOf(b)));
    }
  }

  @Test
  void encodesEveryCharAsAnnexD() {
    CharsetEncoder encoder = CHARSET.newEncoder();
    for (int c = 0; c <= Character.MAX_VALUE; c++) {
      int b = Standard.byteOf((char) c);
      String text = String.valueOf((char) c);
      assertWithMessage("char %s", c).that(encoder.canEncode((char) c)).isEqualTo(b >= 0);
      assertWithMessage("char %s", c).that(encoder.canEncode("a" + text)).isEqualTo(b >= 0);
      assertWithMessage("char %s", c)
          .that(text.getBytes(CHARSET))
          .isEqualTo(new byte[] {(byte) (b >= 0 ? b : '?')});
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"PDFDocEncoding", "pdfdocencoding", "x-PDFDocEncoding", "X-PDFDOCENCODING"})
  void everyLookupGivesTheOneInstance(String name) {
    assertThat(Charset.forName(name)).isSameInstanceAs(CHARSET);
    assertThat(new PdfDocEncodingProvider().charsetForName(name)).isSameInstanceAs(CHARSET);
  }

  @Test
  void isListedUnderItsNameAndAnswersToNoOther() {
    assertThat(Charset.availableCharsets().get("PDFDocEncoding")).isSameInstanceAs(CHARSET);
    assertThat(CHARSET.name()).isEqualTo("PDFDocEncoding");
    assertThat(CHARSET.aliases()).containsExactly("x-PDFDocEncoding");
    assertThat(Charset.isSupported("PDFDoc")).isFalse();
  }

  @Test
  void containsOnlyItself() {
    assertThat(CHARSET.contains(CHARSET)).isTrue();
    assertThat(CHARSET.contains(US_ASCII)).isFalse();
    assertThat(CHARSET.contains(ISO_8859_1)).isFalse();
  }

  @Test
  void refusesAnUndefinedByteAsReplacement() {
    CharsetEncoder encoder = CHARSET.newEncoder();
    assertThat(encoder.replaceWith(bytes("80")).replacement()).isEqualTo(bytes("80"));
    assertThrows(IllegalArgumentException.class, () -> encoder.replaceWith(bytes("9F")));
  }

  @Test
  @SuppressWarnings("JdkObsolete") // Lookup by name is what is tested.
  void streamsReadAndWrite() throws IOException {
    String text = "“Total” • €5\n".repeat(3000);
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    try (Writer writer = new OutputStreamWriter(out, "PDFDocEncoding")) {
      writer.write(text);
    }
    assertThat(out.toByteArray()).isEqualTo(bytes("8D546F74616C8E208020A0350A".repeat(3000)));

    StringWriter read = new StringWriter();
    new InputStreamReader(new ByteArrayInputStream(out.toByteArray()), CHARSET).transferTo(read);
    assertThat(read.toString()).isEqualTo(text);
  }
}

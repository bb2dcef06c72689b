package io.github.pdfdocencoding;

import static com.google.common.truth.Truth.assertThat;
import static io.github.pdfdocencoding.Standard.bytes;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.junit.jupiter.api.Assertions.assertThrows;

import io.github.pdfdocencoding.Standard.Vector;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.FieldSource;

class PdfStringSyntaxTest {
  static final List<Vector> PARSE = Standard.vectors("parse");

  private static byte[] raw(String latin1) {
    return latin1.getBytes(ISO_8859_1);
  }

  private static String parse(String token) {
    return new String(PdfStringSyntax.parse(raw(token)), ISO_8859_1);
  }

  @ParameterizedTest
  @FieldSource("PARSE")
  void parses(Vector vector) {
    byte[] token = bytes(vector.input());
    if (vector.expected().equals("error")) {
      assertThrows(PdfStringException.class, () -> PdfStringSyntax.parse(token));
    } else {
      assertThat(PdfStringSyntax.parse(token)).isEqualTo(bytes(vector.expected()));
    }
  }

  @Test
  void aRawCarriageReturnIsDataOnlyAfterAUtf16Mark() {
    assertThat(parse("(ÿþ\r\1\r\n)")).isEqualTo("ÿþ\r\1\r\n");
    assertThat(parse("(\\376\\377\1\r)")).isEqualTo("þÿ\1\r");
    assertThat(parse("(ï»¿\r\n)")).isEqualTo("ï»¿\n");
    assertThat(parse("(\r\r\n\n\r)")).isEqualTo("\n\n\n\n");
    assertThat(parse("(a\\\rb\\\n\nc)")).isEqualTo("ab\nc");
  }

  @Test
  void anOctalEscapeEndsAtTheFirstOtherByte() {
    assertThat(parse("(\\08\\7/\\1010)")).isEqualTo("\08\7/A0");
  }

  @Test
  void whiteSpaceMaySurroundATokenAndSplitAHexPair() {
    assertThat(parse("\0\t\n\f\r (a) \n")).isEqualTo("a");
    assertThat(parse(" <4\0\t\n\f\r 1 4 > ")).isEqualTo("A@");
    assertThat(parse("<00>")).isEqualTo("\0");
  }

  @ParameterizedTest
  @CsvSource({
    "'', expected ( or < to open a string at byte offset 0",
    "' /a', expected ( or < to open a string at byte offset 1",
    "' (a', unclosed literal string at byte offset 1",
    "'(a\\)', unclosed literal string at byte offset 0",
    "'(a\\', unclosed literal string at byte offset 0",
    "'(', unclosed literal string at byte offset 0",
    "' <41', unclosed hexadecimal string at byte offset 1",
    "'<41é>', byte E9 is not a hexadecimal digit at byte offset 3",
    "'<<>>', byte 3C is not a hexadecimal digit at byte offset 1",
    "'(a) )', input goes on after the string at byte offset 4",
  })
  void namesWhatIsWrongAndWhere(String token, String message) {
    assertThat(assertThrows(PdfStringException.class, () -> parse(token)))
        .hasMessageThat()
        .isEqualTo(message);
  }

  @ParameterizedTest
  @EnumSource
  void readsOneTokenAfterAnotherFromABuffer(Buffers kind) {
    String spaces = " ".repeat(300);
    String text = "x".repeat(700);
    ByteBuffer in =
        kind.holding(raw("(a)" + spaces + "<42" + spaces + ">(" + text + "\\))<4G>" + spaces));
    assertThat(PdfStringSyntax.parseNext(in)).isEqualTo(raw("a"));
    assertThat(PdfStringSyntax.parseNext(in)).isEqualTo(raw("B"));
    assertThat(PdfStringSyntax.parseNext(in)).isEqualTo(raw(text + ")"));
    int position = in.position();
    assertThat(in.remaining()).isEqualTo(304);
    assertThat(
            assertThrows(PdfStringException.class, () -> PdfStringSyntax.parseNext(in)).position())
        .isEqualTo(position + 2);
    assertThat(in.position()).isEqualTo(position);
  }

  @ParameterizedTest
  @EnumSource
  void neverReadsPastABuffersLimit(Buffers kind) {
    for (String token : List.of("(abcdefghijklmnop)", "(a\\nb)", "<4142>", " (")) {
      ByteBuffer in = kind.holding(raw(token));
      in.limit(in.limit() - 1);
      assertThrows(PdfStringException.class, () -> PdfStringSyntax.parseNext(in));
    }
  }

  @Test
  void aLiteralCutAnywhereIsUnclosed() {
    String token = "(\\123\\\r\n\r\n(abcdefghijklmnop)\\)\\1)";
    for (int length = 1; length < token.length(); length++) {
      String cut = token.substring(0, length);
      assertThat(assertThrows(PdfStringException.class, () -> parse(cut)).reason())
          .isEqualTo("unclosed literal string");
    }
  }

  @Test
  void writesTokens() {
    assertThat(PdfStringSyntax.literal(bytes("20 7E 28 29 5C 0A 0D 09 08 0C 00 31 1F 7F A0 FF")))
        .isEqualTo("( ~\\(\\)\\\\\\n\\r\\t\\b\\f\\0001\\037\\177\\240\\377)");
    assertThat(PdfStringSyntax.hex(bytes("00A0FF"))).isEqualTo("<00A0FF>");
    assertThat(PdfStringSyntax.literal(bytes("-"))).isEqualTo("()");
  }

  @Property(tries = 200, seed = "8")
  void eitherTokenIsPrintableAndParsesBack(@ForAll long seed) {
    byte[] bytes = Texts.bytes(new Random(seed));
    for (String token : List.of(PdfStringSyntax.literal(bytes), PdfStringSyntax.hex(bytes))) {
      assertThat(token).matches("[ -~]*");
      assertThat(PdfStringSyntax.parse(raw(token))).isEqualTo(bytes);
    }
  }

  @Property(tries = 200, seed = "9")
  void piecesOfALiteralMeanTheSameAtAnyPosition(@ForAll long seed) {
    String body =
        Texts.text(new Random(seed), List.of("(x)", "\\(", "\\\\.", "\\101", "\r\n", "\\\r\n"));
    String expected =
        body.replace("\\\\.", "#").replace("\\(", "(").replace("\\101", "A").replace("\\\r\n", "");
    assertThat(parse("(" + body + ")"))
        .isEqualTo(expected.replace("\r\n", "\n").replace("#", "\\."));
  }
}

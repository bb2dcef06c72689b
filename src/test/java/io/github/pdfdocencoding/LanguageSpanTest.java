package io.github.pdfdocencoding;

import static com.google.common.truth.Truth.assertThat;
import static io.github.pdfdocencoding.PdfTextEncoding.PDF_DOC;
import static io.github.pdfdocencoding.PdfTextEncoding.UTF_16BE;
import static io.github.pdfdocencoding.PdfTextEncoding.UTF_8;
import static io.github.pdfdocencoding.Standard.bytes;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LanguageSpanTest {
  private static final List<LanguageSpan> SPANS =
      List.of(span("A", ""), span("B", "de-CH"), span("", "fr"), span("C", "en"));

  private static LanguageSpan span(String text, String tag) {
    return new LanguageSpan(text, Locale.forLanguageTag(tag));
  }

  @Test
  void twoLettersMakeOneCodeUnitInUtf16() {
    byte[] bytes = bytes("FEFF 0041 001B64654348001B 0042 001B6672001B 001B656E001B 0043");
    assertThat(PdfTextString.decodeSpans(bytes)).isEqualTo(SPANS);
    assertThat(PdfTextString.encodeSpans(SPANS, UTF_16BE)).isEqualTo(bytes);
  }

  @Test
  void eachLetterIsAByteInUtf8() {
    byte[] bytes = bytes("EFBBBF 41 1B646543481B 42 1B66721B 1B656E1B 43");
    assertThat(PdfTextString.decodeSpans(bytes)).isEqualTo(SPANS);
    assertThat(PdfTextString.encodeSpans(SPANS, UTF_8)).isEqualTo(bytes);
  }

  @Test
  void lettersMayHaveEitherCase() {
    assertThat(PdfTextString.decodeSpans(bytes("EFBBBF 1B 415A 617A 1B 41")))
        .containsExactly(span("A", "az-AZ"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "e", "eng", "enGBR", "enGBUS", "e@", "[n", "`n", "e{", "en12"})
  void anythingElseBetweenEscsIsText(String between) {
    String text = "\u001B" + between + "\u001B";
    Decodings.assertValid(PdfTextString.encode(text, UTF_8), text);
  }

  @Test
  void textWithoutEscapesIsOneSpanAndNoTextIsNone() {
    assertThat(PdfTextString.decodeSpans(bytes("80"))).containsExactly(span("•", ""));
    assertThat(PdfTextString.decodeSpans(bytes("FEFF0041"))).containsExactly(span("A", ""));
    assertThat(PdfTextString.decodeSpans(bytes("-"))).isEmpty();
    assertThat(PdfTextString.decodeSpans(bytes("FEFF"))).isEmpty();
    assertThat(PdfTextString.encodeSpans(List.of(span("•", ""), span("A", "")), PDF_DOC))
        .isEqualTo(bytes("8041"));
    assertThat(PdfTextString.encodeSpans(List.of(span("A", ""), span("B", "")), UTF_8))
        .isEqualTo(bytes("EFBBBF4142"));
  }

  @Test
  void refusesWhatEscapesCannotSay() {
    assertThat(refusal(PDF_DOC, span("a", "en"))).contains("no language escapes");
    assertThat(refusal(UTF_8, span("a", "haw"))).endsWith("not haw");
    assertThat(refusal(UTF_8, span("a", "zh-Hant"))).endsWith("not zh-Hant");
    assertThat(refusal(UTF_8, span("a", "en"), span("b", ""))).contains("Locale.ROOT");
  }

  @Test
  void refusesTextThatWouldReadBackDifferently() {
    assertThat(refusal(UTF_8, span("ab", "en"), span("c\u001Bfr", "de"), span("d", "it")))
        .isEqualTo("text would read back as a language escape at char index 3");
    assertThat(refusal(UTF_8, span("ab", "en"), span("\u001Bfr\u001B", "de")))
        .isEqualTo("text would read back as a language escape at char index 2");
    assertThat(refusal(UTF_16BE, span("ab", "en"), span("\uD83D", "de")))
        .isEqualTo("lone surrogate U+D83D at char index 2");
    assertThat(refusal(UTF_16BE, span("a\uD83D", "en"), span("\uDE00", "de")))
        .isEqualTo("lone surrogate U+D83D at char index 1");
  }

  private static String refusal(PdfTextEncoding encoding, LanguageSpan... spans) {
    return assertThrows(
            IllegalArgumentException.class,
            () -> PdfTextString.encodeSpans(List.of(spans), encoding))
        .getMessage();
  }
}

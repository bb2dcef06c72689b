package io.github.pdfdocencoding;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Turns text into the bytes of a text string, and refuses what would not read back the same. */
final class TextStringEncoder {
  private TextStringEncoder() {}

  static byte[] encode(String text) {
    byte[] bytes = unmarked(text);
    return bytes != null ? bytes : encode(text, PdfTextEncoding.UTF_16BE);
  }

  static byte[] encode(String text, PdfTextEncoding encoding) {
    if (encoding == PdfTextEncoding.PDF_DOC) {
      byte[] bytes = unmarked(text);
      if (bytes == null) {
        throw whyNotUnmarked(text);
      }
      return bytes;
    }
    byte[] bytes = marked(text, encoding);
    LanguageEscapes.in(encoding).requireNone(text, 0);
    return bytes;
  }

  static byte[] encodeSpans(List<LanguageSpan> spans, PdfTextEncoding encoding) {
    if (encoding != PdfTextEncoding.PDF_DOC) {
      return marked(LanguageEscapes.in(encoding).join(spans), encoding);
    }
    StringBuilder text = new StringBuilder();
    for (LanguageSpan span : spans) {
      if (!span.locale().equals(Locale.ROOT)) {
        throw new IllegalArgumentException("PDFDocEncoding has no language escapes");
      }
      text.append(span.text());
    }
    return encode(text.toString(), encoding);
  }

  private static byte @Nullable [] unmarked(String text) {
    byte[] bytes = ArrayEncoder.encodeString(text);
    return bytes != null && PdfTextEncoding.of(bytes, 0, bytes.length) == PdfTextEncoding.PDF_DOC
        ? bytes
        : null;
  }

  private static PdfStringException whyNotUnmarked(String text) {
    for (int i = 0; i < text.length(); i++) {
      if (CodeTable.toByte(text.charAt(i)) == 0) {
        return PdfStringException.atChar(
            i, String.format("U+%04X is undefined in PDFDocEncoding", text.codePointAt(i)));
      }
    }
    return PdfStringException.atChar(0, "text would read back as a byte order mark");
  }

  private static byte[] marked(String text, PdfTextEncoding encoding) {
    if (encoding == PdfTextEncoding.UTF_16BE) {
      return Utf16.encode(text);
    }
    if (encoding == PdfTextEncoding.UTF_16LE) {
      throw new IllegalArgumentException("UTF-16LE is outside ISO 32000 and is never written");
    }
    Utf16.requireWellFormed(text, 0);
    return ("\uFEFF" + text).getBytes(UTF_8);
  }
}

package io.github.pdfdocencoding.forms.fdf;

import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.pdfdocencoding.PdfDocEncoding;
import io.github.pdfdocencoding.PdfStringException;
import io.github.pdfdocencoding.PdfTextEncoding;
import io.github.pdfdocencoding.PdfTextString;
import io.github.pdfdocencoding.forms.fdf.FdfObject.Bytes;
import io.github.pdfdocencoding.forms.fdf.FdfObject.Name;
import io.github.pdfdocencoding.forms.format.ByteStrings;
import io.github.pdfdocencoding.forms.format.Limits;
import io.github.pdfdocencoding.forms.format.Refusal;
import io.github.pdfdocencoding.internal.Quote;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.UnsupportedCharsetException;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * Decodes the strings and streams of one FDF file, strictly.
 *
 * <p>Unmarked text is PDFDocEncoding, but editors and scripts write UTF-8. If all the text that
 * stands unescaped beyond ASCII is valid UTF-8, the file is ambiguous. We escape such bytes, so our
 * files never are.
 */
final class FdfText {
  private static final int SHOWN_BYTES = 60;

  /** For text with no mark, or null for PDFDocEncoding that may be UTF-8. */
  private final @Nullable Charset unmarked;

  private final @Nullable Charset named;

  /** If not, no text needs a look at its raw bytes. */
  private final boolean rawBeyondAscii;

  /** Whether some raw text is not UTF-8, which settles it. */
  private boolean notUtf8;

  /** For the first raw text that is valid UTF-8. */
  private @Nullable Refusal ambiguous;

  /** For the first such text that is not valid PDFDocEncoding. */
  private @Nullable Refusal undefined;

  /** Takes the file's /Encoding, and the charset that the caller named. */
  FdfText(FdfFile file, @Nullable Name encoding, @Nullable Charset named) throws Refusal {
    Charset declared = encoding == null ? null : charset(encoding);
    this.unmarked = declared == null ? named : declared;
    this.named = named;
    this.rawBeyondAscii = file.hasRawTextBeyondAscii();
  }

  /** ISO 32000-2 table 246. The Asian ones are Acrobat's, which are the Windows code pages. */
  private static @Nullable Charset charset(Name encoding) throws Refusal {
    String name = encoding.key();
    try {
      return switch (name.toLowerCase(Locale.ROOT).replace("_", "").replace("-", "")) {
        case "pdfdocencoding" -> null;
        case "utf8" -> UTF_8;
        case "utf16" -> UTF_16BE;
        case "shiftjis" -> Charset.forName("windows-31j");
        case "bigfive" -> Charset.forName("x-windows-950");
        case "gbk" -> Charset.forName("GBK");
        case "uhc" -> Charset.forName("x-windows-949");
        default -> throw encoding.error("unknown /Encoding " + Quote.of(name));
      };
    } catch (UnsupportedCharsetException e) {
      throw encoding.error(
          "this Java runtime needs jdk.charsets for the /Encoding " + Quote.of(name));
    }
  }

  /** Takes the field to name in an error. The result holds only once {@link #finish} returns. */
  String decode(Bytes text, @Nullable String field) throws Refusal {
    return decode(bytes(text), text, field);
  }

  private String decode(byte[] bytes, Bytes text, @Nullable String field) throws Refusal {
    if (PdfTextString.encodingOf(bytes) != PdfTextEncoding.PDF_DOC) {
      return decodeStrict(bytes, text);
    }
    if (unmarked != null) {
      return decodeAs(unmarked, bytes, text);
    }
    if (rawBeyondAscii && !notUtf8 && !ByteStrings.isAscii(text.raw())) {
      if (ByteStrings.isValid(text.raw(), UTF_8)) {
        return decodeInDoubt(bytes, text, field);
      }
      notUtf8 = true;
    }
    return decodeStrict(bytes, text);
  }

  private String decodeInDoubt(byte[] bytes, Bytes text, @Nullable String field) {
    if (ambiguous == null) {
      ambiguous = ambiguity(bytes, text).in(field);
    }
    if (undefined == null) {
      try {
        return decodeStrict(bytes, text);
      } catch (Refusal e) {
        undefined = e.in(field);
      }
    }
    return PdfTextString.decode(bytes);
  }

  /** Shows both readings around the first byte in which they differ. */
  private static Refusal ambiguity(byte[] bytes, Bytes text) {
    int first = 0;
    while (bytes[first] >= 0) {
      first++;
    }
    int from = Math.max(0, first - SHOWN_BYTES / 2);
    int to = Math.min(bytes.length, from + SHOWN_BYTES);
    for (int rest = 0; rest < 3 && to < bytes.length && (bytes[to] & 0xC0) == 0x80; rest++) {
      to++;
    }
    return text.error(
        first,
        bytes.length,
        "ambiguous text: "
            + Quote.of(new String(bytes, from, to - from, UTF_8))
            + " in UTF-8, but "
            + Quote.of(new String(bytes, from, to - from, PdfDocEncoding.INSTANCE))
            + " in PDFDocEncoding, the default of FDF (name the charset when reading, or add"
            + " /Encoding /utf_8 to the /FDF dictionary)");
  }

  /** Call it after the last text: only then is it known whether the file is ambiguous. */
  void finish() throws Refusal {
    Refusal refusal = notUtf8 ? undefined : ambiguous;
    if (refusal != null) {
      throw refusal;
    }
  }

  String decodeRichText(Bytes text, @Nullable String field) throws Refusal {
    byte[] bytes = text.bytes();
    Limits.checkRichTextLength(bytes.length / 3);
    return ByteStrings.isXmlInUtf8(bytes) ? new String(bytes, UTF_8) : decode(bytes, text, field);
  }

  /** A file specification is a byte string (7.11.2), though some programs write a text string. */
  String decodeFile(Bytes text) throws Refusal {
    byte[] bytes = bytes(text);
    if (PdfTextString.encodingOf(bytes) != PdfTextEncoding.PDF_DOC) {
      return decodeStrict(bytes, text);
    }
    Charset likely = ByteStrings.charsetOf(bytes);
    return decodeAs(named == null || likely.equals(UTF_8) ? likely : named, bytes, text);
  }

  private static byte[] bytes(Bytes text) throws Refusal {
    byte[] bytes = text.bytes();
    Limits.check(bytes.length, Limits.VALUE_BYTES, "bytes in a value");
    return bytes;
  }

  private static String decodeStrict(byte[] bytes, Bytes text) throws Refusal {
    try {
      return PdfTextString.decodeStrict(bytes);
    } catch (PdfStringException e) {
      throw text.error(e.position(), bytes.length, e.reason());
    }
  }

  private static String decodeAs(Charset charset, byte[] bytes, Bytes text) throws Refusal {
    ByteBuffer in = ByteBuffer.wrap(bytes);
    try {
      return charset.newDecoder().decode(in).toString();
    } catch (CharacterCodingException e) {
      throw text.error(in.position(), bytes.length, "text is not valid " + charset.name());
    }
  }
}

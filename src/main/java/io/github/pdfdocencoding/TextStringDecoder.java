package io.github.pdfdocencoding;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.CharBuffer;

/** Turns the bytes of a text string into text. */
final class TextStringDecoder {
  private TextStringDecoder() {}

  /** Decodes a whole string, mark included. Offsets in errors count from its first byte. */
  static String decode(byte[] bytes, int from, int to, boolean strict) {
    PdfTextEncoding encoding = PdfTextEncoding.of(bytes, from, to);
    if (encoding == PdfTextEncoding.UTF_16BE) {
      // Four in ten real strings. They hold no error, and no escape, whose letters make a wide
      // char.
      String latin1 = Utf16.decodeLatin1(bytes, from + encoding.markLength, to);
      if (latin1 != null) {
        return latin1;
      }
    }
    String text = withEscapes(encoding, bytes, from, to, strict);
    return encoding == PdfTextEncoding.PDF_DOC ? text : LanguageEscapes.in(encoding).remove(text);
  }

  /** As {@link #decode}, but leaves language escapes in the text. */
  static String withEscapes(
      PdfTextEncoding encoding, byte[] bytes, int from, int to, boolean strict) {
    String text = body(encoding, bytes, from + encoding.markLength, to);
    // Every error leaves a U+FFFD, so good input pays only for this search.
    if (strict && text.indexOf(0xFFFD) >= 0) {
      validate(encoding, bytes, from, to, text);
    }
    return text;
  }

  /** Decodes bytes that follow the mark, with U+FFFD for each error. */
  static String body(PdfTextEncoding encoding, byte[] bytes, int from, int to) {
    if (encoding == PdfTextEncoding.PDF_DOC) {
      return ArrayDecoder.decodeToString(bytes, from, to);
    }
    return encoding.isUtf16()
        ? Utf16.decode(bytes, from, to, encoding == PdfTextEncoding.UTF_16BE)
        : new String(bytes, from, to - from, UTF_8);
  }

  /** Returns the end of the last character in the range that no further byte can change. */
  static int settledEnd(PdfTextEncoding encoding, byte[] bytes, int from, int to) {
    if (encoding.isUtf16()) {
      int end = to - (to - from) % 2;
      boolean bigEndian = encoding == PdfTextEncoding.UTF_16BE;
      boolean open = end > from && Character.isHighSurrogate(Utf16.unit(bytes, end - 2, bigEndian));
      return open ? end - 2 : end;
    }
    if (encoding == PdfTextEncoding.UTF_8) {
      for (int i = to - 1; i >= Math.max(from, to - 3); i--) {
        // The leading ones of a lead byte give the length of its sequence.
        int leadingOnes = Integer.numberOfLeadingZeros(~bytes[i] & 0xFF) - 24;
        if (leadingOnes != 1) {
          return leadingOnes > to - i ? i : to;
        }
      }
    }
    return to;
  }

  private static void validate(
      PdfTextEncoding encoding, byte[] bytes, int from, int to, String text) {
    int start = from + encoding.markLength;
    if (encoding.isUtf16()) {
      Utf16.validate(bytes, start, to, encoding == PdfTextEncoding.UTF_16BE, from);
    } else if (encoding == PdfTextEncoding.UTF_8) {
      ByteBuffer in = ByteBuffer.wrap(bytes, start, to - start);
      if (UTF_8.newDecoder().decode(in, CharBuffer.allocate(to - start), true).isError()) {
        throw PdfStringException.atByte(in.position() - from, "malformed UTF-8");
      }
    } else {
      int offset = text.indexOf(CodeTable.UNDEFINED);
      throw PdfStringException.atByte(
          offset, String.format("byte %02X is undefined in PDFDocEncoding", bytes[from + offset]));
    }
  }
}

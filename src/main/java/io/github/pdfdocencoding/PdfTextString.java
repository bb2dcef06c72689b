package io.github.pdfdocencoding;

import java.io.InputStream;
import java.io.Reader;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Locale;
import java.util.Objects;

/**
 * Reads and writes PDF text strings (ISO 32000-2 7.9.2.2): titles, bookmarks, field names and the
 * like. The bytes are those of the string itself; {@link PdfStringSyntax} handles the token around
 * them.
 *
 * <pre>{@code
 * byte[] bytes = PdfTextString.encode("Total • €5");  // PDFDocEncoding, 10 bytes
 * String text = PdfTextString.decode(bytes);
 * }</pre>
 *
 * <h2>Reading</h2>
 *
 * <p>FE FF starts UTF-16BE, EF BB BF starts UTF-8, and FF FE starts UTF-16LE. Anything else is
 * {@link PdfDocEncoding}. One mark is removed, nothing is guessed or normalised, and a trailing NUL
 * stays.
 *
 * <p>A Unicode string may hold language escapes: ESC, two ASCII letters, optionally two more for
 * the country, and ESC. In UTF-16, two letters make one code unit. Well-formed escapes are removed,
 * and any other ESC is text. {@link #decodeSpans} keeps what they say.
 *
 * <h2>Writing</h2>
 *
 * <p>Writing never loses anything: either {@code decode(encode(text))} equals {@code text}, or
 * {@code encode} throws. The other direction does not hold, as a text has several encodings.
 */
public final class PdfTextString {
  private PdfTextString() {}

  /**
   * Decodes a text string. An undefined byte, a lone surrogate, the odd last byte of UTF-16 and a
   * malformed UTF-8 sequence each become U+FFFD; their neighbours are kept.
   *
   * @param bytes the string, with its mark if it has one
   * @return the text
   */
  public static String decode(byte[] bytes) {
    return TextStringDecoder.decode(bytes, 0, bytes.length, false);
  }

  /**
   * As {@link #decode(byte[])}, for part of an array.
   *
   * @param bytes holds the string
   * @param offset the index of its first byte
   * @param length its length in bytes
   * @return the text
   * @throws IndexOutOfBoundsException if the range is outside the array
   */
  public static String decode(byte[] bytes, int offset, int length) {
    Objects.checkFromIndexSize(offset, length, bytes.length);
    return TextStringDecoder.decode(bytes, offset, offset + length, false);
  }

  /**
   * As {@link #decode(byte[])}, for the remaining bytes of a buffer.
   *
   * @param buffer holds the string; its position moves to its limit
   * @return the text
   */
  public static String decode(ByteBuffer buffer) {
    return consume(buffer, false);
  }

  /**
   * Decodes a text string, refusing what {@link #decode(byte[])} would replace. A U+FFFD that was
   * really written is no error.
   *
   * @param bytes the string, with its mark if it has one
   * @return the text
   * @throws PdfStringException with the cause and the byte offset, which counts the mark
   */
  public static String decodeStrict(byte[] bytes) {
    return TextStringDecoder.decode(bytes, 0, bytes.length, true);
  }

  /**
   * As {@link #decodeStrict(byte[])}, for part of an array.
   *
   * @param bytes holds the string
   * @param offset the index of its first byte
   * @param length its length in bytes
   * @return the text
   * @throws PdfStringException with the cause and the byte offset, counted from {@code offset}
   * @throws IndexOutOfBoundsException if the range is outside the array
   */
  public static String decodeStrict(byte[] bytes, int offset, int length) {
    Objects.checkFromIndexSize(offset, length, bytes.length);
    return TextStringDecoder.decode(bytes, offset, offset + length, true);
  }

  /**
   * As {@link #decodeStrict(byte[])}, for the remaining bytes of a buffer.
   *
   * @param buffer holds the string; its position moves to its limit unless this throws
   * @return the text
   * @throws PdfStringException with the cause and the byte offset, counted from the position
   */
  public static String decodeStrict(ByteBuffer buffer) {
    return consume(buffer, true);
  }

  private static String consume(ByteBuffer buffer, boolean strict) {
    int length = buffer.remaining();
    String text;
    if (buffer.hasArray()) {
      int from = buffer.arrayOffset() + buffer.position();
      text = TextStringDecoder.decode(buffer.array(), from, from + length, strict);
    } else {
      byte[] bytes = new byte[length];
      buffer.get(buffer.position(), bytes);
      text = TextStringDecoder.decode(bytes, 0, length, strict);
    }
    buffer.position(buffer.limit());
    return text;
  }

  /**
   * As {@link #decode(byte[])}, but split at the language escapes.
   *
   * @param bytes the string, with its mark if it has one
   * @return an unmodifiable list: any text before the first escape with {@link Locale#ROOT}, then
   *     one span for each escape
   */
  public static List<LanguageSpan> decodeSpans(byte[] bytes) {
    PdfTextEncoding encoding = encodingOf(bytes);
    String text = TextStringDecoder.withEscapes(encoding, bytes, 0, bytes.length, false);
    if (encoding != PdfTextEncoding.PDF_DOC) {
      return LanguageEscapes.in(encoding).split(text);
    }
    return text.isEmpty() ? List.of() : List.of(new LanguageSpan(text, Locale.ROOT));
  }

  /**
   * Returns a reader of the same text as {@link #decode(byte[])}, in constant memory. It reads
   * nothing until asked, may read ahead, and is not safe for concurrent use.
   *
   * @param in the string, with its mark if it has one; closing the reader closes it
   * @return the reader
   */
  public static Reader newReader(InputStream in) {
    return new TextStringReader(in);
  }

  /**
   * Tells a string's encoding from its mark, without checking the rest.
   *
   * @param bytes the string
   * @return the encoding that {@link #decode(byte[])} uses
   */
  public static PdfTextEncoding encodingOf(byte[] bytes) {
    return PdfTextEncoding.of(bytes, 0, bytes.length);
  }

  /**
   * As {@link #encodingOf(byte[])}, for the remaining bytes of a buffer.
   *
   * @param buffer holds the string; its position does not move
   * @return the encoding that {@link #decode(ByteBuffer)} uses
   */
  public static PdfTextEncoding encodingOf(ByteBuffer buffer) {
    byte[] start = new byte[Math.min(buffer.remaining(), PdfTextEncoding.UTF_8.markLength)];
    buffer.get(buffer.position(), start);
    return encodingOf(start);
  }

  /**
   * Encodes text as PDFDocEncoding where every reader reads that back the same, and as UTF-16BE
   * otherwise. So UTF-16BE also carries the control codes other than tab, LF and CR, and text that
   * starts with "þÿ", "ÿþ" or "ï»¿", which would look like a mark.
   *
   * @param text the text
   * @return the string, with its mark if it needs one
   * @throws PdfStringException with the char index of a lone surrogate, or of text that would read
   *     back as a language escape
   */
  public static byte[] encode(String text) {
    return TextStringEncoder.encode(text);
  }

  /**
   * Encodes text in a chosen encoding, such as UTF-8 for PDF 2.0.
   *
   * @param text the text
   * @param encoding any but {@link PdfTextEncoding#UTF_16LE}
   * @return the string, with the encoding's mark
   * @throws PdfStringException with a char index, where {@link #encode(String)} would throw, or
   *     where PDFDocEncoding was chosen and that method would not use it
   * @throws IllegalArgumentException for UTF-16LE
   */
  public static byte[] encode(String text, PdfTextEncoding encoding) {
    return TextStringEncoder.encode(text, encoding);
  }

  /**
   * Encodes spans, with a language escape before each whose locale is not {@link Locale#ROOT}.
   *
   * @param spans the spans; those with {@link Locale#ROOT} must come first
   * @param encoding UTF-16BE or UTF-8, as only Unicode strings have escapes
   * @return the string, with the encoding's mark
   * @throws PdfStringException as {@link #encode(String, PdfTextEncoding)} does; the index counts
   *     the spans' texts end to end
   * @throws IllegalArgumentException if a locale is more than a two-letter language and an optional
   *     two-letter country, or if the encoding or the order of the spans cannot express it
   */
  public static byte[] encodeSpans(List<LanguageSpan> spans, PdfTextEncoding encoding) {
    return TextStringEncoder.encodeSpans(spans, encoding);
  }
}

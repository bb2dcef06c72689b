package io.github.pdfdocencoding;

import java.nio.ByteBuffer;
import java.util.HexFormat;

/**
 * Converts between the bytes of a string and the {@code (literal)} or {@code <hex>} token that
 * stands for them in a file (ISO 32000-2 7.3.4). For any bytes, parsing either token gives them
 * back. {@link PdfTextString} converts those bytes to text.
 *
 * <pre>{@code
 * String token = PdfStringSyntax.literal(PdfTextString.encode("5 €"));  // (5 \240)
 * }</pre>
 */
public final class PdfStringSyntax {
  private static final HexFormat HEX = HexFormat.of().withUpperCase();

  private PdfStringSyntax() {}

  /**
   * Parses one token.
   *
   * <p>A literal may hold named escapes, one to three octal digits (overflow is ignored), line
   * continuations and balanced parentheses. An unknown escape loses its backslash. A raw CR or CR
   * LF reads as LF, unless the string starts with a UTF-16 mark: there, real generators write a raw
   * 0D as half of a character.
   *
   * <p>A hexadecimal string may hold white space, and an odd last digit is followed by 0.
   *
   * @param token the token with its delimiters, and nothing but white space around it
   * @return the bytes of the string
   * @throws PdfStringException with the offset of a malformed byte, or of the opening delimiter if
   *     the token is not closed
   */
  public static byte[] parse(byte[] token) {
    return new StringScanner(token, 0, token.length, 0).onlyToken();
  }

  /**
   * As {@link #parse(byte[])}, for the next token of a larger input.
   *
   * @param input positioned at the token or at white space before it; the position moves to just
   *     after the token unless this throws
   * @return the bytes of the string
   * @throws PdfStringException as {@link #parse(byte[])} does; the offset is an index of the buffer
   */
  public static byte[] parseNext(ByteBuffer input) {
    return StringScanner.next(input);
  }

  /**
   * Writes a literal token on one line. Parentheses, backslashes and all bytes outside printable
   * ASCII are escaped, so that no reader or change of line ends can alter it.
   *
   * @param bytes the bytes of the string
   * @return the token with its parentheses, in 7-bit ASCII
   */
  public static String literal(byte[] bytes) {
    StringBuilder token = new StringBuilder(bytes.length + 2).append('(');
    for (byte b : bytes) {
      switch (b) {
        case '(', ')', '\\' -> token.append('\\').append((char) b);
        case '\n' -> token.append("\\n");
        case '\r' -> token.append("\\r");
        case '\t' -> token.append("\\t");
        case '\b' -> token.append("\\b");
        case '\f' -> token.append("\\f");
        default -> {
          if (b >= ' ' && b <= '~') {
            token.append((char) b);
          } else {
            // Always three digits, or a digit that follows would join the escape.
            token.append('\\').append(octal(b >> 6 & 3)).append(octal(b >> 3)).append(octal(b));
          }
        }
      }
    }
    return token.append(')').toString();
  }

  private static char octal(int bits) {
    return (char) ('0' + (bits & 7));
  }

  /**
   * Writes a hexadecimal token.
   *
   * @param bytes the bytes of the string
   * @return the token with its angle brackets, in upper case
   */
  public static String hex(byte[] bytes) {
    return "<" + HEX.formatHex(bytes) + ">";
  }
}

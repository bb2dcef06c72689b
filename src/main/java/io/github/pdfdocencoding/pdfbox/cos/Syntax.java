package io.github.pdfdocencoding.pdfbox.cos;

import io.github.pdfdocencoding.PdfStringSyntax;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.Arrays;
import org.apache.pdfbox.cos.COSFloat;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSNumber;

/** A growing buffer of PDF tokens, for content streams and objects. It parts them where needed. */
public final class Syntax extends OutputStream {
  private static final String HEX_DIGITS = "0123456789ABCDEF";

  /** The bytes that are neither white space, controls nor delimiters. */
  private static final boolean[] REGULAR = new boolean[256];

  static {
    for (int b = '!'; b < REGULAR.length; b++) {
      REGULAR[b] = b != 0x7F && !isDelimiter(b);
    }
  }

  private byte[] bytes;
  private int size;

  /** Makes a buffer with room for about this many bytes. */
  public Syntax(int capacity) {
    bytes = new byte[capacity];
  }

  /** Writes an operator or keyword, and ends the line. */
  public Syntax op(String operator) {
    return part().ascii(operator).ascii('\n');
  }

  /** Writes an integer. */
  public Syntax integer(long value) {
    part();
    return value < 0 ? ascii(Long.toString(value)) : digits(value, 1);
  }

  /** Writes a coordinate or the like, to three decimals. */
  public Syntax number(double value) {
    return decimal(value, 1000, 3);
  }

  /** Writes a number object as its file spelt it. */
  public Syntax number(COSNumber number) {
    if (!(number instanceof COSFloat real)) {
      return integer(number.longValue());
    }
    try {
      real.writePDF(part());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return this;
  }

  /** Writes a factor, to six decimals. */
  public Syntax precise(double value) {
    return decimal(value, 1_000_000, 6);
  }

  private Syntax decimal(double value, int unit, int decimals) {
    long units = Math.round(Math.abs(value) * unit);
    part();
    if (value < 0 && units != 0) {
      ascii('-');
    }
    digits(units / unit, 1);
    if (units % unit != 0) {
      ascii('.').digits(units % unit, decimals);
      while (bytes[size - 1] == '0') {
        size--;
      }
    }
    return this;
  }

  /** Writes several {@link #number}s. */
  public Syntax numbers(float... values) {
    for (float value : values) {
      number(value);
    }
    return this;
  }

  /** Writes a name. */
  public Syntax name(COSName name) {
    byte[] spelling = name.getBytes();
    reserve(3 * spelling.length + 2);
    byte[] out = bytes;
    int at = size;
    out[at++] = '/';
    for (byte b : spelling) {
      if (b != '#' && b > 0 && REGULAR[b]) {
        out[at++] = b;
      } else {
        out[at++] = '#';
        out[at++] = (byte) HEX_DIGITS.charAt(b >> 4 & 15);
        out[at++] = (byte) HEX_DIGITS.charAt(b & 15);
      }
    }
    size = at;
    return spelling.length == 0 ? ascii(' ') : this;
  }

  /** Writes a string in the shorter of its two forms. */
  public Syntax string(byte[] value) {
    String literal = PdfStringSyntax.literal(value);
    return ascii(literal.length() > 2 * value.length + 2 ? PdfStringSyntax.hex(value) : literal);
  }

  /** Writes bytes as they are. */
  public Syntax raw(byte[] data) {
    write(data, 0, data.length);
    return this;
  }

  /** Writes ASCII as it is. */
  public Syntax ascii(String text) {
    reserve(text.length());
    for (int i = 0; i < text.length(); i++) {
      bytes[size++] = (byte) text.charAt(i);
    }
    return this;
  }

  /** Writes one character as it is. */
  public Syntax ascii(char c) {
    write(c);
    return this;
  }

  /** Writes a number that is not negative, with zeros in front up to a width. */
  public Syntax digits(long value, int width) {
    int count = 1;
    for (long rest = value; rest >= 10; rest /= 10) {
      count++;
    }
    count = Math.max(count, width);
    reserve(count);
    long rest = value;
    for (int i = count - 1; i >= 0; i--, rest /= 10) {
      bytes[size + i] = (byte) ('0' + rest % 10);
    }
    size += count;
    return this;
  }

  /** Adds a space if the next token would otherwise join the last. */
  public Syntax part() {
    return size > 0 && REGULAR[bytes[size - 1] & 0xFF] ? ascii(' ') : this;
  }

  /** Whether a byte is one of the delimiters of ISO 32000-2 7.2.3. */
  public static boolean isDelimiter(int b) {
    return "()<>[]{}/%".indexOf(b) >= 0;
  }

  @Override
  public void write(int b) {
    reserve(1);
    bytes[size++] = (byte) b;
  }

  @Override
  public void write(byte[] data, int offset, int length) {
    reserve(length);
    System.arraycopy(data, offset, bytes, size, length);
    size += length;
  }

  private void reserve(int more) {
    if (bytes.length - size < more) {
      bytes = Arrays.copyOf(bytes, Math.max(Math.addExact(size, more), 2 * bytes.length));
    }
  }

  /** Returns how many bytes it holds. */
  public int size() {
    return size;
  }

  /** Hands them to a stream, and starts anew. */
  public void drainTo(OutputStream out) throws IOException {
    out.write(bytes, 0, size);
    size = 0;
  }

  /** Returns a copy of them. */
  public byte[] toBytes() {
    return Arrays.copyOf(bytes, size);
  }
}

package io.github.pdfdocencoding.forms.format;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.pdfdocencoding.PdfDocEncoding;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;

/** Bytes for which ISO 32000 states no encoding: names and file specifications. */
public final class ByteStrings {
  private ByteStrings() {}

  /** 7.3.5 recommends UTF-8 for names, and older software writes single bytes. It loses nothing. */
  public static Charset charsetOf(byte[] bytes) {
    ByteBuffer all = ByteBuffer.wrap(bytes);
    if (isAscii(all) || isValid(all, UTF_8)) {
      return UTF_8;
    }
    return isValid(all, PdfDocEncoding.INSTANCE) ? PdfDocEncoding.INSTANCE : ISO_8859_1;
  }

  public static boolean isAscii(ByteBuffer bytes) {
    int all = 0;
    for (int i = bytes.position(), end = bytes.limit(); i < end; i++) {
      all |= bytes.get(i);
    }
    return all >= 0;
  }

  /** Whether the bytes are valid UTF-8 and more than ASCII. */
  public static boolean isMultiByteUtf8(ByteBuffer bytes) {
    return !isAscii(bytes) && isValid(bytes, UTF_8);
  }

  /** Rich text is XML, so it is UTF-8 if it says so, whatever other strings are. */
  public static boolean isXmlInUtf8(byte[] bytes) {
    return startsWith(bytes, 0, "<?xml") && isMultiByteUtf8(ByteBuffer.wrap(bytes));
  }

  public static boolean isValid(ByteBuffer bytes, Charset charset) {
    ByteBuffer in = bytes.duplicate();
    CharBuffer out = CharBuffer.allocate(Math.min(in.remaining() + 2, 256));
    CharsetDecoder decoder = charset.newDecoder();
    while (in.hasRemaining()) {
      if (decoder.decode(in, out.clear(), true).isError()) {
        return false;
      }
    }
    return true;
  }

  public static boolean startsWith(byte[] bytes, int at, String latin1) {
    if (latin1.length() > bytes.length - at) {
      return false;
    }
    for (int i = 0; i < latin1.length(); i++) {
      if (bytes[at + i] != (byte) latin1.charAt(i)) {
        return false;
      }
    }
    return true;
  }

  public static int indexOf(byte[] bytes, int from, String latin1) {
    for (int i = from; i < bytes.length; i++) {
      if (startsWith(bytes, i, latin1)) {
        return i;
      }
    }
    return -1;
  }
}

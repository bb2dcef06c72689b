package io.github.pdfdocencoding.forms;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.pdfdocencoding.PdfDocEncoding;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CharsetDecoder;
import java.util.Arrays;

/** Bytes for which ISO 32000 states no encoding: names and file specifications. */
final class ByteStrings {
  private ByteStrings() {}

  /** 7.3.5 recommends UTF-8 for names, and older software writes single bytes. */
  static String decode(byte[] bytes) {
    String text = new String(bytes, UTF_8);
    if (text.indexOf(0xFFFD) < 0 || Arrays.equals(text.getBytes(UTF_8), bytes)) {
      return text;
    }
    text = new String(bytes, PdfDocEncoding.INSTANCE);
    return text.indexOf(0xFFFD) < 0 ? text : new String(bytes, ISO_8859_1);
  }

  /** Whether the range is valid UTF-8 and more than ASCII. */
  static boolean isMultiByteUtf8(byte[] bytes, int from, int to) {
    ByteBuffer in = ByteBuffer.wrap(bytes, from, to - from);
    CharBuffer out = CharBuffer.allocate(256);
    CharsetDecoder decoder = UTF_8.newDecoder();
    int chars = 0;
    while (in.hasRemaining()) {
      if (decoder.decode(in, out.clear(), true).isError()) {
        return false;
      }
      chars += out.position();
    }
    return chars < to - from;
  }

  static boolean startsWith(byte[] bytes, int at, String latin1) {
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

  static int indexOf(byte[] bytes, int from, String latin1) {
    for (int i = from; i < bytes.length; i++) {
      if (startsWith(bytes, i, latin1)) {
        return i;
      }
    }
    return -1;
  }
}

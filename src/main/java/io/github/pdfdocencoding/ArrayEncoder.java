package io.github.pdfdocencoding;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CharsetEncoder;
import org.jspecify.annotations.Nullable;

/**
 * Encodes PDFDocEncoding between arrays, for the charset and for text strings alike.
 *
 * <p>Methods stop at a character that Annex D does not define, which includes the control codes
 * unless {@link #forCharset} lets one pass. They return how many characters they encoded, and write
 * nothing beyond those.
 */
final class ArrayEncoder {
  private final SpecialBytes specials;
  private final boolean passControls;
  private final CharsetEncoder latin1 = ISO_8859_1.newEncoder();
  private final byte[] narrowed;
  private char @Nullable [] clamped;

  private ArrayEncoder(SpecialBytes specials, boolean passControls) {
    this.specials = specials;
    this.passControls = passControls;
    this.narrowed = new byte[specials.block];
  }

  /** For the charset. It passes control codes through, so this one need not stop at each. */
  static ArrayEncoder forCharset() {
    return new ArrayEncoder(SpecialBytes.forStream(), true);
  }

  /** Encodes a string, or returns null if Annex D does not define all of its characters. */
  static byte @Nullable [] encodeString(String text) {
    int length = text.length();
    if (length < Long.BYTES) {
      // Many real strings are too short to repay a copy and a scan.
      return encodeShort(text);
    }
    int wide = firstAboveLatin1(text);
    if (wide == length) {
      // A Latin-1 character has its own byte or none, so there is never anything to patch.
      byte[] bytes = text.getBytes(ISO_8859_1);
      if (SpecialBytes.surelyPlain(bytes, 0, length)) {
        return bytes;
      }
    } else if (CodeTable.toByte(text.charAt(wide)) == 0) {
      return null;
    }
    return length < SpecialBytes.MIN_BULK ? encodeShort(text) : encodeLong(text);
  }

  /** For a string stored as Latin-1, C2 proves the test false and drops the loop. */
  static int firstAboveLatin1(String text) {
    for (int i = 0; i < text.length(); i++) {
      if (text.charAt(i) > 0xFF) {
        return i;
      }
    }
    return text.length();
  }

  private static byte @Nullable [] encodeShort(String text) {
    byte[] bytes = new byte[text.length()];
    for (int i = 0; i < bytes.length; i++) {
      byte b = CodeTable.toByte(text.charAt(i));
      if (b == 0) {
        return null;
      }
      bytes[i] = b;
    }
    return bytes;
  }

  private static byte @Nullable [] encodeLong(String text) {
    byte[] bytes = new byte[text.length()];
    ArrayEncoder encoder = new ArrayEncoder(SpecialBytes.forString(), false);
    char[] chars = new char[Math.min(bytes.length, encoder.specials.block)];
    int done = 0;
    while (done < bytes.length) {
      int block = Math.min(chars.length, bytes.length - done);
      text.getChars(done, done + block, chars, 0);
      if (encoder.inBulk(chars, 0, bytes, done, block) < block) {
        return null;
      }
      done += block;
    }
    return bytes;
  }

  static int byTable(char[] in, int inAt, byte[] out, int outAt, int length) {
    for (int i = 0; i < length; i++) {
      byte b = CodeTable.toByte(in[inAt + i]);
      if (b == 0) {
        return i;
      }
      out[outAt + i] = b;
    }
    return length;
  }

  int inBulk(char[] in, int inAt, byte[] out, int outAt, int length) {
    int done = 0;
    while (done < length) {
      int block = specials.blockLength(length - done);
      if (block != 0 && patchBlock(in, inAt + done, block)) {
        System.arraycopy(narrowed, 0, out, outAt + done, block);
      } else {
        block = Math.min(length - done, specials.block);
        int encoded = byTable(in, inAt + done, out, outAt + done, block);
        if (encoded < block) {
          return done + encoded;
        }
      }
      done += block;
    }
    return length;
  }

  /** Encodes a block into {@code narrowed}, unless it is dense or has a character with no byte. */
  boolean patchBlock(char[] in, int inAt, int length) {
    if (narrow(in, inAt, length) && passControls && SpecialBytes.sameAsAscii(narrowed, length)) {
      return true;
    }
    int hits = specials.locate(narrowed, 0, length);
    for (int n = 0; n < hits; n++) {
      int i = specials.hit(n);
      byte b = CodeTable.toByte(in[inAt + i]);
      if (b == 0) {
        return false;
      }
      narrowed[i] = b;
    }
    return hits != SpecialBytes.DENSE;
  }

  /**
   * Writes a block as Latin-1, with the special byte 00 for each character above U+00FF.
   *
   * @return whether there was no such character
   */
  private boolean narrow(char[] in, int inAt, int length) {
    ByteBuffer bytes = ByteBuffer.wrap(narrowed);
    latin1.encode(CharBuffer.wrap(in, inAt, length), bytes, false);
    int rest = length - bytes.position();
    if (rest == 0) {
      return true;
    }
    // The JDK stops at each wide character, and a restart costs more than clamping dozens of them.
    if (clamped == null) {
      clamped = new char[specials.block];
    }
    System.arraycopy(in, inAt + bytes.position(), clamped, 0, rest);
    clamp(clamped, rest);
    latin1.encode(CharBuffer.wrap(clamped, 0, rest), bytes, false);
    return false;
  }

  /** Zeroes characters above U+00FF. C2 17 vectorises a right shift only of a loaded value. */
  static void clamp(char[] chars, int length) {
    // Negating a high byte other than 00 borrows through the upper half, which becomes FF.
    for (int i = 0; i < length; i++) {
      int c = chars[i];
      chars[i] = (char) ((c & 0x00FF) | (-(c >>> 8) & 0xFF00));
    }
    // The upper half then masks out the lower.
    for (int i = 0; i < length; i++) {
      int c = chars[i];
      chars[i] = (char) (c & ((c >>> 8) ^ 0x00FF));
    }
  }
}

package io.github.pdfdocencoding;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CharsetDecoder;
import java.util.StringJoiner;

/**
 * Decodes PDFDocEncoding between arrays, for the charset and for text strings alike.
 *
 * <p>Methods take the {@code replacement} for an undefined byte, or {@link #STOP}. They return how
 * many bytes they decoded, and write nothing beyond those.
 */
final class ArrayDecoder {
  /** In place of a replacement: stop at an undefined byte. */
  static final int STOP = -1;

  /** From here on, G1 would give a scratch array of the whole length regions of its own. */
  private static final int HUGE = 256 * 1024;

  private static final int PIECE = 2 * SpecialBytes.BLOCK;

  private final SpecialBytes specials;
  private final CharsetDecoder latin1 = ISO_8859_1.newDecoder();

  ArrayDecoder(SpecialBytes specials) {
    this.specials = specials;
  }

  /** Decodes a range to a string, with U+FFFD for each undefined byte. */
  @SuppressWarnings("deprecation") // That constructor is exactly Latin-1, and inlines.
  static String decodeToString(byte[] bytes, int from, int to) {
    int length = to - from;
    if (SpecialBytes.surelyPlain(bytes, from, to)) {
      return new String(bytes, 0, from, length);
    }
    // Text that starts dense tends to stay so, and scanning its blocks would be wasted.
    boolean bulk = length >= SpecialBytes.MIN_BULK && !SpecialBytes.startsDense(bytes, from);
    if (bulk && length >= HUGE) {
      return new ArrayDecoder(SpecialBytes.forStream()).inPieces(bytes, from, length);
    }
    char[] chars = new char[length];
    if (bulk) {
      new ArrayDecoder(SpecialBytes.forString())
          .inBulk(bytes, from, chars, 0, length, CodeTable.UNDEFINED);
    } else {
      byTable(bytes, from, chars, 0, length, CodeTable.UNDEFINED);
    }
    return new String(chars);
  }

  private String inPieces(byte[] bytes, int from, int length) {
    StringJoiner pieces = new StringJoiner("");
    char[] chars = new char[PIECE];
    for (int done = 0; done < length; ) {
      int piece = Math.min(PIECE, length - done);
      done += inBulk(bytes, from + done, chars, 0, piece, CodeTable.UNDEFINED);
      pieces.add(new String(chars, 0, piece));
    }
    return pieces.toString();
  }

  static int byTable(byte[] in, int inAt, char[] out, int outAt, int length, int replacement) {
    // Unrolling by hand, or packing several lookups into one store, is no faster than these loops.
    if (replacement == CodeTable.UNDEFINED && inAt == outAt) {
      // A whole array, as most strings are: one index for both sides saves a twentieth.
      for (int i = inAt; i < inAt + length; i++) {
        out[i] = CodeTable.toChar(in[i]);
      }
      return length;
    }
    if (replacement == CodeTable.UNDEFINED) {
      for (int i = 0; i < length; i++) {
        out[outAt + i] = CodeTable.toChar(in[inAt + i]);
      }
      return length;
    }
    for (int i = 0; i < length; i++) {
      char c = CodeTable.toChar(in[inAt + i]);
      if (c == CodeTable.UNDEFINED) {
        if (replacement == STOP) {
          return i;
        }
        c = (char) replacement;
      }
      out[outAt + i] = c;
    }
    return length;
  }

  int inBulk(byte[] in, int inAt, char[] out, int outAt, int length, int replacement) {
    int done = 0;
    while (done < length) {
      int block = specials.blockLength(length - done);
      if (block == 0 || !patchBlock(in, inAt + done, out, outAt + done, block, replacement)) {
        block = Math.min(length - done, specials.block);
        int decoded = byTable(in, inAt + done, out, outAt + done, block, replacement);
        if (decoded < block) {
          return done + decoded;
        }
      }
      done += block;
    }
    return length;
  }

  /** Decodes a block as Latin-1 and patches it, unless it is dense or needs the error handling. */
  boolean patchBlock(byte[] in, int inAt, char[] out, int outAt, int length, int replacement) {
    int hits = specials.locate(in, inAt, length);
    if (hits == SpecialBytes.DENSE) {
      return false;
    }
    for (int n = 0; n < hits && replacement != CodeTable.UNDEFINED; n++) {
      if (CodeTable.toChar(in[inAt + specials.hit(n)]) == CodeTable.UNDEFINED) {
        return false;
      }
    }
    latin1.decode(ByteBuffer.wrap(in, inAt, length), CharBuffer.wrap(out, outAt, length), false);
    for (int n = 0; n < hits; n++) {
      int i = specials.hit(n);
      out[outAt + i] = CodeTable.toChar(in[inAt + i]);
    }
    return true;
  }
}

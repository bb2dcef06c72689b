package io.github.pdfdocencoding;

import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetEncoder;
import java.nio.charset.CoderResult;
import org.jspecify.annotations.Nullable;

/** Puts {@link ArrayEncoder} behind the buffer contract of {@code java.nio.charset}. */
final class PdfDocEncoder extends CharsetEncoder {
  private static final CoderResult UNMAPPABLE = CoderResult.unmappableForLength(1);
  private static final CoderResult UNMAPPABLE_PAIR = CoderResult.unmappableForLength(2);
  private static final CoderResult MALFORMED = CoderResult.malformedForLength(1);
  private static final byte[] QUESTION_MARK = {'?'};

  private @Nullable ArrayEncoder bulk;
  private @Nullable Staging staging;

  /** Set by a stop, so that input full of them does not pay for a whole block each time. */
  private boolean cautious;

  PdfDocEncoder(Charset charset) {
    super(charset, 1, 1, QUESTION_MARK);
  }

  @Override
  public boolean canEncode(char c) {
    return CodeTable.toByte(c) != 0 || CodeTable.isControl(c);
  }

  @Override
  public boolean canEncode(CharSequence text) {
    for (int i = 0; i < text.length(); i++) {
      if (!canEncode(text.charAt(i))) {
        return false;
      }
    }
    return true;
  }

  /** The inherited check builds a decoder, and every constructor call runs it. */
  @Override
  public boolean isLegalReplacement(byte[] replacement) {
    for (byte b : replacement) {
      if (CodeTable.toChar(b) == CodeTable.UNDEFINED) {
        return false;
      }
    }
    return true;
  }

  @Override
  protected CoderResult encodeLoop(CharBuffer in, ByteBuffer out) {
    encodeDefined(in, out);
    return in.hasRemaining() ? encodeAfterStop(in, out) : CoderResult.UNDERFLOW;
  }

  /** Goes on past control codes, which the array methods stop at, and names any other stop. */
  private CoderResult encodeAfterStop(CharBuffer in, ByteBuffer out) {
    while (in.hasRemaining()) {
      char c = in.get(in.position());
      if (!canEncode(c)) {
        return error(c, in);
      }
      if (!out.hasRemaining()) {
        return CoderResult.OVERFLOW;
      }
      cautious = true;
      out.put((byte) in.get());
      encodeDefined(in, out);
    }
    return CoderResult.UNDERFLOW;
  }

  private CoderResult error(char c, CharBuffer in) {
    boolean high = Character.isHighSurrogate(c);
    if (high && in.remaining() == 1) {
      return CoderResult.UNDERFLOW;
    }
    cautious = true;
    if (high && Character.isLowSurrogate(in.get(in.position() + 1))) {
      return UNMAPPABLE_PAIR;
    }
    return Character.isSurrogate(c) ? MALFORMED : UNMAPPABLE;
  }

  private void encodeDefined(CharBuffer in, ByteBuffer out) {
    int length = Math.min(in.remaining(), out.remaining());
    if (in.hasArray() && out.hasArray()) {
      int inAt = in.position();
      int outAt = out.position();
      int done =
          encodeArrays(
              in.array(), in.arrayOffset() + inAt, out.array(), out.arrayOffset() + outAt, length);
      in.position(inAt + done);
      out.position(outAt + done);
    } else {
      encodeStaged(in, out, length);
    }
  }

  private int encodeArrays(char[] in, int inAt, byte[] out, int outAt, int length) {
    if (length < SpecialBytes.MIN_BULK || cautious) {
      return ArrayEncoder.byTable(in, inAt, out, outAt, length);
    }
    if (bulk == null) {
      bulk = ArrayEncoder.forCharset();
    }
    return bulk.inBulk(in, inAt, out, outAt, length);
  }

  private void encodeStaged(CharBuffer in, ByteBuffer out, int length) {
    Staging stage = Staging.forLength(staging, length);
    staging = stage;
    // A run of errors returns at once, before anything is copied.
    while (length > 0 && CodeTable.toByte(in.get(in.position())) != 0) {
      int step = stage.step(length, cautious);
      int done;
      if (in.hasArray()) {
        done = encodeArrays(in.array(), in.arrayOffset() + in.position(), stage.bytes, 0, step);
      } else {
        in.get(in.position(), stage.chars, 0, step);
        done = encodeArrays(stage.chars, 0, stage.bytes, 0, step);
      }
      out.put(stage.bytes, 0, done);
      in.position(in.position() + done);
      length -= done;
    }
  }

  @Override
  protected void implReset() {
    cautious = false;
  }
}

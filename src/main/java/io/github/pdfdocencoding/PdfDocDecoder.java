package io.github.pdfdocencoding;

import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CoderResult;
import java.nio.charset.CodingErrorAction;
import org.jspecify.annotations.Nullable;

/** Puts {@link ArrayDecoder} behind the buffer contract of {@code java.nio.charset}. */
final class PdfDocDecoder extends CharsetDecoder {
  private static final CoderResult UNMAPPABLE = CoderResult.unmappableForLength(1);

  private @Nullable ArrayDecoder bulk;
  private @Nullable Staging staging;

  /** Set by an error, so that input full of them does not pay for a whole block each time. */
  private boolean cautious;

  PdfDocDecoder(Charset charset) {
    super(charset, 1, 1);
  }

  @Override
  protected CoderResult decodeLoop(ByteBuffer in, CharBuffer out) {
    int length = Math.min(in.remaining(), out.remaining());
    if (in.hasArray() && out.hasArray()) {
      int inAt = in.position();
      int outAt = out.position();
      int done =
          decodeArrays(
              in.array(), in.arrayOffset() + inAt, out.array(), out.arrayOffset() + outAt, length);
      in.position(inAt + done);
      out.position(outAt + done);
    } else {
      decodeStaged(in, out, length);
    }
    if (!in.hasRemaining()) {
      return CoderResult.UNDERFLOW;
    }
    if (CodeTable.toChar(in.get(in.position())) != CodeTable.UNDEFINED) {
      return CoderResult.OVERFLOW;
    }
    cautious = true;
    return UNMAPPABLE;
  }

  private int decodeArrays(byte[] in, int inAt, char[] out, int outAt, int length) {
    int replacement =
        unmappableCharacterAction().equals(CodingErrorAction.REPLACE)
            ? replacement().charAt(0)
            : ArrayDecoder.STOP;
    if (length < SpecialBytes.MIN_BULK || cautious) {
      return ArrayDecoder.byTable(in, inAt, out, outAt, length, replacement);
    }
    if (bulk == null) {
      bulk = new ArrayDecoder(SpecialBytes.forStream());
    }
    return bulk.inBulk(in, inAt, out, outAt, length, replacement);
  }

  private void decodeStaged(ByteBuffer in, CharBuffer out, int length) {
    Staging stage = Staging.forLength(staging, length);
    staging = stage;
    while (length > 0) {
      int step = stage.step(length, cautious);
      in.get(in.position(), stage.bytes, 0, step);
      int done;
      if (out.hasArray()) {
        done = decodeArrays(stage.bytes, 0, out.array(), out.arrayOffset() + out.position(), step);
        out.position(out.position() + done);
      } else {
        done = decodeArrays(stage.bytes, 0, stage.chars, 0, step);
        out.put(stage.chars, 0, done);
      }
      in.position(in.position() + done);
      if (done < step) {
        return;
      }
      length -= step;
    }
  }

  @Override
  protected void implReset() {
    cautious = false;
  }
}

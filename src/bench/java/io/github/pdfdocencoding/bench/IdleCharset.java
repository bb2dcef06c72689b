package io.github.pdfdocencoding.bench;

import java.nio.Buffer;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CharsetEncoder;
import java.nio.charset.CoderResult;

/** A charset whose coders only move the positions: what the JDK costs any provider. */
final class IdleCharset extends Charset {
  static final Charset INSTANCE = new IdleCharset();

  private static final byte[] QUESTION_MARK = {'?'};

  private IdleCharset() {
    super("x-idle", null);
  }

  @Override
  public boolean contains(Charset other) {
    return false;
  }

  @Override
  public CharsetDecoder newDecoder() {
    return new CharsetDecoder(this, 1, 1) {
      @Override
      protected CoderResult decodeLoop(ByteBuffer in, CharBuffer out) {
        return advance(in, out);
      }
    };
  }

  @Override
  public CharsetEncoder newEncoder() {
    return new CharsetEncoder(this, 1, 1, QUESTION_MARK) {
      @Override
      public boolean isLegalReplacement(byte[] replacement) {
        return true;
      }

      @Override
      protected CoderResult encodeLoop(CharBuffer in, ByteBuffer out) {
        return advance(in, out);
      }
    };
  }

  private static CoderResult advance(Buffer in, Buffer out) {
    int length = Math.min(in.remaining(), out.remaining());
    in.position(in.position() + length);
    out.position(out.position() + length);
    return in.hasRemaining() ? CoderResult.OVERFLOW : CoderResult.UNDERFLOW;
  }
}

package io.github.pdfdocencoding;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static java.util.stream.Collectors.joining;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.function.Executable;

/** Assertions that go through every way to decode a text string. */
final class Decodings {
  private Decodings() {}

  static void assertLenient(byte[] bytes, String expected) {
    assertThat(PdfTextString.decode(bytes)).isEqualTo(expected);
    assertThat(PdfTextString.decode(padded(bytes), 3, bytes.length)).isEqualTo(expected);
    assertThat(PdfTextString.decodeSpans(bytes).stream().map(LanguageSpan::text).collect(joining()))
        .isEqualTo(expected);
    for (Buffers kind : Buffers.values()) {
      ByteBuffer buffer = kind.holding(bytes);
      assertWithMessage("%s", kind).that(PdfTextString.decode(buffer)).isEqualTo(expected);
      assertThat(buffer.remaining()).isEqualTo(0);
    }
    for (int chunk : new int[] {1, 2, 3, 7, 1001, Integer.MAX_VALUE}) {
      assertWithMessage("reads of %s", chunk)
          .that(read(inChunks(bytes, chunk)))
          .isEqualTo(expected);
    }
  }

  static void assertValid(byte[] bytes, String expected) {
    assertLenient(bytes, expected);
    assertThat(PdfTextString.decodeStrict(bytes)).isEqualTo(expected);
    assertThat(PdfTextString.decodeStrict(padded(bytes), 3, bytes.length)).isEqualTo(expected);
    assertThat(PdfTextString.decodeStrict(Buffers.DIRECT.holding(bytes))).isEqualTo(expected);
  }

  /** Returns the reason. */
  static String assertInvalidAt(byte[] bytes, int offset) {
    ByteBuffer buffer = Buffers.SLICED.holding(bytes);
    String reason = "";
    for (Executable call :
        List.<Executable>of(
            () -> PdfTextString.decodeStrict(bytes),
            () -> PdfTextString.decodeStrict(padded(bytes), 3, bytes.length),
            () -> PdfTextString.decodeStrict(Buffers.DIRECT.holding(bytes)),
            () -> PdfTextString.decodeStrict(buffer))) {
      PdfStringException e = assertThrows(PdfStringException.class, call);
      assertThat(e.position()).isEqualTo(offset);
      assertThat(e).hasMessageThat().isEqualTo(e.reason() + " at byte offset " + offset);
      reason = e.reason();
    }
    assertThat(buffer.remaining()).isEqualTo(bytes.length);
    return reason;
  }

  /** Surrounds the bytes with ones that would complete a mark or a UTF-8 sequence. */
  private static byte[] padded(byte[] bytes) {
    byte[] padded = new byte[bytes.length + 12];
    Arrays.fill(padded, (byte) 0xBF);
    System.arraycopy(bytes, 0, padded, 3, bytes.length);
    return padded;
  }

  static InputStream inChunks(byte[] bytes, int chunk) {
    return new ByteArrayInputStream(bytes) {
      @Override
      public synchronized int read(byte[] into, int offset, int length) {
        return super.read(into, offset, Math.min(length, chunk));
      }
    };
  }

  private static String read(InputStream in) {
    try (Reader reader = PdfTextString.newReader(in)) {
      StringWriter text = new StringWriter();
      reader.transferTo(text);
      return text.toString();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}

package io.github.pdfdocencoding;

import static com.google.common.truth.Truth.assertThat;
import static java.nio.charset.StandardCharsets.ISO_8859_1;

import com.sun.management.ThreadMXBean;
import java.io.ByteArrayInputStream;
import java.io.Reader;
import java.lang.management.ManagementFactory;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CharsetEncoder;
import java.util.concurrent.Callable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The memory promises, in bytes. An object or array has a header of up to 16 more. */
class AllocationTest {
  private static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();

  /** The least of several calls, since the first loads classes. */
  private static long allocated(Callable<?> call) throws Exception {
    long least = Long.MAX_VALUE;
    for (int i = 0; i < 3; i++) {
      long before = THREADS.getCurrentThreadAllocatedBytes();
      call.call();
      least = Math.min(least, THREADS.getCurrentThreadAllocatedBytes() - before);
    }
    return least;
  }

  /** The JDK takes 144 bytes to make a string of 32 wide chars, and the scratch array is 80. */
  @ParameterizedTest
  @CsvSource({"é, 72, 48", "•, 232, 48", "Ж, 232, 88"})
  void aShortStringTakesItsResultAndOneScratchArray(String character, int toDecode, int toEncode)
      throws Exception {
    String text = character.repeat(32);
    byte[] bytes = PdfTextString.encode(text);
    assertThat(allocated(() -> PdfTextString.decode(bytes))).isAtMost(toDecode);
    assertThat(allocated(() -> PdfTextString.encode(text))).isAtMost(toEncode);
  }

  @Test
  void latin1InUtf16TakesAScratchArrayOfOneByteAChar() throws Exception {
    byte[] bytes = PdfTextString.encode("é".repeat(32), PdfTextEncoding.UTF_16BE);
    assertThat(allocated(() -> PdfTextString.decode(bytes))).isAtMost(72 + 48);
  }

  @Test
  void theCodersTakeNothingForShortInputAndLittleForLong() throws Exception {
    ByteBuffer bytes = ByteBuffer.wrap("a".repeat(1000).getBytes(ISO_8859_1));
    CharBuffer chars = CharBuffer.allocate(1000);
    long decoder = allocated(PdfDocEncoding.INSTANCE::newDecoder);
    long encoder = allocated(PdfDocEncoding.INSTANCE::newEncoder);
    assertThat(allocated(() -> decode(bytes, chars, 511))).isAtMost(decoder);
    assertThat(allocated(() -> encode(chars, bytes, 511))).isAtMost(encoder);
    assertThat(allocated(() -> decode(bytes, chars, 1000))).isAtMost(1000);
    bytes.put(0, (byte) 0x80);
    assertThat(allocated(() -> decode(bytes, chars, 1000))).isAtMost(7000);
  }

  private static Object decode(ByteBuffer in, CharBuffer out, int length) {
    CharsetDecoder decoder = PdfDocEncoding.INSTANCE.newDecoder();
    return decoder.decode(in.clear().limit(length), out.clear(), true);
  }

  private static Object encode(CharBuffer in, ByteBuffer out, int length) {
    CharsetEncoder encoder = PdfDocEncoding.INSTANCE.newEncoder();
    return encoder.encode(in.clear().limit(length), out.clear(), true);
  }

  @Test
  void canEncodeTakesNothing() throws Exception {
    CharsetEncoder encoder = PdfDocEncoding.INSTANCE.newEncoder();
    assertThat(allocated(() -> encoder.canEncode('•') && encoder.canEncode("a€Ж"))).isEqualTo(0);
  }

  @ParameterizedTest
  @CsvSource({
    "(abc), 64",
    "(abcdefghijklmnopqrstuvwx), 80",
    "(a\\nb), 96",
    "<4142434445464748>, 64"
  })
  void aTokenTakesItsResultAndAScratchArrayOnlyForEscapes(String token, int most) throws Exception {
    byte[] bytes = token.getBytes(ISO_8859_1);
    assertThat(allocated(() -> PdfStringSyntax.parse(bytes))).isAtMost(most);
  }

  @Test
  void aTokenTakesNoMoreInsideALargeInput() throws Exception {
    String literal = "(" + "\\n".repeat(300) + ")";
    ByteBuffer alone = ByteBuffer.wrap(literal.getBytes(ISO_8859_1));
    assertThat(allocated(() -> PdfStringSyntax.parseNext(alone.rewind()))).isAtMost(1200);
    ByteBuffer in =
        ByteBuffer.wrap(
            (" ".repeat(50_000) + "<41>" + literal + " ".repeat(50_000)).getBytes(ISO_8859_1));
    assertThat(allocated(() -> PdfStringSyntax.parseNext(in.position(50_000)))).isAtMost(64);
    assertThat(allocated(() -> PdfStringSyntax.parseNext(in.position(50_004)))).isAtMost(3000);
  }

  @ParameterizedTest
  @CsvSource({"30, 500", "1000000, 50000"})
  void aReaderTakesLittleHoweverLongItsStream(int length, int most) throws Exception {
    byte[] bytes = "a".repeat(length).getBytes(ISO_8859_1);
    char[] sink = new char[8192];
    Callable<?> drain =
        () -> {
          Reader reader = PdfTextString.newReader(new ByteArrayInputStream(bytes));
          while (reader.read(sink) >= 0) {}
          return reader;
        };
    assertThat(allocated(drain)).isAtMost(most);
  }
}

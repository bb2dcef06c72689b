package io.github.pdfdocencoding;

import static com.google.common.truth.Truth.assertThat;
import static io.github.pdfdocencoding.Standard.bytes;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PipedInputStream;
import java.io.PipedOutputStream;
import java.io.Reader;
import java.io.SequenceInputStream;
import java.io.Writer;
import java.util.Collections;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TextStringReaderTest {
  @Test
  void readsCharsAndRanges() throws IOException {
    Reader reader = PdfTextString.newReader(new ByteArrayInputStream(bytes("80 41 42 A0")));
    char[] chars = "-----".toCharArray();
    assertThat(reader.read()).isEqualTo((int) '•');
    assertThat(reader.read(chars, 1, 1)).isEqualTo(1);
    assertThat(reader.read(chars, 2, 3)).isEqualTo(2);
    assertThat(new String(chars)).isEqualTo("-AB€-");
    assertThat(reader.read(chars, 0, 0)).isEqualTo(0);
    assertThat(reader.read(chars)).isEqualTo(-1);
    assertThat(reader.read()).isEqualTo(-1);
    assertThat(reader.ready()).isFalse();
    assertThrows(IndexOutOfBoundsException.class, () -> reader.read(chars, 4, 2));
  }

  @ParameterizedTest
  @CsvSource({
    "-, 41, 0041",
    "FE, 41, 00FE 0041",
    "EFBB, 41, 00EF 00BB 0041",
    "EF, 41, 00EF 0041",
    "FEFF00, 41, 0041",
    "FEFFD83D, DE00, 1F600",
    "EFBBBFF09F98, 80, 1F600",
    "EFBBBFC3, A9, 00E9",
    "EFBBBF, 411B, 0041",
    "EFBBBF1B656E, 1B41, 0041",
    "EFBBBF1B656E4742, 31, 001B 0065 006E 0047 0042 0031",
  })
  void givesTextAsSoonAsItIsCertain(String first, String then, String expected) throws IOException {
    PipedOutputStream pipe = new PipedOutputStream();
    Reader reader = PdfTextString.newReader(new PipedInputStream(pipe));
    pipe.write(bytes(first));
    assertThat(reader.ready()).isFalse();
    pipe.write(bytes(then));
    StringBuilder text = new StringBuilder();
    while (reader.ready()) {
      text.append((char) reader.read());
    }
    assertThat(text.toString()).isEqualTo(Standard.text(expected));
  }

  @Test
  void aReadOfNoBytesIsNotTheEnd() throws IOException {
    InputStream hesitant =
        new ByteArrayInputStream(bytes("41".repeat(20_000))) {
          private boolean pause;

          @Override
          public synchronized int read(byte[] into, int offset, int length) {
            pause = !pause;
            return pause ? 0 : super.read(into, offset, length);
          }
        };
    assertThat(PdfTextString.newReader(hesitant).transferTo(Writer.nullWriter())).isEqualTo(20_000);
  }

  @Test
  void closesItsStreamOnce() throws IOException {
    AtomicInteger closes = new AtomicInteger();
    Reader reader =
        PdfTextString.newReader(
            new ByteArrayInputStream(bytes("41")) {
              @Override
              public void close() {
                closes.incrementAndGet();
              }
            });
    reader.close();
    reader.close();
    assertThat(closes.get()).isEqualTo(1);
    assertThrows(IOException.class, reader::read);
  }

  /** The tests' heap is half of the input. */
  @Tag("slow")
  @ParameterizedTest
  @CsvSource({"-, 1073741824", "FEFF, 536870912", "EFBBBF, 1073741824"})
  void streamsAGigabyte(String mark, long chars) throws IOException {
    assertThat(PdfTextString.newReader(gigabyte(mark)).transferTo(Writer.nullWriter()))
        .isEqualTo(chars);
  }

  @Tag("slow")
  @Test
  void theCharsetStreamsAGigabyte() throws IOException {
    Reader reader = new InputStreamReader(gigabyte("-"), PdfDocEncoding.INSTANCE);
    assertThat(reader.transferTo(Writer.nullWriter())).isEqualTo(1L << 30);
  }

  private static InputStream gigabyte(String mark) {
    byte[] megabyte = bytes("41".repeat(1 << 20));
    return new SequenceInputStream(
        Collections.enumeration(
            Stream.concat(Stream.of(bytes(mark)), Collections.nCopies(1024, megabyte).stream())
                .map(ByteArrayInputStream::new)
                .toList()));
  }
}

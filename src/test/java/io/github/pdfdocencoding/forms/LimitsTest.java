package io.github.pdfdocencoding.forms;

import static com.google.common.truth.Truth.assertThat;
import static io.github.pdfdocencoding.forms.Data.fdf;
import static io.github.pdfdocencoding.forms.Data.fdfWith;
import static io.github.pdfdocencoding.forms.Data.raw;
import static io.github.pdfdocencoding.forms.Data.read;
import static io.github.pdfdocencoding.forms.Data.refusal;
import static io.github.pdfdocencoding.forms.Data.text;
import static io.github.pdfdocencoding.forms.Data.write;
import static io.github.pdfdocencoding.forms.Data.xfdf;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.util.stream.Collectors.joining;
import static org.junit.jupiter.api.Assertions.assertThrows;

import io.github.pdfdocencoding.forms.format.ByteStrings;
import java.io.IOException;
import java.io.InputStream;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Runs in the 512 MB heap that the limits are made for. */
class LimitsTest {
  @Test
  void anEndlessStream() {
    InputStream endless =
        new InputStream() {
          @Override
          public int read() {
            return ' ';
          }

          @Override
          public int read(byte[] into, int offset, int length) {
            Arrays.fill(into, offset, offset + length, (byte) ' ');
            return length;
          }
        };
    assertThat(assertThrows(FormDataException.class, () -> FormData.read(endless)))
        .hasMessageThat()
        .isEqualTo("over the limit of 67,108,864 bytes in a file");
  }

  @Test
  void deepNesting() throws IOException {
    assertThat(read(fdf("<</T(a)/Kids[".repeat(100) + "]>>".repeat(100))).fields()).hasSize(1);
    assertThat(read(xfdf("<field name='a'>".repeat(100) + "</field>".repeat(100))).fields())
        .hasSize(1);
    assertThat(refusal(fdf("<</T(a)/Kids[".repeat(101) + "]>>".repeat(101))))
        .contains("100 levels of fields");
    assertThat(refusal(xfdf("<field name='a'>".repeat(101)))).contains("100 levels of fields");
    assertThat(refusal(fdf("[".repeat(1_000_000)))).contains("256 levels of nesting");
    assertThat(refusal(fdf("<</a".repeat(1_000_000)))).contains("256 levels of nesting");
    assertThat(refusal(raw("<xfdf>" + "<a>".repeat(1_000_000)))).contains("256 levels of nesting");
  }

  @Test
  void cyclesAndReferencesThatMultiply() throws IOException {
    assertThat(refusal(fdfWith("/Fields[2 0 R]", "2 0 obj<</T(a)/Kids[2 0 R]>>")))
        .contains("its own descendant");
    String doubling =
        IntStream.range(2, 60)
            .mapToObj(n -> "%d 0 obj<</T(a)/Kids[%d 0 R %d 0 R]>>".formatted(n, n + 1, n + 1))
            .collect(joining());
    assertThat(refusal(fdfWith("/Fields[2 0 R]", doubling + "60 0 obj<</T(z)>>")))
        .contains("listed twice");

    String many = "/Fields[" + "<</T(a)/V 2 0 R>>".repeat(100_000) + "]";
    assertThat(read(fdfWith(many, "2 0 obj(shared)")).fields()).hasSize(100_000);
    assertThat(refusal(fdfWith(many, "2 0 obj(" + "\u0080".repeat(1_000_000) + ")")))
        .contains("64,000,000 characters");
    assertThat(refusal(fdfWith(many, "2 0 obj<" + " ".repeat(1_000_000) + ">")))
        .contains("through references");
    assertThat(refusal(fdfWith(many, "2 0 obj[" + "()".repeat(1000) + "]")))
        .contains("1,000,000 fields");
    assertThat(refusal(fdfWith(many, FdfReaderTest.flateStream(2, new byte[40_000_000]))))
        .contains("in a value");
  }

  @Test
  void aLongParentNameThatEveryKidRepeats() {
    String name = "x".repeat(60_000);
    assertThat(refusal(fdf("<</T(" + name + ")/Kids[" + "<</T(a)>>".repeat(10_000) + "]>>")))
        .contains("64,000,000 characters");
    assertThat(refusal(xfdf("<field name='" + name + "'>" + "<field name='a'/>".repeat(10_000))))
        .contains("64,000,000 characters");
  }

  @Test
  void floodsOfSmallThings() {
    assertThat(refusal(fdf("<</T(a)>>".repeat(1_000_001)))).contains("1,000,000 fields");
    assertThat(refusal(xfdf("<field name='a'/>".repeat(1_000_001)))).contains("1,000,000 fields");
    assertThat(refusal(xfdf("<field name='a'>" + "<value/>".repeat(1_000_001))))
        .contains("1,000,000 fields");
    assertThat(refusal(fdf("/".repeat(9_000_000)))).contains("8,000,000 PDF objects");
    String names = IntStream.range(0, 20_000).mapToObj(n -> "<a" + n + "/>").collect(joining());
    assertThat(refusal(raw("<xfdf>" + names))).contains("different XML names");
  }

  @Test
  void oneHugeToken() {
    assertThat(refusal(huge(fdf("<</T(a)/V(#)>>")))).contains("in a value");
    assertThat(refusal(huge(fdf("<</T(a)/V/#>>")))).contains("in a PDF name");
    assertThat(refusal(huge(xfdf("<field name='a'><value>#")))).contains("in a value");
    assertThat(refusal(huge(xfdf("<field name='#")))).contains("in a tag");
    assertThat(refusal(huge(xfdf("<!--#")))).contains("in a tag");
  }

  /** The most fields, objects, bytes and wide characters, and then the longest value. */
  @Test
  void theWorstFileFitsTheHeap(@TempDir Path folder) throws Exception {
    Path file = folder.resolve("worst.fdf");
    try (Writer out = Files.newBufferedWriter(file, ISO_8859_1)) {
      out.write("%FDF-1.2\n1 0 obj<</FDF<</Fields[");
      String field = "<</T(\u0080)/V/" + "\u0080".repeat(52) + ">>";
      for (int i = 1; i < 1_000_000; i++) {
        out.write(field);
      }
      out.write("<</T(long)/V 2 0 R>>]>>>>endobj 3 0 obj[" + "/".repeat(2_900_000) + "]endobj ");
      out.write(FdfReaderTest.flateStream(2, "Ж".repeat(10_000_000).getBytes(UTF_16)));
      out.write("trailer<</Root 1 0 R>>");
    }
    // In a JVM of its own, as other tests leave fonts in this heap.
    Process reader =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Xmx512m",
                "-cp",
                System.getProperty("java.class.path"),
                FieldCount.class.getName(),
                file.toString())
            .redirectErrorStream(true)
            .start();
    assertThat(new String(reader.getInputStream().readAllBytes(), ISO_8859_1).strip())
        .endsWith("1000000");
    assertThat(reader.waitFor()).isEqualTo(0);
  }

  static final class FieldCount {
    private FieldCount() {}

    public static void main(String[] arguments) throws IOException {
      System.out.println(FormData.read(Path.of(arguments[0])).fields().size());
    }
  }

  @Test
  void richTextHasALowerLimit() {
    String rich = "<p>" + "x".repeat(2_000_001) + "</p>";
    assertThat(refusal(fdf("<</T(a)/RV(" + rich + ")>>"))).contains("of rich text");
    assertThat(refusal(xfdf("<field name='a'><value-richtext>" + rich))).contains("of rich text");
  }

  /** Puts 40 MB in place of the #, without the copies that strings would leave in the heap. */
  private static byte[] huge(byte[] file) {
    int at = ByteStrings.indexOf(file, 0, "#");
    int tail = file.length - at - 1;
    byte[] huge = Arrays.copyOf(file, 40_000_000);
    Arrays.fill(huge, at, huge.length, (byte) 'x');
    System.arraycopy(file, at + 1, huge, huge.length - tail, tail);
    return huge;
  }

  @ParameterizedTest
  @EnumSource
  void writersGoAsFarAsReadersAndNoFurther(FormFormat format) throws IOException {
    FormData most = FormData.of(Collections.nCopies(1_000_000, text("Ж", "<•&>")));
    assertThat(read(write(most, format)).equals(most)).isTrue();
    FormData longest = Data.of(text("n".repeat(65_536), "•".repeat(10_000_000)));
    assertThat(read(write(longest, format)).equals(longest)).isTrue();

    assertThat(writeRefusal(FormData.of(Collections.nCopies(1_000_000, text("a.b", ""))), format))
        .contains("1,000,000 fields");
    assertThat(writeRefusal(Data.of(text("n".repeat(65_537), "")), format)).contains("in a name");
    assertThat(writeRefusal(Data.of(text("n", "x".repeat(10_000_001))), format))
        .contains("in a value");
    assertThat(
            writeRefusal(
                FormData.of(Collections.nCopies(60, text("a", "東".repeat(1_000_000)))), format))
        .contains("bytes in a file");
  }

  private static String writeRefusal(FormData data, FormFormat format) {
    return assertThrows(FormDataException.class, () -> write(data, format)).getMessage();
  }
}

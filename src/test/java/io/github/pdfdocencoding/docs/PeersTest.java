package io.github.pdfdocencoding.docs;

import static com.google.common.truth.Truth.assertThat;
import static io.github.pdfdocencoding.Standard.bytes;
import static io.github.pdfdocencoding.Standard.text;
import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.github.pdfdocencoding.PdfStringSyntax;
import io.github.pdfdocencoding.PdfTextString;
import io.github.pdfdocencoding.Standard;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiPredicate;
import java.util.stream.IntStream;
import org.apache.pdfbox.cos.COSString;
import org.apache.pdfbox.pdfparser.PDFStreamParser;
import org.junit.jupiter.api.Test;
import org.openpdf.text.pdf.PRTokeniser;
import org.openpdf.text.pdf.PdfObject;
import org.openpdf.text.pdf.PdfString;

/** Scores us and our peers on the fixtures, and holds the README's table to the result. */
class PeersTest {
  private interface Call<A, B> {
    B apply(A input) throws IOException;
  }

  private record Library(
      Call<byte[], String> decode, Call<String, byte[]> encode, Call<byte[], byte[]> parse) {}

  private static final List<Library> LIBRARIES =
      List.of(
          new Library(PdfTextString::decode, PdfTextString::encode, PdfStringSyntax::parse),
          new Library(
              bytes -> new COSString(bytes).getString(),
              text -> new COSString(text).getBytes(),
              token -> ((COSString) new PDFStreamParser(token).parseNextToken()).getBytes()),
          new Library(
              bytes -> new PdfString(bytes).toUnicodeString(),
              text -> new PdfString(text, PdfObject.TEXT_UNICODE).getBytes(),
              token -> {
                PRTokeniser tokeniser = new PRTokeniser(token);
                tokeniser.nextToken();
                return tokeniser.getStringValue().getBytes(ISO_8859_1);
              }));

  @Test
  void theReadmeHasTheScores() throws IOException {
    String table =
        row("Bytes of the table", IntStream.range(0, 256).boxed().toList(), PeersTest::decodesByte)
            + row(
                "Decoding",
                Standard.vectors("decode"),
                (library, v) ->
                    text(v.expected()).equals(attempt(library.decode, bytes(v.input()))))
            + row("Encoding", Standard.vectors("encode"), PeersTest::encodesLosslessly)
            + row("String syntax", Standard.vectors("parse"), PeersTest::parses);
    System.out.print(table);
    assertThat(Files.readString(Path.of("README.md"))).contains(table);
  }

  private static <T> String row(String name, List<T> cases, BiPredicate<Library, T> passes) {
    StringBuilder row = new StringBuilder("| " + name + " (" + cases.size() + ") |");
    for (Library library : LIBRARIES) {
      row.append(' ')
          .append(cases.stream().filter(c -> passes.test(library, c)).count())
          .append(" |");
    }
    return row.append('\n').toString();
  }

  private static boolean decodesByte(Library library, int b) {
    return String.valueOf(Standard.charOf(b))
        .equals(attempt(library.decode, new byte[] {(byte) b}));
  }

  /** Any encoding will do that reads back as the text, or a refusal where there is none. */
  private static boolean encodesLosslessly(Library library, Standard.Vector vector) {
    byte[] bytes = attempt(library.encode, text(vector.input()));
    return bytes == null
        ? vector.expected().startsWith("error")
        : text(vector.input()).equals(attempt(PdfTextString::decodeStrict, bytes));
  }

  private static boolean parses(Library library, Standard.Vector vector) {
    byte[] expected = vector.expected().equals("error") ? null : bytes(vector.expected());
    return Arrays.equals(expected, attempt(library.parse, bytes(vector.input())));
  }

  /** Returns null if the call throws. */
  private static <A, B> B attempt(Call<A, B> call, A input) {
    try {
      return call.apply(input);
    } catch (IOException | RuntimeException e) {
      return null;
    }
  }
}

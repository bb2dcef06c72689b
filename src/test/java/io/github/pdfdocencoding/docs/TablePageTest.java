package io.github.pdfdocencoding.docs;

import static com.google.common.truth.Truth.assertThat;

import io.github.pdfdocencoding.Standard;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class TablePageTest {
  @Test
  void listsExactlyTheBytesThatDifferFromLatin1() throws IOException {
    List<String> expected =
        IntStream.range(0, 256)
            .filter(b -> Standard.charOf(b) != b)
            .mapToObj(TablePageTest::row)
            .toList();
    List<String> rows =
        Files.readAllLines(Path.of("docs/charset.md")).stream()
            .filter(line -> line.matches("\\| \\p{XDigit}{2} \\|.*"))
            .toList();
    assertThat(rows).isEqualTo(expected);
  }

  private static String row(int b) {
    char c = Standard.charOf(b);
    return Standard.status(b).equals("undefined")
        ? "| %02X | | | undefined |".formatted(b)
        : "| %02X | %c | U+%04X | %s |".formatted(b, c, (int) c, Character.getName(c));
  }
}

package io.github.pdfdocencoding;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Files that other software wrote. They live outside the project; tests skip without them. */
public final class Shared {
  public static final Path REAL = Path.of("..", "shared", "forms", "real");

  private Shared() {}

  /** Every PDF among the real and the public forms. */
  public static List<Path> forms() throws IOException {
    assumeTrue(Files.isDirectory(REAL), REAL + " is absent");
    try (Stream<Path> real = Files.list(REAL);
        Stream<Path> open = Files.list(REAL.resolveSibling("public"))) {
      return Stream.concat(real, open).filter(p -> p.toString().endsWith(".pdf")).sorted().toList();
    }
  }

  /** The field count of each file whose name matches. */
  public static Map<Path, Integer> realFiles(String regex) throws IOException {
    assumeTrue(Files.isDirectory(REAL), REAL + " is absent");
    Map<Path, Integer> counts = new LinkedHashMap<>();
    for (String line : Files.readAllLines(REAL.resolve("SOURCES.tsv"))) {
      String[] columns = line.split("\t", -1);
      if (columns[0].matches(regex)) {
        counts.put(REAL.resolve(columns[0]), Integer.valueOf(columns[7]));
      }
    }
    if (counts.isEmpty()) {
      throw new AssertionError("no file matches " + regex);
    }
    return counts;
  }
}

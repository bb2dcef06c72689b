package io.github.pdfdocencoding;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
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
    return pdfsIn("public", "real");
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

  /** Official forms with XFA, barcodes, screen-only widgets or a claim of PDF/UA. */
  public static List<Path> governmentForms() throws IOException {
    return pdfsIn("government");
  }

  private static List<Path> pdfsIn(String... folders) throws IOException {
    assumeTrue(Files.isDirectory(REAL), REAL + " is absent");
    List<Path> pdfs = new ArrayList<>();
    for (String folder : folders) {
      try (Stream<Path> files = Files.list(REAL.resolveSibling(folder))) {
        files.filter(path -> path.toString().endsWith(".pdf")).sorted().forEach(pdfs::add);
      }
    }
    return pdfs;
  }
}

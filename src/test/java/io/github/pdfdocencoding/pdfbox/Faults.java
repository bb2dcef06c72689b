package io.github.pdfdocencoding.pdfbox;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.github.pdfdocencoding.forms.FormData;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;

/** Small forms that each show one fault. Their cases.tsv has the right result of each. */
public final class Faults {
  public static final Path FOLDER = Path.of("src", "test", "resources", "faults");

  private Faults() {}

  public static byte[] form(String name) throws IOException {
    return Files.readAllBytes(FOLDER.resolve(name + ".pdf"));
  }

  public static FormData data(String name) throws IOException {
    Path xfdf = FOLDER.resolve(name + ".xfdf");
    return FormData.read(Files.exists(xfdf) ? xfdf : FOLDER.resolve(name + ".fdf"));
  }

  public static byte[] fill(String name, FormImporter importer) throws IOException {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    importer.fill(form(name), data(name), out);
    return out.toByteArray();
  }

  public static byte[] fill(String name) throws IOException {
    return fill(name, FormImporter.create());
  }

  static PDDocument open(String name) throws IOException {
    return Loader.loadPDF(fill(name));
  }

  static ImportReport report(String name) throws IOException {
    return FormImporter.create().prepare(form(name)).dryRun(data(name));
  }

  /** Skips the test where the font is not installed. */
  public static Path noto(String file) {
    Path font =
        Path.of("/usr/share/fonts", file.endsWith("ttc") ? "opentype" : "truetype", "noto", file);
    assumeTrue(Files.exists(font), font + " is absent");
    return font;
  }
}

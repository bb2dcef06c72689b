package consumer;

import io.github.pdfdocencoding.forms.FormData;
import io.github.pdfdocencoding.pdfbox.FormImporter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;

/** Adds to the probe's report whether a form with a text field called "name" can be filled. */
public final class FillProbe {
  private FillProbe() {}

  public static void main(String[] args) throws IOException {
    System.out.println(report(args[0]));
  }

  public static String report(String form) throws IOException {
    return Probe.report("XFDF") + " filled=" + fills(form, "Пловдив €");
  }

  /** Whether PDFBox reads the value back from the saved file. */
  static boolean fills(String form, String value, Path... fonts) throws IOException {
    Path out = Files.createTempFile("filled", ".pdf");
    try {
      FormImporter.create()
          .withFonts(fonts)
          .fill(Path.of(form), FormData.of(Map.of("name", value)), out);
      try (PDDocument saved = Loader.loadPDF(Files.readAllBytes(out))) {
        return saved
            .getDocumentCatalog()
            .getAcroForm()
            .getField("name")
            .getValueAsString()
            .equals(value);
      }
    } finally {
      Files.delete(out);
    }
  }
}

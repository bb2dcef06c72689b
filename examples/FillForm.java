import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.pdfdocencoding.forms.FormData;
import io.github.pdfdocencoding.pdfbox.FormImporter;
import io.github.pdfdocencoding.pdfbox.ImportReport;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.FileSystemException;
import java.nio.file.Path;

/** Fills a PDF form from an FDF or XFDF file, wholly or not at all. */
public final class FillForm {
  private FillForm() {}

  public static void main(String[] args) {
    if (args.length != 3) {
      System.err.println("Usage: FillForm form.pdf data.fdf out.pdf");
      System.exit(2);
    }
    String reading = args[1];
    try {
      FormData data = FormData.read(Path.of(args[1]));
      reading = args[0];
      ImportReport report = FormImporter.create().fill(Path.of(args[0]), data, Path.of(args[2]));
      new PrintStream(System.out, true, UTF_8).println(report);
    } catch (IOException e) {
      // The message of a FileSystemException is often just the path.
      String cause =
          e instanceof FileSystemException ? e.toString() : reading + ": " + e.getMessage();
      new PrintStream(System.err, true, UTF_8).println(cause);
      System.exit(1);
    }
  }
}

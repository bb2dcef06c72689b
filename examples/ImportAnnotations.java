import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.pdfdocencoding.forms.FormData;
import io.github.pdfdocencoding.pdfbox.AnnotationImporter;
import io.github.pdfdocencoding.pdfbox.AnnotationReport;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.FileSystemException;
import java.nio.file.Path;

/** Puts the comments of an FDF or XFDF file on a PDF, all of them or none. */
public final class ImportAnnotations {
  private ImportAnnotations() {}

  public static void main(String[] args) {
    if (args.length != 3) {
      System.err.println("Usage: ImportAnnotations in.pdf data.xfdf out.pdf");
      System.exit(2);
    }
    String source = args[1];
    try {
      FormData review = FormData.read(Path.of(source));
      source = args[0];
      AnnotationReport report =
          AnnotationImporter.create().importInto(Path.of(source), review, Path.of(args[2]));
      new PrintStream(System.out, true, UTF_8).println(report);
    } catch (IOException e) {
      // The message of a FileSystemException is often just the path.
      new PrintStream(System.err, true, UTF_8)
          .println(e instanceof FileSystemException ? e : source + ": " + e.getMessage());
      System.exit(1);
    }
  }
}

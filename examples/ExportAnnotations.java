import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.pdfdocencoding.forms.FormData;
import io.github.pdfdocencoding.forms.FormFormat;
import io.github.pdfdocencoding.pdfbox.AnnotationExporter;
import java.io.File;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.FileSystemException;
import java.nio.file.Path;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;

/** Writes the comments of a PDF as FDF or XFDF, as the output's extension says. */
public final class ExportAnnotations {
  private ExportAnnotations() {}

  public static void main(String[] args) {
    if (args.length != 2 || !args[1].matches("(?is).*\\.x?fdf")) {
      System.err.println("Usage: ExportAnnotations in.pdf out.xfdf|out.fdf");
      System.exit(2);
    }
    PrintStream err = new PrintStream(System.err, true, UTF_8);
    try (PDDocument document = Loader.loadPDF(new File(args[0]))) {
      FormData review = AnnotationExporter.export(document);
      boolean xml = args[1].matches("(?is).*\\.xfdf");
      review.write(Path.of(args[1]), xml ? FormFormat.XFDF : FormFormat.FDF);
      System.out.println(review.annotations().size() + " annotations exported");
      review.annotationErrors().forEach(error -> err.println("left out: " + error.getMessage()));
    } catch (IOException e) {
      err.println(e instanceof FileSystemException ? e : args[0] + ": " + e.getMessage());
      System.exit(1);
    }
  }
}

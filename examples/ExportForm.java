import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.pdfdocencoding.forms.FormData;
import io.github.pdfdocencoding.forms.FormFormat;
import io.github.pdfdocencoding.pdfbox.FormExporter;
import java.io.File;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.FileSystemException;
import java.nio.file.Path;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;

/** Writes the values of a PDF form as FDF or XFDF, as the output's extension says. */
public final class ExportForm {
  private ExportForm() {}

  public static void main(String[] args) {
    if (args.length != 2 || !args[1].matches("(?is).*\\.x?fdf")) {
      System.err.println("Usage: ExportForm form.pdf out.fdf|out.xfdf");
      System.exit(2);
    }
    FormFormat format = args[1].matches("(?is).*\\.xfdf") ? FormFormat.XFDF : FormFormat.FDF;
    try (PDDocument document = Loader.loadPDF(new File(args[0]))) {
      FormData data = FormExporter.export(document);
      data.write(Path.of(args[1]), format);
      System.out.println(data.fields().size() + " fields exported");
    } catch (IOException e) {
      String cause =
          e instanceof FileSystemException ? e.toString() : args[0] + ": " + e.getMessage();
      new PrintStream(System.err, true, UTF_8).println(cause);
      System.exit(1);
    }
  }
}

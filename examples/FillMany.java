import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.pdfdocencoding.forms.FormData;
import io.github.pdfdocencoding.pdfbox.FormImporter;
import io.github.pdfdocencoding.pdfbox.FormTemplate;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Fills one form from each FDF or XFDF file in a folder, on several threads. */
public final class FillMany {
  private static final PrintStream OUT = new PrintStream(System.out, true, UTF_8);
  private static final PrintStream ERR = new PrintStream(System.err, true, UTF_8);

  private FillMany() {}

  public static void main(String[] args) {
    boolean flatten = args.length == 4 && args[3].equals("--flatten");
    if (args.length != 3 && !flatten) {
      ERR.println("Usage: FillMany form.pdf data-folder out-folder [--flatten]");
      System.exit(2);
    }
    FormImporter importer = flatten ? FormImporter.create().flattening() : FormImporter.create();
    try (Stream<Path> folder = Files.list(Path.of(args[1]))) {
      FormTemplate template = importer.prepare(Files.readAllBytes(Path.of(args[0])));
      List<Path> files = folder.filter(f -> f.toString().matches("(?is).*\\.x?fdf")).toList();
      Path out = Files.createDirectories(Path.of(args[2]));
      long filled = files.parallelStream().filter(file -> fill(template, file, out)).count();
      OUT.println(filled + " of " + files.size() + " filled");
      System.exit(filled == files.size() ? 0 : 1);
    } catch (IOException e) {
      complain(args[0], e);
      System.exit(1);
    }
  }

  /** The whole name stays, so that a.fdf and a.xfdf do not overwrite each other. */
  private static boolean fill(FormTemplate template, Path file, Path folder) {
    try {
      Path out = folder.resolve(file.getFileName() + ".pdf");
      OUT.println(out + ": " + template.fill(FormData.read(file), out));
      return true;
    } catch (IOException e) {
      complain(file.toString(), e);
      return false;
    }
  }

  private static void complain(String file, IOException e) {
    // The message of a FileSystemException is often just the path.
    ERR.println(e instanceof FileSystemException ? e.toString() : file + ": " + e.getMessage());
  }
}

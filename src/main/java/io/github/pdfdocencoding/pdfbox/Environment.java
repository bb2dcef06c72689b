package io.github.pdfdocencoding.pdfbox;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import org.apache.pdfbox.cos.COSName;

/** Gives a name to what the adapter needs of the JVM, and does not find. */
final class Environment {
  private static final boolean HAS_PDFBOX = hasPdfBox();

  private Environment() {}

  /** By what it has, since a shaded jar loses its version. */
  private static boolean hasPdfBox() {
    try {
      return COSName.YES.getBytes().length > 0;
    } catch (LinkageError e) {
      return false;
    }
  }

  /** Stops an old PDFBox at the door, rather than at the first check box. */
  static void requirePdfBox() {
    if (!HAS_PDFBOX) {
      throw new IllegalStateException(
          "pdfdocencoding needs org.apache.pdfbox:pdfbox 3.0.8 or a later 3.x,"
              + " and the class path has an older one or none");
    }
  }

  /** Work that may read fonts, for which PDFBox needs AWT. */
  interface Work<T, E extends Exception> {
    T run() throws E;
  }

  /** Does work, and names the module if it fails for the lack of one. */
  static <T, E extends Exception> T run(Work<T, E> work) throws E {
    try {
      return work.run();
    } catch (LinkageError e) {
      for (String module : List.of("java.xml", "java.desktop")) {
        if (ModuleLayer.boot().findModule(module).isEmpty()) {
          throw new IllegalStateException(
              "this call needs the modules java.xml and java.desktop, and the JVM lacks " + module,
              e);
        }
      }
      throw e;
    }
  }

  /** As {@link #run}, and a font file that cannot be read just now gives a checked error. */
  static <T> T runImport(Work<T, IOException> work) throws IOException {
    try {
      return run(work);
    } catch (UncheckedIOException e) {
      throw e.getCause();
    }
  }
}

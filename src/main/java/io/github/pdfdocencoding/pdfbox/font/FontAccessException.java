package io.github.pdfdocencoding.pdfbox.font;

import io.github.pdfdocencoding.internal.Quote;
import java.io.EOFException;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileSystemLoopException;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * A font file or folder that is there and readable cannot be read just now, as when the process has
 * no free file descriptor. It says nothing of the font, so nothing may remember it.
 */
final class FontAccessException extends UncheckedIOException {
  private static final long serialVersionUID = 1L;

  private FontAccessException(Path path, IOException cause) {
    super(
        new IOException(
            "cannot read fonts just now, at "
                + Quote.of(path.toString())
                + ": "
                + Quote.of(cause.toString()),
            cause));
  }

  /** Throws if a failure may pass. Asking whether a file is readable takes no file descriptor. */
  static void throwIfPassing(Path path, IOException failure) {
    if (Files.isReadable(path)
        && !(failure instanceof FileSystemLoopException)
        && !(failure instanceof EOFException)) {
      throw new FontAccessException(path, failure);
    }
  }

  /**
   * Throws if no file can be opened just now. FontBox and AWT open files of the JDK in class
   * initializers, and one that fails stays broken until the JVM ends.
   */
  static void requireDescriptor() {
    Path timeZones = Path.of(System.getProperty("java.home", ""), "lib", "tzdb.dat");
    try {
      new FileInputStream(timeZones.toFile()).close();
    } catch (IOException e) {
      throwIfPassing(timeZones, e);
    }
  }
}

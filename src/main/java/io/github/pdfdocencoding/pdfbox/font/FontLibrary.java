package io.github.pdfdocencoding.pdfbox.font;

import java.nio.file.Path;
import java.util.List;

/** The caller's fonts, Liberation Sans and the installed ones. */
public final class FontLibrary {
  private FontLibrary() {}

  /** Returns a library with no fonts of the caller's. */
  public static FontLibrary standard() {
    return new FontLibrary();
  }

  /** Reads font files. */
  public static FontLibrary ofFiles(List<Path> files) {
    return standard();
  }

  /** Reads fonts. */
  public static FontLibrary ofBytes(List<byte[]> fonts) {
    return standard();
  }
}

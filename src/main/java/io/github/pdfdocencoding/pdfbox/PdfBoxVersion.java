package io.github.pdfdocencoding.pdfbox;

import org.apache.pdfbox.cos.COSName;

/** Stops an old PDFBox at the door, rather than at the first check box. */
final class PdfBoxVersion {
  private static final boolean SUPPORTED = isSupported();

  private PdfBoxVersion() {}

  /** By what it has, since a shaded jar loses its version. */
  private static boolean isSupported() {
    try {
      return COSName.YES.getBytes().length > 0;
    } catch (LinkageError e) {
      return false;
    }
  }

  static void check() {
    if (!SUPPORTED) {
      throw new IllegalStateException(
          "pdfdocencoding needs org.apache.pdfbox:pdfbox 3.0.8 or a later 3.x,"
              + " and the class path has an older one or none");
    }
  }
}

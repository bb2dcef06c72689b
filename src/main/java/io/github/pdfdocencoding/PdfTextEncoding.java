package io.github.pdfdocencoding;

/** The encodings of a PDF text string, each known by the byte order mark that starts it. */
public enum PdfTextEncoding {
  /** No mark: {@link PdfDocEncoding}. */
  PDF_DOC(0),

  /** The mark FE FF. */
  UTF_16BE(2),

  /** The mark FF FE. It is outside the standard but common, so it is read and never written. */
  UTF_16LE(2),

  /** The mark EF BB BF, since PDF 2.0. Older readers take it for PDFDocEncoding. */
  UTF_8(3);

  // As in PdfDocEncoding: keeps the provider in a minimised jar that uses only the helpers.
  @SuppressWarnings("unused")
  private static final Class<?> PROVIDER = PdfDocEncodingProvider.class;

  final int markLength;

  PdfTextEncoding(int markLength) {
    this.markLength = markLength;
  }

  static PdfTextEncoding of(byte[] bytes, int from, int to) {
    // Each mark starts with EF or more: one comparison settles nearly all unmarked text.
    if (to - from < 2 || (bytes[from] & 0xFF) < 0xEF) {
      return PDF_DOC;
    }
    return switch ((bytes[from] & 0xFF) << 8 | (bytes[from + 1] & 0xFF)) {
      case 0xFEFF -> UTF_16BE;
      case 0xFFFE -> UTF_16LE;
      case 0xEFBB -> to - from > 2 && bytes[from + 2] == (byte) 0xBF ? UTF_8 : PDF_DOC;
      default -> PDF_DOC;
    };
  }

  /** Whether the first bytes of a string are part of a mark, so that only more can tell. */
  static boolean mayBecomeMark(byte[] bytes, int length) {
    return switch (length) {
      case 0 -> true;
      case 1 -> bytes[0] == (byte) 0xEF || (bytes[0] & 0xFF) >= 0xFE;
      case 2 -> bytes[0] == (byte) 0xEF && bytes[1] == (byte) 0xBB;
      default -> false;
    };
  }

  boolean isUtf16() {
    return this == UTF_16BE || this == UTF_16LE;
  }
}

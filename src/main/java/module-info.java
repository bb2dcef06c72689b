/** The PDFDocEncoding charset, PDF text strings and PDF string syntax. */
module io.github.pdfdocencoding {
  requires static org.jspecify;

  exports io.github.pdfdocencoding;

  provides java.nio.charset.spi.CharsetProvider with
      io.github.pdfdocencoding.PdfDocEncodingProvider;
}

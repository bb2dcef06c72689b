/** The PDFDocEncoding charset, PDF text strings, PDF string syntax, and FDF and XFDF form data. */
@SuppressWarnings("requires-automatic") // PDFBox has a stable module name but no descriptor.
module io.github.pdfdocencoding {
  requires static java.desktop;
  requires static java.xml;
  requires static org.apache.fontbox;
  requires static org.apache.pdfbox;
  requires static org.apache.pdfbox.io;
  requires static org.jspecify;

  exports io.github.pdfdocencoding;
  exports io.github.pdfdocencoding.forms;
  exports io.github.pdfdocencoding.pdfbox;

  provides java.nio.charset.spi.CharsetProvider with
      io.github.pdfdocencoding.PdfDocEncodingProvider;
}

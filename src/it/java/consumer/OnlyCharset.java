package consumer;

import io.github.pdfdocencoding.PdfDocEncoding;
import java.nio.charset.Charset;

/** Names one class of the library, so that a minimiser drops all that it can. */
public final class OnlyCharset {
  private OnlyCharset() {}

  public static void main(String[] args) {
    byte[] bytes = "€".getBytes(PdfDocEncoding.INSTANCE);
    System.out.println(new String(bytes, Charset.forName("PDFDocEncoding")).equals("€"));
  }
}

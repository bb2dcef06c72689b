package consumer;

import io.github.pdfdocencoding.PdfStringSyntax;
import java.nio.charset.Charset;

/** Names one class of the library, so that a minimiser drops all that it can. */
public final class OnlySyntax {
  private OnlySyntax() {}

  public static void main(String[] args) {
    byte[] bytes = PdfStringSyntax.parse(new byte[] {'<', 'A', '>'});
    System.out.println(new String(bytes, Charset.forName("PDFDocEncoding")).equals("€"));
  }
}

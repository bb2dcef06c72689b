package consumer;

import io.github.pdfdocencoding.PdfTextString;
import java.nio.charset.Charset;

/** Names one class of the library, so that a minimiser drops all that it can. */
public final class OnlyTextString {
  private OnlyTextString() {}

  public static void main(String[] args) {
    byte[] bytes = PdfTextString.encode("€");
    System.out.println(new String(bytes, Charset.forName("PDFDocEncoding")).equals("€"));
  }
}

package io.github.pdfdocencoding.pdfbox;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSStream;
import org.apache.pdfbox.pdfwriter.COSWriter;
import org.jspecify.annotations.Nullable;

/**
 * An appearance that PDFBox has laid out, with a gap where its one string stood. Large forms repeat
 * a few boxes, and laying each out again would be a third of the time that a fill takes.
 */
final class Stencil {
  private final COSDictionary entries;
  private final byte[] before;
  private final byte[] after;

  private Stencil(COSDictionary entries, String before, String after) {
    this.entries = entries;
    this.before = before.getBytes(ISO_8859_1);
    this.after = after.getBytes(ISO_8859_1);
  }

  /** Returns null if the appearance does not show these character codes as one string. */
  static @Nullable Stencil cut(COSStream appearance, byte[] codes) throws IOException {
    ByteArrayOutputStream written = new ByteArrayOutputStream();
    COSWriter.writeString(codes, written);
    String operand = written.toString(ISO_8859_1);
    try (InputStream in = appearance.createRawInputStream()) {
      String content = new String(in.readAllBytes(), ISO_8859_1);
      int at = content.indexOf(operand + " Tj");
      return at < 0
          ? null
          : new Stencil(
              appearance, content.substring(0, at), content.substring(at + operand.length()));
    }
  }

  /** Makes an empty stream into the same appearance with other character codes. */
  COSStream fill(COSStream stream, byte[] codes) throws IOException {
    stream.addAll(entries);
    try (OutputStream out = stream.createRawOutputStream()) {
      out.write(before);
      COSWriter.writeString(codes, out);
      out.write(after);
    }
    return stream;
  }
}

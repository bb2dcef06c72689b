package io.github.pdfdocencoding.forms.fdf;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.github.pdfdocencoding.PdfStringException;
import io.github.pdfdocencoding.PdfStringSyntax;
import io.github.pdfdocencoding.PdfTextEncoding;
import io.github.pdfdocencoding.PdfTextString;
import io.github.pdfdocencoding.forms.FieldValue;
import io.github.pdfdocencoding.forms.FileIds;
import io.github.pdfdocencoding.forms.annotation.Entries;
import io.github.pdfdocencoding.forms.format.FormWriter;
import io.github.pdfdocencoding.forms.format.Limits;
import io.github.pdfdocencoding.forms.format.Refusal;
import java.util.HexFormat;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Writes FDF in ASCII, apart from the customary comment and the streams of annotations, so that no
 * transfer can alter a value.
 */
public final class FdfWriter extends FormWriter {
  private static final HexFormat HEX = HexFormat.of().withUpperCase();
  private static final String END_OF_CATALOG = ">> >>\nendobj\n";

  public FdfWriter() {
    super(ISO_8859_1);
  }

  @Override
  protected void start(@Nullable String file, @Nullable FileIds ids) throws Refusal {
    out.append("%FDF-1.2\n%âãÏÓ\n1 0 obj\n<< /FDF <<\n");
    if (file != null) {
      out.append("/F ");
      // A file specification has no stated encoding, so anything beyond ASCII needs a mark.
      string(file, !file.chars().allMatch(c -> c < 0x80));
      out.append('\n');
    }
    if (ids != null) {
      out.append("/ID [").append(PdfStringSyntax.hex(ids.original()));
      out.append(PdfStringSyntax.hex(ids.modified())).append("]\n");
    }
    out.append("/Fields [\n");
  }

  @Override
  protected void openParent(String name) throws Refusal {
    out.append("<< /T ");
    string(name, false);
    out.append(" /Kids [\n");
  }

  @Override
  protected void closeParent() {
    out.append("] >>\n");
  }

  @Override
  protected void field(String name, FieldValue value) throws Refusal {
    out.append("<< /T ");
    string(name, false);
    if (value instanceof FieldValue.Text text) {
      out.append(" /V ");
      string(text.text(), false);
    } else if (value instanceof FieldValue.State state) {
      out.append(" /V ");
      name(state.bytes());
      if (state.isAnyOn()) {
        out.append(" /" + FdfReader.ANY_ON + " true");
      }
    } else if (value instanceof FieldValue.Multiple) {
      out.append(" /V [");
      for (String text : value.texts()) {
        string(text, false);
      }
      out.append(']');
    }
    out.append(" >>\n");
  }

  @Override
  protected void end(List<Entries> annotations) throws Refusal {
    out.append("]\n");
    if (annotations.isEmpty()) {
      out.append(END_OF_CATALOG);
    } else {
      AnnotationObjects objects = new AnnotationObjects(this, out, annotations);
      objects.list();
      out.append(END_OF_CATALOG);
      objects.objects();
    }
    out.append("trailer\n<< /Root 1 0 R >>\n%%EOF\n");
  }

  private void string(String text, boolean mark) throws Refusal {
    byte[] bytes;
    try {
      bytes =
          mark ? PdfTextString.encode(text, PdfTextEncoding.UTF_16BE) : PdfTextString.encode(text);
    } catch (PdfStringException e) {
      throw new Refusal("FDF cannot hold this text: " + e.getMessage());
    }
    boolean unicode = bytes.length > text.length();
    out.append(unicode ? PdfStringSyntax.hex(bytes) : PdfStringSyntax.literal(bytes));
    flushIfFull();
  }

  void name(byte[] bytes) throws Refusal {
    int start = out.length();
    out.append('/');
    for (byte b : bytes) {
      if (b > ' ' && b <= '~' && b != '#' && FdfLexer.isRegular(b)) {
        out.append((char) b);
      } else {
        out.append('#').append(HEX.toHexDigits(b));
      }
    }
    Limits.checkPdfName(out.length() - start);
  }
}

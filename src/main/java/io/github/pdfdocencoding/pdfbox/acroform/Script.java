package io.github.pdfdocencoding.pdfbox.acroform;

import io.github.pdfdocencoding.PdfTextString;
import io.github.pdfdocencoding.pdfbox.cos.Cos;
import io.github.pdfdocencoding.pdfbox.format.Calculation;
import io.github.pdfdocencoding.pdfbox.format.Format;
import io.github.pdfdocencoding.pdfbox.format.Range;
import io.github.pdfdocencoding.pdfbox.format.Scripts;
import java.io.IOException;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSStream;
import org.apache.pdfbox.cos.COSString;
import org.jspecify.annotations.Nullable;

/**
 * What is known of a JavaScript action without running it. At most one of the calls is there.
 *
 * @param custom whether it is none of them, and yet does something
 */
public record Script(
    @Nullable Format format,
    @Nullable Calculation calculation,
    @Nullable Range range,
    boolean custom) {
  static final Script NONE = new Script(null, null, null, false);
  static final Script CUSTOM = new Script(null, null, null, true);

  private static final int LONGEST = 1 << 20;

  static Script read(COSBase source) {
    try {
      byte[] bytes =
          source instanceof COSStream stream
              ? Cos.read(stream, LONGEST)
              : source instanceof COSString string ? string.getBytes() : new byte[0];
      return parse(PdfTextString.decode(bytes));
    } catch (IOException e) {
      return CUSTOM;
    }
  }

  private static Script parse(String text) {
    if (Scripts.isInert(text)) {
      return NONE;
    }
    Format format = Format.parse(text);
    Calculation calculation = format == null ? Calculation.parse(text) : null;
    Range range = format == null && calculation == null ? Range.parse(text) : null;
    return new Script(
        format, calculation, range, format == null && calculation == null && range == null);
  }

  /** A field's scripts (ISO 32000-2 table 199). */
  public record Triggers(Script keystroke, Script format, Script validate, Script calculate) {}
}

package io.github.pdfdocencoding.pdfbox.acroform;

import io.github.pdfdocencoding.PdfTextString;
import io.github.pdfdocencoding.pdfbox.cos.Cos;
import io.github.pdfdocencoding.pdfbox.format.Calculation;
import io.github.pdfdocencoding.pdfbox.format.Format;
import io.github.pdfdocencoding.pdfbox.format.Range;
import io.github.pdfdocencoding.pdfbox.format.Scripts;
import java.io.IOException;
import java.util.List;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSStream;
import org.apache.pdfbox.cos.COSString;
import org.jspecify.annotations.Nullable;

/**
 * What is known of a JavaScript action without running it. At most one of the calls is there.
 *
 * @param custom whether it is none of them, and yet does something
 * @param assigned the other fields to which a custom script is seen to give values
 */
public record Script(
    @Nullable Format format,
    @Nullable Calculation calculation,
    @Nullable Range range,
    boolean custom,
    List<String> assigned) {
  static final Script NONE = new Script(null, null, null, false, List.of());
  static final Script CUSTOM = new Script(null, null, null, true, List.of());

  private static final int LONGEST = 1 << 20;

  static Script read(COSBase source) {
    String text = textOf(source);
    return text == null ? CUSTOM : parse(text);
  }

  /** Whether the /JS entry of an action calls getField, or cannot be read and so may. */
  public static boolean usesFields(COSBase source) {
    String text = textOf(source);
    return text == null || text.contains("getField");
  }

  private static @Nullable String textOf(COSBase source) {
    try {
      return PdfTextString.decode(
          source instanceof COSStream stream
              ? Cos.read(stream, LONGEST)
              : source instanceof COSString string ? string.getBytes() : new byte[0]);
    } catch (IOException e) {
      return null;
    }
  }

  private static Script parse(String text) {
    if (Scripts.isInert(text)) {
      return NONE;
    }
    Format format = Format.parse(text);
    Calculation calculation = format == null ? Calculation.parse(text) : null;
    Range range = format == null && calculation == null ? Range.parse(text) : null;
    boolean custom = format == null && calculation == null && range == null;
    return new Script(
        format, calculation, range, custom, custom ? Scripts.assignedFields(text) : List.of());
  }

  /** Stands for a picture clause, which is custom if it gave no format. */
  static Script of(@Nullable Format format) {
    return format == null ? CUSTOM : new Script(format, null, null, false, List.of());
  }

  /** A field's scripts (ISO 32000-2 table 199). */
  public record Triggers(Script keystroke, Script format, Script validate, Script calculate) {
    /** A script that we know does something else under another trigger. */
    public Triggers {
      keystroke = keystroke.customUnless(false);
      format = format.customUnless(format.format != null);
      validate = validate.customUnless(validate.range != null);
      calculate = calculate.customUnless(calculate.calculation != null);
    }
  }

  private Script customUnless(boolean inPlace) {
    return inPlace || custom || isNone() ? this : CUSTOM;
  }

  /** Not by equals, whose generated code lets a cache of the JDK keep our class loader. */
  boolean isNone() {
    return !custom && format == null && calculation == null && range == null;
  }
}

package io.github.pdfdocencoding.pdfbox.font;

import java.util.Locale;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;

/** Weight and slant. */
enum Style {
  REGULAR,
  BOLD,
  ITALIC,
  BOLD_ITALIC;

  private static final int ITALIC_FLAG = 1 << 6;
  private static final int FORCE_BOLD_FLAG = 1 << 18;

  static Style of(boolean bold, boolean italic) {
    return bold ? (italic ? BOLD_ITALIC : BOLD) : (italic ? ITALIC : REGULAR);
  }

  /** Reads a font's style from its name and its descriptor, either of which may be silent. */
  static Style of(String fontName, COSDictionary descriptor) {
    String name = fontName.toLowerCase(Locale.ROOT);
    int flags = descriptor.getInt(COSName.FLAGS, 0);
    return of(
        name.contains("bold")
            || name.contains("black")
            || name.contains("heavy")
            || name.contains("-demi")
            || name.endsWith("-bd")
            || name.contains("-bdit")
            || descriptor.getFloat(COSName.FONT_WEIGHT, 0) >= 600
            || (flags & FORCE_BOLD_FLAG) != 0,
        name.contains("italic")
            || name.contains("oblique")
            || name.endsWith("-it")
            || descriptor.getFloat(COSName.ITALIC_ANGLE, 0) != 0
            || (flags & ITALIC_FLAG) != 0);
  }

  boolean isBold() {
    return this == BOLD || this == BOLD_ITALIC;
  }

  boolean isItalic() {
    return this == ITALIC || this == BOLD_ITALIC;
  }
}

package io.github.pdfdocencoding.pdfbox.font;

import java.util.List;
import org.apache.fontbox.afm.FontMetrics;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.pdmodel.font.Standard14Fonts;
import org.apache.pdfbox.pdmodel.font.encoding.WinAnsiEncoding;
import org.jspecify.annotations.Nullable;

/** The fonts of one form. So far it draws Latin-1, in Helvetica. */
public final class DocumentFonts {
  /** Makes the fonts of a form. */
  public DocumentFonts(FontLibrary library, boolean embeddedOnly) {}

  /** Returns the font that a default appearance names. */
  public Typeface typeface(COSName resourceName, @Nullable COSDictionary font) {
    return new Typeface() {
      @Override
      public float ascent() {
        return 0.718f;
      }

      @Override
      public float descent() {
        return -0.207f;
      }

      @Override
      public Shaper shaperFor(String value) {
        return new Shaper() {
          @Override
          public int missing() {
            return value.codePoints().filter(c -> c > 255).findFirst().orElse(-1);
          }

          @Override
          public List<String> substitutes() {
            return List.of();
          }

          @Override
          public String ellipsis() {
            return "...";
          }

          @Override
          public TextLine shape(String line, boolean rightToLeft) {
            FontMetrics metrics = Standard14Fonts.getAFM("Helvetica");
            float width = 0;
            for (char c : line.toCharArray()) {
              width += metrics.getCharacterWidth(WinAnsiEncoding.INSTANCE.getName(c)) / 1000;
            }
            return new Latin(
                line,
                width,
                0.93f,
                -0.22f,
                0,
                0,
                line.length(),
                (int) line.chars().filter(c -> c == ' ').count());
          }
        };
      }
    };
  }

  record Latin(
      String text,
      float width,
      float top,
      float bottom,
      float left,
      float right,
      int glyphs,
      int spaces)
      implements TextLine {}
}

package io.github.pdfdocencoding.pdfbox.font;

import io.github.pdfdocencoding.pdfbox.cos.Syntax;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;

/** The fonts that one output document gains. */
public final class FontEmbedding {
  private final COSDictionary font = new COSDictionary();

  /** Starts a document. */
  public FontEmbedding() {
    font.setItem(COSName.TYPE, COSName.FONT);
    font.setItem(COSName.SUBTYPE, COSName.TYPE1);
    font.setName(COSName.BASE_FONT, "Helvetica");
    font.setItem(COSName.ENCODING, COSName.WIN_ANSI_ENCODING);
  }

  /** Shows a line. */
  public void show(TextLine line, float size, Syntax content, COSDictionary fontResources) {
    COSName name = COSName.getPDFName("Fill1");
    fontResources.setItem(name, font);
    content
        .name(name)
        .number(size)
        .op("Tf")
        .string(((DocumentFonts.Latin) line).text().getBytes(StandardCharsets.ISO_8859_1))
        .op("Tj");
  }

  /** Fills in the subsets. */
  public void finish() throws IOException {}
}

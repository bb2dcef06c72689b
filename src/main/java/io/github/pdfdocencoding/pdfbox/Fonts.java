package io.github.pdfdocencoding.pdfbox;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.fontbox.ttf.TTFParser;
import org.apache.fontbox.ttf.TrueTypeFont;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.io.RandomAccess;
import org.apache.pdfbox.io.RandomAccessReadBuffer;
import org.apache.pdfbox.io.RandomAccessReadWriteBuffer;
import org.apache.pdfbox.io.RandomAccessStreamCache;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.font.PDType0Font;
import org.jspecify.annotations.Nullable;

/** Picks the font for a text: the field's own, else the caller's, else Liberation Sans. */
final class Fonts {
  private static final String LIBERATION_SANS =
      "/org/apache/pdfbox/resources/ttf/LiberationSans-Regular.ttf";

  /** Owns what is drawn and embedded. It holds only memory, so it is never closed. */
  private final PDDocument document = new PDDocument(SmallBuffers::new);

  private final COSDictionary formFonts;
  private final List<Path> files;
  private final Map<COSName, Pen> pens = new HashMap<>();

  /** The files and then Liberation Sans, as far as they have been needed. */
  private final List<Pen> fallbacks = new ArrayList<>();

  Fonts(COSDictionary form, List<Path> files) {
    this.files = files;
    COSDictionary resources = form.getCOSDictionary(COSName.DR);
    COSDictionary fonts = resources == null ? null : resources.getCOSDictionary(COSName.FONT);
    this.formFonts = fonts == null ? new COSDictionary() : fonts;
  }

  /** Returns null if no one font has all of the text. */
  @Nullable Pen pick(COSName own, String text) throws IOException {
    Pen pen = named(own);
    if (pen == null || !pen.isUsable()) {
      pen = helvetica();
    }
    for (int i = 0; !pen.canDraw(text); i++) {
      if (i > files.size()) {
        return null;
      }
      pen = fallback(i);
    }
    return pen;
  }

  private @Nullable Pen named(COSName name) {
    COSBase font = formFonts.getItem(name);
    return font == null
        ? pens.get(name)
        : pens.computeIfAbsent(name, key -> new Pen(document, name, font));
  }

  /** Stands in for a font that the form names but lacks. Every viewer has it. */
  private Pen helvetica() {
    COSName name = COSName.getPDFName("Fallback-Helvetica");
    Pen pen = named(name);
    if (pen != null) {
      return pen;
    }
    COSDictionary font = new COSDictionary();
    font.setItem(COSName.TYPE, COSName.FONT);
    font.setItem(COSName.SUBTYPE, COSName.TYPE1);
    font.setName(COSName.BASE_FONT, "Helvetica");
    font.setItem(COSName.ENCODING, COSName.WIN_ANSI_ENCODING);
    return add(name, font);
  }

  private Pen add(COSName name, COSDictionary font) {
    Pen pen = new Pen(document, name, font);
    pens.put(name, pen);
    return pen;
  }

  private Pen fallback(int index) throws IOException {
    if (index == fallbacks.size()) {
      boolean callers = index < files.size();
      try (InputStream in =
          callers
              ? Files.newInputStream(files.get(index))
              : PDDocument.class.getResourceAsStream(LIBERATION_SANS)) {
        fallbacks.add(embed(in));
      } catch (IOException e) {
        throw new IOException(
            "cannot embed the font " + (callers ? files.get(index) : LIBERATION_SANS) + ": " + e,
            e);
      }
    }
    return fallbacks.get(index);
  }

  /** Embeds the whole font, so that people can go on to edit the field, and only once. */
  private Pen embed(InputStream in) throws IOException {
    TrueTypeFont font = new TTFParser().parse(new RandomAccessReadBuffer(in));
    COSName name =
        COSName.getPDFName("Fallback-" + font.getName() + "-" + font.getNumberOfGlyphs());
    Pen earlier = named(name);
    if (earlier != null) {
      font.close();
      return earlier;
    }
    return add(name, PDType0Font.load(document, font, false).getCOSObject());
  }

  /** PDFBox would give each appearance, about 100 bytes long, a buffer of 4 KiB. */
  private static final class SmallBuffers implements RandomAccessStreamCache {
    @Override
    public RandomAccess createBuffer() {
      return new RandomAccessReadWriteBuffer(256);
    }

    @Override
    public void close() {}
  }
}

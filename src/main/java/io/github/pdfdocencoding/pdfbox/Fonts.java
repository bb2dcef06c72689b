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

  private final @Nullable COSBase formResources;
  private final List<Path> files;

  /** By resource name and font dictionary. */
  private final Map<List<COSBase>, Pen> pens = new HashMap<>();

  private @Nullable Pen helvetica;

  /** The files and then Liberation Sans, as far as they have been needed. */
  private final List<Pen> fallbacks = new ArrayList<>();

  Fonts(COSDictionary form, List<Path> files) {
    this.files = files;
    this.formResources = form.getDictionaryObject(COSName.DR);
  }

  /** Returns null if no one font has all of the text. */
  @Nullable Pen pick(Sketch sketch) throws IOException {
    String text = sketch.text;
    Pen pen = own(sketch);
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

  /** Some programs keep a font only with the field, or only in its old appearance. */
  private @Nullable Pen own(Sketch sketch) {
    COSName name = sketch.style.font();
    Pen pen = find(name, formResources);
    if (pen == null) {
      pen = find(name, sketch.field.get(COSName.DR));
    }
    if (pen == null) {
      COSBase old = child(child(sketch.widget, COSName.AP), COSName.N);
      pen = find(name, child(old, COSName.RESOURCES));
    }
    return pen;
  }

  private @Nullable Pen find(COSName name, @Nullable COSBase resources) {
    return child(child(resources, COSName.FONT), name) instanceof COSDictionary font
        ? pens.computeIfAbsent(List.of(name, font), key -> new Pen(document, name, font))
        : null;
  }

  private static @Nullable COSBase child(@Nullable COSBase parent, COSName key) {
    return parent instanceof COSDictionary dictionary ? dictionary.getDictionaryObject(key) : null;
  }

  /** Stands in for a font that the form names but lacks. Every viewer has it. */
  private Pen helvetica() {
    COSName name = COSName.getPDFName("Fallback-Helvetica");
    if (helvetica == null) {
      helvetica = find(name, formResources);
    }
    if (helvetica == null) {
      COSDictionary font = new COSDictionary();
      font.setItem(COSName.TYPE, COSName.FONT);
      font.setItem(COSName.SUBTYPE, COSName.TYPE1);
      font.setName(COSName.BASE_FONT, "Helvetica");
      font.setItem(COSName.ENCODING, COSName.WIN_ANSI_ENCODING);
      helvetica = new Pen(document, name, font);
    }
    return helvetica;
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
    Pen earlier = find(name, formResources);
    if (earlier != null) {
      font.close();
      return earlier;
    }
    return new Pen(document, name, PDType0Font.load(document, font, false).getCOSObject());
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

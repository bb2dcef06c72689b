package io.github.pdfdocencoding.pdfbox.font;

import io.github.pdfdocencoding.pdfbox.cos.Cos;
import io.github.pdfdocencoding.pdfbox.cos.Syntax;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.apache.pdfbox.cos.COSArray;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSStream;

/** The glyphs of one font that one document shows, as a Type 0 font. */
final class Subset {
  /** PDF/A-1 allows no longer array than 8,191, and /W has an item for each glyph. */
  private static final int MOST_GLYPHS = 8000;

  /** Compressing less than this would cost more than all else in a fill, and save little. */
  private static final int WORTH_DEFLATING = 12 << 10;

  /** PDFBox keeps every name for ever, so the tags of subsets must be few. */
  private static final int TAGS = 26 * 26 * 26;

  private static final Pattern NAME = Pattern.compile("FIL[A-Z]{3}\\+");
  private static final String HEX_DIGITS = "0123456789ABCDEF";
  private static final COSName CID_FONT_TYPE0C = COSName.getPDFName("CIDFontType0C");
  private static final byte[] CMAP_START =
      """
      /CIDInit/ProcSet findresource begin
      12 dict begin
      begincmap
      /CIDSystemInfo<</Registry(Adobe)/Ordering(UCS)/Supplement 0>>def
      /CMapName/Adobe-Identity-UCS def
      /CMapType 2 def
      1 begincodespacerange
      <0000><FFFF>
      endcodespacerange
      """
          .getBytes(StandardCharsets.US_ASCII);
  private static final byte[] CMAP_END =
      """
      endcmap
      CMapName currentdict/CMap defineresource pop
      end
      end
      """
          .getBytes(StandardCharsets.US_ASCII);

  /** Empty until {@link #finish}. */
  final COSDictionary dictionary = new COSDictionary();

  private final String fontName;
  private final List<Glyph> glyphs = new ArrayList<>();
  private final Map<Glyph, Integer> cids = new HashMap<>(128);

  Subset(String fontName) {
    this.fontName = fontName;
  }

  /** Whether a dictionary is a font that this class wrote, in any release. */
  static boolean isOurs(COSBase object) {
    return object instanceof COSDictionary font
        && COSName.TYPE0.equals(font.getCOSName(COSName.SUBTYPE))
        && NAME.matcher(font.getNameAsString(COSName.BASE_FONT, "")).lookingAt();
  }

  boolean isEmpty() {
    return glyphs.isEmpty();
  }

  boolean isFull() {
    return glyphs.size() == MOST_GLYPHS;
  }

  /** Writes a glyph's code in hexadecimal, adding the glyph if it is new. */
  void writeCode(Glyph glyph, Syntax out) {
    Integer cid = cids.get(glyph);
    if (cid == null) {
      glyphs.add(glyph);
      cid = glyphs.size();
      cids.put(glyph, cid);
    }
    hex(cid, out);
  }

  private static void hex(int twoBytes, Syntax out) {
    for (int shift = 12; shift >= 0; shift -= 4) {
      out.ascii(HEX_DIGITS.charAt(twoBytes >> shift & 15));
    }
  }

  void finish() {
    int tag = Math.floorMod(glyphs.hashCode(), TAGS);
    char[] letters = {
      (char) ('A' + tag / 676), (char) ('A' + tag / 26 % 26), (char) ('A' + tag % 26)
    };
    String name = "FIL" + new String(letters) + "+" + fontName;
    COSName baseFont = COSName.getPDFName(name);

    COSDictionary system = Cos.direct();
    system.setString(COSName.REGISTRY, "Adobe");
    system.setString(COSName.ORDERING, "Identity");
    system.setInt(COSName.SUPPLEMENT, 0);
    float[] widths = new float[glyphs.size()];
    for (int i = 0; i < widths.length; i++) {
      widths[i] = glyphs.get(i).width;
    }
    COSArray widthsFromFirst = Cos.array(1);
    widthsFromFirst.add(Cos.array(widths));

    COSDictionary descendant = new COSDictionary();
    descendant.setItem(COSName.TYPE, COSName.FONT);
    descendant.setItem(COSName.SUBTYPE, COSName.CID_FONT_TYPE0);
    descendant.setItem(COSName.BASE_FONT, baseFont);
    descendant.setItem(COSName.CIDSYSTEMINFO, system);
    descendant.setItem(COSName.FONT_DESC, descriptor(name, baseFont));
    descendant.setItem(COSName.W, widthsFromFirst);
    COSArray descendants = new COSArray();
    descendants.add(descendant);

    dictionary.setItem(COSName.TYPE, COSName.FONT);
    dictionary.setItem(COSName.SUBTYPE, COSName.TYPE0);
    dictionary.setItem(COSName.BASE_FONT, baseFont);
    dictionary.setItem(COSName.ENCODING, COSName.IDENTITY_H);
    dictionary.setItem(COSName.DESCENDANT_FONTS, descendants);
    dictionary.setItem(COSName.TO_UNICODE, stream(toUnicode()));
  }

  private COSDictionary descriptor(String name, COSName baseFont) {
    Ink box = box();
    COSStream program = stream(CompactFont.write(name, glyphs, box));
    program.setItem(COSName.SUBTYPE, CID_FONT_TYPE0C);
    COSDictionary descriptor = new COSDictionary();
    descriptor.setItem(COSName.TYPE, COSName.FONT_DESC);
    descriptor.setItem(COSName.FONT_NAME, baseFont);
    descriptor.setInt(COSName.FLAGS, 4); // Symbolic: not the standard Latin glyphs.
    descriptor.setItem(COSName.FONT_BBOX, Cos.array(box.left, box.bottom, box.right, box.top));
    descriptor.setInt(COSName.ITALIC_ANGLE, 0);
    descriptor.setInt(COSName.ASCENT, (int) box.top);
    descriptor.setInt(COSName.DESCENT, (int) box.bottom);
    descriptor.setInt(COSName.CAP_HEIGHT, 700);
    descriptor.setInt(COSName.STEM_V, 80);
    descriptor.setItem(COSName.FONT_FILE3, program);
    descriptor.setItem(COSName.CID_SET, Cos.stream(cidSet()));
    return descriptor;
  }

  /** Is never lower than a usual line, since viewers select text by it. */
  private Ink box() {
    float left = 0;
    float bottom = -200;
    float right = 0;
    float top = 800;
    for (Glyph glyph : glyphs) {
      left = Math.min(left, glyph.ink.left);
      bottom = Math.min(bottom, glyph.ink.bottom);
      right = Math.max(right, glyph.ink.right);
      top = Math.max(top, glyph.ink.top);
    }
    return new Ink(left, bottom, right, top);
  }

  /** PDF/A-1 asks a subset to list its CIDs. */
  private byte[] cidSet() {
    byte[] bits = new byte[glyphs.size() / 8 + 1];
    Arrays.fill(bits, (byte) 0xFF);
    bits[bits.length - 1] = (byte) (0xFF80 >> glyphs.size() % 8);
    return bits;
  }

  private byte[] toUnicode() {
    Syntax out = new Syntax(400 + 14 * glyphs.size()).raw(CMAP_START);
    for (int start = 0; start < glyphs.size(); start += 100) { // The most that a block may hold.
      int end = Math.min(start + 100, glyphs.size());
      out.integer(end - start).op("beginbfchar");
      for (int i = start; i < end; i++) {
        hex(i + 1, out.ascii('<'));
        out.ascii("><");
        for (char c : Character.toChars(glyphs.get(i).codePoint)) {
          hex(c, out);
        }
        out.ascii(">\n");
      }
      out.op("endbfchar");
    }
    return out.raw(CMAP_END).toBytes();
  }

  private static COSStream stream(byte[] data) {
    return data.length < WORTH_DEFLATING ? Cos.stream(data) : Cos.deflatedStream(data);
  }
}

package io.github.pdfdocencoding.pdfbox.font;

import io.github.pdfdocencoding.pdfbox.cos.Cos;
import java.io.IOException;
import java.util.Map;
import java.util.Objects;
import org.apache.fontbox.afm.CharMetric;
import org.apache.fontbox.cff.CFFType1Font;
import org.apache.fontbox.cmap.CMap;
import org.apache.fontbox.ttf.CmapSubtable;
import org.apache.fontbox.util.BoundingBox;
import org.apache.pdfbox.cos.COSArray;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSNumber;
import org.apache.pdfbox.pdmodel.font.encoding.Encoding;
import org.apache.pdfbox.pdmodel.font.encoding.GlyphList;
import org.apache.pdfbox.pdmodel.font.encoding.MacOSRomanEncoding;
import org.apache.pdfbox.pdmodel.font.encoding.StandardEncoding;
import org.apache.pdfbox.pdmodel.font.encoding.WinAnsiEncoding;
import org.jspecify.annotations.Nullable;

/** A Type 1 or TrueType font, with one byte for each character (ISO 32000-2 9.6). */
final class SimpleFont extends ResidentFont {
  private static final int SYMBOLIC = 4;

  /** How much larger than the standard font nearest to it an unknown font's glyph may be. */
  private static final float MARGIN = 1.06f;

  private final @Nullable EmbeddedProgram embedded;
  private final boolean strict;

  /** The standard font that this is, or else the one most like it. */
  private final String model;

  private final boolean standard;

  /** Whether codes go straight to the program's cmap, and not by way of glyph names. */
  private final boolean byCode;

  private final @Nullable String[] names = new String[256];
  private final int[] characters = new int[256];
  private final int firstChar;
  private final float[] widths;

  SimpleFont(FontEntry entry, @Nullable COSDictionary dictionary, boolean strict)
      throws IOException {
    super(entry.name, entry.resourceName, dictionary, 512);
    this.embedded = entry.embedded;
    this.strict = strict;
    COSDictionary font = entry.font;
    standard = embedded == null && StandardFonts.named(name) != null;
    model = StandardFonts.suggestedBy(name, entry.descriptor);
    firstChar = font.getInt(COSName.FIRST_CHAR, 0);
    widths = Cos.numbers(font.getDictionaryObject(COSName.WIDTHS));
    COSBase encoding = font.getDictionaryObject(COSName.ENCODING);
    boolean symbolic = (entry.descriptor.getInt(COSName.FLAGS, 0) & SYMBOLIC) != 0;
    if (!standard && (widths.length == 0 || (embedded == null && symbolic && encoding == null))) {
      throw new IOException("viewers would have to guess its widths or its glyphs");
    }
    FontProgram program = embedded == null ? null : embedded.program;
    byCode =
        program != null
            && program.compact == null
            && (!program.hasUnicode()
                ? symbolic || encoding == null
                : symbolic && program.cmap(3, 0) != null);
    readNames(encoding, COSName.TRUE_TYPE.equals(font.getCOSName(COSName.SUBTYPE)));
    CMap toUnicode =
        embedded == null ? null : readCMap(font.getDictionaryObject(COSName.TO_UNICODE));
    // In a subset with no encoding, a code may be no more than the glyph's turn in the text.
    boolean namesHold = !(byCode && encoding == null && (entry.subset || toUnicode != null));
    for (int code = 0; code < 256; code++) {
      int c = toUnicode == null ? -1 : single(toUnicode.toUnicode(code));
      String glyphName = names[code];
      characters[code] = c < 0 && namesHold && glyphName != null ? character(glyphName) : c;
    }
  }

  private void readNames(@Nullable COSBase encoding, boolean trueType) {
    COSBase baseName =
        encoding instanceof COSDictionary ? Cos.at(encoding, COSName.BASE_ENCODING) : encoding;
    Encoding base = standard ? StandardFonts.symbolEncoding(model) : null;
    if (base == null && baseName instanceof COSName named) {
      base = Encoding.getInstance(named);
    }
    Map<Integer, String> table =
        base != null
            ? base.getCodeToNameMap()
            : embedded == null ? null : embedded.builtInEncoding();
    boolean unsure = table == null && trueType;
    if (table == null) {
      table = StandardEncoding.INSTANCE.getCodeToNameMap();
    }
    for (int code = 0; code < 256; code++) {
      String glyphName = table.get(code);
      // With no base encoding, some viewers take WinAnsiEncoding for a TrueType font.
      boolean disputed = unsure && !WinAnsiEncoding.INSTANCE.getName(code).equals(glyphName);
      // PDFBox fills the gaps of WinAnsiEncoding with bullets, which viewers need not do.
      boolean filler =
          base instanceof WinAnsiEncoding && code != 0x95 && "bullet".equals(glyphName);
      names[code] = disputed || filler ? null : glyphName;
    }
    if (Cos.at(encoding, COSName.DIFFERENCES) instanceof COSArray differences) {
      int code = 256;
      for (int i = 0; i < differences.size(); i++) {
        if (differences.getObject(i) instanceof COSNumber number) {
          code = number.intValue();
        } else if (differences.getObject(i) instanceof COSName glyphName
            && code >= 0
            && code < 256) {
          names[code++] = glyphName.getName();
        }
      }
    }
  }

  /** Of a font that is not embedded, viewers can be trusted only with the standard glyphs. */
  private int character(String glyphName) {
    if (model.equals("ZapfDingbats") || (standard && model.equals("Symbol"))) {
      return single(
          (model.equals("Symbol") ? GlyphList.getAdobeGlyphList() : GlyphList.getZapfDingbats())
              .toUnicode(glyphName));
    }
    int c = StandardFonts.latin(glyphName);
    return c >= 0 || embedded == null || glyphName.equals(".notdef")
        ? c
        : single(GlyphList.getAdobeGlyphList().toUnicode(glyphName));
  }

  @Override
  @Nullable Glyph load(int c) throws IOException {
    // The code that equals the character goes first: a space should be 32, for word spacing.
    Glyph glyph = c < 256 && characters[c] == c ? glyphAt(c, c) : null;
    for (int code = 0;
        code < 256 && (glyph == null || (glyph.ink.isEmpty() && !Characters.isBlank(c)));
        code++) {
      if (characters[code] == c) {
        glyph = glyphAt(code, c);
      }
    }
    return glyph;
  }

  private @Nullable Glyph glyphAt(int code, int c) throws IOException {
    String glyphName = Objects.requireNonNullElse(names[code], ".notdef");
    boolean hasOutlines = embedded != null && embedded.program != null;
    CharMetric metric = hasOutlines ? null : StandardFonts.metric(model, glyphName);
    float width =
        widths.length == 0
            ? (metric == null ? 0 : metric.getWx())
            : code >= firstChar && code - firstChar < widths.length ? widths[code - firstChar] : 0;
    Ink ink;
    if (embedded == null) {
      ink = metric == null ? null : estimate(metric, width);
    } else if (embedded.program != null) {
      ink = embedded.ink(glyphId(embedded.program, code, glyphName), width, strict);
    } else {
      ink =
          embedded.hasType1Glyph(glyphName, Characters.isBlank(c)) ? estimate(metric, width) : null;
    }
    return ink == null || width <= 0
        ? null
        : new Glyph(this, c, width, ink, new byte[] {(byte) code});
  }

  private Ink estimate(@Nullable CharMetric metric, float width) {
    // Adobe's metrics give the euro sign a width but no box.
    if (metric == null || metric.getName().equals("Euro")) {
      return new Ink(0, -250, width, 950);
    }
    BoundingBox box = metric.getBoundingBox();
    float across = standard ? 1 : width / metric.getWx();
    // The fonts that viewers use for Courier are taller than Adobe's, and descend a third further.
    boolean courier = model.startsWith("Courier");
    float up = standard && !courier ? 1 : MARGIN;
    float down = courier ? 1.35f : up;
    return new Ink(
        box.getLowerLeftX() * across,
        box.getLowerLeftY() * down,
        box.getUpperRightX() * across,
        box.getUpperRightY() * up);
  }

  /** Finds the glyph that a viewer will show for a code (ISO 32000-2 9.6.5.4). */
  private int glyphId(FontProgram program, int code, String glyphName) throws IOException {
    if (program.compact instanceof CFFType1Font named) {
      return named.nameToGID(glyphName);
    }
    CmapSubtable macintosh = program.cmap(1, 0);
    if (byCode) {
      CmapSubtable symbol = program.cmap(3, 0);
      if (symbol != null) {
        int gid = symbol.getGlyphId(0xF000 + code);
        return gid != 0 ? gid : symbol.getGlyphId(code);
      }
      return macintosh == null ? 0 : macintosh.getGlyphId(code);
    }
    if (program.hasUnicode()) {
      return program.glyphId(character(glyphName));
    }
    Integer macCode = MacOSRomanEncoding.INSTANCE.getNameToCodeMap().get(glyphName);
    return macintosh == null || macCode == null ? 0 : macintosh.getGlyphId(macCode);
  }
}

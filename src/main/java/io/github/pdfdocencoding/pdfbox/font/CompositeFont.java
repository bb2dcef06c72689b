package io.github.pdfdocencoding.pdfbox.font;

import static java.util.Objects.requireNonNull;

import io.github.pdfdocencoding.pdfbox.cos.Cos;
import java.io.IOException;
import java.lang.ref.SoftReference;
import java.nio.ByteBuffer;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.fontbox.cff.CFFCIDFont;
import org.apache.fontbox.cmap.CMap;
import org.apache.fontbox.cmap.CMapParser;
import org.apache.pdfbox.cos.COSArray;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSNumber;
import org.apache.pdfbox.cos.COSStream;
import org.jspecify.annotations.Nullable;

/** A Type 0 font (ISO 32000-2 9.7). A character goes to a code, that to a CID, that to a glyph. */
final class CompositeFont extends ResidentFont {
  private static final int CIDS = 1 << 16;
  private static final Set<String> COLLECTIONS = Set.of("Japan1", "GB1", "CNS1", "Korea1");

  /** The predefined CMaps by name, a few dozen at most, which are slow to parse. */
  private static final Map<String, SoftReference<CMap>> PREDEFINED = new ConcurrentHashMap<>();

  /** The first part that a CMap's name holds tells its charset. */
  private static final List<Map.Entry<String, String>> CHARSETS =
      List.of(
          Map.entry("Uni", "UTF-16BE"),
          Map.entry("RKSJ", "windows-31j"),
          Map.entry("GB", "GB18030"),
          Map.entry("B5", "Big5-HKSCS"),
          Map.entry("CNS", "x-EUC-TW"),
          Map.entry("KSC", "x-windows-949"),
          Map.entry("EUC", "EUC-JP"));

  private final @Nullable EmbeddedProgram embedded;
  private final boolean strict;

  /** From codes to CIDs; null for Identity-H. */
  private final @Nullable CMap encoding;

  /** The charset whose bytes are the codes, where there is one. */
  private final @Nullable Charset charset;

  private final @Nullable CMap toUnicode;

  /** One of Adobe's public character collections, or null. */
  private final @Nullable String collection;

  private final byte @Nullable [] cidToGid;
  private final float defaultWidth;

  /** By first CID: the last CID, and then one width for all or a width for each. */
  private final TreeMap<Integer, float[]> widths = new TreeMap<>();

  CompositeFont(FontEntry entry, boolean strict) throws IOException {
    super(entry.name, entry.resourceName, entry.font, 4096);
    this.embedded = entry.embedded;
    this.strict = strict;
    COSDictionary descendant = entry.descendant;
    String ordering =
        Cos.at(descendant, COSName.CIDSYSTEMINFO) instanceof COSDictionary info
            ? info.getString(COSName.ORDERING, "")
            : "";
    collection = COLLECTIONS.contains(ordering) ? ordering : null;
    if (embedded == null ? collection == null : embedded.program == null) {
      throw new IOException("its CIDs mean nothing without its program");
    }
    COSBase cmap = entry.font.getDictionaryObject(COSName.ENCODING);
    COSBase unicode = entry.font.getDictionaryObject(COSName.TO_UNICODE);
    toUnicode = readCMap(unicode);
    if (COSName.IDENTITY_H.equals(cmap)) {
      encoding = null;
      charset =
          COSName.IDENTITY_H.equals(unicode) && embedded != null ? StandardCharsets.UTF_16BE : null;
    } else {
      encoding = cmap instanceof COSName named ? predefined(named.getName()) : readCMap(cmap);
      if (encoding == null || encoding.getWMode() != 0) {
        throw new IOException("it has no CMap for horizontal text");
      }
      charset = cmap instanceof COSName named ? charsetOf(named.getName()) : null;
    }
    cidToGid =
        descendant.getDictionaryObject(COSName.CID_TO_GID_MAP) instanceof COSStream map
            ? Cos.read(map, 2 * CIDS)
            : null;
    defaultWidth = descendant.getFloat(COSName.DW, 1000);
    if (descendant.getDictionaryObject(COSName.W) instanceof COSArray array) {
      readWidths(array);
    }
  }

  private static CMap predefined(String name) throws IOException {
    if (!name.matches("[\\w-]+")) {
      throw new IOException("there is no such CMap");
    }
    SoftReference<CMap> known = PREDEFINED.get(name);
    CMap cmap = known == null ? null : known.get();
    if (cmap == null) {
      cmap = new CMapParser().parsePredefined(name);
      PREDEFINED.put(name, new SoftReference<>(cmap));
    }
    return cmap;
  }

  /** ISO 32000-2 table 116 gives each predefined CMap's encoding. */
  private static @Nullable Charset charsetOf(String cmap) {
    String name =
        CHARSETS.stream()
            .filter(pair -> cmap.contains(pair.getKey()))
            .map(Map.Entry::getValue)
            .findFirst()
            .orElse("x-JIS0208");
    return Charset.isSupported(name) ? Charset.forName(name) : null;
  }

  private void readWidths(COSArray array) {
    for (int i = 0; i + 1 < array.size(); ) {
      int first = array.getObject(i++) instanceof COSNumber number ? number.intValue() : CIDS;
      COSBase second = array.getObject(i++);
      if (second instanceof COSArray list) {
        float[] each = Cos.numbers(list);
        float[] range = new float[each.length + 1];
        range[0] = (float) (first + each.length - 1);
        System.arraycopy(each, 0, range, 1, each.length);
        widths.putIfAbsent(first, range);
      } else if (second instanceof COSNumber last
          && i < array.size()
          && array.getObject(i++) instanceof COSNumber width) {
        widths.putIfAbsent(first, new float[] {last.floatValue(), width.floatValue()});
      }
    }
  }

  private float width(int cid) {
    Map.Entry<Integer, float[]> entry = widths.floorEntry(cid);
    if (entry == null || cid > (int) entry.getValue()[0]) {
      return defaultWidth;
    }
    float[] range = entry.getValue();
    return range[range.length == 2 ? 1 : 1 + cid - entry.getKey()];
  }

  @Override
  @Nullable Glyph load(int c) throws IOException {
    byte[] code = code(c);
    int cid = code == null ? 0 : cid(code);
    float width = width(cid);
    if (code == null || cid == 0 || width <= 0) {
      return null;
    }
    Ink ink =
        embedded != null
            ? embedded.ink(glyphId(cid), width, strict)
            // Ideographs fill the em square; Latin letters have descenders.
            : new Ink(0, c < 0x2E80 ? -250 : -140, width, 880);
    return ink == null ? null : new Glyph(this, c, width, ink, code);
  }

  /** Returns a code that shows a character and is also extracted as that character, or null. */
  private byte @Nullable [] code(int c) throws IOException {
    String text = Character.toString(c);
    if (charset != null) {
      if (!charset.newEncoder().canEncode(text) || (encoding == null && text.length() > 1)) {
        return null;
      }
      byte[] code = text.getBytes(charset);
      // A vendor's charset and Adobe's CMap differ in places, such as the backslash and the yen.
      boolean agree =
          charset.equals(StandardCharsets.UTF_16BE)
              || collection == null
              || text.equals(predefined("Adobe-" + collection + "-UCS2").toUnicode(cid(code), 2));
      return agree ? code : null;
    }
    if (toUnicode != null) {
      // Several glyphs may extract as one character: a small capital, say. The cmap has the plain
      // one.
      int gid =
          embedded == null || encoding != null ? 0 : requireNonNull(embedded.program).glyphId(c);
      if (gid != 0 && glyphId(gid) == gid && text.equals(toUnicode.toUnicode(gid, 2))) {
        return twoBytes(gid);
      }
      byte[] code = toUnicode.getCodesFromUnicode(text);
      if (code != null) {
        return encoding == null && code.length != 2 ? null : code;
      }
    }
    if (encoding != null || collection == null) {
      return null;
    }
    String region =
        switch (collection) {
          case "Japan1" -> "JIS";
          case "GB1" -> "GB";
          case "CNS1" -> "CNS";
          default -> "KS";
        };
    return twoBytes(
        predefined("Uni" + region + "-UTF16-H").toCID(text.getBytes(StandardCharsets.UTF_16BE)));
  }

  private static byte[] twoBytes(int code) {
    return new byte[] {(byte) (code >> 8), (byte) code};
  }

  private int cid(byte[] code) {
    return encoding != null ? encoding.toCID(code) : ByteBuffer.wrap(code).getChar();
  }

  private int glyphId(int cid) {
    if (requireNonNull(requireNonNull(embedded).program).compact instanceof CFFCIDFont keyed) {
      return keyed.getCharset().getGIDForCID(cid);
    }
    if (cidToGid == null) {
      return cid;
    }
    return 2 * cid + 1 < cidToGid.length ? ByteBuffer.wrap(cidToGid).getChar(2 * cid) : 0;
  }
}

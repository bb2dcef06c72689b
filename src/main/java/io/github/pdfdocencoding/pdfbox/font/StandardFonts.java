package io.github.pdfdocencoding.pdfbox.font;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.fontbox.afm.CharMetric;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.pdmodel.font.Standard14Fonts;
import org.apache.pdfbox.pdmodel.font.Standard14Fonts.FontName;
import org.apache.pdfbox.pdmodel.font.encoding.Encoding;
import org.apache.pdfbox.pdmodel.font.encoding.SymbolEncoding;
import org.apache.pdfbox.pdmodel.font.encoding.WinAnsiEncoding;
import org.apache.pdfbox.pdmodel.font.encoding.ZapfDingbatsEncoding;
import org.jspecify.annotations.Nullable;

/**
 * The fourteen fonts that every viewer has. PDFBox's font classes would search the disk for them.
 */
final class StandardFonts {
  /**
   * The standard Latin glyphs (ISO 32000-2 D.2) that WinAnsiEncoding lacks, and their characters.
   */
  private static final List<String> OTHER_NAMES =
      List.of(
          "breve",
          "caron",
          "dotaccent",
          "dotlessi",
          "fi",
          "fl",
          "fraction",
          "hungarumlaut",
          "Lslash",
          "lslash",
          "minus",
          "ogonek",
          "ring");

  private static final String OTHER_CHARACTERS = "˘ˇ˙ıﬁﬂ⁄˝Łł−˛˚";

  private static final String WIN_ANSI_FROM_128 = "€•‚ƒ„…†‡ˆ‰Š‹Œ•Ž••‘’“”•–—˜™š›œ•žŸ";

  private static final int FIXED_PITCH = 1;
  private static final int SERIF = 2;

  private static final Map<String, SimpleFont> FONTS = new ConcurrentHashMap<>();

  private static final Map<String, Map<String, CharMetric>> METRICS = new ConcurrentHashMap<>();

  private StandardFonts() {}

  /** Returns the standard font of this name or alias, or null. */
  static @Nullable String named(String baseFont) {
    FontName name = Standard14Fonts.getMappedFontName(baseFont);
    return name == null ? null : name.getName();
  }

  /** Returns the standard font that a resource name or a font's name suggests. */
  static String suggestedBy(String name, COSDictionary descriptor) {
    String known =
        switch (name) {
          case "HeBo" -> "Helvetica-Bold";
          case "HeOb" -> "Helvetica-Oblique";
          case "HeBO" -> "Helvetica-BoldOblique";
          case "TiRo" -> "Times-Roman";
          case "TiBo" -> "Times-Bold";
          case "TiIt" -> "Times-Italic";
          case "TiBI" -> "Times-BoldItalic";
          case "CoBo" -> "Courier-Bold";
          case "CoOb" -> "Courier-Oblique";
          case "CoBO" -> "Courier-BoldOblique";
          case "Symb" -> "Symbol";
          case "ZaDb" -> "ZapfDingbats";
          default -> named(name);
        };
    if (known != null) {
      return known;
    }
    Style style = Style.of(name, descriptor);
    int flags = descriptor.getInt(COSName.FLAGS, 0);
    String bold = style.isBold() ? "Bold" : "";
    boolean fixed = name.contains("Cour") || (flags & FIXED_PITCH) != 0;
    if (!fixed && (name.contains("Times") || (flags & SERIF) != 0)) {
      return "Times-"
          + (style == Style.REGULAR ? "Roman" : bold + (style.isItalic() ? "Italic" : ""));
    }
    return (fixed ? "Courier" : "Helvetica")
        + (style == Style.REGULAR ? "" : "-" + bold + (style.isItalic() ? "Oblique" : ""));
  }

  /** Returns the encoding of Symbol or ZapfDingbats, and null for a Latin font. */
  static @Nullable Encoding symbolEncoding(@Nullable String font) {
    return "Symbol".equals(font)
        ? SymbolEncoding.INSTANCE
        : "ZapfDingbats".equals(font) ? ZapfDingbatsEncoding.INSTANCE : null;
  }

  /** Returns the character of a standard Latin glyph, or -1. This spares loading the glyph list. */
  static int latin(String glyphName) {
    Integer code = WinAnsiEncoding.INSTANCE.getNameToCodeMap().get(glyphName);
    if (code != null) {
      return code >= 128 && code < 160 ? WIN_ANSI_FROM_128.charAt(code - 128) : code;
    }
    int other = OTHER_NAMES.indexOf(glyphName);
    return other < 0 ? -1 : OTHER_CHARACTERS.charAt(other);
  }

  /** Returns a standard font's metrics for a glyph, or null. */
  static @Nullable CharMetric metric(String font, String glyphName) {
    return METRICS.computeIfAbsent(font, StandardFonts::readMetrics).get(glyphName);
  }

  private static Map<String, CharMetric> readMetrics(String font) {
    Map<String, CharMetric> byName = new HashMap<>();
    Standard14Fonts.getAFM(font).getCharMetrics().forEach(m -> byName.put(m.getName(), m));
    return byName;
  }

  /** Returns a standard font that is no part of any form, and so serves them all. */
  static ResidentFont font(String name) {
    SimpleFont font = FONTS.get(name);
    if (font == null) {
      try {
        font =
            new SimpleFont(
                new FontEntry(COSName.getPDFName(name), newDictionary(name), new HashMap<>()),
                null,
                false);
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
      FONTS.putIfAbsent(name, font);
    }
    return font;
  }

  static COSDictionary newDictionary(String font) {
    COSDictionary dictionary = new COSDictionary();
    dictionary.setItem(COSName.TYPE, COSName.FONT);
    dictionary.setItem(COSName.SUBTYPE, COSName.TYPE1);
    dictionary.setName(COSName.BASE_FONT, font);
    if (symbolEncoding(font) == null) {
      dictionary.setItem(COSName.ENCODING, COSName.WIN_ANSI_ENCODING);
    }
    return dictionary;
  }
}

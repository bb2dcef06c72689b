package io.github.pdfdocencoding;

/** The table of ISO 32000 Annex D.2, in both directions. */
final class CodeTable {
  /** What an undefined byte maps to. No byte really means U+FFFD. */
  static final char UNDEFINED = 0xFFFD;

  private static final int FIRST_ACCENT = 0x18;
  private static final char[] CHARS = chars();

  private CodeTable() {}

  /** Latin-1, but for the rows listed. Each states its own byte, so that none can shift. */
  private static char[] chars() {
    char[] chars = new char[256];
    for (int b = 0; b < chars.length; b++) {
      chars[b] = (char) b;
    }
    chars[0x18] = 0x02D8; // breve
    chars[0x19] = 0x02C7; // caron
    chars[0x1A] = 0x02C6; // modifier letter circumflex accent
    chars[0x1B] = 0x02D9; // dot above
    chars[0x1C] = 0x02DD; // double acute accent
    chars[0x1D] = 0x02DB; // ogonek
    chars[0x1E] = 0x02DA; // ring above
    chars[0x1F] = 0x02DC; // small tilde
    chars[0x7F] = UNDEFINED;
    chars[0x80] = 0x2022; // bullet
    chars[0x81] = 0x2020; // dagger
    chars[0x82] = 0x2021; // double dagger
    chars[0x83] = 0x2026; // horizontal ellipsis
    chars[0x84] = 0x2014; // em dash
    chars[0x85] = 0x2013; // en dash
    chars[0x86] = 0x0192; // latin small letter f with hook
    chars[0x87] = 0x2044; // fraction slash
    chars[0x88] = 0x2039; // single left-pointing angle quotation mark
    chars[0x89] = 0x203A; // single right-pointing angle quotation mark
    chars[0x8A] = 0x2212; // minus sign
    chars[0x8B] = 0x2030; // per mille sign
    chars[0x8C] = 0x201E; // double low-9 quotation mark
    chars[0x8D] = 0x201C; // left double quotation mark
    chars[0x8E] = 0x201D; // right double quotation mark
    chars[0x8F] = 0x2018; // left single quotation mark
    chars[0x90] = 0x2019; // right single quotation mark
    chars[0x91] = 0x201A; // single low-9 quotation mark
    chars[0x92] = 0x2122; // trade mark sign
    chars[0x93] = 0xFB01; // latin small ligature fi
    chars[0x94] = 0xFB02; // latin small ligature fl
    chars[0x95] = 0x0141; // latin capital letter l with stroke
    chars[0x96] = 0x0152; // latin capital ligature oe
    chars[0x97] = 0x0160; // latin capital letter s with caron
    chars[0x98] = 0x0178; // latin capital letter y with diaeresis
    chars[0x99] = 0x017D; // latin capital letter z with caron
    chars[0x9A] = 0x0131; // latin small letter dotless i
    chars[0x9B] = 0x0142; // latin small letter l with stroke
    chars[0x9C] = 0x0153; // latin small ligature oe
    chars[0x9D] = 0x0161; // latin small letter s with caron
    chars[0x9E] = 0x017E; // latin small letter z with caron
    chars[0x9F] = UNDEFINED;
    chars[0xA0] = 0x20AC; // euro sign
    chars[0xAD] = UNDEFINED;
    return chars;
  }

  /** Returns the character of a byte, or {@link #UNDEFINED}. */
  static char toChar(byte b) {
    return CHARS[b & 0xFF];
  }

  /** Returns the byte that Annex D defines for a character, or 0 if it defines none. */
  static byte toByte(char c) {
    return Reverse.BYTES[c];
  }

  /** Whether this is one of the 21 codes that Annex D lists as themselves but leaves undefined. */
  static boolean isControl(char c) {
    return c < FIRST_ACCENT && c != '\t' && c != '\n' && c != '\r';
  }

  /** A holder, so that programs which only decode never build these 64 KiB. */
  private static final class Reverse {
    static final byte[] BYTES = bytes();

    private static byte[] bytes() {
      // One entry for every char: a lookup needs no branch and no bounds check.
      byte[] bytes = new byte[Character.MAX_VALUE + 1];
      for (int b = 0; b < CHARS.length; b++) {
        char c = CHARS[b];
        if (c != UNDEFINED && !isControl(c)) {
          bytes[c] = (byte) b;
        }
      }
      return bytes;
    }
  }
}

package io.github.pdfdocencoding.pdfbox.format;

import java.util.ArrayList;
import java.util.List;

/** One character of a picture, which is a literal if it was quoted. */
record PictureSymbol(char character, boolean quoted) {
  /** Returns the symbols of a picture. Two quotation marks within a literal stand for one. */
  static List<PictureSymbol> allOf(String picture) {
    List<PictureSymbol> symbols = new ArrayList<>();
    boolean quoted = false;
    for (int i = 0; i < picture.length(); i++) {
      char c = picture.charAt(i);
      if (c != '\'') {
        // These three are wildcards for input, and spaces in output.
        symbols.add(new PictureSymbol(!quoted && "?*+".indexOf(c) >= 0 ? ' ' : c, quoted));
      } else if (quoted && picture.startsWith("''", i)) {
        symbols.add(new PictureSymbol(picture.charAt(i++), true));
      } else {
        quoted = !quoted;
      }
    }
    return symbols;
  }

  /** Whether it is one of some symbols, and no literal. */
  boolean isOneOf(String symbols) {
    return !quoted && symbols.indexOf(character) >= 0;
  }

  /** Whether it is a letter or digit that would have to be a symbol. */
  boolean isReserved() {
    return !quoted && character < 0x80 && Character.isLetterOrDigit(character);
  }
}

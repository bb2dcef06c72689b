package io.github.pdfdocencoding.pdfbox.font;

import java.lang.Character.UnicodeScript;
import java.nio.charset.Charset;
import org.jspecify.annotations.Nullable;

/** Tells which face of a CJK collection suits a value, as Han characters differ by region. */
final class HanRegion {
  private final String value;
  private @Nullable String suffix;

  HanRegion(String value) {
    this.value = value;
  }

  /** Returns how that face's family name ends, or nothing if the first face will do. */
  String suffix() {
    if (suffix == null) {
      suffix = guess();
    }
    return suffix;
  }

  private String guess() {
    StringBuilder han = new StringBuilder();
    for (int c : value.codePoints().toArray()) {
      switch (UnicodeScript.of(c)) {
        case HANGUL -> {
          return " KR";
        }
        case HIRAGANA, KATAKANA -> {
          return " JP";
        }
        case HAN -> han.appendCodePoint(c);
        default -> {}
      }
    }
    return fits(han, "windows-31j")
        ? ""
        : fits(han, "GB2312") ? " SC" : fits(han, "Big5") ? " TC" : "";
  }

  private static boolean fits(CharSequence text, String charset) {
    return Charset.isSupported(charset) && Charset.forName(charset).newEncoder().canEncode(text);
  }
}

package io.github.pdfdocencoding.pdfbox.appearance;

import io.github.pdfdocencoding.PdfDocEncoding;
import io.github.pdfdocencoding.pdfbox.cos.Cos;
import java.io.IOException;
import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.Optional;
import java.util.stream.IntStream;
import org.apache.fontbox.cmap.CMap;
import org.apache.fontbox.cmap.CMapParser;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSStream;
import org.apache.pdfbox.io.RandomAccessReadBuffer;
import org.jspecify.annotations.Nullable;

/** Reads back the text that an appearance shows, to tell whether it is still the value. */
final class ShownText {
  private static final int LONGEST_CMAP = 4 << 20;
  private static final Charset WIN_ANSI = Charset.forName("windows-1252");

  private final IdentityHashMap<COSBase, Optional<CMap>> cmaps = new IdentityHashMap<>();

  /** Decodes a string, with U+FFFD for what the font does not explain. */
  String decode(byte[] codes, @Nullable COSBase font) {
    CMap cmap =
        Cos.at(font, COSName.TO_UNICODE) instanceof COSStream stream
            ? cmaps.computeIfAbsent(stream, key -> parse(stream)).orElse(null)
            : null;
    int length = COSName.TYPE0.equals(Cos.at(font, COSName.SUBTYPE)) ? 2 : 1;
    if (cmap == null && length == 1) {
      // Forms' fonts have WinAnsi, or PDFDocEncoding spelt out as differences.
      boolean own = Cos.at(font, COSName.ENCODING, COSName.DIFFERENCES) != null;
      return new String(codes, own ? PdfDocEncoding.INSTANCE : WIN_ANSI);
    }
    StringBuilder text = new StringBuilder();
    for (int i = 0; i + length <= codes.length; i += length) {
      String mapped =
          cmap == null ? null : cmap.toUnicode(Arrays.copyOfRange(codes, i, i + length));
      text.append(mapped == null ? "\uFFFD" : mapped);
    }
    return text.toString();
  }

  private static Optional<CMap> parse(COSStream stream) {
    try {
      byte[] bytes = Cos.read(stream, LONGEST_CMAP);
      return Optional.of(new CMapParser().parse(new RandomAccessReadBuffer(bytes)));
    } catch (IOException | RuntimeException e) {
      return Optional.empty();
    }
  }

  /** Drops white space, which line breaks and combs change, and orders what bidi may reorder. */
  static String essence(String text) {
    IntStream visible = text.codePoints().filter(c -> c > ' ' && !Character.isSpaceChar(c));
    int[] kept = (Lines.isBidirectional(text) ? visible.sorted() : visible).toArray();
    return new String(kept, 0, kept.length);
  }
}

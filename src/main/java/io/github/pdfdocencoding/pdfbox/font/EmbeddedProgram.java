package io.github.pdfdocencoding.pdfbox.font;

import static java.util.Objects.requireNonNull;

import io.github.pdfdocencoding.pdfbox.cos.Cos;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.apache.fontbox.cff.CFFType1Font;
import org.apache.fontbox.type1.Type1Font;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSStream;
import org.jspecify.annotations.Nullable;

/** The font program that a descriptor holds. */
final class EmbeddedProgram {
  static final int LARGEST = 64 << 20;

  /** A Type 1 charstring of only hsbw and endchar is no longer than this. */
  private static final int EMPTY_TYPE1 = 6;

  /** One of these two is there. */
  final @Nullable FontProgram program;

  final @Nullable Type1Font type1;

  /** The program as a face, for what the font's encoding cannot reach. */
  final @Nullable Face face;

  private EmbeddedProgram(
      @Nullable FontProgram program, @Nullable Type1Font type1, @Nullable Face face) {
    this.program = program;
    this.type1 = type1;
    this.face = face;
  }

  static @Nullable COSStream streamOf(COSDictionary descriptor) {
    for (COSName key : List.of(COSName.FONT_FILE2, COSName.FONT_FILE3, COSName.FONT_FILE)) {
      if (descriptor.getDictionaryObject(key) instanceof COSStream stream) {
        return stream;
      }
    }
    return null;
  }

  /** Goes by the bytes, as viewers do, since the key and the subtype are often wrong. */
  static EmbeddedProgram read(COSStream stream) throws IOException {
    byte[] bytes = Cos.read(stream, LARGEST);
    if (FontFile.isOpenType(bytes)) {
      FontFile file = new FontFile(bytes, null);
      Face face = faceOf(file);
      FontProgram program = face != null ? face.program() : file.program(0);
      return new EmbeddedProgram(program, null, program.hasUnicode() ? face : null);
    }
    if (bytes[0] == (byte) 0x80) {
      return new EmbeddedProgram(null, Type1Font.createWithPFB(bytes), null);
    }
    if (bytes[0] == '%') {
      int clear = Math.min(stream.getInt(COSName.LENGTH1), bytes.length);
      return new EmbeddedProgram(
          null,
          Type1Font.createWithSegments(
              Arrays.copyOf(bytes, clear), Arrays.copyOfRange(bytes, clear, bytes.length)),
          null);
    }
    return new EmbeddedProgram(new FontProgram(null, FontProgram.parseCompact(bytes)), null, null);
  }

  private static @Nullable Face faceOf(FontFile file) {
    try {
      return Face.allOf(file).get(0);
    } catch (IOException | RuntimeException forbiddenOrNameless) {
      return null;
    }
  }

  /** Returns the names that the program itself gives to codes, or null if it has none. */
  @Nullable Map<Integer, String> builtInEncoding() {
    if (type1 != null) {
      return type1.getEncoding().getCodeToNameMap();
    }
    return program != null && program.compact instanceof CFFType1Font named
        ? named.getEncoding().getCodeToNameMap()
        : null;
  }

  boolean hasType1Glyph(String name, boolean blank) {
    byte[] charstring = requireNonNull(type1).getCharStringsDict().get(name);
    return charstring != null && (blank || charstring.length > EMPTY_TYPE1);
  }

  /**
   * Returns a glyph's ink, or null if the program lacks it.
   *
   * @param strict whether, as in PDF/A, the dictionary's width must be the program's
   */
  @Nullable Ink ink(int gid, float width, boolean strict) throws IOException {
    FontProgram glyphs = requireNonNull(program);
    if (gid <= 0
        || gid >= glyphs.glyphCount()
        || (strict && Math.abs(glyphs.width(gid) - width) > 1)) {
      return null;
    }
    return glyphs.outline(gid).ink();
  }
}

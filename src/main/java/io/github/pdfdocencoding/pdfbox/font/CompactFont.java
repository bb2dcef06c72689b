package io.github.pdfdocencoding.pdfbox.font;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Writes charstrings as a CID-keyed CFF font (Adobe Technical Note 5176). */
final class CompactFont {
  private static final byte[] HEADER = {1, 0, 4, 4};

  /** A glyph of no width and no ink. */
  private static final byte[] NOTDEF = {14};

  /** The font's own strings, whose numbers start at 391. */
  private static final List<byte[]> STRINGS = List.of(ascii("Adobe"), ascii("Identity"));

  /** 391 392 0 ROS, in the short form, which is the only one that veraPDF recognises. */
  private static final byte[] ROS = {(byte) 248, 27, (byte) 248, 28, (byte) 139, 12, 30};

  /** Both defaultWidthX and nominalWidthX are 0, so a charstring holds its width as it is. */
  private static final byte[] PRIVATE_DICT = {(byte) 139, 20, (byte) 139, 21};

  // DICT operators; those from 0x0C00 take two bytes.
  private static final int FONT_BBOX = 5;
  private static final int CHARSET = 15;
  private static final int CHAR_STRINGS = 17;
  private static final int PRIVATE = 18;
  private static final int CID_COUNT = 0x0C22;
  private static final int FD_ARRAY = 0x0C24;
  private static final int FD_SELECT = 0x0C25;

  private static final int CHARSET_SIZE = 5;
  private static final int FD_SELECT_SIZE = 8;

  private CompactFont() {}

  /** Writes a font in which the glyphs, at least one, have the CIDs from 1 on. */
  static byte[] write(String name, List<Glyph> glyphs, Ink box) {
    List<byte[]> charstrings = new ArrayList<>(glyphs.size() + 1);
    charstrings.add(NOTDEF);
    for (Glyph glyph : glyphs) {
      charstrings.add(glyph.bytes);
    }
    int count = charstrings.size();
    List<byte[]> names = List.of(ascii(name));
    // Every offset in a DICT takes five bytes, so sizes are known before offsets are.
    int charset = HEADER.length + size(names) + size(topDict(box, count, 0, 0)) + size(STRINGS) + 2;
    int fdArray = charset + CHARSET_SIZE + FD_SELECT_SIZE + size(charstrings);
    int privateDict = fdArray + size(fontDict(0));

    ByteBuffer out = ByteBuffer.allocate(privateDict + PRIVATE_DICT.length).put(HEADER);
    index(out, names);
    index(out, topDict(box, count, charset, fdArray));
    index(out, STRINGS);
    out.putShort((short) 0); // No global subroutines.
    out.put((byte) 2).putShort((short) 1).putShort((short) (count - 2)); // One range of CIDs.
    out.put((byte) 3)
        .putShort((short) 1)
        .putShort((short) 0)
        .put((byte) 0)
        .putShort((short) count); // One Font DICT for all.
    index(out, charstrings);
    index(out, fontDict(privateDict));
    return out.put(PRIVATE_DICT).array();
  }

  private static List<byte[]> topDict(Ink box, int count, int charset, int fdArray) {
    ByteBuffer dict = ByteBuffer.allocate(80);
    dict.put(ROS);
    entry(dict, FONT_BBOX, (int) box.left, (int) box.bottom, (int) box.right, (int) box.top);
    entry(dict, CID_COUNT, count);
    entry(dict, CHARSET, charset);
    entry(dict, FD_SELECT, charset + CHARSET_SIZE);
    entry(dict, CHAR_STRINGS, charset + CHARSET_SIZE + FD_SELECT_SIZE);
    entry(dict, FD_ARRAY, fdArray);
    return List.of(Arrays.copyOf(dict.array(), dict.position()));
  }

  private static List<byte[]> fontDict(int privateDict) {
    ByteBuffer dict = ByteBuffer.allocate(11);
    entry(dict, PRIVATE, PRIVATE_DICT.length, privateDict);
    return List.of(dict.array());
  }

  private static void entry(ByteBuffer dict, int operator, int... operands) {
    for (int operand : operands) {
      dict.put((byte) 29).putInt(operand);
    }
    if (operator > 0xFF) {
      dict.put((byte) (operator >> 8));
    }
    dict.put((byte) operator);
  }

  private static int size(List<byte[]> index) {
    int size = 3 + 4 * (index.size() + 1);
    for (byte[] item : index) {
      size += item.length;
    }
    return size;
  }

  private static void index(ByteBuffer out, List<byte[]> items) {
    int offset = 1;
    out.putShort((short) items.size()).put((byte) 4).putInt(offset);
    for (byte[] item : items) {
      offset += item.length;
      out.putInt(offset);
    }
    for (byte[] item : items) {
      out.put(item);
    }
  }

  private static byte[] ascii(String text) {
    return text.getBytes(StandardCharsets.US_ASCII);
  }
}

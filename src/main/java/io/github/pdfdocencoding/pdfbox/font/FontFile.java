package io.github.pdfdocencoding.pdfbox.font;

import static java.util.Objects.requireNonNull;

import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.RandomAccessFile;
import java.lang.ref.WeakReference;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.apache.fontbox.cff.CFFFont;
import org.apache.fontbox.ttf.OTFParser;
import org.apache.fontbox.ttf.TrueTypeFont;
import org.apache.pdfbox.io.RandomAccessReadBuffer;
import org.jspecify.annotations.Nullable;

/**
 * A TrueType or OpenType file, or a collection. FontBox parses every table of a face, and every
 * face of a collection up to the one wanted, so this hands it only the tables that are needed.
 */
final class FontFile {
  /** The largest fonts in use, whole CJK families in one collection, are about half of this. */
  static final int LARGEST = 256 << 20;

  private static final int COLLECTION = 0x74746366; // ttcf
  private static final int OPEN_TYPE = 0x4F54544F; // OTTO
  private static final int TRUE_TYPE = 0x00010000;
  private static final int APPLE = 0x74727565; // true
  private static final int VARIATION_SEQUENCES = 5; // Platform 0, encoding 5.
  private static final int MOST_FACES = 256;
  private static final List<String> ALWAYS = List.of("head", "hhea", "hmtx", "maxp");

  private static volatile boolean parsedOnce;

  private final byte @Nullable [] bytes;
  private final @Nullable Path path;
  private final @Nullable FileTime modified;
  final long size;

  /** For each face, the offset and length of each table. */
  private final List<Map<String, int[]>> directories = new ArrayList<>();

  /** By offset, as the faces of a collection share their outlines. */
  private final Map<Integer, WeakReference<CFFFont>> compactFonts = new HashMap<>();

  /** Takes the bytes, or where they are, or both. */
  FontFile(byte @Nullable [] bytes, @Nullable Path path) throws IOException {
    this.bytes = bytes;
    this.path = path;
    this.modified = path == null ? null : Files.getLastModifiedTime(path);
    this.size = bytes != null ? bytes.length : Files.size(requireNonNull(path));
    checkSize(size);
    ByteBuffer header = read(0, 12);
    if (header.getInt(0) != COLLECTION) {
      directories.add(directory(0));
      return;
    }
    for (int i = 0; i < Math.min(header.getInt(8), MOST_FACES); i++) {
      directories.add(directory(read(12 + 4 * i, 4).getInt()));
    }
  }

  static void checkSize(long size) throws IOException {
    if (size > LARGEST) {
      throw new IOException("it is larger than " + (LARGEST >> 20) + " MiB");
    }
  }

  static boolean isOpenType(byte[] font) {
    return font.length >= 4 && isVersion(ByteBuffer.wrap(font).getInt());
  }

  private static boolean isVersion(int tag) {
    return tag == TRUE_TYPE || tag == OPEN_TYPE || tag == APPLE;
  }

  private Map<String, int[]> directory(int offset) throws IOException {
    ByteBuffer header = read(offset, 12);
    if (!isVersion(header.getInt(0))) {
      throw new IOException("it is not a TrueType or OpenType font, or a collection of them");
    }
    byte[] records = bytesAt(offset + 12, 16 * header.getChar(4));
    ByteBuffer entries = ByteBuffer.wrap(records);
    Map<String, int[]> tables = new HashMap<>();
    for (int at = 0; at < entries.limit(); at += 16) {
      if (entries.getInt(at + 12) != 0) {
        tables.put(
            new String(records, at, 4, StandardCharsets.ISO_8859_1),
            new int[] {entries.getInt(at + 8), entries.getInt(at + 12)});
      }
    }
    return tables;
  }

  private ByteBuffer read(int offset, int length) throws IOException {
    return ByteBuffer.wrap(bytesAt(offset, length));
  }

  private byte[] bytesAt(int offset, int length) throws IOException {
    if (offset < 0 || length < 0 || (long) offset + length > size) {
      throw new IOException("it is cut short, or is not a font");
    }
    if (bytes != null) {
      return Arrays.copyOfRange(bytes, offset, offset + length);
    }
    return readFrom(requireNonNull(path), offset, length);
  }

  private static byte[] readFrom(Path path, int offset, int length) throws IOException {
    try (RandomAccessFile file = new RandomAccessFile(path.toFile(), "r")) {
      // Not a channel: an interrupt would close it, and the font would be remembered as broken.
      byte[] part = new byte[length];
      file.seek(offset);
      file.readFully(part);
      return part;
    } catch (IOException e) {
      FontAccessException.throwIfPassing(path, e);
      throw e;
    }
  }

  int faces() {
    return directories.size();
  }

  boolean has(int face, String table) {
    return directories.get(face).containsKey(table);
  }

  /** Parses a face's metrics, and those of the named tables that it has. */
  TrueTypeFont parse(int face, String... tags) throws IOException {
    Map<String, byte[]> tables = new TreeMap<>();
    int length = 12;
    for (Map.Entry<String, int[]> table : directories.get(face).entrySet()) {
      if (ALWAYS.contains(table.getKey()) || Arrays.asList(tags).contains(table.getKey())) {
        tables.put(table.getKey(), bytesAt(table.getValue()[0], table.getValue()[1]));
        length += 16 + table.getValue()[1];
      }
    }
    if (tables.containsKey("cmap")) {
      dropVariationSequences(ByteBuffer.wrap(tables.get("cmap")));
    }
    ByteBuffer font = ByteBuffer.allocate(length);
    font.putInt(tables.containsKey("glyf") ? TRUE_TYPE : OPEN_TYPE)
        .putShort((short) tables.size())
        .position(12);
    int offset = 12 + 16 * tables.size();
    for (Map.Entry<String, byte[]> table : tables.entrySet()) {
      byte[] data = table.getValue();
      font.put(table.getKey().getBytes(StandardCharsets.ISO_8859_1))
          .putInt(0)
          .putInt(offset)
          .putInt(data.length);
      font.put(offset, data);
      offset += data.length;
    }
    if (!parsedOnce) {
      FontAccessException.requireDescriptor();
      parsedOnce = true;
    }
    return new OTFParser(true).parse(new RandomAccessReadBuffer(font.array()));
  }

  /**
   * FontBox cannot read that subtable of a cmap, and logs a warning each time that it meets one.
   */
  private static void dropVariationSequences(ByteBuffer cmap) {
    int kept = 0;
    for (int i = 0; i < cmap.getChar(2); i++) {
      if (cmap.getInt(4 + 8 * i) != VARIATION_SEQUENCES) {
        cmap.putLong(4 + 8 * kept++, cmap.getLong(4 + 8 * i));
      }
    }
    cmap.putChar(2, (char) kept);
  }

  /** Parses all that drawing a face takes. */
  synchronized FontProgram program(int face) throws IOException {
    int[] table = directories.get(face).get("CFF ");
    if (table == null) {
      if (!has(face, "glyf")) {
        throw new IOException("it has neither TrueType nor CFF outlines");
      }
      return new FontProgram(parse(face, "cmap", "loca", "glyf"), null);
    }
    WeakReference<CFFFont> shared = compactFonts.get(table[0]);
    CFFFont outlines = shared == null ? null : shared.get();
    if (outlines == null) {
      outlines = FontProgram.parseCompact(bytesAt(table[0], table[1]));
      compactFonts.put(table[0], new WeakReference<>(outlines));
    }
    return new FontProgram(parse(face, "cmap"), outlines);
  }

  /** Returns the file on disk, if there is one and it is still as it was read. */
  @Nullable File unchangedFile() {
    try {
      return path != null
              && Files.size(path) == size
              && Files.getLastModifiedTime(path).equals(modified)
          ? path.toFile()
          : null;
    } catch (IOException | UnsupportedOperationException goneOrNotOnDisk) {
      return null;
    }
  }

  InputStream open() throws IOException {
    if (bytes == null) {
      throw new IOException("the font has changed on disk");
    }
    return new ByteArrayInputStream(bytes);
  }

  boolean isInMemory() {
    return bytes != null;
  }
}

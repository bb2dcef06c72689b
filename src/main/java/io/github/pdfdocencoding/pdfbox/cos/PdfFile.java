package io.github.pdfdocencoding.pdfbox.cos;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.pdfbox.io.RandomAccessRead;
import org.apache.pdfbox.io.RandomAccessReadBuffer;
import org.apache.pdfbox.io.RandomAccessReadBufferedFile;
import org.apache.pdfbox.io.RandomAccessReadView;
import org.apache.pdfbox.io.SequenceRandomAccessRead;
import org.jspecify.annotations.Nullable;

/** The bytes of a PDF, in memory or on disk, and what its two ends tell before it is parsed. */
public final class PdfFile implements Closeable {
  /** How a file ends. */
  enum Ending {
    /** After its last object, though the cross-reference may be cut off. */
    WHOLE,
    /** With an object and no cross-reference, so that more objects may have followed. */
    BETWEEN_OBJECTS,
    /** In the middle of an object. */
    WITHIN_OBJECT
  }

  /** A larger file stays on disk, where parsing is slower but takes no heap for its streams. */
  private static final int LARGEST_IN_MEMORY = 8 << 20;

  /** How far from the ends of a file viewers look for its header and for startxref. */
  private static final int MARGIN = 1024;

  /** How far an offset may be out, as after a small edit by hand. */
  private static final int SLIP = 100;

  private static final int BLOCK = 1 << 16;
  private static final Pattern START_XREF = Pattern.compile("(?s).*startxref\\s*+(\\d{1,15})");
  private static final Pattern SECTION =
      Pattern.compile("\\D\\s*+(?:xref|\\d++\\s++\\d++\\s*+obj)");
  private static final Pattern NEAR_SECTION = Pattern.compile("\\bxref|/XRef\\b");
  private static final Pattern OBJ = Pattern.compile("(?:end|\\d\\s{1,4}\\d{1,5}\\s{0,4})obj");

  private final byte @Nullable [] bytes;
  private final RandomAccessRead source;
  private final long length;
  private final int header;
  private final int origin;

  private PdfFile(byte @Nullable [] bytes, RandomAccessRead source) throws IOException {
    this.bytes = bytes;
    this.source = source;
    length = source.length();
    header = text(0, MARGIN + 5).indexOf("%PDF-");
    origin = header > 0 && countsFromHeader() ? header : 0;
  }

  /** Takes bytes, which must not change. They need no closing. */
  public static PdfFile of(byte[] bytes) throws IOException {
    return new PdfFile(bytes, new RandomAccessReadBuffer(bytes));
  }

  /** Opens a file, which must stay open until the document is saved. */
  public static PdfFile open(Path path) throws IOException {
    if (Files.size(path) <= LARGEST_IN_MEMORY) {
      return of(Files.readAllBytes(path));
    }
    RandomAccessRead file = new RandomAccessReadBufferedFile(path);
    try {
      // PDFBox opens the path again for its first stream, and by then it could be another file.
      file.createView(0, 0).close();
      return new PdfFile(null, file);
    } catch (IOException e) {
      file.close();
      throw e;
    }
  }

  /** ISO 32000-2 7.5.2 counts offsets from the header, but some programs count from the start. */
  private boolean countsFromHeader() throws IOException {
    long start = startXref();
    return start < 0 || isSectionAt(header + start);
  }

  private boolean isSectionAt(long position) throws IOException {
    return SECTION.matcher(text(position - 1, 40)).lookingAt();
  }

  /** Returns the offset that the last startxref gives, or -1. */
  private long startXref() throws IOException {
    Matcher start = START_XREF.matcher(text(length - MARGIN, MARGIN));
    return start.lookingAt() ? Long.parseLong(start.group(1)) : -1;
  }

  /** For an offset that is far out, PDFBox takes the nearest section, which may be an old one. */
  private boolean leadsToSection(long offset) throws IOException {
    return isSectionAt(origin + offset)
        || (offset >= SLIP && NEAR_SECTION.matcher(text(origin + offset - SLIP, 5 * SLIP)).find());
  }

  private String text(long from, int count) throws IOException {
    long start = Math.max(0, Math.min(from, length));
    byte[] part = new byte[(int) Math.max(0, Math.min(from + count, length) - start)];
    source.seek(start);
    source.readFully(part);
    return new String(part, ISO_8859_1);
  }

  boolean hasHeader() {
    return header >= 0;
  }

  /** Returns the position from which the file's offsets count. */
  public int origin() {
    return origin;
  }

  /** Returns the bytes from the origin on, with what the tail supplies after them. */
  RandomAccessRead fromOrigin(Tail tail) throws IOException {
    source.seek(0);
    if (origin == 0 && tail.supplement.isEmpty()) {
      return source;
    }
    return new SequenceRandomAccessRead(
        List.of(
            new RandomAccessReadView(source, origin, length - origin),
            new RandomAccessReadBuffer(tail.supplement.getBytes(ISO_8859_1)))) {
      @Override
      public RandomAccessReadView createView(long start, long count) throws IOException {
        return source.createView(origin + start, count);
      }
    };
  }

  /**
   * What follows a file's last object.
   *
   * @param length how many of the last bytes to search for startxref. An earlier one belongs to an
   *     earlier revision, and following it would drop the latest in silence.
   * @param supplement a startxref for a file that has lost its own, or nothing
   */
  record Tail(Ending ending, int length, String supplement) {}

  Tail tail() throws IOException {
    long offset = startXref();
    boolean usable = offset >= 0 && leadsToSection(offset);
    boolean ends = text(length - 16, 16).contains("%%EOF");
    if (ends && usable) {
      return new Tail(Ending.WHOLE, 2 * MARGIN, "");
    }
    long last = lastKeyword(length);
    String rest = text(last, BLOCK).strip();
    boolean hasStartXref = rest.contains("startxref");
    // Padding may have put startxref out of the usual reach.
    if (!ends && hasStartXref && (offset < 0 || usable)) {
      return new Tail(Ending.WHOLE, (int) Math.min(length - last, 16 * BLOCK), "");
    }
    boolean afterEndobj = text(last - 6, 6).equals("endobj");
    long section = afterEndobj ? newestSection(last) : -1;
    if (section != -1) {
      return new Tail(Ending.WHOLE, MARGIN, "\nstartxref\n" + section + "\n%%EOF\n");
    }
    if (ends || hasStartXref || (afterEndobj ? rest.startsWith("xref") : rest.contains("/XRef"))) {
      return new Tail(Ending.WHOLE, 0, "");
    }
    return new Tail(
        afterEndobj || last == 0 ? Ending.BETWEEN_OBJECTS : Ending.WITHIN_OBJECT, 0, "");
  }

  /**
   * Returns an offset near the newest section, or -1 unless the last object is a cross-reference
   * stream.
   *
   * @param end where that object's endobj ends
   */
  private long newestSection(long end) throws IOException {
    long start = lastKeyword(end - 6);
    String dictionary = text(start, (int) Math.min(end - start, MARGIN));
    if (!dictionary.contains("/XRef")) {
      return -1;
    }
    // The last object is the newest section, unless the file is linearised and has no update.
    boolean first = !dictionary.contains("/Prev") && text(header, MARGIN).contains("/Linearized");
    return first ? 1 : start - origin;
  }

  /** Returns where the last obj or endobj before a position ends, or 0. */
  private long lastKeyword(long before) throws IOException {
    for (long end = before; end > 0; end -= BLOCK) {
      long start = Math.max(0, end - BLOCK - 20);
      MatchResult last =
          OBJ.matcher(text(start, (int) (end - start))).results().reduce(null, (a, b) -> b);
      if (last != null) {
        return start + last.end();
      }
    }
    return 0;
  }

  /** Writes the whole file. Any thread may call this if the file is in memory. */
  public void copyTo(OutputStream out) throws IOException {
    if (bytes != null) {
      out.write(bytes);
      return;
    }
    source.seek(0);
    byte[] block = new byte[BLOCK];
    for (int count = source.read(block); count > 0; count = source.read(block)) {
      out.write(block, 0, count);
    }
  }

  @Override
  public void close() throws IOException {
    source.close();
  }
}

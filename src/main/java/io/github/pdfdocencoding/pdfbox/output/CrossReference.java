package io.github.pdfdocencoding.pdfbox.output;

import io.github.pdfdocencoding.pdfbox.cos.Cos;
import io.github.pdfdocencoding.pdfbox.cos.Syntax;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.zip.Deflater;

/** One cross-reference section, as a table or a stream (ISO 32000-2 7.5.4 and 7.5.8). */
final class CrossReference {
  private static final int IN_FILE = 1;
  private static final int IN_STREAM = 2;
  private static final int ROW = 7;
  private static final byte PNG_UP = 2;

  /**
   * Deflating fewer rows would take a fifth of a small form's time, to save a few hundred bytes.
   */
  private static final int WORTH_DEFLATING = 100;

  /** By object number: its row of a stream, with the type, four bytes and two. 0 for no entry. */
  private long[] rows;

  private int size;

  CrossReference(int size) {
    this.rows = new long[size + 64];
    this.size = size;
  }

  void inFile(int number, int generation, long offset) throws IOException {
    if (offset >>> 32 != 0) {
      throw new IOException("the file would be over 4 GiB");
    }
    put(number, IN_FILE, offset, generation);
  }

  void inStream(int number, int stream, int index) {
    put(number, IN_STREAM, stream, index);
  }

  private void put(int number, long type, long second, int third) {
    if (number >= rows.length) {
      rows = Arrays.copyOf(rows, 2 * number);
    }
    rows[number] = type << 48 | second << 16 | third;
    size = Math.max(size, number + 1);
  }

  /** Returns each subsection's first number and count. A whole file has one, with its gaps free. */
  private List<int[]> subsections(boolean whole) {
    List<int[]> runs = new ArrayList<>();
    runs.add(new int[] {0, whole ? size : 1});
    for (int number = 1; !whole && number < size; number++) {
      int[] last = runs.get(runs.size() - 1);
      if (rows[number] != 0 && last[0] + last[1] == number) {
        last[1]++;
      } else if (rows[number] != 0) {
        runs.add(new int[] {number, 1});
      }
    }
    return runs;
  }

  /** A free entry's number is never to be used again. */
  private long row(int number) {
    return rows[number] == 0 ? 0xFFFF : rows[number];
  }

  /** Writes the table, and the trailer with these entries. */
  void writeTable(Syntax out, boolean whole, byte[] trailer) {
    out.op("xref");
    for (int[] run : subsections(whole)) {
      out.integer(run[0]).integer(run[1]).ascii('\n');
      for (int number = run[0]; number < run[0] + run[1]; number++) {
        long row = row(number);
        out.digits(row >>> 16 & 0xFFFFFFFFL, 10).ascii(' ').digits(row & 0xFFFF, 5);
        out.ascii(rows[number] == 0 ? " f \n" : " n \n");
      }
    }
    out.ascii("trailer\n<</Size").integer(size).raw(trailer).ascii(">>\n");
  }

  /** Writes the stream, which must have an entry of its own, with the trailer's entries. */
  void writeStream(Syntax out, int ownNumber, boolean whole, byte[] trailer) {
    List<int[]> runs = subsections(whole);
    int count = 0;
    out.integer(ownNumber).op("0 obj").ascii("<</Type/XRef/W[1 4 2]/Index[");
    for (int[] run : runs) {
      out.integer(run[0]).integer(run[1]);
      count += run[1];
    }
    out.ascii("]/Size").integer(size).raw(trailer);
    byte[] data = rows(runs, count, count > WORTH_DEFLATING);
    if (count > WORTH_DEFLATING) {
      out.ascii("/Filter/FlateDecode/DecodeParms<</Predictor 12/Columns 7>>");
      data = Cos.deflate(data, Deflater.BEST_SPEED);
    }
    ObjectWriter.endStream(out, data);
  }

  /** A predicted row holds its difference from the one above. */
  private byte[] rows(List<int[]> runs, int count, boolean predicted) {
    byte[] data = new byte[count * (predicted ? ROW + 1 : ROW)];
    int at = 0;
    long above = 0;
    for (int[] run : runs) {
      for (int number = run[0]; number < run[0] + run[1]; number++) {
        long row = row(number);
        if (predicted) {
          data[at++] = PNG_UP;
        }
        for (int shift = 8 * (ROW - 1); shift >= 0; shift -= 8) {
          data[at++] = (byte) ((row >>> shift) - (above >>> shift));
        }
        above = predicted ? row : 0;
      }
    }
    return data;
  }
}

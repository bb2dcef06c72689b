package io.github.pdfdocencoding;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.util.Arrays;

/**
 * Finds, eight at a time, the bytes that need the table.
 *
 * <p>A byte is <i>plain</i> if Annex D defines it as the Latin-1 character of the same value: 09,
 * 0A, 0D, 20-7E, A1-AC and AE-FF. Every other byte is <i>special</i>. The JDK moves Latin-1 with
 * vector instructions, so the coders let it move everything and then patch the special bytes.
 *
 * <p>An instance holds the scratch space for one block.
 */
final class SpecialBytes {
  /** The most that {@link #locate} takes at once: a block and its scratch stay in the L1 cache. */
  static final int BLOCK = 4096;

  /** What {@link #locate} returns where patching would cost more than a plain table loop. */
  static final int DENSE = -1;

  /** The bytes whose marks fit one {@code long}. */
  static final int GROUP = 64;

  /** Below this length, setting up a block costs more than it saves. */
  static final int MIN_BULK = 512;

  private static final long ONES = 0x0101010101010101L;
  private static final long TOPS = 0x8080808080808080L;
  private static final long SPACES = ' ' * ONES;
  private static final int BYTES_PER_HIT = 8;
  private static final long[] NO_MARKS = new long[BLOCK / Long.BYTES];
  private static final VarHandle WORD =
      MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);

  private final long[] marks = new long[BLOCK / Long.BYTES];
  private final char[] hits = new char[BLOCK / BYTES_PER_HIT + GROUP];

  /**
   * Returns 80 in each byte of the word that is special, and 00 in the others.
   *
   * <p>Read by its low seven bits, each half of the table starts special and then alternates with
   * plain at a few edges. So a byte is plain if it has reached an odd number of its half's edges,
   * which is the XOR of the comparisons. The top bit then picks the half.
   */
  static long mark(long word) {
    long low = word & ~TOPS;
    long plainBelow80 =
        reached(low, 0x09)
            ^ reached(low, 0x0B)
            ^ reached(low, 0x0D)
            ^ reached(low, 0x0E)
            ^ reached(low, 0x20)
            ^ reached(low, 0x7F);
    long plainFrom80 =
        reached(low, 0xA1 - 0x80) ^ reached(low, 0xAD - 0x80) ^ reached(low, 0xAE - 0x80);
    long plain = plainBelow80 ^ ((plainBelow80 ^ plainFrom80) & word);
    return ~plain & TOPS;
  }

  /** Sets the top bit of each seven-bit byte that is at least {@code edge}. No byte overflows. */
  private static long reached(long low, int edge) {
    return low + (0x80 - edge) * ONES;
  }

  /** Whether every byte in the range is plain. Allocates nothing. */
  static boolean allPlain(byte[] bytes, int from, int to) {
    if (to - from < Long.BYTES) {
      long word = SPACES;
      for (int i = from; i < to; i++) {
        word = word << Byte.SIZE | (bytes[i] & 0xFF);
      }
      return mark(word) == 0;
    }
    int i = from;
    // Long input has a loop of its own, since C2 vectorises by the trip count that it has seen.
    while (to - i >= MIN_BULK) {
      int words = Math.min(BLOCK, to - i) / Long.BYTES;
      if (markAny(bytes, i, words) != 0) {
        return false;
      }
      i += words * Long.BYTES;
    }
    // The last word may overlap the one before it, which spares a loop over single bytes.
    int last = to - Long.BYTES;
    long found = mark((long) WORD.get(bytes, last));
    for (; i < last && found == 0; i += Long.BYTES) {
      found = mark((long) WORD.get(bytes, i));
    }
    return found == 0;
  }

  /** Has no early exit, so that C2 vectorises it. */
  private static long markAny(byte[] bytes, int from, int words) {
    long found = 0;
    for (int i = 0; i < words; i++) {
      found |= mark((long) WORD.get(bytes, from + i * Long.BYTES));
    }
    return found;
  }

  /** Has no early exit, so that C2 vectorises it. */
  private static void markEach(byte[] bytes, int from, long[] marks, int words) {
    for (int i = 0; i < words; i++) {
      marks[i] = mark((long) WORD.get(bytes, from + i * Long.BYTES));
    }
  }

  /** Returns how much of the remaining input the next block takes: whole groups only. */
  static int blockLength(int remaining) {
    return Math.min(remaining, BLOCK) & -GROUP;
  }

  /**
   * Finds the special bytes of a block for {@link #hit}, in no particular order.
   *
   * @param length a result of {@link #blockLength}
   * @return how many there are, or {@link #DENSE}
   */
  int locate(byte[] bytes, int from, int length) {
    long[] marks = this.marks;
    int words = length / Long.BYTES;
    markEach(bytes, from, marks, words);
    int first = Arrays.mismatch(marks, 0, words, NO_MARKS, 0, words);
    if (first < 0) {
      return 0;
    }
    int count = 0;
    for (int w = first & -8; w < words; w += 8) {
      // Eight words interleave into one: bit 8b + k stands for byte b of word w + k.
      long bits =
          marks[w] >>> 7
              | marks[w + 1] >>> 6
              | marks[w + 2] >>> 5
              | marks[w + 3] >>> 4
              | marks[w + 4] >>> 3
              | marks[w + 5] >>> 2
              | marks[w + 6] >>> 1
              | marks[w + 7];
      for (; bits != 0; bits &= bits - 1) {
        int bit = Long.numberOfTrailingZeros(bits);
        hits[count++] = (char) ((w + (bit & 7)) * Long.BYTES + (bit >>> 3));
      }
      if (count > length / BYTES_PER_HIT) {
        return DENSE;
      }
    }
    return count;
  }

  /** Returns the offset within its block of the nth byte that {@link #locate} found. */
  int hit(int n) {
    return hits[n];
  }
}

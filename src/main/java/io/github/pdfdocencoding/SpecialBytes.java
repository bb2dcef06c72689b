package io.github.pdfdocencoding;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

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
  /**
   * The most that {@link #locate} takes at once: a larger block costs more to allocate than it
   * saves.
   */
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
  private static final VarHandle WORD =
      MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);
  private static final VarHandle HALF_WORD =
      MethodHandles.byteArrayViewVarHandle(int[].class, ByteOrder.LITTLE_ENDIAN);

  /** The most that this instance takes at once. */
  final int block;

  /** These two stay empty while all blocks are plain. */
  private long[] marks = {};

  private char[] hits = {};

  /** Whether the last block had any, so that a check for none would be wasted on the next. */
  private boolean expectSpecials;

  private SpecialBytes(int block, boolean expectSpecials) {
    this.block = block;
    this.expectSpecials = expectSpecials;
  }

  static SpecialBytes forStream() {
    return new SpecialBytes(BLOCK, false);
  }

  /** For one string that is not plain, where allocating the scratch is much of the cost. */
  static SpecialBytes forString() {
    return new SpecialBytes(BLOCK / 2, true);
  }

  /**
   * Returns 80 in each byte of the word that is special, and 00 in the others.
   *
   * <p>Read by its low seven bits, each half of the table starts special and then alternates with
   * plain at a few edges. So a byte is plain if it has reached an odd number of its half's edges,
   * which is the XOR of the comparisons. For a byte of the upper half, the edges of the lower are
   * applied twice and cancel out.
   *
   * <p>No XOR here joins two operations of the same kind. C2 may swap such operands between the
   * copies of an unrolled loop, and then does not vectorise it. Time {@code decode/ascii/10K} after
   * any change.
   */
  static long mark(long word) {
    long low = word & ~TOPS;
    long tabsAndBreaks =
        below(low, 0x09) ^ reached(low, 0x0B) ^ below(low, 0x0D) ^ reached(low, 0x0E);
    long lowerHalf = tabsAndBreaks ^ reached(low, 0x20) ^ reached(low, 0x7F);
    long bothHalves =
        lowerHalf
            ^ reached(low, 0xA1 - 0x80)
            ^ reached(low, 0xAD - 0x80)
            ^ reached(low, 0xAE - 0x80);
    return ~(lowerHalf ^ (bothHalves & word)) & TOPS;
  }

  /** Sets the top bit of each seven-bit byte that is at least {@code edge}. No byte overflows. */
  private static long reached(long low, int edge) {
    return low + (0x80 - edge) * ONES;
  }

  /** The opposite of {@link #reached}. In an XOR, two of these do what two of those would. */
  private static long below(long low, int edge) {
    return (0x7F + edge) * ONES - low;
  }

  /**
   * Whether every byte in the range is plain. Up to a {@link #GROUP}, a plain byte that is not
   * {@link #common} also gives false, since the table is then as fast as a second look.
   */
  static boolean surelyPlain(byte[] bytes, int from, int to) {
    return (to - from < MIN_BULK && allCommon(bytes, from, to))
        || (to - from > GROUP && allPlain(bytes, from, to));
  }

  private static boolean allCommon(byte[] bytes, int from, int to) {
    if (to - from < Long.BYTES) {
      return (~common(shortWord(bytes, from, to)) & TOPS) == 0;
    }
    // Words from both ends overlap in the middle, which spares a loop over single bytes. A fixed
    // number of words is no faster: the JDK's copy then mispredicts the length instead.
    do {
      to -= Long.BYTES;
      if ((~(common(word(bytes, from)) & common(word(bytes, to))) & TOPS) != 0) {
        return false;
      }
      from += Long.BYTES;
    } while (from < to);
    return true;
  }

  /** Returns a word with each of up to seven bytes at least once, and otherwise only spaces. */
  private static long shortWord(byte[] bytes, int from, int to) {
    if (to - from >= Integer.BYTES) {
      long first = (int) HALF_WORD.get(bytes, from);
      return first << 32 | Integer.toUnsignedLong((int) HALF_WORD.get(bytes, to - Integer.BYTES));
    }
    if (from == to) {
      return SPACES;
    }
    int middle = (from + to) >>> 1;
    return SPACES << 24
        | (bytes[from] & 0xFF) << 16
        | (bytes[middle] & 0xFF) << 8
        | (bytes[to - 1] & 0xFF);
  }

  /**
   * Sets the top bit of each byte in 20-7E and C0-FF, in a third of the operations of {@link
   * #mark}. The lower bits are noise, and a borrow from FF can leave out a 7E beside it.
   */
  private static long common(long word) {
    long bit6OrLowerWithBit5 = word << 1 | (word << 2 & ~word);
    return bit6OrLowerWithBit5 & (word | below(word, 0x7F));
  }

  private static boolean allPlain(byte[] bytes, int from, int to) {
    // Long input has a loop of its own, since C2 vectorises by the trip count that it has seen.
    // The first step is short, as text with special bytes tends to show one early.
    for (int step = MIN_BULK; to - from >= MIN_BULK; step = 2 * BLOCK) {
      int end = from + (Math.min(step, to - from) & -GROUP);
      if (hasSpecial(bytes, from, end)) {
        return false;
      }
      from = end;
    }
    int last = to - Long.BYTES;
    long found = mark(word(bytes, last));
    for (; from < last && found == 0; from += Long.BYTES) {
      found = mark(word(bytes, from));
    }
    return found == 0;
  }

  /** Whether the eight bytes at {@code from} are mostly special. */
  static boolean startsDense(byte[] bytes, int from) {
    return Long.bitCount(mark(word(bytes, from))) > Long.BYTES / 2;
  }

  private static long word(byte[] bytes, int at) {
    return (long) WORD.get(bytes, at);
  }

  /** Has no early exit, so that C2 vectorises it. Two halves at once are no faster here. */
  private static boolean hasSpecial(byte[] bytes, int from, int to) {
    long found = 0;
    for (int i = from; i < to; i += Long.BYTES) {
      found |= mark(word(bytes, i));
    }
    return found != 0;
  }

  /**
   * Whether a block is only 00-17 and 20-7E, which the charset shares with ASCII. It takes a
   * fraction of the time of {@link #hasSpecial}: C2 17 spends more on folding each vector into the
   * result than on so small a mask, and the four quarters share one fold.
   */
  static boolean sameAsAscii(byte[] bytes, int length) {
    long same = TOPS;
    for (int i = 0, quarter = length / 4; i < quarter; i += Long.BYTES) {
      long front = sameAsAscii(word(bytes, i)) & sameAsAscii(word(bytes, quarter + i));
      long back =
          sameAsAscii(word(bytes, 2 * quarter + i)) & sameAsAscii(word(bytes, 3 * quarter + i));
      same &= front & back;
    }
    return same == TOPS;
  }

  /** The XOR moves 18-1F below 08. Only a byte that fails can carry or borrow. */
  private static long sameAsAscii(long word) {
    return reached(word ^ 0x18 * ONES, 0x08) & below(word, 0x7F);
  }

  /** Has no early exit, so that C2 vectorises it. */
  private static void markInPlace(long[] words, int count) {
    for (int i = 0; i < count; i++) {
      words[i] = mark(words[i]);
    }
  }

  /** Returns how much of the remaining input the next block takes: whole groups only. */
  int blockLength(int remaining) {
    return Math.min(remaining, block) & -GROUP;
  }

  /**
   * Finds the special bytes of a block for {@link #hit}, in no particular order.
   *
   * @param length a result of {@link #blockLength}
   * @return how many there are, or {@link #DENSE}
   */
  int locate(byte[] bytes, int from, int length) {
    if (!expectSpecials && !hasSpecial(bytes, from, from + length)) {
      return 0;
    }
    if (marks.length == 0) {
      marks = new long[block / Long.BYTES];
      hits = new char[block / BYTES_PER_HIT + GROUP + 2];
    }
    int words = length / Long.BYTES;
    // C2 17 vectorises a loop that stores the marks only if it loads from the same array.
    ByteBuffer.wrap(bytes, from, length)
        .order(ByteOrder.LITTLE_ENDIAN)
        .asLongBuffer()
        .get(marks, 0, words);
    markInPlace(marks, words);
    int count = collect(marks, words, hits);
    expectSpecials = count != 0;
    return count;
  }

  private static int collect(long[] marks, int words, char[] hits) {
    int count = 0;
    for (int w = 0; w < words; w += 8) {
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
      int next = count;
      count += Long.bitCount(bits);
      // Three at a time, wanted or not: a loop over exactly the hits is mispredicted at its end.
      do {
        hits[next] = (char) (w * Long.BYTES + Long.numberOfTrailingZeros(bits));
        bits &= bits - 1;
        hits[next + 1] = (char) (w * Long.BYTES + Long.numberOfTrailingZeros(bits));
        bits &= bits - 1;
        hits[next + 2] = (char) (w * Long.BYTES + Long.numberOfTrailingZeros(bits));
        bits &= bits - 1;
        next += 3;
      } while (bits != 0);
      if (count > words * Long.BYTES / BYTES_PER_HIT) {
        return DENSE;
      }
    }
    return count;
  }

  /** Returns the offset within its block of the nth byte that {@link #locate} found. */
  int hit(int n) {
    // Undoes the interleaving, which swapped the two octal digits of an offset in its group.
    int hit = hits[n];
    return (hit & -GROUP) | (hit & 7) << 3 | (hit >> 3 & 7);
  }
}

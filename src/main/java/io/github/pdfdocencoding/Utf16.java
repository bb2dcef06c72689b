package io.github.pdfdocencoding;

import static java.nio.ByteOrder.BIG_ENDIAN;
import static java.nio.ByteOrder.LITTLE_ENDIAN;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.CharBuffer;
import org.jspecify.annotations.Nullable;

/** UTF-16. The JDK's decoder would swallow the character after a lone high surrogate. */
final class Utf16 {
  /** From this many code units, a buffer view is faster than a loop. */
  static final int MIN_BULK = 128;

  private static final int BLOCK = 2048;
  private static final char REPLACEMENT = 0xFFFD;
  private static final long LANES = 0x0001000100010001L;
  private static final VarHandle UNIT =
      MethodHandles.byteArrayViewVarHandle(char[].class, BIG_ENDIAN);
  private static final VarHandle WORD =
      MethodHandles.byteArrayViewVarHandle(long[].class, LITTLE_ENDIAN);
  private static final VarHandle HALF_WORD =
      MethodHandles.byteArrayViewVarHandle(int[].class, LITTLE_ENDIAN);

  private Utf16() {}

  static char unit(byte[] bytes, int at, boolean bigEndian) {
    char unit = (char) UNIT.get(bytes, at);
    return bigEndian ? unit : Character.reverseBytes(unit);
  }

  /**
   * Decodes UTF-16BE by gathering its low bytes, or returns null unless it is all Latin-1. It must
   * also be short, which bounds what is wasted where a wide character comes late.
   */
  @SuppressWarnings("deprecation") // That constructor is exactly Latin-1, and inlines.
  static @Nullable String decodeLatin1(byte[] bytes, int from, int to) {
    int units = (to - from) >> 1;
    // Text in another script mostly shows it at once, before anything is allocated.
    if (((to - from) & 1) != 0 || units >= MIN_BULK || (units > 0 && bytes[from] != 0)) {
      return null;
    }
    byte[] low = new byte[units];
    long seen = 0;
    if (units < 4) {
      for (int i = 0; i < units; i++) {
        seen |= bytes[from + 2 * i];
        low[i] = bytes[from + 2 * i + 1];
      }
    } else {
      // Words from both ends overlap in the middle.
      int front = 0;
      int back = units;
      do {
        back -= 4;
        seen |= gather(bytes, from, low, front) | gather(bytes, from, low, back);
        front += 4;
      } while (front < back);
    }
    return (seen & 0xFF * LANES) == 0 ? new String(low, 0, 0, units) : null;
  }

  /** Stores the low bytes of four units if their high bytes are zero, and returns the units. */
  private static long gather(byte[] bytes, int from, byte[] low, int unit) {
    long word = (long) WORD.get(bytes, from + 2 * unit);
    long pairs = (word >>> 8 | word >>> 16) & 0x0000FFFF0000FFFFL;
    HALF_WORD.set(low, unit, (int) (pairs | pairs >>> 16));
    return word;
  }

  /** Decodes a range, with U+FFFD for each lone surrogate and for an odd last byte. */
  static String decode(byte[] bytes, int from, int to, boolean bigEndian) {
    int units = (to - from) / 2;
    char[] chars = new char[(to - from + 1) / 2];
    boolean surrogates = false;
    if (units < MIN_BULK) {
      for (int i = 0; i < units; i++) {
        char unit = unit(bytes, from + 2 * i, bigEndian);
        chars[i] = unit;
        if (Character.isSurrogate(unit)) {
          surrogates = true;
        }
      }
    } else {
      ByteOrder order = bigEndian ? BIG_ENDIAN : LITTLE_ENDIAN;
      ByteBuffer.wrap(bytes, from, to - from).order(order).asCharBuffer().get(chars, 0, units);
      surrogates = hasSurrogate(bytes, from, units, bigEndian);
    }
    if (units < chars.length) {
      chars[units] = REPLACEMENT;
    }
    String text = new String(chars);
    int lone = surrogates ? nextLoneSurrogate(text, 0) : -1;
    if (lone < 0) {
      return text;
    }
    for (; lone >= 0; lone = nextLoneSurrogate(text, lone + 1)) {
      chars[lone] = REPLACEMENT;
    }
    return new String(chars);
  }

  /** Throws at the first lone surrogate or odd last byte, counting offsets from {@code origin}. */
  static void validate(byte[] bytes, int from, int to, boolean bigEndian, int origin) {
    ByteOrder order = bigEndian ? BIG_ENDIAN : LITTLE_ENDIAN;
    String units = ByteBuffer.wrap(bytes, from, to - from).order(order).asCharBuffer().toString();
    int lone = nextLoneSurrogate(units, 0);
    if (lone >= 0) {
      throw PdfStringException.atByte(from - origin + 2 * lone, loneSurrogate(units, lone));
    }
    if ((to - from) % 2 != 0) {
      throw PdfStringException.atByte(to - origin - 1, "UTF-16 text ends in half a code unit");
    }
  }

  /** Encodes as UTF-16BE after the mark, or throws at a lone surrogate. */
  static byte[] encode(String text) {
    int units = text.length();
    byte[] bytes = new byte[Math.multiplyExact(units + 1, 2)];
    UNIT.set(bytes, 0, (char) 0xFEFF);
    boolean surrogates = false;
    if (units < MIN_BULK) {
      for (int i = 0; i < units; i++) {
        char unit = text.charAt(i);
        UNIT.set(bytes, 2 + 2 * i, unit);
        if (Character.isSurrogate(unit)) {
          surrogates = true;
        }
      }
    } else {
      // The view's own byte swap takes three times as long as a plain copy and swapUnits.
      CharBuffer view = ByteBuffer.wrap(bytes, 2, 2 * units).order(LITTLE_ENDIAN).asCharBuffer();
      char[] block = new char[Math.min(units, BLOCK)];
      for (int done = 0; done < units; done += block.length) {
        int length = Math.min(block.length, units - done);
        text.getChars(done, done + length, block, 0);
        view.put(block, 0, length);
        swapUnits(bytes, 2 + 2 * done, length);
        surrogates |= hasSurrogate(bytes, 2 + 2 * done, length, true);
      }
    }
    if (surrogates) {
      requireWellFormed(text, 0);
    }
    return bytes;
  }

  private static void swapUnits(byte[] bytes, int from, int units) {
    int wordsEnd = from + units / 4 * Long.BYTES;
    for (int i = from; i < wordsEnd; i += Long.BYTES) {
      long word = (long) WORD.get(bytes, i);
      WORD.set(bytes, i, ((word & 0xFF * LANES) << 8) + ((word >>> 8) & 0xFF * LANES));
    }
    for (int i = wordsEnd; i < from + 2 * units; i += 2) {
      UNIT.set(bytes, i, unit(bytes, i, false));
    }
  }

  /** Throws at the first lone surrogate, adding {@code base} to its index. */
  static void requireWellFormed(String text, int base) {
    int lone = nextLoneSurrogate(text, 0);
    if (lone >= 0) {
      throw PdfStringException.atChar(base + lone, loneSurrogate(text, lone));
    }
  }

  private static String loneSurrogate(String text, int index) {
    return String.format("lone surrogate U+%04X", (int) text.charAt(index));
  }

  private static int nextLoneSurrogate(String text, int from) {
    int i = from;
    while (i < text.length()) {
      if (!Character.isSurrogate(text.charAt(i))) {
        i++;
      } else if (Character.isSupplementaryCodePoint(text.codePointAt(i))) {
        i += 2;
      } else {
        return i;
      }
    }
    return -1;
  }

  /** Tests four code units at a time, with no early exit, so that C2 vectorises the loop. */
  static boolean hasSurrogate(byte[] bytes, int from, int units, boolean bigEndian) {
    // The high byte of a surrogate is 11011xxx. In a little-endian word, it is the lower byte of
    // a big-endian unit's lane.
    int shift = bigEndian ? 0 : Byte.SIZE;
    int words = units / 4;
    long others = -1;
    for (int i = from, end = from + words * Long.BYTES; i < end; i += Long.BYTES) {
      long highBytes = (long) WORD.get(bytes, i) >>> shift;
      // Adding FF carries into bit 8 of each lane, except where the XOR left zero.
      others &= ((highBytes & 0xF8 * LANES) ^ 0xD8 * LANES) + 0xFF * LANES;
    }
    boolean found = (~others & 0x100 * LANES) != 0;
    for (int i = words * 4; i < units; i++) {
      found |= Character.isSurrogate(unit(bytes, from + 2 * i, bigEndian));
    }
    return found;
  }
}

package io.github.pdfdocencoding.forms.fdf;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.github.pdfdocencoding.PdfStringSyntax;
import io.github.pdfdocencoding.forms.format.Limits;
import io.github.pdfdocencoding.forms.format.Refusal;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.HexFormat;

/**
 * The values of an FDF file in file order, eight bytes each: a tree of objects would take ten times
 * that. A value is known by its index, and the content of an array or dictionary follows it.
 */
final class FdfTape {
  /** The index of a value that is not there. */
  static final int ABSENT = -1;

  private static final int VALUES = 8_000_000;
  private static final Kind[] KINDS = Kind.values();

  /** Each says what its link is. */
  enum Kind {
    /** The index after its content. */
    DICTIONARY,
    /** The index after its content. */
    ARRAY,
    /** The offset after its token, as for the four below. */
    STRING,
    NAME,
    NUMBER,
    BOOLEAN,
    NULL,
    /** The object number. */
    REFERENCE,
    /** Comes before the value of an indirect object. The offset after that value. */
    OBJECT,
    /** Comes after the dictionary of a stream. The offset after its data. */
    STREAM_DATA
  }

  final byte[] bytes;

  /** Four bits of kind, 28 of byte offset and 32 of link. */
  private long[] values = new long[64];

  private int size;

  FdfTape(byte[] bytes) {
    this.bytes = bytes;
  }

  @SuppressWarnings("EnumOrdinal") // The tape never outlives the process.
  int add(Kind kind, int offset, int link) throws Refusal {
    if (size == values.length) {
      Limits.check(size + 1, VALUES, "PDF objects");
      values = Arrays.copyOf(values, Math.min(VALUES, 2 * size));
    }
    values[size] = (long) kind.ordinal() << 60 | (long) offset << 32 | link;
    return size++;
  }

  /** Sets a link that was added as 0. */
  void setLink(int value, int link) {
    values[value] |= link;
  }

  int size() {
    return size;
  }

  /** An absent value is null, as in a PDF dictionary. */
  Kind kind(int value) {
    return value == ABSENT ? Kind.NULL : KINDS[(int) (values[value] >>> 60)];
  }

  int offset(int value) {
    return (int) (values[value] >>> 32) & 0x0FFF_FFFF;
  }

  int link(int value) {
    return (int) values[value];
  }

  /** Returns the index after a value and its content. One that is not closed holds all the rest. */
  int after(int value) {
    Kind kind = kind(value);
    if (kind != Kind.DICTIONARY && kind != Kind.ARRAY) {
      return value + 1;
    }
    return link(value) == 0 ? size : link(value);
  }

  /** Returns what a dictionary has for a key, with no reference followed, or {@link #ABSENT}. */
  int get(int dictionary, String key) throws Refusal {
    int found = ABSENT;
    for (int i = dictionary + 1, end = after(dictionary); i + 1 < end; i = after(i + 1)) {
      if (key(i).equals(key)) {
        found = once(found, i);
      }
    }
    return found;
  }

  /** Returns the value after a key, unless the dictionary has given one for it already. */
  int once(int earlier, int key) throws Refusal {
    if (earlier != ABSENT) {
      throw error(key, "a dictionary has /" + key(key) + " twice");
    }
    return key + 1;
  }

  /** Returns a name with one char for each byte. */
  String key(int name) {
    int at = offset(name) + 1;
    // Nearly every key in a large file is one of these two.
    if (link(name) == at + 1 && (bytes[at] == 'T' || bytes[at] == 'V')) {
      return bytes[at] == 'T' ? "T" : "V";
    }
    return new String(name(name), ISO_8859_1);
  }

  /** Resolves #xx (7.3.5). Any other # stands for itself, as it did before PDF 1.2. */
  byte[] name(int name) {
    int end = link(name);
    byte[] out = new byte[end - offset(name) - 1];
    int count = 0;
    for (int i = offset(name) + 1; i < end; i++) {
      if (bytes[i] == '#'
          && i + 2 < end
          && HexFormat.isHexDigit(bytes[i + 1])
          && HexFormat.isHexDigit(bytes[i + 2])) {
        out[count++] =
            (byte)
                (HexFormat.fromHexDigit(bytes[i + 1]) << 4 | HexFormat.fromHexDigit(bytes[i + 2]));
        i += 2;
      } else {
        out[count++] = bytes[i];
      }
    }
    return count == out.length ? out : Arrays.copyOf(out, count);
  }

  byte[] string(int string) {
    return PdfStringSyntax.parseNext(ByteBuffer.wrap(bytes).position(offset(string)));
  }

  /** Returns a number as it is written. */
  String number(int number) {
    return new String(bytes, offset(number), link(number) - offset(number), ISO_8859_1);
  }

  /** Returns the value if it is a whole number from 0 to 999,999,999, else -1. */
  int count(int value) {
    return kind(value) == Kind.NUMBER ? FdfLexer.count(bytes, offset(value), link(value)) : -1;
  }

  /** Returns the data that follows a dictionary, or {@link #ABSENT} if the value is no stream. */
  int streamData(int value) {
    boolean more = kind(value) == Kind.DICTIONARY && after(value) < size;
    return more && kind(after(value)) == Kind.STREAM_DATA ? after(value) : ABSENT;
  }

  Refusal error(int value, String reason) {
    return Refusal.atByte(offset(value), reason);
  }
}

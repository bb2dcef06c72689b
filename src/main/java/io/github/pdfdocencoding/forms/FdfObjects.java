package io.github.pdfdocencoding.forms;

import static io.github.pdfdocencoding.forms.FdfTape.ABSENT;

import io.github.pdfdocencoding.forms.FdfTape.Kind;
import io.github.pdfdocencoding.internal.Quote;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.Locale;
import java.util.zip.InflaterInputStream;

/** Follows references and opens streams, within a budget, as both can multiply a small file. */
final class FdfObjects {
  private static final int LONGEST_CHAIN = 32;

  final FdfTape tape;
  final int trailer;

  /** Sorted results of {@link #entry}, so the latest version of an object is its last. */
  private final long[] objects;

  private long bytesReached;

  FdfObjects(FdfTape tape, long[] objects, int trailer) throws FormDataException {
    this.tape = tape;
    this.objects = objects;
    this.trailer = trailer;
    for (long object : objects) {
      // A false length can hide the objects after it, so unused streams count too.
      if (tape.streamData((int) object + 1) != ABSENT) {
        checkedLength((int) object + 1);
      }
    }
  }

  static long entry(int number, int tapeIndex) {
    return (long) number << 32 | tapeIndex;
  }

  /** Returns the value itself, or the one that it refers to. */
  int resolve(int value) throws FormDataException {
    for (int hops = 0; tape.kind(value) == Kind.REFERENCE; hops++) {
      int number = tape.link(value);
      int last = -Arrays.binarySearch(objects, entry(number, Integer.MAX_VALUE)) - 2;
      if (last < 0 || objects[last] >>> 32 != number) {
        throw tape.error(value, "object " + number + " is missing: dangling reference");
      }
      if (hops == LONGEST_CHAIN) {
        throw tape.error(value, "references form a cycle, or a chain of over " + LONGEST_CHAIN);
      }
      int object = (int) objects[last];
      reach(tape.link(object) - tape.offset(object), value);
      value = object + 1;
    }
    return value;
  }

  /** As {@link #resolve}, for a value that must be of one kind. Null gives {@code ABSENT}. */
  int resolve(int value, Kind kind, String what) throws FormDataException {
    int resolved = resolve(value);
    Kind found = tape.kind(resolved);
    if (found != kind && found != Kind.NULL) {
      throw tape.error(resolved, what + " must be " + describe(kind) + ", not " + describe(found));
    }
    return found == kind ? resolved : ABSENT;
  }

  static String describe(Kind kind) {
    return (kind == Kind.ARRAY ? "an " : "a ") + kind.name().toLowerCase(Locale.ROOT);
  }

  int get(int dictionary, String key) throws FormDataException {
    return resolve(tape.get(dictionary, key));
  }

  private void reach(int bytes, int value) throws FormDataException {
    bytesReached += bytes;
    try {
      Limits.check(bytesReached, 2 * Limits.BYTES, "bytes reached through references and streams");
    } catch (FormDataException e) {
      throw e.at("byte offset " + tape.offset(value));
    }
  }

  private int checkedLength(int stream) throws FormDataException {
    int data = tape.streamData(stream);
    int length = tape.count(get(stream, "Length"));
    if (length >= 0 && length <= tape.link(data) - tape.offset(data)) {
      FdfLexer lexer = new FdfLexer(tape.bytes, tape.offset(data) + length);
      lexer.skipSpace();
      if (lexer.at == tape.link(data)) {
        return length;
      }
    }
    throw tape.error(data, "/Length is missing or false for the stream");
  }

  /** Returns the decoded data of a stream, cut after more than any value may have. */
  byte[] streamBytes(int stream) throws FormDataException {
    int offset = tape.offset(tape.streamData(stream));
    InputStream stored = new ByteArrayInputStream(tape.bytes, offset, checkedLength(stream));
    byte[] bytes;
    boolean flate = isFlate(stream);
    try (InputStream in = flate ? new InflaterInputStream(stored) : stored) {
      bytes = in.readNBytes(Limits.VALUE_BYTES + 1);
    } catch (IOException e) {
      throw FormDataException.atByte(offset, "damaged Flate data in the stream");
    }
    reach(bytes.length, stream);
    return bytes;
  }

  private boolean isFlate(int stream) throws FormDataException {
    int filter = get(stream, "Filter");
    if (tape.kind(filter) == Kind.ARRAY && tape.after(filter) <= filter + 2) {
      filter = tape.after(filter) == filter + 1 ? ABSENT : resolve(filter + 1);
    }
    boolean flate = tape.kind(filter) == Kind.NAME && tape.key(filter).equals("FlateDecode");
    if (!flate && tape.kind(filter) != Kind.NULL) {
      String name = tape.kind(filter) == Kind.NAME ? Quote.of(tape.key(filter)) : "this one";
      throw tape.error(filter, "the only filter supported is FlateDecode, not " + name);
    }
    if (tape.kind(get(stream, "DecodeParms")) != Kind.NULL || tape.get(stream, "F") != ABSENT) {
      throw tape.error(stream, "/DecodeParms and /F are not supported in the stream");
    }
    return flate;
  }
}

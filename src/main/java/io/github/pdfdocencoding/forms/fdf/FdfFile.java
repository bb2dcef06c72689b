package io.github.pdfdocencoding.forms.fdf;

import static io.github.pdfdocencoding.forms.fdf.FdfTape.ABSENT;

import io.github.pdfdocencoding.forms.fdf.FdfObject.Array;
import io.github.pdfdocencoding.forms.fdf.FdfObject.Name;
import io.github.pdfdocencoding.forms.fdf.FdfObject.Numeric;
import io.github.pdfdocencoding.forms.fdf.FdfObject.Stream;
import io.github.pdfdocencoding.forms.fdf.FdfTape.Kind;
import io.github.pdfdocencoding.forms.format.Limits;
import io.github.pdfdocencoding.forms.format.Refusal;
import io.github.pdfdocencoding.internal.Quote;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Iterator;
import java.util.zip.InflaterInputStream;

/** A parsed file. It follows references and opens streams within a budget, as both multiply it. */
final class FdfFile {
  private static final int LONGEST_CHAIN = 32;

  /** Only for {@link FdfObject}: readers use its views. */
  final FdfTape tape;

  private final int trailer;
  private final boolean rawBeyondAscii;

  /** Sorted results of {@link #entry}, so the latest version of an object is its last. */
  private final long[] objects;

  private long bytesReached;

  FdfFile(FdfTape tape, long[] objects, int trailer, boolean rawBeyondAscii) throws Refusal {
    this.rawBeyondAscii = rawBeyondAscii;
    this.tape = tape;
    this.objects = objects;
    this.trailer = trailer;
    for (long object : objects) {
      // A false length can hide the objects after it, so unused streams count too.
      if (FdfObject.at(this, (int) object + 1) instanceof Stream stream) {
        storedData(stream);
      }
    }
  }

  static long entry(int number, int tapeIndex) {
    return (long) number << 32 | tapeIndex;
  }

  /** Whether any string or stream may have a byte beyond ASCII that is not escaped. */
  boolean hasRawTextBeyondAscii() {
    return rawBeyondAscii;
  }

  FdfObject trailer() {
    return FdfObject.at(this, trailer);
  }

  /** Returns what a dictionary has for a key that it lacks. */
  FdfObject absent() {
    return FdfObject.at(this, ABSENT);
  }

  /** Returns the latest version of each indirect object. */
  Iterable<FdfObject> objects() {
    return () ->
        Arrays.stream(objects)
            .filter(object -> find((int) (object >>> 32)) == (int) object)
            .mapToObj(object -> FdfObject.at(this, (int) object + 1))
            .iterator();
  }

  /** Returns the place of the latest version of an indirect object, or {@code ABSENT}. */
  int find(int number) {
    int last = -Arrays.binarySearch(objects, entry(number, Integer.MAX_VALUE)) - 2;
    return last < 0 || objects[last] >>> 32 != number ? ABSENT : (int) objects[last];
  }

  /** Returns the value itself, or the one that it refers to. */
  int resolve(int value) throws Refusal {
    for (int hops = 0; tape.kind(value) == Kind.REFERENCE; hops++) {
      int object = find(tape.link(value));
      if (object == ABSENT) {
        throw tape.error(value, "object " + tape.link(value) + " is missing: dangling reference");
      }
      if (hops == LONGEST_CHAIN) {
        throw tape.error(value, "references form a cycle, or a chain of over " + LONGEST_CHAIN);
      }
      reach(tape.link(object) - tape.offset(object), value);
      value = object + 1;
    }
    return value;
  }

  private void reach(int bytes, int value) throws Refusal {
    bytesReached += bytes;
    try {
      Limits.check(bytesReached, 2 * Limits.BYTES, "bytes reached through references and streams");
    } catch (Refusal e) {
      throw e.atByte(tape.offset(value));
    }
  }

  ByteBuffer storedData(Stream stream) throws Refusal {
    int data = tape.streamData(stream.index);
    int length = stream.get("Length") instanceof Numeric number ? number.count() : -1;
    if (length >= 0 && length <= tape.link(data) - tape.offset(data)) {
      FdfLexer lexer = new FdfLexer(tape.bytes, tape.offset(data) + length);
      lexer.skipSpace();
      if (lexer.at == tape.link(data)) {
        return ByteBuffer.wrap(tape.bytes, tape.offset(data), length);
      }
    }
    throw tape.error(data, "/Length is missing or false for the stream");
  }

  /** Returns the data of a stream, cut after more than any value may have. */
  byte[] decodedData(Stream stream) throws Refusal {
    ByteBuffer data = stream.stored();
    InputStream stored = new ByteArrayInputStream(tape.bytes, data.position(), data.remaining());
    byte[] bytes;
    boolean flate = isFlate(stream);
    try (InputStream in = flate ? new InflaterInputStream(stored) : stored) {
      bytes = in.readNBytes(Limits.VALUE_BYTES + 1);
    } catch (IOException e) {
      throw Refusal.atByte(data.position(), "damaged Flate data in the stream");
    }
    reach(bytes.length, stream.index);
    return bytes;
  }

  private static boolean isFlate(Stream stream) throws Refusal {
    FdfObject filter = stream.get("Filter");
    if (filter instanceof Array array && !array.isEmpty()) {
      Iterator<FdfObject> filters = array.iterator();
      FdfObject first = filters.next();
      filter = filters.hasNext() ? array : first.resolve();
    }
    boolean flate = filter instanceof Name name && name.key().equals("FlateDecode");
    if (!flate && !filter.isEmpty()) {
      String found = filter instanceof Name name ? Quote.of(name.key()) : "this one";
      throw filter.error("the only filter supported is FlateDecode, not " + found);
    }
    if (!stream.get("DecodeParms").isEmpty() || !stream.get("F").isEmpty()) {
      throw stream.error("/DecodeParms and /F are not supported in the stream");
    }
    return flate;
  }
}

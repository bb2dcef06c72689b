package io.github.pdfdocencoding.pdfbox.cos;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.zip.Deflater;
import org.apache.pdfbox.cos.COSArray;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSFloat;
import org.apache.pdfbox.cos.COSInteger;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSNull;
import org.apache.pdfbox.cos.COSNumber;
import org.apache.pdfbox.cos.COSObject;
import org.apache.pdfbox.cos.COSStream;
import org.apache.pdfbox.filter.FlateFilterDecoderStream;
import org.apache.pdfbox.io.RandomAccess;
import org.apache.pdfbox.io.RandomAccessReadWriteBuffer;
import org.apache.pdfbox.io.RandomAccessStreamCache;
import org.jspecify.annotations.Nullable;

/** Reads objects that may be missing or of the wrong type, and makes new ones. */
public final class Cos {
  private Cos() {}

  /** Follows a reference. */
  public static @Nullable COSBase resolve(@Nullable COSBase object) {
    return object instanceof COSObject reference ? reference.getObject() : object;
  }

  /** Follows keys through nested dictionaries. */
  public static @Nullable COSBase at(@Nullable COSBase start, COSName... path) {
    COSBase object = start;
    for (COSName key : path) {
      object = object instanceof COSDictionary parent ? parent.getDictionaryObject(key) : null;
    }
    return object;
  }

  /** Returns the items of an array that are dictionaries. */
  public static List<COSDictionary> dictionaries(@Nullable COSBase object) {
    if (!(object instanceof COSArray array)) {
      return new ArrayList<>(0);
    }
    List<COSDictionary> dictionaries = new ArrayList<>(array.size());
    for (int i = 0; i < array.size(); i++) {
      if (array.getObject(i) instanceof COSDictionary dictionary) {
        dictionaries.add(dictionary);
      }
    }
    return dictionaries;
  }

  /** Returns a new list of an array's items, or of the one object that stands for an array. */
  public static List<COSBase> items(@Nullable COSBase entry) {
    List<COSBase> items = new ArrayList<>();
    COSBase value = resolve(entry);
    if (value instanceof COSArray array) {
      array.forEach(item -> items.add(item == null ? COSNull.NULL : item));
    } else if (entry != null && value != null && !(value instanceof COSNull)) {
      items.add(entry);
    }
    return items;
  }

  /** Returns the items of an array, or none unless all are numbers. */
  public static float[] numbers(@Nullable COSBase object) {
    if (!(object instanceof COSArray array)) {
      return new float[0];
    }
    float[] numbers = new float[array.size()];
    for (int i = 0; i < numbers.length; i++) {
      if (!(array.getObject(i) instanceof COSNumber number)) {
        return new float[0];
      }
      numbers[i] = number.floatValue();
    }
    return numbers;
  }

  /** Whether lengths make a dash array: none is negative, and not all are zero. */
  public static boolean isDashPattern(float[] lengths) {
    return IntStream.range(0, lengths.length).allMatch(i -> lengths[i] >= 0)
        && IntStream.range(0, lengths.length).anyMatch(i -> lengths[i] > 0);
  }

  /** Decodes a stream, and throws if that gives more bytes than the limit. Any thread may call. */
  public static byte[] read(COSStream stream, int limit) throws IOException {
    synchronized (stream) {
      // PDFBox's usual way decodes the whole stream before the limit could apply.
      boolean piecemeal =
          COSName.FLATE_DECODE.equals(stream.getFilters())
              && !stream.containsKey(COSName.DECODE_PARMS);
      try (InputStream in =
          piecemeal
              ? new FlateFilterDecoderStream(stream.createRawInputStream())
              : stream.createInputStream()) {
        byte[] bytes = in.readNBytes(limit + 1);
        if (bytes.length > limit) {
          throw new IOException("a stream holds over " + limit + " bytes");
        }
        return bytes;
      }
    }
  }

  /** Makes a set that tells objects apart as a file does. */
  public static <T> Set<T> identitySet() {
    return Collections.newSetFromMap(new IdentityHashMap<>());
  }

  /** Makes a dictionary that is written in place. A plain new one becomes an indirect object. */
  public static COSDictionary direct() {
    COSDictionary dictionary = new COSDictionary();
    dictionary.setDirect(true);
    return dictionary;
  }

  /** Makes a direct dictionary with the entries of another. Anything else gives an empty one. */
  public static COSDictionary copy(@Nullable COSBase object) {
    COSDictionary copy = direct();
    if (object instanceof COSDictionary dictionary && !(object instanceof COSStream)) {
      copy.addAll(dictionary);
    }
    return copy;
  }

  /** Makes an array of numbers. */
  public static COSArray array(float... numbers) {
    COSArray array = new COSArray();
    for (float number : numbers) {
      array.add(number == (int) number ? COSInteger.get((int) number) : new COSFloat(number));
    }
    return array;
  }

  /** Makes a stream that belongs to no document and needs no closing. */
  public static COSStream stream(byte[] data) {
    return withData(new COSStream(new ExactBuffer(data.length)), data);
  }

  /** Gives a stream new raw data, and returns it. */
  static COSStream withData(COSStream stream, byte[] data) {
    try (OutputStream out = stream.createRawOutputStream()) {
      out.write(data);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return stream;
  }

  /** As {@link #stream}, compressed. */
  public static COSStream deflatedStream(byte[] data) {
    COSStream stream = stream(deflate(data, Deflater.BEST_SPEED));
    stream.setItem(COSName.FILTER, COSName.FLATE_DECODE);
    return stream;
  }

  /** Makes a content stream, compressed only where that is worth its time. */
  public static COSStream content(Syntax content) {
    return content.size() > 1024 ? deflatedStream(content.toBytes()) : stream(content.toBytes());
  }

  /** Encodes data for FlateDecode. */
  public static byte[] deflate(byte[] data, int level) {
    Deflater deflater = new Deflater(level);
    try {
      deflater.setInput(data);
      deflater.finish();
      byte[] piece = new byte[data.length / 3 + 64];
      ByteArrayOutputStream out = new ByteArrayOutputStream(piece.length);
      while (!deflater.finished()) {
        out.write(piece, 0, deflater.deflate(piece));
      }
      return out.toByteArray();
    } finally {
      deflater.end();
    }
  }

  /** PDFBox would give each appearance, about 100 bytes long, a buffer of 4 KiB. */
  private record ExactBuffer(int size) implements RandomAccessStreamCache {
    @Override
    public RandomAccess createBuffer() {
      return new RandomAccessReadWriteBuffer(Math.max(size, 64));
    }

    @Override
    public void close() {}
  }
}

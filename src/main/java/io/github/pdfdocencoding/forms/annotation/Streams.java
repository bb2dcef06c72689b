package io.github.pdfdocencoding.forms.annotation;

import io.github.pdfdocencoding.forms.format.Refusal;
import io.github.pdfdocencoding.internal.Quote;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.Inflater;
import java.util.zip.InflaterInputStream;

/** The streams of annotations, which are kept as they are stored. */
public final class Streams {
  public static final String FLATE = "FlateDecode";

  /** These are carried as the last filter of an image, and never decoded. */
  public static final Set<String> IMAGE_FILTERS =
      Set.of("DCTDecode", "JPXDecode", "CCITTFaxDecode", "JBIG2Decode");

  private Streams() {}

  /** Returns the names of a stream's filters. */
  public static List<String> filters(Source stream) throws Malformed, Refusal {
    Source filter = stream.get("Filter");
    List<String> names = new ArrayList<>();
    for (Source name : filter.type() == Source.Type.NAME ? List.of(filter) : filter.items()) {
      names.add(name.name());
    }
    return names;
  }

  static void checkFilters(List<String> filters, boolean image) throws Malformed {
    if (!areCarried(filters, image)) {
      throw new Malformed(
          "the filter " + Quote.of(String.join(" ", filters)) + " is not supported here");
    }
  }

  /** Whether we can tell how far the filters inflate. */
  public static boolean areCarried(List<String> filters, boolean image) {
    for (int i = 0; i < filters.size(); i++) {
      String filter = filters.get(i);
      boolean known = image && i == filters.size() - 1 && IMAGE_FILTERS.contains(filter);
      if (!known && !(i == 0 && filter.equals(FLATE))) {
        return false;
      }
    }
    return true;
  }

  /** Copies only the data of a stream, such as a file or a sound. */
  static PdfValue plain(Source stream) throws Malformed, Refusal {
    if (stream.type() != Source.Type.STREAM) {
      throw new Malformed("it is not a stream");
    }
    Source parameters = stream.get("DecodeParms");
    Source first = parameters.items().isEmpty() ? parameters : parameters.items().get(0);
    if (first.get("Predictor").type() == Source.Type.NUMBER
        && first.get("Predictor").number() > 1) {
      throw new Malformed("a predictor is not supported here");
    }
    if (!stream.get("F").isNull()) {
      throw new Malformed("its data is in another file");
    }
    return of(filters(stream), stream.bytes());
  }

  /** Makes a stream of data that must be whole. */
  public static PdfValue of(List<String> filters, byte[] stored) throws Malformed, Refusal {
    checkFilters(filters, false);
    if (filters.isEmpty() || stored.length == 0) {
      return PdfValue.ofStream(Map.of(), stored);
    }
    if (inflate(stored, OutputStream.nullOutputStream()) < 0) {
      throw new Malformed("its Flate data is damaged");
    }
    return PdfValue.ofStream(Map.of("Filter", PdfValue.ofName(FLATE)), stored);
  }

  public static boolean isDeflated(PdfValue stream) {
    PdfValue filter = stream.get("Filter");
    return (filter.items().isEmpty() ? filter : filter.items().get(0)).name().equals(FLATE);
  }

  /** Undoes FlateDecode, as far as the data is whole. */
  public static byte[] decode(PdfValue stream) throws Refusal {
    if (!isDeflated(stream)) {
      return stream.bytes().clone();
    }
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    inflate(stream.bytes(), out);
    return out.toByteArray();
  }

  static long inflatedSize(PdfValue stream) throws Refusal {
    long size =
        isDeflated(stream)
            ? inflate(stream.bytes(), OutputStream.nullOutputStream())
            : stream.bytes().length;
    return size < 0 ? ~size : size;
  }

  /**
   * Returns how many bytes came out, complemented if the data is damaged. Viewers check neither the
   * header nor the checksum, so a wrong one must not hide how far a stream inflates.
   */
  private static long inflate(byte[] stored, OutputStream out) throws Refusal {
    Inflater inflater = new Inflater(true);
    long size = 0;
    byte[] piece = new byte[Math.min(4 * stored.length + 64, 1 << 16)];
    InputStream body = new ByteArrayInputStream(stored, 2, Math.max(0, stored.length - 2));
    try (InputStream in = new InflaterInputStream(body, inflater)) {
      for (int count; size <= Budget.STREAM_BYTES && (count = in.read(piece)) >= 0; size += count) {
        out.write(piece, 0, count);
      }
    } catch (IOException e) {
      return ~size;
    } finally {
      inflater.end();
    }
    Budget.checkStream(size);
    return size;
  }

  /** Makes a stream with FlateDecode. */
  public static PdfValue deflated(Map<String, PdfValue> entries, byte[] data) {
    ByteArrayOutputStream stored = new ByteArrayOutputStream();
    try (OutputStream out = new DeflaterOutputStream(stored)) {
      out.write(data);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    Map<String, PdfValue> all = new HashMap<>(entries);
    all.put("Filter", PdfValue.ofName(FLATE));
    return PdfValue.ofStream(all, stored.toByteArray());
  }
}

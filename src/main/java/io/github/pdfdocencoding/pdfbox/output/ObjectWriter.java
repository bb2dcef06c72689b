package io.github.pdfdocencoding.pdfbox.output;

import io.github.pdfdocencoding.pdfbox.cos.Cos;
import io.github.pdfdocencoding.pdfbox.cos.Edits;
import io.github.pdfdocencoding.pdfbox.cos.Encryption;
import io.github.pdfdocencoding.pdfbox.cos.Syntax;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Map;
import java.util.function.Function;
import org.apache.pdfbox.cos.COSArray;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSBoolean;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSNull;
import org.apache.pdfbox.cos.COSNumber;
import org.apache.pdfbox.cos.COSObject;
import org.apache.pdfbox.cos.COSStream;
import org.apache.pdfbox.cos.COSString;
import org.jspecify.annotations.Nullable;

/** Spells objects, with their edits. */
final class ObjectWriter {
  private static final int BLOCK = 1 << 16;
  private static final String END_STREAM = "\nendstream\nendobj\n";

  private final Edits edits;
  private final Encryption encryption;
  private final Function<COSBase, @Nullable IndirectObject> references;

  /** The function gives the object that a reference stands for, or null if there is none. */
  ObjectWriter(
      Edits edits, Encryption encryption, Function<COSBase, @Nullable IndirectObject> references) {
    this.edits = edits;
    this.encryption = encryption;
    this.references = references;
  }

  /** Whether an item of an array or dictionary is written as a reference. */
  static boolean isReference(@Nullable COSBase item) {
    return item instanceof COSObject
        || item instanceof COSStream
        || (item instanceof COSDictionary && !item.isDirect());
  }

  /**
   * Writes an object from obj to endobj.
   *
   * @param bulk takes the data of a stream, and must put it after what {@code out} has by then
   */
  void indirect(Syntax out, OutputStream bulk, IndirectObject object) throws IOException {
    out.integer(object.number).integer(object.generation).op("obj");
    if (object.value instanceof COSStream stream) {
      entries(out.ascii("<<"), stream, object);
      try (InputStream data = storedData(stream, object)) {
        int length = data.available();
        beginData(out, length);
        // Most are small appearances, for which transferTo would take a buffer of 8 KiB each.
        byte[] block = new byte[Math.min(length, BLOCK)];
        for (int left = length; left > 0; left -= block.length) {
          int count = Math.min(left, block.length);
          if (data.readNBytes(block, 0, count) < count) {
            throw new IOException("the PDF changed while it was read");
          }
          bulk.write(block, 0, count);
        }
      }
      out.ascii(END_STREAM);
    } else {
      value(out, object.value, object);
      out.ascii("\nendobj\n");
    }
  }

  /** Opens a stream's data as the file will have it. All of it counts as available. */
  InputStream storedData(COSStream stream, IndirectObject object) throws IOException {
    byte[] clear = edits.data(stream);
    if (clear == null && object.data != null) {
      return new ByteArrayInputStream(object.data);
    }
    COSStream ready = encryption.readyToCopy(stream, object.number, object.generation);
    if (clear == null && ready != null && ready.hasData()) {
      return ready.createRawInputStream();
    }
    return new ByteArrayInputStream(
        encryption.stream(
            clear != null ? clear : rawData(stream), stream, object.number, object.generation));
  }

  /** Ends a stream whose dictionary is written but for its length. */
  static void endStream(Syntax out, byte[] data) {
    beginData(out, data.length).raw(data).ascii(END_STREAM);
  }

  private static Syntax beginData(Syntax out, int length) {
    return out.ascii("/Length").integer(length).ascii(">>\nstream\n");
  }

  static byte[] rawData(COSStream stream) throws IOException {
    if (!stream.hasData()) {
      return new byte[0];
    }
    try (InputStream in = stream.createRawInputStream()) {
      return in.readAllBytes();
    }
  }

  /** Writes a value in place. Its strings are encrypted for an owner, if one is given. */
  void value(Syntax out, @Nullable COSBase value, @Nullable IndirectObject owner)
      throws IOException {
    if (value instanceof COSName name) {
      out.name(name);
    } else if (value instanceof COSNumber number) {
      out.number(number);
    } else if (value instanceof COSString string) {
      byte[] bytes = string.getBytes();
      out.string(owner == null ? bytes : encryption.string(bytes, owner.number, owner.generation));
    } else if (value instanceof COSDictionary dictionary) {
      entries(out.ascii("<<"), dictionary, owner);
      out.ascii(">>");
    } else if (value instanceof COSArray array) {
      out.ascii('[');
      for (int i = 0; i < array.size(); i++) {
        item(out, array.get(i), owner);
      }
      out.ascii(']');
    } else {
      out.part()
          .ascii(value instanceof COSBoolean flag ? Boolean.toString(flag.getValue()) : "null");
    }
  }

  void item(Syntax out, @Nullable COSBase item, @Nullable IndirectObject owner) throws IOException {
    IndirectObject target = item != null && isReference(item) ? references.apply(item) : null;
    if (target != null) {
      out.integer(target.number).integer(target.generation).ascii(" R");
    } else {
      value(out, Cos.resolve(item), owner);
    }
  }

  private void entries(Syntax out, COSDictionary dictionary, @Nullable IndirectObject owner)
      throws IOException {
    Map<COSName, COSBase> edited = edits.of(dictionary);
    for (Map.Entry<COSName, COSBase> entry : dictionary.entrySet()) {
      if (edited.isEmpty() || !edited.containsKey(entry.getKey())) {
        entry(out, dictionary, entry, owner);
      }
    }
    for (Map.Entry<COSName, COSBase> entry : edited.entrySet()) {
      entry(out, dictionary, entry, owner);
    }
  }

  private void entry(
      Syntax out,
      COSDictionary dictionary,
      Map.Entry<COSName, COSBase> entry,
      @Nullable IndirectObject owner)
      throws IOException {
    COSName key = entry.getKey();
    if (!(entry.getValue() instanceof COSNull) && !isLength(dictionary, key)) {
      item(out.name(key), entry.getValue(), Encryption.spares(dictionary, key) ? null : owner);
    }
  }

  /** A stream's length is written anew, and in place. */
  static boolean isLength(COSDictionary dictionary, COSName key) {
    return dictionary instanceof COSStream && key.equals(COSName.LENGTH);
  }
}

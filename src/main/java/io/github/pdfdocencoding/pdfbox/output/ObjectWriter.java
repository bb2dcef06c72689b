package io.github.pdfdocencoding.pdfbox.output;

import io.github.pdfdocencoding.pdfbox.cos.Cos;
import io.github.pdfdocencoding.pdfbox.cos.Edits;
import io.github.pdfdocencoding.pdfbox.cos.Syntax;
import java.io.IOException;
import java.io.InputStream;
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

  /** Writes an object from obj to endobj. */
  void indirect(Syntax out, IndirectObject object) throws IOException {
    out.integer(object.number).integer(object.generation).op("obj");
    if (object.value instanceof COSStream stream) {
      entries(out.ascii("<<"), stream, object);
      byte[] data = object.data != null ? object.data : rawData(stream);
      endStream(out, encryption.stream(data, stream, object.number, object.generation));
    } else {
      value(out, object.value, object);
      out.ascii("\nendobj\n");
    }
  }

  /** Ends a stream whose dictionary is written but for its length. */
  static void endStream(Syntax out, byte[] data) {
    out.ascii("/Length").integer(data.length).ascii(">>\nstream\n");
    out.raw(data).ascii("\nendstream\nendobj\n");
  }

  static byte[] rawData(COSStream stream) throws IOException {
    if (!stream.hasData()) {
      return new byte[0];
    }
    try (InputStream in = stream.createRawInputStream()) {
      byte[] data = new byte[in.available()];
      in.readNBytes(data, 0, data.length);
      return data;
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
      item(out.name(key), entry.getValue(), encryption.spares(dictionary, key) ? null : owner);
    }
  }

  /** A stream's length is written anew, and in place. */
  static boolean isLength(COSDictionary dictionary, COSName key) {
    return dictionary instanceof COSStream && key.equals(COSName.LENGTH);
  }
}

package io.github.pdfdocencoding.pdfbox.output;

import io.github.pdfdocencoding.PdfStringSyntax;
import io.github.pdfdocencoding.pdfbox.cos.Cos;
import io.github.pdfdocencoding.pdfbox.cos.Edits;
import io.github.pdfdocencoding.pdfbox.cos.Syntax;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.zip.CRC32C;
import java.util.zip.CheckedOutputStream;
import java.util.zip.Deflater;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.jspecify.annotations.Nullable;

/** One saving: follows references from the trailer, through the edits, and writes what it meets. */
final class Revision {
  private static final int BUFFER = 1 << 14;

  private final Saver base;
  private final boolean whole;
  private final CheckedOutputStream sink;
  private final ObjectWriter writer;
  private final CrossReference crossReference;
  private final Syntax buffer = new Syntax(BUFFER + BUFFER / 4);
  private final OutputStream bulk = new Bulk();
  private final boolean[] edited;
  private final boolean[] reached;
  private final IdentityHashMap<COSBase, IndirectObject> added = new IdentityHashMap<>();
  private final List<IndirectObject> queue = new ArrayList<>();
  private ObjectStream.@Nullable Builder compressed;
  private long drained;
  private int lastNumber;

  Revision(Saver base, Edits edits, OutputStream out) {
    this.base = base;
    this.whole = base.previous < 0;
    this.sink = new CheckedOutputStream(out, new CRC32C());
    this.writer = new ObjectWriter(edits, base.encryption, this::reach);
    this.crossReference = new CrossReference(whole ? 1 : base.taken.nextClearBit(0));
    this.edited = new boolean[base.graph.objects.size()];
    this.reached = new boolean[edited.length];
    for (COSDictionary dictionary : edits.dictionaries()) {
      IndirectObject owner = base.graph.owner(dictionary);
      if (owner != null) {
        edited[owner.index] = true;
      }
    }
  }

  /** Writes it, and tells which objects are in it unchanged. */
  Predicate<IndirectObject> write() throws IOException {
    if (base.signedFile == null) {
      buffer.raw(base.header);
    } else {
      base.signedFile.copyTo(bulk);
      drained -= base.signedFile.origin();
      buffer.ascii('\n');
    }
    Syntax trailer = new Syntax(256);
    for (Map.Entry<COSName, COSBase> entry : base.graph.trailer.entrySet()) {
      writer.item(trailer.name(entry.getKey()), entry.getValue(), null);
    }
    for (int i = 0; i < queue.size(); i++) {
      visit(queue.get(i));
    }
    for (ObjectStream stream : base.objectStreams) {
      if (stream.members().stream().allMatch(this::stays)) {
        put(stream);
      } else {
        for (IndirectObject member : stream.members()) {
          if (stays(member)) {
            put(member, member.syntax);
          }
        }
      }
    }
    finishObjectStream();
    end(trailer);
    return this::stays;
  }

  private boolean stays(IndirectObject object) {
    return reached[object.index] && !edited[object.index];
  }

  private @Nullable IndirectObject reach(COSBase reference) {
    IndirectObject known = base.graph.find(reference);
    if (known != null) {
      reach(known);
      return known;
    }
    if (!(Cos.resolve(reference) instanceof COSDictionary fresh)) {
      return null;
    }
    IndirectObject object = added.get(fresh);
    if (object == null) {
      object = new IndirectObject(fresh, -1);
      object.number = newNumber();
      added.put(fresh, object);
      queue.add(object);
    }
    return object;
  }

  private void reach(IndirectObject object) {
    if (!reached[object.index]) {
      reached[object.index] = true;
      queue.add(object);
    }
  }

  private int newNumber() {
    lastNumber = base.taken.nextClearBit(lastNumber + 1);
    return lastNumber;
  }

  private void visit(IndirectObject object) throws IOException {
    if (object.index < 0 || edited[object.index]) {
      put(object, null);
      return;
    }
    for (IndirectObject reference : object.references) {
      reach(reference);
    }
    if (whole ? object.home == null : object.modified) {
      put(object, object.syntax);
    }
  }

  private void put(IndirectObject object, byte @Nullable [] syntax) throws IOException {
    if (base.streams && object.isCompressible()) {
      compressed = compressed != null ? compressed : new ObjectStream.Builder();
      Syntax body = compressed.add(object);
      if (syntax != null) {
        body.raw(syntax);
      } else {
        writer.value(body, object.value, null);
      }
      if (compressed.isFull()) {
        finishObjectStream();
      }
      return;
    }
    crossReference.inFile(object.number, object.generation, position());
    if (syntax != null) {
      bulk.write(syntax);
    } else {
      writer.indirect(buffer, bulk, object);
      drain(BUFFER);
    }
  }

  private void finishObjectStream() throws IOException {
    if (compressed != null) {
      put(compressed.build(newNumber(), Deflater.BEST_SPEED, base.encryption));
      compressed = null;
    }
  }

  private void put(ObjectStream stream) throws IOException {
    crossReference.inFile(stream.number(), 0, position());
    for (int i = 0; i < stream.members().size(); i++) {
      crossReference.inStream(stream.members().get(i).number, stream.number(), i);
    }
    bulk.write(stream.syntax());
  }

  private void end(Syntax trailer) throws IOException {
    IndirectObject encryption = base.encryptionDictionary;
    if (encryption != null) {
      trailer
          .ascii("/Encrypt")
          .integer(encryption.number)
          .integer(encryption.generation)
          .ascii(" R");
      if (encryption.syntax != null) {
        crossReference.inFile(encryption.number, 0, position());
        bulk.write(encryption.syntax);
      }
    }
    if (!whole) {
      trailer.ascii("/Prev").integer(base.previous);
    }
    drain(0);
    writeIdentifiers(trailer);
    long offset = position();
    if (base.streams) {
      int number = newNumber();
      crossReference.inFile(number, 0, offset);
      crossReference.writeStream(buffer, number, whole, trailer.toBytes());
    } else {
      crossReference.writeTable(buffer, whole, trailer.toBytes());
    }
    buffer.op("startxref").integer(offset).ascii("\n%%EOF\n").drainTo(sink);
    sink.flush();
  }

  /** The second follows from the content, so the same data gives the same file. */
  private void writeIdentifiers(Syntax trailer) {
    if (!base.identifiers.isEmpty()) {
      byte[] last = base.identifiers.get(base.identifiers.size() - 1);
      ByteBuffer changing = ByteBuffer.wrap(Arrays.copyOf(last, 16));
      changing.putLong(0, changing.getLong(0) + (sink.getChecksum().getValue() << 32) + drained);
      trailer.ascii("/ID[").ascii(PdfStringSyntax.hex(base.identifiers.get(0)));
      trailer.ascii(PdfStringSyntax.hex(changing.array())).ascii(']');
    }
  }

  private long position() {
    return drained + buffer.size();
  }

  /** Takes bytes of any number, and lets a large piece go past the buffer. */
  private final class Bulk extends OutputStream {
    @Override
    public void write(int b) {
      buffer.write(b);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) throws IOException {
      if (length < BUFFER / 4) {
        buffer.write(bytes, offset, length);
        drain(BUFFER);
      } else {
        drain(0);
        sink.write(bytes, offset, length);
        drained += length;
      }
    }
  }

  private void drain(int past) throws IOException {
    if (buffer.size() > past) {
      drained += buffer.size();
      buffer.drainTo(sink);
    }
  }
}

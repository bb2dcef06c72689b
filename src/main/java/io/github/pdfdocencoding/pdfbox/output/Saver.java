package io.github.pdfdocencoding.pdfbox.output;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.github.pdfdocencoding.internal.AtomicFile;
import io.github.pdfdocencoding.pdfbox.cos.Document;
import io.github.pdfdocencoding.pdfbox.cos.DocumentParser;
import io.github.pdfdocencoding.pdfbox.cos.Edits;
import io.github.pdfdocencoding.pdfbox.cos.Encryption;
import io.github.pdfdocencoding.pdfbox.cos.PdfFile;
import io.github.pdfdocencoding.pdfbox.cos.Syntax;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.zip.Deflater;
import org.apache.pdfbox.cos.COSArray;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSDocument;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSObjectKey;
import org.apache.pdfbox.cos.COSStream;
import org.apache.pdfbox.cos.COSString;
import org.jspecify.annotations.Nullable;

/**
 * The one place that saves a loaded document with edits. A signed one gets an update appended. Any
 * other is written as one revision with only the objects that can still be reached, so nothing
 * replaced stays in it; its version, kind of cross-reference and encryption are kept.
 */
public final class Saver {
  /** ISO 32000-1 C.2. */
  private static final int HIGHEST_NUMBER = 8_388_607;

  final ObjectGraph graph;
  final Encryption encryption;
  final boolean streams;
  final List<ObjectStream> objectStreams = new ArrayList<>();

  /** The output starts with the signed file if there is one, and else with the header. */
  final @Nullable PdfFile signedFile;

  final byte[] header;

  /** Where the signed file's cross-reference is, or -1 if every object is written. */
  final long previous;

  /** The numbers that a new object must not take. */
  final BitSet taken = new BitSet();

  final @Nullable IndirectObject encryptionDictionary;
  final List<byte[]> identifiers = new ArrayList<>();

  /**
   * Numbers the objects of a document that we parsed.
   *
   * @param modified the dictionaries that have been changed since; none if it is signed
   */
  public Saver(
      Document document, ObjectGraph graph, boolean signed, Collection<COSDictionary> modified)
      throws IOException {
    COSDocument loaded = document.objects();
    DocumentParser parser = Objects.requireNonNull(document.parser());
    this.graph = graph;
    encryption = document.encryption();
    streams =
        loaded.isXRefStream() || (!signed && loaded.hasHybridXRef() && loaded.getVersion() >= 1.5f);
    signedFile = signed ? parser.file() : null;
    header = header(loaded.getVersion());
    previous = signed && !parser.isRebuilt() ? loaded.getStartXref() : -1;
    for (COSDictionary dictionary : modified) {
      IndirectObject owner = graph.owner(dictionary);
      if (owner != null) {
        owner.modified = true;
      }
    }
    number(loaded, signed);
    encryptionDictionary = loaded.isEncrypted() ? encryptionDictionary(loaded) : null;
    COSArray ids = loaded.getDocumentID();
    for (int i = 0; ids != null && i < Math.min(ids.size(), 2); i++) {
      if (ids.getObject(i) instanceof COSString id) {
        identifiers.add(id.getBytes());
      }
    }
  }

  private static byte[] header(float version) {
    return ("%PDF-" + version + "\n%\u00E2\u00E3\u00CF\u00D3\n").getBytes(ISO_8859_1);
  }

  /** Objects keep their numbers only where copied bytes refer to them or are encrypted by them. */
  private void number(COSDocument loaded, boolean signed) throws IOException {
    taken.set(0);
    long size =
        Math.max(
            loaded.getTrailer().getLong(COSName.SIZE), loaded.getHighestXRefObjectNumber() + 1);
    boolean keep =
        (signed || ((streams || loaded.isEncrypted()) && size < 4L * graph.objects.size() + 10_000))
            && keepNumbers();
    if (signed && (!keep || size > HIGHEST_NUMBER)) {
      throw new IOException("the signed document's object numbers clash or are out of range");
    }
    if (signed) {
      taken.set(0, (int) size);
    } else if (!keep) {
      taken.clear(1, taken.length() + 1);
    } else if (streams) {
      reuseObjectStreams(loaded);
    }
    int free = 0;
    for (IndirectObject object : graph.objects) {
      if (!keep || object.number == 0) {
        free = taken.nextClearBit(free);
        taken.set(free);
        object.number = free;
        object.generation = 0;
        object.modified = true;
      }
    }
  }

  private boolean keepNumbers() {
    for (IndirectObject object : graph.objects) {
      COSObjectKey key = graph.keys.get(object.index);
      if (key != null) {
        if (key.getNumber() > HIGHEST_NUMBER || taken.get((int) key.getNumber())) {
          return false;
        }
        object.number = (int) key.getNumber();
        object.generation = key.getGeneration();
        taken.set(object.number);
      }
    }
    for (COSObjectKey key : graph.dangling) {
      taken.set((int) Math.min(key.getNumber(), HIGHEST_NUMBER));
    }
    return true;
  }

  private void reuseObjectStreams(COSDocument loaded) throws IOException {
    Map<Long, List<IndirectObject>> byStream = new TreeMap<>();
    for (IndirectObject object : graph.objects) {
      // PDFBox gives a compressed object the number of its stream, negated, for an offset.
      long place = loaded.getXrefTable().getOrDefault(graph.keys.get(object.index), 0L);
      if (place < 0 && place >= -HIGHEST_NUMBER && !taken.get((int) -place)) {
        byStream.computeIfAbsent(-place, number -> new ArrayList<>()).add(object);
      }
    }
    for (Map.Entry<Long, List<IndirectObject>> entry : byStream.entrySet()) {
      ObjectStream stream =
          ObjectStream.reuse(entry.getKey().intValue(), entry.getValue(), loaded, encryption);
      if (stream != null) {
        add(stream);
      }
    }
  }

  private void add(ObjectStream stream) {
    objectStreams.add(stream);
    taken.set(stream.number());
    stream.members().forEach(member -> member.home = stream);
  }

  /** It is never encrypted or compressed, so all that it refers to is written within it. */
  private IndirectObject encryptionDictionary(COSDocument loaded) throws IOException {
    IndirectObject object = new IndirectObject(loaded.getEncryptionDictionary(), -1);
    COSObjectKey key = previous >= 0 ? object.value.getKey() : null;
    object.number = key != null ? (int) key.getNumber() : taken.nextClearBit(0);
    object.generation = key != null ? key.getGeneration() : 0;
    taken.set(object.number);
    if (key == null) {
      Syntax out = new Syntax(512);
      new ObjectWriter(new Edits(), Encryption.NONE, reference -> null).indirect(out, out, object);
      object.syntax = out.toBytes();
    }
    return object;
  }

  /**
   * Spells every object once, for many savings on any threads, and compresses those that stay.
   *
   * @param most edits that change or cut off all that any saving is likely to
   */
  public void prepare(Edits most) throws IOException {
    ObjectWriter writer = new ObjectWriter(new Edits(), encryption, graph::find);
    for (IndirectObject object : graph.objects) {
      if (object.value instanceof COSStream stream) {
        try (InputStream data = writer.storedData(stream, object)) {
          object.data = data.readAllBytes();
        }
      }
      Syntax out = new Syntax(256);
      if (streams && object.isCompressible()) {
        writer.value(out, object.value, null);
      } else {
        writer.indirect(out, out, object);
      }
      object.syntax = out.toBytes();
    }
    if (streams && previous < 0) {
      compress(new Revision(this, most, OutputStream.nullOutputStream()).write());
    }
  }

  private void compress(Predicate<IndirectObject> stays) throws IOException {
    List<ObjectStream> own = List.copyOf(objectStreams);
    objectStreams.clear();
    graph.objects.forEach(object -> object.home = null);
    own.stream().filter(stream -> stream.members().stream().allMatch(stays)).forEach(this::add);
    ObjectStream.Builder builder = new ObjectStream.Builder();
    for (IndirectObject object : graph.objects) {
      if (object.home == null && object.isCompressible() && stays.test(object)) {
        builder.add(object).raw(Objects.requireNonNull(object.syntax));
      }
      if (builder.isFull() || (object.index == graph.objects.size() - 1 && !builder.isEmpty())) {
        add(builder.build(taken.nextClearBit(0), Deflater.BEST_COMPRESSION, encryption));
        builder = new ObjectStream.Builder();
      }
    }
  }

  /** Writes the document with edits. The stream is flushed and left open. */
  public void save(Edits edits, OutputStream out) throws IOException {
    new Revision(this, edits, out).write();
  }

  /** Replaces a file. The source is closed first, as it may be that file, and Windows minds. */
  public void save(Edits edits, Path out, Closeable source) throws IOException {
    AtomicFile.write(
        out,
        stream -> {
          save(edits, stream);
          source.close();
        });
  }
}

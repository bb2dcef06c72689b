package io.github.pdfdocencoding.pdfbox.output;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.github.pdfdocencoding.pdfbox.cos.Cos;
import io.github.pdfdocencoding.pdfbox.cos.Encryption;
import io.github.pdfdocencoding.pdfbox.cos.Syntax;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.StringTokenizer;
import java.util.zip.InflaterInputStream;
import org.apache.pdfbox.cos.COSDocument;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSObjectKey;
import org.apache.pdfbox.cos.COSStream;
import org.jspecify.annotations.Nullable;

/**
 * An object stream that is ready to copy for as long as its members all stay as they are.
 *
 * @param syntax from obj to endobj
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared, and never written to.
record ObjectStream(int number, List<IndirectObject> members, byte[] syntax) {
  /** Collects the members of a new one. */
  static final class Builder {
    /** Readers inflate a whole stream for one member. */
    private static final int MOST_MEMBERS = 1000;

    private final List<IndirectObject> members = new ArrayList<>();
    private final Syntax offsets = new Syntax(256);
    private final Syntax bodies = new Syntax(4096);

    /** Adds a member, and returns where to write it. */
    Syntax add(IndirectObject member) {
      members.add(member);
      offsets.integer(member.number).integer(bodies.ascii('\n').size());
      return bodies;
    }

    boolean isEmpty() {
      return members.isEmpty();
    }

    boolean isFull() {
      return members.size() >= MOST_MEMBERS;
    }

    ObjectStream build(int number, int level, Encryption encryption) throws IOException {
      int first = offsets.ascii('\n').size();
      bodies.drainTo(offsets);
      return of(number, members, first, Cos.deflate(offsets.toBytes(), level), encryption);
    }
  }

  static ObjectStream of(
      int number, List<IndirectObject> members, int first, byte[] deflated, Encryption encryption)
      throws IOException {
    byte[] data = encryption.stream(deflated, null, number, 0);
    Syntax out = new Syntax(data.length + 128);
    out.integer(number).op("0 obj").ascii("<</Type/ObjStm/Filter/FlateDecode/N");
    out.integer(members.size()).ascii("/First").integer(first);
    ObjectWriter.endStream(out, data);
    return new ObjectStream(number, members, out.toBytes());
  }

  /** Takes one of the loaded file's own as it is, or returns null if it holds anything else. */
  static @Nullable ObjectStream reuse(
      int number, List<IndirectObject> members, COSDocument document, Encryption encryption)
      throws IOException {
    if (!(document.getObjectFromPool(new COSObjectKey(number, 0)).getObject()
            instanceof COSStream stream)
        || stream.getInt(COSName.N) != members.size()
        || !COSName.FLATE_DECODE.equals(stream.getFilters())
        || stream.containsKey(COSName.DECODE_PARMS)) {
      return null;
    }
    byte[] deflated = ObjectWriter.rawData(stream);
    int first = stream.getInt(COSName.FIRST, 0);
    Map<String, Integer> places = places(deflated, first);
    if (!members.stream()
        .allMatch(m -> !m.modified && places.containsKey(Integer.toString(m.number)))) {
      return null;
    }
    members.sort(Comparator.comparing(member -> places.get(Integer.toString(member.number))));
    return of(number, members, first, deflated, encryption);
  }

  /**
   * Reads the order of the members. PDFBox's own is stale for an object that an update has moved.
   */
  private static Map<String, Integer> places(byte[] deflated, int first) {
    Map<String, Integer> places = new HashMap<>();
    try (InputStream in = new InflaterInputStream(new ByteArrayInputStream(deflated))) {
      StringTokenizer words =
          new StringTokenizer(new String(in.readNBytes(Math.max(0, first)), ISO_8859_1));
      for (int i = 0; words.hasMoreTokens(); i++) {
        String word = words.nextToken();
        if (i % 2 == 0) {
          places.put(word, i);
        }
      }
      return places;
    } catch (IOException e) {
      return new HashMap<>();
    }
  }
}

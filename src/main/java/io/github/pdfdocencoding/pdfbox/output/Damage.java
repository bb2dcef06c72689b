package io.github.pdfdocencoding.pdfbox.output;

import io.github.pdfdocencoding.pdfbox.cos.Cos;
import io.github.pdfdocencoding.pdfbox.cos.Document;
import io.github.pdfdocencoding.pdfbox.cos.DocumentParser;
import io.github.pdfdocencoding.pdfbox.cos.Page;
import java.io.IOException;
import java.io.InputStream;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.zip.DataFormatException;
import java.util.zip.Inflater;
import org.apache.pdfbox.cos.COSArray;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSDocument;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSNull;
import org.apache.pdfbox.cos.COSObjectKey;
import org.apache.pdfbox.cos.COSStream;
import org.apache.pdfbox.pdmodel.common.PDStream;
import org.jspecify.annotations.Nullable;

/** Finds what a document has lost. PDFBox reads past all of it, and only logs some. */
public final class Damage {
  /** A stream that has inflated to this much is taken for sound, so that checking stays quick. */
  private static final int MOST_INFLATED = 16 << 20;

  /** How deflated data ends if its writer flushed it and never finished it, as some do. */
  private static final int FLUSH_MARK = 0x0000FFFF;

  private final Document document;
  private final ObjectGraph graph;
  private final Set<COSBase> checked = Cos.identitySet();
  private final byte[] input = new byte[1 << 13];
  private final byte[] output = new byte[1 << 15];

  private Damage(Document document, ObjectGraph graph) {
    this.document = document;
    this.graph = graph;
  }

  /** Returns what is cut off or unreadable, or null if nothing in use is. */
  public static @Nullable String of(Document document, ObjectGraph graph) {
    Damage damage = new Damage(document, graph);
    String loss = damage.ofPages();
    loss = loss != null ? loss : damage.ofObjects();
    DocumentParser parser = document.parser();
    if (parser != null && (loss == null ? parser.endsWithinObject() : parser.mayBeCutShort())) {
      return "it is cut short" + (loss == null ? " within an object" : ", and " + loss);
    }
    return loss;
  }

  private @Nullable String ofPages() {
    if (document.pageTree().firstMissing() >= 0) {
      return "page " + (document.pageTree().firstMissing() + 1) + " is missing";
    }
    int number = 0;
    for (Page page : document.pages()) {
      number++;
      if (!isSoundContent(page.dictionary().getItem(COSName.CONTENTS))) {
        return "the content of page " + number + " is missing or cannot be read";
      }
    }
    return null;
  }

  private boolean isSoundContent(@Nullable COSBase item) {
    if (Cos.resolve(item) instanceof COSArray parts) {
      return !checked.add(parts) || parts.toList().stream().allMatch(this::isSoundPart);
    }
    return isSoundPart(item);
  }

  /** A reference that leads nowhere is lost content here, whatever the cross-reference says. */
  private boolean isSoundPart(@Nullable COSBase item) {
    COSBase part = Cos.resolve(item);
    if (part instanceof COSStream stream) {
      return !checked.add(stream) || decodes(stream);
    }
    return item == null || part instanceof COSNull;
  }

  private static boolean isDeflated(COSStream stream) {
    return filters(stream).contains(COSName.FLATE_DECODE);
  }

  private static List<@Nullable COSBase> filters(COSStream stream) {
    return Cos.items(stream.getItem(COSName.FILTER)).stream()
        .<@Nullable COSBase>map(Cos::resolve)
        .toList();
  }

  private boolean decodes(COSStream stream) {
    // PDFBox takes a crypt filter with a name for an error.
    if (!stream.hasData() || filters(stream).isEmpty() || filters(stream).contains(COSName.CRYPT)) {
      return true;
    }
    try (InputStream in = new PDStream(stream).createInputStream(List.of("FlateDecode"))) {
      return !isDeflated(stream) || inflates(in);
    } catch (IOException | DataFormatException | ClassCastException e) {
      return false;
    } catch (IllegalStateException e) {
      // The caller is still writing it.
      return true;
    }
  }

  /** As in viewers, the checksum does not count, and a stream may have no data at all. */
  private boolean inflates(InputStream in) throws IOException, DataFormatException {
    Inflater inflater = new Inflater(true);
    try {
      in.readNBytes(input, 0, 2);
      int lastBytes = FLUSH_MARK;
      while (!inflater.finished() && inflater.getBytesWritten() < MOST_INFLATED) {
        if (inflater.inflate(output) == 0 && !inflater.finished()) {
          int count = in.readNBytes(input, 0, input.length);
          if (count == 0) {
            return lastBytes == FLUSH_MARK;
          }
          for (int i = Math.max(0, count - 4); i < count; i++) {
            lastBytes = lastBytes << 8 | (input[i] & 0xFF);
          }
          inflater.setInput(input, 0, count);
        }
      }
      return true;
    } finally {
      inflater.end();
    }
  }

  private @Nullable String ofObjects() {
    List<COSObjectKey> lost = graph.dangling.isEmpty() ? List.of() : lostObjects();
    if (!lost.isEmpty()) {
      return "%s of the objects in use cannot be read, the first being %s"
          .formatted(lost.size(), lost.get(0));
    }
    for (IndirectObject object : graph.objects) {
      COSObjectKey key = graph.keys.get(object.index);
      if (object.value instanceof COSStream stream
          && document.parser() == null
          && document.encryption().isGarbledByPdfBox(stream)) {
        return "PDFBox has garbled a stream that has a crypt filter of its own; pass the document's path or bytes instead";
      }
      if ((document.parser() != null && document.parser().breaksOff(key))
          || (object.value instanceof COSStream stream
              && isDeflated(stream)
              && !checked.contains(stream)
              && !decodes(stream))) {
        return "an object in use is cut off or cannot be read"
            + (key == null ? "" : ", namely " + key);
      }
    }
    return null;
  }

  /** A reference to an object that the file never had is sound, and means null. */
  private List<COSObjectKey> lostObjects() {
    COSDocument objects = document.objects();
    DocumentParser parser = document.parser();
    Set<COSObjectKey> listed =
        new HashSet<>(parser == null ? objects.getXrefTable().keySet() : parser.listed());
    boolean cut = parser != null && parser.mayBeCutShort();
    return graph.dangling.stream()
        .filter(key -> cut || listed.contains(key))
        .filter(key -> objects.getObjectFromPool(key).getObject() == null)
        .toList();
  }
}

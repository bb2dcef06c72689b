package io.github.pdfdocencoding.pdfbox.output;

import io.github.pdfdocencoding.pdfbox.cos.Cos;
import io.github.pdfdocencoding.pdfbox.cos.Document;
import io.github.pdfdocencoding.pdfbox.cos.DocumentParser;
import io.github.pdfdocencoding.pdfbox.cos.Edits;
import io.github.pdfdocencoding.pdfbox.cos.Page;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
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
      if (!areSoundResources(page.get(COSName.RESOURCES))) {
        return "a font, picture or other resource of page " + number + " cannot be read";
      }
    }
    return null;
  }

  private boolean isSoundContent(@Nullable COSBase item) {
    COSBase content = Cos.resolve(item);
    if (content instanceof COSArray parts) {
      return !checked.add(parts) || parts.toList().stream().allMatch(this::isSoundContent);
    }
    if (content instanceof COSStream stream) {
      return !checked.add(stream) || (isDeflated(stream) ? inflates(stream) : decodes(stream));
    }
    return item == null || content instanceof COSNull;
  }

  private boolean areSoundResources(@Nullable COSBase resources) {
    List<COSStream> streams = new ArrayList<>();
    if (resources != null) {
      new Edits()
          .walk(
              resources,
              dictionary -> {
                // Whatever leads back to the page tree is no resource.
                boolean isNew = !dictionary.containsKey(COSName.PARENT) && checked.add(dictionary);
                if (isNew && dictionary instanceof COSStream stream && isDeflated(stream)) {
                  streams.add(stream);
                }
                return isNew;
              });
    }
    return streams.stream().allMatch(this::inflates);
  }

  private static boolean isDeflated(COSStream stream) {
    List<COSBase> filters = Cos.items(stream.getItem(COSName.FILTER));
    return stream.hasData()
        && !filters.isEmpty()
        && COSName.FLATE_DECODE.equals(Cos.resolve(filters.get(0)));
  }

  private static boolean decodes(COSStream stream) {
    try {
      if (stream.getFilters() != null && stream.hasData()) {
        stream.createInputStream().close();
      }
      return true;
    } catch (IOException e) {
      return false;
    }
  }

  /** As in viewers, the checksum does not count, and a stream may have no data at all. */
  private boolean inflates(COSStream stream) {
    Inflater inflater = new Inflater(true);
    try (InputStream in = stream.createRawInputStream()) {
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
    } catch (IOException | DataFormatException e) {
      return false;
    } catch (IllegalStateException e) {
      // The caller is still writing it.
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
    return document.parser() == null
            && !graph
                .all(o -> o instanceof COSStream s && document.encryption().isGarbledByPdfBox(s))
                .isEmpty()
        ? "PDFBox has garbled a stream that has a crypt filter of its own; pass the document's"
            + " path or bytes instead"
        : null;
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

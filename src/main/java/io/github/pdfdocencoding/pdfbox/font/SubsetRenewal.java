package io.github.pdfdocencoding.pdfbox.font;

import io.github.pdfdocencoding.pdfbox.cos.Cos;
import io.github.pdfdocencoding.pdfbox.cos.Edits;
import io.github.pdfdocencoding.pdfbox.cos.Operations;
import io.github.pdfdocencoding.pdfbox.cos.Syntax;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import org.apache.pdfbox.cos.COSArray;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSNumber;
import org.apache.pdfbox.cos.COSStream;
import org.apache.pdfbox.cos.COSString;

/**
 * Embeds anew the fonts that an earlier import embedded. Such a font has the glyphs of all that the
 * import drew, in the order of first use, so it would spell out a value that has since gone.
 */
public final class SubsetRenewal {
  private static final int LONGEST_CONTENT = 16 << 20;

  private final COSDictionary oldFont;
  private final StoredSubset stored;
  private final Subset renewed;
  private final Edits edits;

  private SubsetRenewal(COSDictionary oldFont, Edits edits) throws IOException {
    this.oldFont = oldFont;
    this.stored = new StoredSubset(oldFont);
    this.renewed = new Subset(stored.name);
    this.edits = edits;
  }

  /** Whether an object is a font that we embedded. */
  public static boolean isSubset(COSBase object) {
    return Subset.isOurs(object);
  }

  /**
   * Gives the appearances that stay in a document new fonts, with only the glyphs that they show.
   */
  public static void renew(COSDictionary catalog, Predicate<COSBase> fonts, Edits edits) {
    Map<COSDictionary, Set<COSStream>> users = new LinkedHashMap<>();
    edits.walk(
        catalog,
        dictionary -> {
          if (dictionary instanceof COSStream stream
              && Cos.at(edits.get(stream, COSName.RESOURCES), COSName.FONT)
                  instanceof COSDictionary named) {
            for (COSBase item : named.getValues()) {
              if (Cos.resolve(item) instanceof COSDictionary font && fonts.test(font)) {
                users.computeIfAbsent(font, key -> new LinkedHashSet<>()).add(stream);
              }
            }
          }
          return true;
        });
    users.forEach((font, streams) -> {
      try {
        new SubsetRenewal(font, edits).replaceIn(streams);
      } catch (IOException | RuntimeException e) {
        // Another program has changed the font or its use, so it is no longer ours to replace.
      }
    });
  }

  @SuppressWarnings("ReferenceEquality") // PDF objects are told apart by identity.
  private void replaceIn(Set<COSStream> streams) throws IOException {
    Map<COSStream, byte[]> contents = new LinkedHashMap<>();
    for (COSStream stream : streams) {
      contents.put(stream, recoded(stream));
    }
    renewed.finish();
    contents.forEach((stream, content) -> {
      COSDictionary resources = Cos.copy(edits.get(stream, COSName.RESOURCES));
      COSDictionary named = Cos.copy(resources.getDictionaryObject(COSName.FONT));
      for (COSName name : List.copyOf(named.keySet())) {
        if (named.getDictionaryObject(name) == oldFont) {
          named.setItem(name, renewed.isEmpty() ? null : renewed.dictionary);
        }
      }
      resources.setItem(COSName.FONT, named);
      edits.set(stream, COSName.RESOURCES, resources);
      edits.setData(stream, content);
    });
  }

  @SuppressWarnings("ReferenceEquality") // PDF objects are told apart by identity.
  private byte[] recoded(COSStream stream) throws IOException {
    byte[] edited = edits.data(stream);
    byte[] content = edited != null ? edited : Cos.read(stream, LONGEST_CONTENT);
    COSBase named = Cos.at(edits.get(stream, COSName.RESOURCES), COSName.FONT);
    Syntax out = new Syntax(content.length);
    Deque<Boolean> saved = new ArrayDeque<>();
    boolean inOldFont = false;
    for (Operations operations = new Operations(content); operations.next(); ) {
      switch (operations.operator()) {
        case "q" -> saved.push(inOldFont);
        case "Q" -> inOldFont = saved.isEmpty() ? inOldFont : saved.pop();
        case "Tf" ->
            inOldFont =
                operations.operand(0) instanceof COSName name && Cos.at(named, name) == oldFont;
        default -> {}
      }
      if (inOldFont && operations.showsText()) {
        recode(operations.operands(), out);
        out.part().ascii(operations.operator());
      } else {
        out.write(content, operations.start(), operations.end() - operations.start());
      }
    }
    return out.ascii('\n').toBytes();
  }

  private void recode(Iterable<COSBase> operands, Syntax out) throws IOException {
    for (COSBase operand : operands) {
      if (operand instanceof COSString string) {
        out.ascii('<');
        for (ByteBuffer codes = ByteBuffer.wrap(string.getBytes()); codes.remaining() > 1; ) {
          renewed.writeCode(stored.glyphOfCode(codes.getChar()), out);
        }
        out.ascii('>');
      } else if (operand instanceof COSArray array) {
        recode(array, out.ascii('['));
        out.ascii(']');
      } else if (operand instanceof COSNumber number) {
        out.number(number);
      }
    }
  }
}

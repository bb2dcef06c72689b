package io.github.pdfdocencoding.pdfbox.appearance;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.github.pdfdocencoding.pdfbox.cos.Cos;
import io.github.pdfdocencoding.pdfbox.cos.Edits;
import io.github.pdfdocencoding.pdfbox.cos.Nesting;
import io.github.pdfdocencoding.pdfbox.cos.Operations;
import io.github.pdfdocencoding.pdfbox.cos.Rect;
import io.github.pdfdocencoding.pdfbox.cos.Syntax;
import io.github.pdfdocencoding.pdfbox.cos.Transform;
import java.io.IOException;
import java.util.HashSet;
import java.util.Set;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSStream;
import org.jspecify.annotations.Nullable;

/** An appearance stream that the form has, parted into its variable text and its artwork. */
final class ExistingAppearance {
  static final int LONGEST = 16 << 20;

  /** What would reach text that is drawn after the artwork. */
  private static final Set<String> LASTING =
      Set.of("cm", "W", "W*", "gs", "d", "Tc", "Tw", "Tz", "Tr", "Ts");

  final Imprint variable;
  final Imprint artwork;

  private final COSStream stream;
  private final BorrowedResources resources;
  private final Syntax kept = new Syntax(64);
  private final Set<COSBase> namesKept = new HashSet<>();
  private final Nesting nesting = new Nesting();
  private boolean marked;
  private boolean lasting;

  private ExistingAppearance(COSStream stream, BorrowedResources resources, ShownText reader)
      throws IOException {
    this.stream = stream;
    this.resources = resources;
    variable = new Imprint(part(Cos.read(stream, LONGEST)), stream, resources, reader);
    artwork = new Imprint(kept.toBytes(), stream, resources, reader);
  }

  /** Returns null unless a viewer could show it. */
  static @Nullable ExistingAppearance read(
      COSStream stream, BorrowedResources resources, ShownText reader) {
    try {
      ExistingAppearance appearance = new ExistingAppearance(stream, resources, reader);
      return appearance.bounds().isEmpty() ? null : appearance;
    } catch (IOException e) {
      return null;
    }
  }

  /** Keeps the artwork, and returns the rest. */
  private byte[] part(byte[] content) throws IOException {
    Syntax sections = new Syntax(content.length);
    Operations operations = new Operations(content);
    int depth = 0;
    while (operations.next()) {
      boolean opens =
          operations.markedContentStep() > 0 && COSName.TX.equals(operations.operand(0));
      if (depth == 0 && !opens) {
        keep(operations, content);
        continue;
      }
      depth += operations.markedContentStep();
      if (!marked) {
        operations.extendTo(onlyEnd(content, operations.end()));
      }
      marked = true;
      sections.part().write(content, operations.start(), operations.end() - operations.start());
    }
    return sections.toBytes();
  }

  /** Rich text can take a hundred thousand operations, which need no parsing if one EMC follows. */
  private static int onlyEnd(byte[] content, int from) {
    String rest = new String(content, from, content.length - from, ISO_8859_1);
    int end = rest.indexOf("EMC");
    return end > 0 && end == rest.lastIndexOf("EMC") && rest.substring(end + 3).isBlank()
        ? from + end
        : from;
  }

  private void keep(Operations operation, byte[] content) {
    int start = operation.start();
    while (start < operation.end() && (content[start] & 0xFF) <= ' ') {
      start++;
    }
    kept.write(content, start, operation.end() - start);
    kept.ascii('\n');
    lasting |= nesting.isOutermost() && LASTING.contains(operation.operator());
    nesting.see(operation.operator());
    for (COSBase operand : operation.operands()) {
      if (operand instanceof COSName) {
        namesKept.add(operand);
      }
    }
  }

  /** Whether it has a /Tx BMC section. */
  boolean isMarked() {
    return marked;
  }

  boolean isEmpty() {
    return variable.isEmpty() && artwork.isEmpty();
  }

  String text() {
    return variable.text() + artwork.text();
  }

  /** Whether a picture stands where its text would. */
  boolean isPicture(int cells) {
    return (marked ? variable : artwork).isPicture(cells);
  }

  /** Whether it shows text in a font that is not embedded. */
  boolean lacksGlyphs() {
    return variable.lacksGlyphs() || artwork.lacksGlyphs();
  }

  /** Gives it the resources that viewers would find elsewhere. */
  void completeResources(Edits edits) {
    text();
    resources.addTo(edits);
  }

  float largestSize() {
    return (marked ? variable : artwork).largestSize();
  }

  Transform matrix() {
    return Transform.of(stream.getDictionaryObject(COSName.MATRIX));
  }

  private Rect bounds() {
    return matrix().bounds(Rect.of(stream.getDictionaryObject(COSName.BBOX)));
  }

  /** Returns the content outside /Tx BMC … EMC, placed in a box that is turned by some degrees. */
  byte[] artworkIn(Box box, int degrees) {
    Transform upright = matrix().then(Transform.rotation(-degrees));
    Rect from = upright.bounds(Rect.of(stream.getDictionaryObject(COSName.BBOX)));
    Transform placement =
        upright.then(Transform.fit(from, new Rect(0, 0, box.width(), box.height())));
    if (placement.isIdentity() && nesting.isBalanced() && !lasting) {
      return kept.toBytes();
    }
    Syntax content = new Syntax(kept.size() + 64);
    // The first q may be closed by a surplus Q, so the placement goes outside it.
    content.op("q");
    placement.writeTo(content);
    content.ascii(nesting.opening().substring(2)).raw(kept.toBytes());
    return content.ascii(nesting.closing()).toBytes();
  }

  /** Returns the resources that the artwork names. The others may hold the old value. */
  COSDictionary artworkResources() {
    artwork.text();
    COSDictionary needed = Cos.direct();
    if (resources.of(stream) instanceof COSDictionary all) {
      for (COSName category : all.keySet()) {
        if (all.getDictionaryObject(category) instanceof COSDictionary named) {
          COSDictionary used = Cos.direct();
          for (COSName name : named.keySet()) {
            if (namesKept.contains(name) || name.getName().startsWith("Default")) {
              used.setItem(name, named.getItem(name));
            }
          }
          needed.setItem(category, used.size() == 0 ? null : used);
        }
      }
    }
    return needed;
  }
}

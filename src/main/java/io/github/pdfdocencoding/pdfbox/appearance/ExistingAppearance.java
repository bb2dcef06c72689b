package io.github.pdfdocencoding.pdfbox.appearance;

import io.github.pdfdocencoding.PdfTextString;
import io.github.pdfdocencoding.pdfbox.cos.Cos;
import io.github.pdfdocencoding.pdfbox.cos.Nesting;
import io.github.pdfdocencoding.pdfbox.cos.Operations;
import io.github.pdfdocencoding.pdfbox.cos.Rect;
import io.github.pdfdocencoding.pdfbox.cos.Syntax;
import io.github.pdfdocencoding.pdfbox.cos.Transform;
import java.io.IOException;
import java.util.HashSet;
import java.util.Set;
import org.apache.pdfbox.cos.COSArray;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSStream;
import org.apache.pdfbox.cos.COSString;
import org.jspecify.annotations.Nullable;

/** An appearance stream that the form has, parted into its variable text and its artwork. */
final class ExistingAppearance {
  private static final int LONGEST = 16 << 20;
  private static final int MOST_NESTED_FORMS = 64;
  private static final Set<String> PAINTING =
      Set.of("f", "F", "f*", "B", "B*", "b", "b*", "S", "s", "sh", "BI");
  private static final Set<String> SHOWING = Set.of("Tj", "TJ", "'", "\"");

  /** What would reach text that is drawn after the artwork. */
  private static final Set<String> LASTING =
      Set.of("cm", "W", "W*", "gs", "d", "Tc", "Tw", "Tz", "Tr", "Ts");

  /** What one of the two parts draws. */
  static final class Part {
    private final StringBuilder text = new StringBuilder();
    private boolean paints;

    String text() {
      return text.toString();
    }

    boolean paints() {
      return paints;
    }

    boolean isEmpty() {
      return !paints && text.isEmpty();
    }
  }

  final COSStream stream;
  final Part variable = new Part();
  final Part artwork = new Part();

  private final ShownText reader;
  private final Syntax kept = new Syntax(64);
  private final Set<COSBase> namesKept = new HashSet<>();
  private final Nesting nesting = new Nesting();
  private boolean marked;
  private boolean lasting;
  private int nestedForms;

  private ExistingAppearance(COSStream stream, ShownText reader) {
    this.stream = stream;
    this.reader = reader;
  }

  /** Returns null unless a viewer could show it. */
  static @Nullable ExistingAppearance read(COSStream stream, ShownText reader) {
    ExistingAppearance appearance = new ExistingAppearance(stream, reader);
    try {
      appearance.scan(stream, null);
    } catch (IOException e) {
      return null;
    }
    return appearance.bounds().isEmpty() ? null : appearance;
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
    Syntax content = new Syntax(kept.size() + 64);
    if (placement.isIdentity() && nesting.isBalanced() && !lasting) {
      return content.raw(kept.toBytes()).ascii('\n').toBytes();
    }
    // The first q may be closed by a surplus Q, so the placement goes outside it.
    content.op("q");
    placement.writeTo(content);
    content.ascii(nesting.opening().substring(2)).raw(kept.toBytes());
    return content.ascii(nesting.closing()).toBytes();
  }

  /** Returns the resources that the artwork names. The others may hold the old value. */
  COSDictionary artworkResources() {
    COSDictionary resources = Cos.direct();
    if (Cos.at(stream, COSName.RESOURCES) instanceof COSDictionary all) {
      for (COSName category : all.keySet()) {
        if (all.getDictionaryObject(category) instanceof COSDictionary named) {
          COSDictionary used = Cos.direct();
          for (COSName name : named.keySet()) {
            if (namesKept.contains(name) || name.getName().startsWith("Default")) {
              used.setItem(name, named.getItem(name));
            }
          }
          resources.setItem(category, used.size() == 0 ? null : used);
        }
      }
    }
    return resources;
  }

  /** Scans the stream itself, or a form within it that belongs to one part. */
  private void scan(COSStream form, @Nullable Part within) throws IOException {
    byte[] content = Cos.read(form, LONGEST);
    COSBase resources = Cos.at(form, COSName.RESOURCES);
    Operations operations = new Operations(content);
    COSBase font = null;
    int depth = 0;
    int variableFrom = Integer.MAX_VALUE;
    int replacedFrom = Integer.MAX_VALUE;
    while (operations.next()) {
      String operator = operations.operator();
      boolean opens = operator.equals("BMC") || operator.equals("BDC");
      depth += opens ? 1 : 0;
      if (opens && within == null && COSName.TX.equals(operations.operand(0))) {
        variableFrom = Math.min(variableFrom, depth);
        marked = true;
      }
      Part part = within != null ? within : depth >= variableFrom ? variable : artwork;
      if (within == null && depth < variableFrom) {
        keep(operations, content);
      }
      if (opens
          && depth < replacedFrom
          && Cos.at(operations.operand(1), COSName.ACTUAL_TEXT) instanceof COSString actual) {
        part.text.append(PdfTextString.decode(actual.getBytes()));
        replacedFrom = depth;
      } else if (operator.equals("EMC")) {
        variableFrom = depth > variableFrom ? variableFrom : Integer.MAX_VALUE;
        replacedFrom = depth > replacedFrom ? replacedFrom : Integer.MAX_VALUE;
        depth--;
      } else if (operator.equals("Tf") && operations.operand(0) instanceof COSName name) {
        font = Cos.at(resources, COSName.FONT, name);
      } else if (SHOWING.contains(operator) && depth < replacedFrom) {
        show(operations.operands(), font, part);
      } else if (operator.equals("Do") && operations.operand(0) instanceof COSName name) {
        invoke(Cos.at(resources, COSName.XOBJECT, name), part);
      } else {
        part.paints |= PAINTING.contains(operator);
      }
    }
  }

  private void keep(Operations operation, byte[] content) {
    int start = operation.start();
    while (kept.size() == 0 && start < operation.end() && (content[start] & 0xFF) <= ' ') {
      start++;
    }
    kept.part().write(content, start, operation.end() - start);
    lasting |= nesting.isOutermost() && LASTING.contains(operation.operator());
    nesting.see(operation.operator());
    for (COSBase operand : operation.operands()) {
      if (operand instanceof COSName) {
        namesKept.add(operand);
      }
    }
  }

  private void show(Iterable<COSBase> operands, @Nullable COSBase font, Part part) {
    for (COSBase operand : operands) {
      if (operand instanceof COSString string) {
        part.text.append(reader.decode(string.getBytes(), font));
      } else if (operand instanceof COSArray array) {
        show(array, font, part);
      }
    }
  }

  private void invoke(@Nullable COSBase object, Part part) throws IOException {
    if (object instanceof COSStream form
        && form.containsKey(COSName.BBOX)
        && nestedForms++ < MOST_NESTED_FORMS) {
      scan(form, part);
    } else {
      part.paints |= object != null;
    }
  }
}

package io.github.pdfdocencoding.pdfbox.appearance;

import io.github.pdfdocencoding.PdfTextString;
import io.github.pdfdocencoding.pdfbox.cos.Cos;
import io.github.pdfdocencoding.pdfbox.cos.Operations;
import java.io.IOException;
import java.util.Set;
import org.apache.pdfbox.cos.COSArray;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSNumber;
import org.apache.pdfbox.cos.COSStream;
import org.apache.pdfbox.cos.COSString;
import org.jspecify.annotations.Nullable;

/** What some content draws: its text, and whether anything else. It is read on first use. */
final class Imprint {
  private static final int MOST_NESTED_FORMS = 64;
  private static final Set<String> PAINTING =
      Set.of("f", "F", "f*", "B", "B*", "b", "b*", "S", "s", "sh", "BI");
  private static final Set<String> SHOWING = Set.of("Tj", "TJ", "'", "\"");

  private final byte[] content;
  private final @Nullable COSBase resources;
  private final ShownText reader;
  private @Nullable String text;
  private boolean paints;
  private float largestSize;
  private int nestedForms;

  Imprint(byte[] content, @Nullable COSBase resources, ShownText reader) {
    this.content = content;
    this.resources = resources;
    this.reader = reader;
  }

  String text() {
    if (text == null) {
      StringBuilder shown = new StringBuilder();
      try {
        scan(content, resources, shown);
      } catch (IOException e) {
        // Viewers too draw what comes before the damage.
      }
      text = shown.toString();
    }
    return text;
  }

  boolean paints() {
    text();
    return paints;
  }

  /** Returns the largest size that Tf sets. */
  float largestSize() {
    text();
    return largestSize;
  }

  boolean isEmpty() {
    return !paints() && text().isEmpty();
  }

  private void scan(byte[] stream, @Nullable COSBase its, StringBuilder shown) throws IOException {
    Operations operations = new Operations(stream);
    COSBase font = null;
    // How deep we are within content whose text /ActualText gives.
    int replaced = 0;
    while (operations.next()) {
      String operator = operations.operator();
      if (replaced > 0) {
        replaced += operations.markedContentStep();
      } else if (Cos.at(operations.operand(1), COSName.ACTUAL_TEXT) instanceof COSString actual) {
        shown.append(PdfTextString.decode(actual.getBytes()));
        replaced = 1;
      } else if (SHOWING.contains(operator)) {
        show(operations.operands(), font, shown);
      } else if (operator.equals("Do") && operations.operand(0) instanceof COSName name) {
        invoke(Cos.at(its, COSName.XOBJECT, name), shown);
      }
      if (operator.equals("Tf") && operations.operand(0) instanceof COSName name) {
        font = Cos.at(its, COSName.FONT, name);
        if (operations.operand(1) instanceof COSNumber size) {
          largestSize = Math.max(largestSize, size.floatValue());
        }
      }
      paints |= PAINTING.contains(operator);
    }
  }

  private void show(Iterable<COSBase> operands, @Nullable COSBase font, StringBuilder shown) {
    for (COSBase operand : operands) {
      if (operand instanceof COSString string) {
        shown.append(reader.decode(string.getBytes(), font));
      } else if (operand instanceof COSArray array) {
        show(array, font, shown);
      }
    }
  }

  private void invoke(@Nullable COSBase object, StringBuilder shown) throws IOException {
    if (object instanceof COSStream form
        && form.containsKey(COSName.BBOX)
        && nestedForms++ < MOST_NESTED_FORMS) {
      scan(Cos.read(form, ExistingAppearance.LONGEST), Cos.at(form, COSName.RESOURCES), shown);
    } else {
      paints |= object != null;
    }
  }
}

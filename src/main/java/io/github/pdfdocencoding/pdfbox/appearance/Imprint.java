package io.github.pdfdocencoding.pdfbox.appearance;

import io.github.pdfdocencoding.PdfTextString;
import io.github.pdfdocencoding.pdfbox.cos.Cos;
import io.github.pdfdocencoding.pdfbox.cos.Operations;
import io.github.pdfdocencoding.pdfbox.cos.Rect;
import io.github.pdfdocencoding.pdfbox.cos.Transform;
import io.github.pdfdocencoding.pdfbox.font.DocumentFonts;
import java.io.IOException;
import java.util.Map;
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

  /** For each operator that names a resource, where that is listed. */
  private static final Map<String, COSName> CATEGORIES =
      Map.of(
          "Tf",
          COSName.FONT,
          "Do",
          COSName.XOBJECT,
          "gs",
          COSName.EXT_G_STATE,
          "cs",
          COSName.COLORSPACE,
          "CS",
          COSName.COLORSPACE,
          "scn",
          COSName.PATTERN,
          "SCN",
          COSName.PATTERN,
          "sh",
          COSName.SHADING,
          "BDC",
          COSName.PROPERTIES);

  private final byte[] content;
  private final COSStream owner;
  private final BorrowedResources resources;
  private final ShownText reader;
  private final Figures figures;
  private @Nullable String text;
  private boolean paints;
  private boolean hasImage;
  private boolean lacksGlyphs;
  private float largestSize;
  private int nestedForms;

  /** Takes a part of the content of a stream. */
  Imprint(byte[] content, COSStream owner, BorrowedResources resources, ShownText reader) {
    this.content = content;
    this.owner = owner;
    this.resources = resources;
    this.reader = reader;
    this.figures = new Figures(Rect.of(owner.getDictionaryObject(COSName.BBOX)));
  }

  String text() {
    if (text == null) {
      StringBuilder shown = new StringBuilder();
      try {
        scan(content, owner, shown);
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

  /** Whether it has an image, or shapes that are no frame for some cells. */
  boolean isPicture(int cells) {
    text();
    return hasImage || figures.makePicture(cells);
  }

  /** Whether it shows text in a font that is not embedded. */
  boolean lacksGlyphs() {
    text();
    return lacksGlyphs;
  }

  /** Returns the largest size that Tf sets. */
  float largestSize() {
    text();
    return largestSize;
  }

  boolean isEmpty() {
    return !paints() && text().isEmpty();
  }

  private void scan(byte[] stream, COSStream its, StringBuilder shown) throws IOException {
    Operations operations = new Operations(stream);
    COSBase font = null;
    // How deep we are within content whose text /ActualText gives.
    int replaced = 0;
    while (operations.next()) {
      String operator = operations.operator();
      COSBase resource = resource(operations, its);
      if (replaced > 0) {
        replaced += operations.markedContentStep();
      } else if (Cos.at(operations.operand(1), COSName.ACTUAL_TEXT) instanceof COSString actual) {
        shown.append(PdfTextString.decode(actual.getBytes()));
        replaced = 1;
      } else if (operations.showsText()) {
        show(operations.operands(), font, shown);
      } else if (operator.equals("Do")) {
        invoke(resource, its, shown);
      }
      if (operator.equals("Tf")) {
        font = resource;
        if (operations.operand(1) instanceof COSNumber size) {
          largestSize = Math.max(largestSize, size.floatValue());
        }
      }
      paints |= Operations.paints(operator);
      hasImage |= operator.equals("BI");
      figures.see(operator, operations.operands(), Operations.paints(operator));
    }
  }

  /** Returns the resource that an operation names, if any. The tag of marked content is none. */
  private @Nullable COSBase resource(Operations operation, COSStream its) {
    COSName category = CATEGORIES.get(operation.operator());
    int place = COSName.FONT.equals(category) ? 0 : Math.max(0, operation.operands().size() - 1);
    return category != null && operation.operand(place) instanceof COSName name
        ? resources.find(its, category, name)
        : null;
  }

  private void show(Iterable<COSBase> operands, @Nullable COSBase font, StringBuilder shown) {
    for (COSBase operand : operands) {
      if (operand instanceof COSString string) {
        shown.append(reader.decode(string.getBytes(), font));
        lacksGlyphs |= !DocumentFonts.isEmbedded(font);
      } else if (operand instanceof COSArray array) {
        show(array, font, shown);
      }
    }
  }

  private void invoke(@Nullable COSBase object, COSStream its, StringBuilder shown)
      throws IOException {
    if (object instanceof COSStream form
        && form.containsKey(COSName.BBOX)
        && nestedForms++ < MOST_NESTED_FORMS) {
      figures.enter(Transform.of(form.getDictionaryObject(COSName.MATRIX)));
      scan(
          Cos.read(form, ExistingAppearance.LONGEST),
          form.containsKey(COSName.RESOURCES) ? form : its,
          shown);
      figures.leave();
    } else {
      paints |= object != null;
      hasImage |= object != null;
    }
  }
}

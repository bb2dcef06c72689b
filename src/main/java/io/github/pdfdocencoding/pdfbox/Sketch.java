package io.github.pdfdocencoding.pdfbox;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.util.stream.Collectors.joining;

import io.github.pdfdocencoding.pdfbox.FieldInfo.Flag;
import io.github.pdfdocencoding.pdfbox.Offers.Offer;
import java.io.IOException;
import java.util.List;
import java.util.regex.Pattern;
import org.apache.pdfbox.cos.COSArray;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSNumber;
import org.apache.pdfbox.cos.COSString;
import org.apache.pdfbox.pdmodel.common.PDRectangle;
import org.jspecify.annotations.Nullable;

/**
 * What one widget of a text or choice field is to show, as a scratch field that PDFBox cannot
 * misread.
 */
final class Sketch {
  private static final Pattern LINE_BREAK = Pattern.compile("\\R");
  private static final Pattern INVISIBLE =
      Pattern.compile("[\\x00-\\x08\\x0E-\\x1F\\u00AD\\u200B\\uFEFF]");

  /** PDFBox takes quadratic time to wrap one long word. */
  private static final Pattern LONG_WORD = Pattern.compile("(?:\\G|(?<!\\S))\\S{500}(?=\\S)");

  private static final int COMB = 1 << 24;
  private static final float LIST_FONT_SIZE = 12;
  private static final float LINE_HEIGHT = 1.2f;

  final Field field;
  final COSDictionary widget;

  /** All that the font must have, with LF between lines. */
  final String text;

  final DefaultAppearance style;

  private final Assignment assignment;

  private final Edits edits;
  private final FieldType type;

  Sketch(Assignment assignment, COSDictionary widget, DefaultAppearance style, Edits edits) {
    this.widget = widget;
    this.style = style;
    this.edits = edits;
    this.assignment = assignment;
    this.field = assignment.field();
    this.type = field.type();
    if (type == FieldType.LIST_BOX) {
      text =
          field.offers().all.stream()
              .map(offer -> visible(offer.label(), " "))
              .collect(joining("\n"));
    } else if (!assignment.picked().isEmpty()) {
      text = visible(assignment.picked().stream().map(Offer::label).collect(joining(", ")), " ");
    } else {
      String value = String.join(", ", assignment.texts());
      if (type == FieldType.TEXT && field.has(Flag.PASSWORD)) {
        text = "*".repeat(value.codePointCount(0, value.length()));
      } else if (type == FieldType.TEXT && field.has(Flag.MULTILINE)) {
        text = LONG_WORD.matcher(visible(value, "\n")).replaceAll("$0\n");
      } else {
        text = visible(value, " ");
      }
    }
  }

  /** Fonts have composed letters, and no glyph for a tab or a zero-width character. */
  private static String visible(String text, String lineBreak) {
    if (text.chars().allMatch(c -> c >= ' ' && c <= '~')) {
      return text;
    }
    String lines = LINE_BREAK.matcher(NameIndex.compose(text)).replaceAll(lineBreak);
    return INVISIBLE.matcher(lines).replaceAll("").replace('\t', ' ');
  }

  static @Nullable COSBase inherited(
      COSName key, COSDictionary widget, Field field, COSDictionary form) {
    COSBase value = widget.getDictionaryObject(key);
    value = value != null ? value : field.get(key);
    return value != null ? value : form.getDictionaryObject(key);
  }

  /** Returns all that the layout depends on, or null if it depends on the text too. */
  @Nullable List<Object> layoutKey() {
    boolean centred =
        inherited(COSName.Q, widget, field, edits.form) instanceof COSNumber q && q.intValue() != 0;
    boolean oneRun = (field.getInt(COSName.FF, 0) & (COMB | Flag.MULTILINE.mask)) == 0;
    if (type == FieldType.LIST_BOX || !oneRun || centred || style.size() == 0 || text.isEmpty()) {
      return null;
    }
    PDRectangle box = box(widget);
    return List.of(
        style.size(),
        style.rest(),
        box.getWidth(),
        box.getHeight(),
        String.valueOf(widget.getDictionaryObject(COSName.MK)),
        String.valueOf(widget.getDictionaryObject(COSName.BS)));
  }

  COSDictionary toField(COSName font) throws IOException {
    COSDictionary scratch = new COSDictionary();
    for (COSName key : List.of(COSName.RECT, COSName.MK, COSName.BS)) {
      scratch.setItem(key, widget.getDictionaryObject(key));
    }
    float size = style.size();
    if (type == FieldType.LIST_BOX) {
      size = size > 0 ? size : LIST_FONT_SIZE;
      describeList(scratch, size);
    } else {
      scratch.setItem(COSName.FT, COSName.TX);
      scratch.setInt(COSName.FF, type == FieldType.TEXT ? field.getInt(COSName.FF, 0) : 0);
      field.maxLength().ifPresent(max -> scratch.setInt(COSName.MAX_LEN, max));
      scratch.setItem(COSName.Q, inherited(COSName.Q, widget, field, edits.form));
      scratch.setItem(COSName.V, unicode(text));
      if (size == 0 && (field.getInt(COSName.FF, 0) & COMB) != 0 && field.maxLength().isPresent()) {
        // PDFBox would fit the text to the whole box, not each character to its cell.
        PDRectangle box = box(scratch);
        size =
            Math.min(box.getWidth() / field.maxLength().getAsInt(), box.getHeight() / LINE_HEIGHT);
      }
    }
    scratch.setItem(COSName.DA, style.with(font, size));
    return scratch;
  }

  private void describeList(COSDictionary scratch, float size) {
    COSArray labels = new COSArray();
    for (Offer offer : field.offers().all) {
      labels.growToSize(offer.index(), unicode(""));
      labels.add(unicode(visible(offer.label(), " ")));
    }
    COSArray picked = assignment.indexes();
    int top = Math.max(0, field.getInt(COSName.TI, 0));
    float rows = box(scratch).getHeight() / (size * LINE_HEIGHT);
    int first = picked.size() == 0 ? top : picked.getInt(0);
    // Scroll where the first choice would be out of sight.
    if (first < top || first + 1 > top + rows) {
      top = first;
      edits.add(() -> field.dictionary.setInt(COSName.TI, first));
    }
    scratch.setItem(COSName.FT, COSName.CH);
    scratch.setItem(COSName.OPT, labels);
    scratch.setItem(COSName.I, picked);
    scratch.setInt(COSName.TI, top);
  }

  private static PDRectangle box(COSDictionary widget) {
    return new PDRectangle(widget.getCOSArray(COSName.RECT));
  }

  /** The one encoding that PDFBox always reads right. */
  private static COSString unicode(String text) {
    return new COSString(text.getBytes(UTF_16));
  }
}

package io.github.pdfdocencoding.pdfbox;

import java.io.IOException;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSStream;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.font.PDFont;
import org.apache.pdfbox.pdmodel.font.PDType0Font;
import org.apache.pdfbox.pdmodel.interactive.form.PDAcroForm;
import org.apache.pdfbox.pdmodel.interactive.form.PDField;
import org.apache.pdfbox.pdmodel.interactive.form.PDFieldFactory;
import org.jspecify.annotations.Nullable;

/** One font, in a scratch form where PDFBox can draw with it and leave the real form alone. */
final class Pen {
  final COSName name;
  final COSDictionary fontObject;

  private final PDDocument scratchDocument;
  private final PDAcroForm scratchForm;
  private final COSDictionary resources = new COSDictionary();
  private final @Nullable PDFont font;
  private final BitSet present = new BitSet();
  private final Map<List<Object>, @Nullable Stencil> stencils = new HashMap<>();

  Pen(PDDocument document, COSName name, COSDictionary fontObject) {
    this.scratchDocument = document;
    this.name = name;
    this.fontObject = fontObject;
    Edits.child(resources, COSName.FONT).setItem(name, fontObject);
    COSDictionary form = new COSDictionary();
    form.setItem(COSName.DR, resources);
    scratchForm = new PDAcroForm(document, form);
    font = usableFont();
  }

  private @Nullable PDFont usableFont() {
    try {
      PDFont loaded = scratchForm.getDefaultResources().getFont(name);
      // A subset may map a character to an empty glyph, and an absent CID font to any glyph.
      boolean unsure =
          loaded == null
              || String.valueOf(loaded.getName()).contains("+")
              || loaded.isDamaged()
              || (loaded instanceof PDType0Font && !loaded.isEmbedded());
      return unsure ? null : loaded;
    } catch (IOException e) {
      return null;
    }
  }

  boolean isUsable() {
    return font != null;
  }

  /** Whether the font has every character but the line feeds. */
  boolean canDraw(String text) {
    for (int i = 0; i < text.length(); i += Character.charCount(text.codePointAt(i))) {
      int c = text.codePointAt(i);
      if (c != '\n' && !has(c)) {
        return false;
      }
    }
    return font != null;
  }

  private boolean has(int codePoint) {
    if (font != null && !present.get(codePoint)) {
      try {
        // Some forms give a width of 0 to each character that they were not made with.
        float width = font.getStringWidth(Character.toString(codePoint));
        present.set(
            codePoint, width > 0 || Character.getType(codePoint) == Character.NON_SPACING_MARK);
      } catch (IOException | IllegalArgumentException | UnsupportedOperationException e) {
        return false;
      }
    }
    return present.get(codePoint);
  }

  /** Draws a text that {@link #canDraw} accepts. */
  COSStream draw(Sketch sketch) throws IOException {
    List<Object> layout = sketch.layoutKey();
    if (layout == null || font == null) {
      return layOut(sketch.toField(name));
    }
    Stencil stencil = stencils.get(layout);
    if (stencil != null) {
      return stencil.fill(
          scratchDocument.getDocument().createCOSStream(), font.encode(sketch.text));
    }
    COSStream stream = layOut(sketch.toField(name));
    // A layout that has come only once may never come again.
    stencils.put(
        layout,
        stencils.containsKey(layout) ? Stencil.cut(stream, font.encode(sketch.text)) : null);
    return stream;
  }

  /** Takes a field that is its own widget and belongs to no form. */
  private COSStream layOut(COSDictionary scratchField) throws IOException {
    PDField field = PDFieldFactory.createField(scratchForm, scratchField, null);
    scratchForm.refreshAppearances(List.of(field));
    COSStream stream = scratchField.getCOSDictionary(COSName.AP).getCOSStream(COSName.N);
    // One dictionary for all, in place of two more objects for each field.
    stream.setItem(COSName.RESOURCES, resources);
    return stream;
  }
}

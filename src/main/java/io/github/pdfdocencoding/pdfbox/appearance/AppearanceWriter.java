package io.github.pdfdocencoding.pdfbox.appearance;

import io.github.pdfdocencoding.pdfbox.FieldType;
import io.github.pdfdocencoding.pdfbox.acroform.Options;
import io.github.pdfdocencoding.pdfbox.cos.Cos;
import io.github.pdfdocencoding.pdfbox.cos.Edits;
import io.github.pdfdocencoding.pdfbox.cos.Syntax;
import io.github.pdfdocencoding.pdfbox.font.FontEmbedding;
import java.io.IOException;
import java.util.List;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSInteger;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSNumber;
import org.apache.pdfbox.cos.COSStream;

/** Turns drawings into the appearance streams of one output document. */
public final class AppearanceWriter {
  private final Edits edits;
  private final Palette palette;
  private final FontEmbedding fonts = new FontEmbedding();
  private final TextWriter text;
  private final boolean signed;
  private boolean leftToViewer;

  /**
   * Makes a writer that adds to these edits.
   *
   * @param signed whether the document is, so that only values and appearances may change
   */
  public AppearanceWriter(Edits edits, Palette palette, boolean signed) {
    this.signed = signed;
    this.edits = edits;
    this.palette = palette;
    this.text = new TextWriter(palette, fonts);
  }

  /** Writes one. */
  public void write(Drawing drawing) {
    if (drawing instanceof Drawing.Text shown) {
      writeText(shown.look(), shown.layout(), shown.colour());
    } else if (drawing instanceof Drawing.Switch button) {
      edits.set(button.widget().dictionary(), COSName.AS, button.state());
    } else if (drawing instanceof Drawing.State state) {
      writeState(state);
    } else if (drawing instanceof Drawing.Undrawn undrawn && undrawn.viewer()) {
      leftToViewer = true;
      // Some viewers draw only a widget that has no appearance at all.
      if (undrawn.look().keepsArtwork) {
        writeText(undrawn.look(), Layout.EMPTY, Colour.BLACK);
      } else {
        edits.remove(undrawn.look().widget.dictionary(), COSName.AP);
      }
    }
  }

  /** Embeds the fonts, and returns whether the viewer must be asked to draw something. */
  public boolean finish() throws IOException {
    fonts.finish();
    return leftToViewer;
  }

  private void writeText(Look look, Layout layout, Colour colour) {
    COSDictionary widget = look.widget.dictionary();
    COSDictionary fontResources = Cos.direct();
    COSDictionary resources = look.newResources(fontResources);
    Syntax content = new Syntax(look.frame.length + 160).raw(look.frame).op("/Tx BMC");
    text.write(layout, colour, content, fontResources);
    // The down and rollover appearances go, as they would show the old value.
    COSDictionary appearances = Cos.direct();
    appearances.setItem(COSName.N, look.newStream(content.op("EMC"), resources));
    edits.set(widget, COSName.AP, appearances);
    if (!signed) {
      edits.remove(widget, COSName.AS);
      if (look.field.type() == FieldType.LIST_BOX) {
        scroll(look, layout);
      }
    }
  }

  /** Lets a viewer that draws the list itself start at the same row. */
  private void scroll(Look look, Layout layout) {
    List<Options.Option> options = look.field.options().all();
    int top = options.isEmpty() ? 0 : options.get(layout.topRow()).index();
    COSDictionary widget = look.widget.dictionary();
    if (top != (look.widget.node().get(COSName.TI) instanceof COSNumber old ? old.intValue() : 0)) {
      edits.set(look.field.node().dictionary(), COSName.TI, COSInteger.get(top));
      if (widget.containsKey(COSName.TI)) {
        edits.set(widget, COSName.TI, COSInteger.get(top));
      }
    }
  }

  private void writeState(Drawing.State drawing) {
    Look look = drawing.look();
    COSDictionary widget = look.widget.dictionary();
    edits.set(widget, COSName.AS, drawing.state());

    // Copies, as other widgets may share these dictionaries.
    COSDictionary states = Cos.copy(look.widget.normalAppearance());
    if (drawing.makeOff()) {
      states.setItem(COSName.Off, button(look, false));
    }
    if (drawing.makeOn()) {
      states.setItem(drawing.state(), button(look, true));
    }
    COSDictionary appearances = Cos.copy(widget.getDictionaryObject(COSName.AP));
    appearances.setItem(COSName.N, states);
    edits.set(widget, COSName.AP, appearances);
  }

  private COSStream button(Look look, boolean on) {
    Syntax content = new Syntax(256).raw(look.frame);
    if (on) {
      palette.fill(look.colour, content);
      look.mark().draw(look.box, content);
    }
    return look.newStream(content, look.newResources(Cos.direct()));
  }
}

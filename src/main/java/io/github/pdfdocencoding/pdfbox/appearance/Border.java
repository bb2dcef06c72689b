package io.github.pdfdocencoding.pdfbox.appearance;

import io.github.pdfdocencoding.pdfbox.cos.Cos;
import io.github.pdfdocencoding.pdfbox.cos.Syntax;
import org.apache.pdfbox.cos.COSArray;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSNumber;

/** A widget's background and border, as /MK, /BS and /Border describe them. */
public final class Border {
  /** How far the control points of a quarter circle are from its ends, in radii. */
  private static final float KAPPA = 0.5523f;

  private final Colour background;
  private final Colour colour;
  private final float width;
  private final String style;
  private final float[] dashes;

  Border(COSDictionary widget) {
    background = Colour.of(Cos.numbers(Cos.at(widget, COSName.MK, COSName.BG)));
    colour = Colour.of(Cos.numbers(Cos.at(widget, COSName.MK, COSName.BC)));
    COSBase given = Cos.at(widget, COSName.BS, COSName.W);
    COSBase pattern = Cos.at(widget, COSName.BS, COSName.D);
    String kind = Cos.at(widget, COSName.BS, COSName.S) instanceof COSName s ? s.getName() : "S";
    if (widget.getCOSDictionary(COSName.BS) == null
        && Cos.at(widget, COSName.BORDER) instanceof COSArray array) {
      given = array.size() > 2 ? array.getObject(2) : null;
      pattern = array.size() > 3 ? array.getObject(3) : null;
      kind = Cos.numbers(pattern).length > 0 ? "D" : kind;
    }
    width = given instanceof COSNumber number ? Math.max(0, number.floatValue()) : 1;
    style = kind;
    float[] lengths = Cos.numbers(pattern);
    dashes = Cos.isDashPattern(lengths) ? lengths : new float[] {3};
  }

  /** Returns the width of any annotation's lines. */
  public static float widthOf(COSDictionary annotation) {
    return new Border(annotation).width;
  }

  private boolean isStroked() {
    return width > 0 && !colour.isNone();
  }

  private boolean isRaised() {
    return style.equals("B") || style.equals("I");
  }

  boolean paints() {
    return isStroked() || !background.isNone();
  }

  /** Returns how much of each side it takes. */
  float thickness() {
    return !isStroked() ? 0 : isRaised() ? 2 * width : width;
  }

  /** Draws it around a rectangle, with a line between the cells of a comb. */
  void draw(float w, float h, int cells, Palette palette, Syntax content) {
    content.op("q");
    if (!background.isNone()) {
      palette.fill(background, content);
      content.numbers(0, 0, w, h).op("re f");
    }
    if (isStroked()) {
      if (isRaised()) {
        boolean bevelled = style.equals("B");
        palette.fill(Colour.of(bevelled ? 1 : 0.5f), content);
        bevel(width, h - width, 2 * width, h - 2 * width, w, h, content);
        palette.fill(bevelled ? background.shade() : Colour.of(0.75f), content);
        bevel(w - width, width, w - 2 * width, 2 * width, w, h, content);
      }
      setPen(palette, content);
      if (style.equals("U")) {
        content.numbers(0, width / 2).op("m").numbers(w, width / 2).op("l");
      } else {
        content.numbers(width / 2, width / 2, w - width, h - width).op("re");
        // Cells that are narrower than this could hold no glyph.
        for (int i = 1; i < cells && w / cells >= 2; i++) {
          content.numbers(i * w / cells, 0).op("m").numbers(i * w / cells, h).op("l");
        }
      }
      content.op("S");
    }
    content.op("Q");
  }

  /** Fills the two sides of the bevel that meet at a corner, given outside and inside. */
  private void bevel(
      float x, float y, float innerX, float innerY, float w, float h, Syntax content) {
    content.numbers(width, width).op("m").numbers(x, y).op("l");
    content.numbers(w - width, h - width).op("l").numbers(w - 2 * width, h - 2 * width).op("l");
    content.numbers(innerX, innerY).op("l").numbers(2 * width, 2 * width).op("l f");
  }

  /** Draws it as the circle of a radio button. */
  void drawRound(float w, float h, Palette palette, Syntax content) {
    float radius = Math.min(w, h) / 2;
    content.op("q");
    if (!background.isNone()) {
      palette.fill(background, content);
      circle(w / 2, h / 2, radius, content).op("f");
    }
    if (isStroked()) {
      setPen(palette, content);
      circle(w / 2, h / 2, radius - width / 2, content).op("s");
    }
    content.op("Q");
  }

  private void setPen(Palette palette, Syntax content) {
    palette.stroke(colour, content);
    content.number(width).op("w");
    if (style.equals("D")) {
      content.ascii('[').numbers(dashes).ascii(']').op("0 d");
    }
  }

  static Syntax circle(float x, float y, float r, Syntax content) {
    float k = KAPPA * r;
    content.numbers(x + r, y).op("m");
    content.numbers(x + r, y + k, x + k, y + r, x, y + r).op("c");
    content.numbers(x - k, y + r, x - r, y + k, x - r, y).op("c");
    content.numbers(x - r, y - k, x - k, y - r, x, y - r).op("c");
    return content.numbers(x + k, y - r, x + r, y - k, x + r, y).op("c");
  }
}

package io.github.pdfdocencoding.pdfbox.appearance;

import io.github.pdfdocencoding.pdfbox.cos.Syntax;

/** A colour in DeviceGray, DeviceRGB or DeviceCMYK, or none. */
public final class Colour {
  /** Transparent. */
  public static final Colour NONE = new Colour();

  /** Black. */
  public static final Colour BLACK = new Colour(0);

  private final float[] components;

  private Colour(float... components) {
    this.components = components;
  }

  /** Makes a colour of 1, 3 or 4 components. Any other number gives none. */
  public static Colour of(float... components) {
    if (components.length != 1 && components.length != 3 && components.length != 4) {
      return NONE;
    }
    float[] clamped = new float[components.length];
    for (int i = 0; i < clamped.length; i++) {
      clamped[i] = Math.max(0, Math.min(components[i], 1));
    }
    return new Colour(clamped);
  }

  /** Returns a copy of the components. */
  public float[] components() {
    return components.clone();
  }

  /** Whether it is transparent. */
  public boolean isNone() {
    return components.length == 0;
  }

  /** Returns it as RGB if it is CMYK, by ISO 32000-2 10.4.2.5. */
  Colour withoutCmyk() {
    float[] c = components;
    return c.length == 4 ? of(1 - c[0] - c[3], 1 - c[1] - c[3], 1 - c[2] - c[3]) : this;
  }

  /** Returns the shade of a bevel on this background. */
  Colour shade() {
    float[] c = isNone() ? new float[] {1} : withoutCmyk().components.clone();
    for (int i = 0; i < c.length; i++) {
      c[i] /= 2;
    }
    return new Colour(c);
  }

  void setFill(Syntax content) {
    content.numbers(components).op(pick("g", "rg", "k"));
  }

  void setStroke(Syntax content) {
    content.numbers(components).op(pick("G", "RG", "K"));
  }

  private String pick(String gray, String rgb, String cmyk) {
    return components.length == 1 ? gray : components.length == 3 ? rgb : cmyk;
  }

  /** Whether people would call it red. */
  boolean isRed() {
    float[] c = withoutCmyk().components;
    return c.length == 3 && c[0] > 0.7f && c[1] < 0.3f && c[2] < 0.3f;
  }
}

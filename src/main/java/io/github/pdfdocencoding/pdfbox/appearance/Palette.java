package io.github.pdfdocencoding.pdfbox.appearance;

import io.github.pdfdocencoding.pdfbox.cos.Cos;
import io.github.pdfdocencoding.pdfbox.cos.Syntax;
import java.util.List;
import org.apache.pdfbox.cos.COSArray;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;

/** The device colours that a document allows. PDF/A allows only those of its output intent. */
public final class Palette {
  /** Allows all. */
  public static final Palette ANY = new Palette(true, true, true);

  private static final float[] D65 = {0.9505f, 1, 1.089f};
  private static final float GAMMA = 2.2f;
  private static final float[] SRGB_TO_XYZ = {
    0.4124f, 0.2126f, 0.0193f, 0.3576f, 0.7152f, 0.1192f, 0.1805f, 0.0722f, 0.9505f
  };

  private final boolean gray;
  private final boolean rgb;
  private final boolean cmyk;

  private Palette(boolean gray, boolean rgb, boolean cmyk) {
    this.gray = gray;
    this.rgb = rgb;
    this.cmyk = cmyk;
  }

  /** Makes the palette of an output intent with this many components, or 0 for no intent. */
  public static Palette ofIntent(int components) {
    return new Palette(components > 0, components == 3, components == 4);
  }

  /** Whether DeviceGray is allowed as it is, which takes any output intent. */
  public boolean allowsGray() {
    return gray;
  }

  /** Whether DeviceRGB is allowed as it is. */
  public boolean allowsRgb() {
    return rgb;
  }

  /** Sets the colour for filling. */
  public void fill(Colour colour, Syntax content) {
    (cmyk ? colour : colour.withoutCmyk()).setFill(content);
  }

  /** Sets the colour for stroking. */
  public void stroke(Colour colour, Syntax content) {
    (cmyk ? colour : colour.withoutCmyk()).setStroke(content);
  }

  /** Gives a stream's resources a calibrated stand-in for each device space that is not allowed. */
  public void addDefaults(COSDictionary resources) {
    if (rgb) {
      return;
    }
    COSDictionary spaces = Cos.direct();
    COSDictionary calRgb = Cos.direct();
    calRgb.setItem(COSName.GAMMA, Cos.array(GAMMA, GAMMA, GAMMA));
    calRgb.setItem(COSName.MATRIX, Cos.array(SRGB_TO_XYZ));
    spaces.setItem(COSName.DEFAULT_RGB, calibrated(COSName.CALRGB, calRgb));
    if (!gray) {
      COSDictionary calGray = Cos.direct();
      calGray.setFloat(COSName.GAMMA, GAMMA);
      spaces.setItem(COSName.DEFAULT_GRAY, calibrated(COSName.CALGRAY, calGray));
    }
    if (resources.getDictionaryObject(COSName.COLORSPACE) instanceof COSDictionary own) {
      spaces.addAll(own);
    }
    resources.setItem(COSName.COLORSPACE, spaces);
  }

  private static COSArray calibrated(COSName family, COSDictionary parameters) {
    parameters.setItem(COSName.WHITE_POINT, Cos.array(D65));
    return new COSArray(List.of(family, parameters));
  }
}

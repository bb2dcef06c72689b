package io.github.pdfdocencoding.pdfbox.appearance;

import io.github.pdfdocencoding.pdfbox.font.Shaper;
import io.github.pdfdocencoding.pdfbox.font.TextLine;
import java.util.List;

/** Lays out one line. */
public final class SingleLine {
  private SingleLine() {}

  /** Sets text at its size if it fits, else smaller, else shortened. */
  public static Layout of(String value, TextStyle style, Box box) {
    return withSpaces(value.stripTrailing(), style, box);
  }

  /** As {@link #of}, but spaces at the end take room, as where a format keeps it for a sign. */
  static Layout withSpaces(String whole, TextStyle style, Box box) {
    String bounded = Lines.bounded(whole, box);
    String text = Lines.single(bounded);
    if (whole.isEmpty()) {
      return Layout.EMPTY;
    }
    Shaper shaper = style.typeface().shaperFor(text);
    if (shaper.missing() >= 0) {
      return Layout.undrawn(shaper.missing());
    }
    boolean rightToLeft = Lines.isRightToLeft(text);
    TextLine line = shaper.shape(text, rightToLeft);
    float size = Math.min(style.preferred(box.lineSize()), largest(line, style, box));
    Layout.Fit fit = style.fit(size);
    if (size < style.smallest() || bounded.length() < whole.length()) {
      size = style.smallest();
      fit = Layout.Fit.SHORTENED;
      line =
          Lines.shortened(
              text, rightToLeft, shaper, tried -> largest(tried, style, box) >= style.smallest());
    }
    float y = box.baseline(style.typeface(), line.top(), line.bottom(), 0, size);
    Layout.Run run = new Layout.Run(line, box.x(style, line, size), y, size);
    return Layout.of(List.of(run), style, fit, size, shaper);
  }

  static float largest(TextLine line, TextStyle style, Box box) {
    return box.largest(style.inkWidth(line), line.top() - line.bottom());
  }
}

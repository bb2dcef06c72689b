package io.github.pdfdocencoding.pdfbox.appearance;

import io.github.pdfdocencoding.pdfbox.cos.Rect;
import io.github.pdfdocencoding.pdfbox.font.Shaper;
import io.github.pdfdocencoding.pdfbox.font.TextLine;
import java.util.List;

/**
 * Text placed in a box.
 *
 * @param highlights the rows of a list that are chosen
 * @param size the smallest size in which the value is set
 * @param topRow the first row of a list that shows
 * @param substitutes the fonts used other than the style's own
 * @param missing the first code point that no font has, or -1; if there is one, nothing is placed
 */
public record Layout(
    List<Run> runs,
    List<Rect> highlights,
    Spacing spacing,
    Fit fit,
    float size,
    int topRow,
    List<String> substitutes,
    int missing) {
  /** No text. */
  public static final Layout EMPTY = undrawn(-1);

  /** A line with its left end on the baseline. */
  public record Run(TextLine line, float x, float y, float size) {}

  /** What it took, from best to worst. */
  public enum Fit {
    WHOLE,
    SHRUNK,
    SHORTENED
  }

  static Layout undrawn(int missing) {
    return new Layout(List.of(), List.of(), Spacing.NORMAL, Fit.WHOLE, 0, 0, List.of(), missing);
  }

  static Layout of(List<Run> runs, TextStyle style, Fit fit, float size, Shaper shaper) {
    return new Layout(runs, List.of(), style.spacing(), fit, size, 0, shaper.substitutes(), -1);
  }

  /** Returns it moved to the right. */
  Layout moved(float by) {
    return by == 0
        ? this
        : new Layout(
            runs.stream().map(run -> new Run(run.line, run.x + by, run.y, run.size)).toList(),
            highlights,
            spacing,
            fit,
            size,
            topRow,
            substitutes,
            missing);
  }
}

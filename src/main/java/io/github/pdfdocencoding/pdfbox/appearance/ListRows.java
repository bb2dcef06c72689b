package io.github.pdfdocencoding.pdfbox.appearance;

import io.github.pdfdocencoding.pdfbox.cos.Rect;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntFunction;

/** Lays out the rows of a list box. */
final class ListRows {
  private ListRows() {}

  /**
   * Scrolls no further than it takes to show the chosen rows, and shrinks them all if they are too
   * far apart for that.
   */
  static Layout of(int count, IntFunction<String> labels, BitSet chosen, TextStyle style, Box box) {
    float room = box.height() - 2 * box.border();
    int first = Math.max(0, chosen.nextSetBit(0));
    int span = Math.max(1, chosen.length() - first);
    float leading = Math.max(style.leading(), 1);
    float size = Math.min(style.preferred(TextStyle.USUAL_SIZE), room / (span * leading));
    size = Math.max(size, style.smallest());
    float pitch = Math.min(size * leading, room);
    int visible = pitch > 0 ? (int) (room / pitch + 0.001f) : 1;
    int top = Math.min(first, Math.max(0, chosen.length() - visible));
    boolean cut = span > visible;

    // Each row is a line of its own, in a box with the list's sides.
    TextStyle rowStyle = new TextStyle(style.typeface(), size, style.quadding(), style.spacing());
    Box row = new Box(box.width(), pitch + 2 * box.border(), box.border());
    List<Layout.Run> runs = new ArrayList<>();
    List<Rect> highlights = new ArrayList<>();
    Set<String> substitutes = new LinkedHashSet<>();
    boolean shortened = cut;
    float smallest = size;
    for (int i = 0; i < Math.min(visible, count - top); i++) {
      String label = cut && i == visible - 1 ? "..." : labels.apply(top + i);
      Layout line = SingleLine.of(label, rowStyle, row);
      if (line.missing() >= 0) {
        return line;
      }
      float bottom = room - (i + 1) * pitch;
      line.runs().forEach(r -> runs.add(new Layout.Run(r.line(), r.x(), r.y() + bottom, r.size())));
      substitutes.addAll(line.substitutes());
      if (chosen.get(top + i)) {
        float y = bottom + box.border();
        highlights.add(new Rect(box.border(), y, box.width() - box.border(), y + pitch));
        shortened |= line.fit() == Layout.Fit.SHORTENED;
        smallest = line.runs().isEmpty() ? smallest : Math.min(smallest, line.size());
      }
    }
    Layout.Fit fit = shortened ? Layout.Fit.SHORTENED : style.fit(smallest);
    return new Layout(
        runs, highlights, style.spacing(), fit, smallest, top, List.copyOf(substitutes), -1);
  }
}

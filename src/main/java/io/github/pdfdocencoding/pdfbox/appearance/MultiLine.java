package io.github.pdfdocencoding.pdfbox.appearance;

import io.github.pdfdocencoding.pdfbox.font.Shaper;
import io.github.pdfdocencoding.pdfbox.font.TextLine;
import io.github.pdfdocencoding.pdfbox.font.Typeface;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Lays out paragraphs from the top of a box. */
public final class MultiLine {
  /** Sizes are searched to this precision, in points. */
  private static final float STEP = 0.1f;

  private static final float MOST_LINES = 1_000_000;

  /** Lines with the extent of their ink in em, measured from the first baseline. */
  private record Block(List<TextLine> lines, float leading, float width, float top, float bottom) {}

  private final TextStyle style;
  private final Box box;
  private final Shaper shaper;
  private final List<Paragraph> paragraphs = new ArrayList<>();

  private MultiLine(String text, TextStyle style, Box box, Shaper shaper) {
    this.style = style;
    this.box = box;
    this.shaper = shaper;
    for (String paragraph : Lines.paragraphs(text)) {
      paragraphs.add(new Paragraph(paragraph, style, shaper));
    }
  }

  /** Sets text at its size if it fits, else smaller, else shortened. */
  public static Layout of(String value, TextStyle style, Box box) {
    String whole = value.stripTrailing();
    if (whole.isEmpty()) {
      return Layout.EMPTY;
    }
    String text = Lines.bounded(whole, box);
    Shaper shaper = style.typeface().shaperFor(text);
    if (shaper.missing() >= 0) {
      return Layout.undrawn(shaper.missing());
    }
    MultiLine layout = new MultiLine(text, style, box, shaper);
    return text.length() < whole.length() ? layout.shortened() : layout.largest();
  }

  private Layout largest() {
    float high = style.preferred(TextStyle.USUAL_SIZE);
    Block best = fitting(high);
    if (best != null) {
      return place(best, high, Layout.Fit.WHOLE);
    }
    float low = style.smallest();
    best = fitting(low);
    if (best == null) {
      return shortened();
    }
    while (high - low > STEP) {
      float middle = (low + high) / 2;
      Block block = fitting(middle);
      if (block == null) {
        high = middle;
      } else {
        low = middle;
        best = block;
      }
    }
    return place(best, low, style.fit(low));
  }

  private @Nullable Block fitting(float size) {
    List<Paragraph.Line> lines = wrap(size);
    Block block = lines.size() > mostLines(size) ? null : block(shaped(lines));
    return block != null && fits(block, size) ? block : null;
  }

  private int mostLines(float size) {
    return (int) Math.min(box.height() / (size * style.leading()) + 2, MOST_LINES);
  }

  private List<Paragraph.Line> wrap(float size) {
    List<Paragraph.Line> lines = new ArrayList<>();
    int most = mostLines(size);
    for (int i = 0; i < paragraphs.size() && lines.size() <= most; i++) {
      paragraphs.get(i).wrap((box.width() - 2 * box.padding()) / size, lines, most);
    }
    return lines;
  }

  private static List<TextLine> shaped(List<Paragraph.Line> lines) {
    List<TextLine> shaped = new ArrayList<>(lines.size());
    lines.forEach(line -> shaped.add(line.shaped()));
    return shaped;
  }

  private Block block(List<TextLine> lines) {
    float leading = style.leading();
    for (int i = 1; i < lines.size() && style.spacing().leading() == 0; i++) {
      // Some scripts stack marks higher than the field's font allows for.
      leading = Math.max(leading, lines.get(i).top() - lines.get(i - 1).bottom());
    }
    float width = 0;
    float top = 0;
    float bottom = 0;
    for (int i = 0; i < lines.size(); i++) {
      TextLine line = lines.get(i);
      width = Math.max(width, style.inkWidth(line));
      top = Math.max(top, line.top() - i * leading);
      bottom = Math.min(bottom, line.bottom() - i * leading);
    }
    return new Block(lines, leading, width, top, bottom);
  }

  private boolean fits(Block block, float size) {
    return box.largest(block.width, block.top - block.bottom) >= size;
  }

  /** Keeps the lines that fit at the smallest size, and ends the last with an ellipsis. */
  private Layout shortened() {
    float size = style.smallest();
    List<Paragraph.Line> lines = wrap(size);
    int low = 1;
    int high = lines.size();
    while (low < high) {
      int middle = (low + high + 1) >>> 1;
      if (fits(block(shaped(lines.subList(0, middle))), size)) {
        low = middle;
      } else {
        high = middle - 1;
      }
    }
    List<TextLine> above = shaped(lines.subList(0, low - 1));
    Paragraph.Line last = lines.get(low - 1);
    TextLine ending =
        Lines.shortened(
            last.paragraph().text.substring(last.start()),
            last.paragraph().rightToLeft,
            shaper,
            tried -> fits(block(with(above, tried)), size));
    return place(block(with(above, ending)), size, Layout.Fit.SHORTENED);
  }

  private static List<TextLine> with(List<TextLine> lines, TextLine last) {
    return Stream.concat(lines.stream(), Stream.of(last)).toList();
  }

  private Layout place(Block block, float size, Layout.Fit fit) {
    Typeface typeface = style.typeface();
    boolean usual = box.anchor().side() == Anchor.Side.USUAL;
    float drop = usual ? 0 : (block.lines.size() - 1) * block.leading;
    float first = box.baseline(typeface, block.top, block.bottom, drop, size);
    if (usual) {
      // In a box that is one line high, hanging would be lower than in its single-line neighbours.
      first =
          box.within(
              Math.max(box.hangingBaseline(typeface, size), first), block.top, block.bottom, size);
    }
    List<Layout.Run> runs = new ArrayList<>(block.lines.size());
    for (int i = 0; i < block.lines.size(); i++) {
      TextLine line = block.lines.get(i);
      runs.add(
          new Layout.Run(line, box.x(style, line, size), first - i * size * block.leading, size));
    }
    return Layout.of(runs, style, fit, size, shaper);
  }
}

package io.github.pdfdocencoding.pdfbox.appearance;

import static java.util.stream.Collectors.joining;

import io.github.pdfdocencoding.pdfbox.font.Shaper;
import io.github.pdfdocencoding.pdfbox.font.TextLine;
import io.github.pdfdocencoding.pdfbox.font.Typeface;
import java.math.BigDecimal;
import java.util.List;

/**
 * A typeface whose geometry can be worked out by hand. Each character is half an em wide and 0.7
 * high. A g descends by 0.2, an É reaches 1.25, an f overhangs each side by 0.1, a W is an em wide,
 * marks have no width, Ł comes from another font, and no font has ?.
 */
final class Blocks implements Typeface {
  record Line(String text, boolean rightToLeft) implements TextLine {
    @Override
    public float width() {
      return (float) text.chars().mapToDouble(c -> c == 'W' ? 1 : c == 0x301 ? 0 : 0.5).sum();
    }

    @Override
    public float top() {
      return text.contains("É") ? 1.25f : text.isBlank() ? 0 : text.equals("…") ? 0.1f : 0.7f;
    }

    @Override
    public float bottom() {
      return text.contains("g") ? -0.2f : 0;
    }

    @Override
    public float left() {
      return text.startsWith("f") ? 0.1f : 0;
    }

    @Override
    public float right() {
      return text.endsWith("f") ? 0.1f : 0;
    }

    @Override
    public int glyphs() {
      return text.length();
    }

    @Override
    public int spaces() {
      return (int) text.chars().filter(c -> c == ' ').count();
    }
  }

  static TextStyle style(float size, int quadding) {
    return style(size, quadding, Spacing.NORMAL);
  }

  static TextStyle style(float size, int quadding, Spacing spacing) {
    return new TextStyle(new Blocks(), size, quadding, spacing);
  }

  /** Each run as "text@x,y/size", to two decimals, with | between. */
  static String runs(Layout layout) {
    return layout.runs().stream()
        .map(r ->
            ((Line) r.line()).text()
                + "@"
                + round(r.x())
                + ","
                + round(r.y())
                + "/"
                + round(r.size()))
        .collect(joining("|"));
  }

  static List<String> texts(Layout layout) {
    return layout.runs().stream().map(run -> ((Line) run.line()).text()).toList();
  }

  private static String round(float value) {
    return BigDecimal.valueOf(Math.round(value * 100.0), 2).stripTrailingZeros().toPlainString();
  }

  @Override
  public float ascent() {
    return 0.7f;
  }

  @Override
  public float descent() {
    return -0.2f;
  }

  @Override
  public Shaper shaperFor(String value) {
    return new Shaper() {
      @Override
      public int missing() {
        return value.contains("?") ? '?' : -1;
      }

      @Override
      public List<String> substitutes() {
        return value.contains("Ł") ? List.of("Other") : List.of();
      }

      @Override
      public TextLine shape(String line, boolean rightToLeft) {
        return new Line(line, rightToLeft);
      }

      @Override
      public String ellipsis() {
        return "…";
      }
    };
  }
}

package io.github.pdfdocencoding.pdfbox.appearance;

import io.github.pdfdocencoding.pdfbox.cos.Syntax;

/** The mark of a button that is on. It is a path, so it needs no font, even in PDF/A. */
enum Mark {
  TICK(-1, 0, -.75f, .25f, -.3f, -.25f, .75f, .9f, 1, .65f, -.3f, -.8f),
  CROSS(
      -.9f, -.65f, -.25f, 0, -.9f, .65f, -.65f, .9f, 0, .25f, .65f, .9f, .9f, .65f, .25f, 0, .9f,
      -.65f, .65f, -.9f, 0, -.25f, -.65f, -.9f),
  DIAMOND(-1, 0, 0, 1, 1, 0, 0, -1),
  SQUARE(-.75f, -.75f, -.75f, .75f, .75f, .75f, .75f, -.75f),
  STAR(0, 1, .59f, -.81f, -.95f, .31f, .95f, .31f, -.59f, -.81f),
  DOT;

  /** The corners, in a square from -1 to 1. */
  @SuppressWarnings("ImmutableEnumChecker") // Never written, and never handed out.
  private final float[] corners;

  Mark(float... corners) {
    this.corners = corners;
  }

  /** Picks by the widget's caption, which is a character of ZapfDingbats. */
  static Mark of(String caption, boolean radio) {
    return switch (caption) {
      case "4" -> TICK;
      case "8" -> CROSS;
      case "u" -> DIAMOND;
      case "n" -> SQUARE;
      case "H" -> STAR;
      case "l" -> DOT;
      default -> radio ? DOT : TICK;
    };
  }

  void draw(Box box, Syntax content) {
    float side = Math.min(box.width(), box.height());
    float r = 0.4f * Math.max(side - 2 * box.border(), side / 2);
    float x = box.width() / 2;
    float y = box.height() / 2;
    if (this == DOT) {
      Border.circle(x, y, 0.7f * r, content);
    }
    for (int i = 0; i < corners.length; i += 2) {
      content.numbers(x + r * corners[i], y + r * corners[i + 1]).op(i == 0 ? "m" : "l");
    }
    content.op("f");
  }
}

package io.github.pdfdocencoding.pdfbox.appearance;

/**
 * Where text stands between the top and the bottom of its box.
 *
 * @param above the margin at the top
 * @param below the margin at the bottom
 */
public record Anchor(Side side, float above, float below) {
  /** One line in the middle, and several from the top. */
  static final Anchor USUAL = new Anchor(Side.USUAL, 0, 0);

  /** What the text keeps to. */
  public enum Side {
    USUAL,
    TOP,
    MIDDLE,
    BOTTOM;

    /** Reads XFA's vAlign. */
    static Side of(String alignment) {
      return switch (alignment) {
        case "top" -> TOP;
        case "middle" -> MIDDLE;
        case "bottom" -> BOTTOM;
        default -> USUAL;
      };
    }
  }
}

package io.github.pdfdocencoding.pdfbox.cos;

/** The units of length that CSS and XFA share. */
public final class Units {
  private Units() {}

  /** Returns the points in an in, cm, mm or mp, and 1 for anything else. */
  public static float points(String unit) {
    return switch (unit) {
      case "in" -> 72;
      case "cm" -> 72 / 2.54f;
      case "mm" -> 72 / 25.4f;
      case "mp" -> 0.001f;
      default -> 1;
    };
  }
}

package io.github.pdfdocencoding.pdfbox.font;

import org.jspecify.annotations.Nullable;

/** The ways to draw in a field's own font, which come before any other font. */
final class OwnFonts {
  /**
   * The form's font or, failing that, a standard one. Null only where fonts must be embedded or
   * {@link #face} serves.
   */
  final @Nullable ResidentFont first;

  private final @Nullable ResidentFont standard;
  private final boolean standardIsOwn;
  private final @Nullable Face face;
  private final boolean faceIsWhole;

  /**
   * Takes the ways in order.
   *
   * @param resident the form's font dictionary
   * @param standard a standard font in WinAnsiEncoding
   * @param standardIsOwn whether that is the font which the form asks for, and no substitute
   * @param face the form's font program, to be embedded anew
   * @param faceIsWhole whether that can be trusted to shape
   */
  OwnFonts(
      @Nullable ResidentFont resident,
      @Nullable ResidentFont standard,
      boolean standardIsOwn,
      @Nullable Face face,
      boolean faceIsWhole) {
    this.first = resident != null ? resident : standard;
    this.standard = standard;
    this.standardIsOwn = standardIsOwn;
    this.face = face;
    this.faceIsWhole = faceIsWhole;
  }

  @Nullable GlyphSource find(int[] text, int from, int to) {
    if (first != null && first.covers(text, from, to)) {
      return first;
    }
    if (standard != null && standard.covers(text, from, to)) {
      return standard;
    }
    if (face == null || !face.maps(text, from, to)) {
      return null;
    }
    for (int i = from; i < to && !faceIsWhole; i++) {
      if (Characters.needsShaping(text[i])) {
        return null;
      }
    }
    FaceFont font = face.font(Style.REGULAR);
    return font.covers(text, from, to) ? font : null;
  }

  boolean includes(GlyphSource font) {
    return font == standard
        ? standardIsOwn
        : font == first || (font instanceof FaceFont embedded && embedded.isOf(face));
  }
}

package io.github.pdfdocencoding.pdfbox.font;

import static java.util.Objects.requireNonNull;

import io.github.pdfdocencoding.internal.Quote;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** A face in one style, whose glyphs a document gains as it uses them. */
final class FaceFont extends GlyphSource {
  /** Bounds the shaper's work, which is quadratic in places, and the size of one cluster. */
  private static final int LONGEST_PIECE = 128;

  private static final int MOST_OUTLINES = 1024;

  private final Face face;

  /** What is synthesised. */
  private final Style added;

  /** By glyph number, for shaped text. None is changed once it is here. */
  private final Map<Integer, Outline> outlines = new ConcurrentHashMap<>();

  FaceFont(Face face, Style added) {
    super(face.name, 8192);
    this.face = face;
    this.added = added;
  }

  boolean isOf(@Nullable Face other) {
    return face == other;
  }

  /** Returns the name for a subset, which tells synthesised styles apart. */
  String styledName() {
    return name
        + (added == Style.REGULAR ? "" : ",")
        + (added.isBold() ? "Bold" : "")
        + (added.isItalic() ? "Italic" : "");
  }

  @Override
  @Nullable Glyph load(int c) throws IOException {
    FontProgram program = face.program();
    int gid = program.glyphId(c);
    if (gid == 0) {
      return null;
    }
    int width = Math.round(program.width(gid));
    return glyphOf(
        c, added.isBold() && !Characters.isBlank(c) ? width + Outline.BOLDER : width, styled(gid));
  }

  Glyph glyphOf(int c, int width, Outline outline) {
    return new Glyph(this, c, (float) width, outline.ink(), outline.charstring(width));
  }

  private Outline styled(int gid) throws IOException {
    Outline outline = face.program().outline(gid);
    if (added.isBold()) {
      outline.embolden();
    }
    if (added.isItalic()) {
      outline.slant();
    }
    return outline;
  }

  Outline outline(int gid) throws IOException {
    Outline outline = outlines.get(gid);
    if (outline == null) {
      if (outlines.size() >= MOST_OUTLINES) {
        outlines.clear();
      }
      outline = styled(gid);
      outlines.put(gid, outline);
    }
    return outline;
  }

  boolean advances(int gid) throws IOException {
    return face.program().width(gid) > 0;
  }

  @Override
  boolean canShape() {
    return face.layout() != null;
  }

  /** Shapes text of one direction, which {@link #canShape} must have allowed. */
  void shape(int[] text, boolean rightToLeft, Line line) {
    List<char[]> pieces = new ArrayList<>();
    for (int start = 0, end; start < text.length; start = end) {
      end = pieceEnd(text, start);
      pieces.add(new String(text, start, end - start).toCharArray());
    }
    if (rightToLeft) {
      Collections.reverse(pieces);
    }
    GlyphLayout layout = requireNonNull(face.layout());
    try {
      for (char[] piece : pieces) {
        layout.shape(piece, rightToLeft).addTo(line, this, rightToLeft);
      }
    } catch (IOException e) {
      throw new UncheckedIOException("the font " + Quote.of(name) + " is damaged", e);
    }
  }

  /** Ends a piece after a space if it can, since letters do not join across one. */
  private static int pieceEnd(int[] text, int start) {
    int end = start;
    int afterSpace = start;
    while (end < text.length && end - start < LONGEST_PIECE) {
      boolean space = text[end] == ' ';
      end = Characters.clusterEnd(text, end);
      afterSpace = space ? end : afterSpace;
    }
    return end == text.length || afterSpace == start ? end : afterSpace;
  }
}

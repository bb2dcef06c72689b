package io.github.pdfdocencoding.pdfbox.font;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;

/**
 * What the shaper made of some text, cut into clusters. Each cluster becomes one new glyph that
 * holds all of its ink, and a blank one for each further character. So every code stands for one
 * character, in the order in which readers of PDF expect them, and no text needs ActualText.
 */
final class ShapedText {
  /** The JDK pads its glyphs with numbers from here on. */
  private static final int INVISIBLE = 0xFFFE;

  /** Poppler joins words across less. A space takes the rest from its neighbour; no ink moves. */
  private static final int NARROWEST_SPACE = 200;

  private final char[] text;
  private final int[] glyphIds;
  private final int[] charIndices;

  /** The x and y of each glyph, y downwards, and then of the end. */
  private final float[] positions;

  ShapedText(char[] text, int[] glyphIds, int[] charIndices, float[] positions) {
    this.text = text;
    this.glyphIds = glyphIds;
    this.charIndices = charIndices;
    this.positions = positions;
  }

  void addTo(Line line, FaceFont font, boolean rightToLeft) throws IOException {
    List<Cluster> clusters = clusters();
    if (rightToLeft) {
      Collections.reverse(clusters);
    }
    int[] edges = new int[clusters.size() + 1];
    for (int i = 1; i < edges.length; i++) {
      float x = i < clusters.size() ? clusters.get(i).origin(font) : positions[2 * glyphIds.length];
      edges[i] = Math.max(edges[i - 1], Math.round(x));
      if (i > 1 && clusters.get(i - 1).characters.get(0) == ' ') {
        edges[i - 1] = Math.max(edges[i - 2], Math.min(edges[i - 1], edges[i] - NARROWEST_SPACE));
      }
    }
    for (int i = 0; i < clusters.size(); i++) {
      clusters.get(i).addTo(line, font, edges[i], edges[i + 1], rightToLeft);
    }
  }

  /** Returns the clusters in the order of the text. A mark stays with its base. */
  private List<Cluster> clusters() {
    boolean[] starts = new boolean[text.length];
    for (int g = 0; g < glyphIds.length; g++) {
      starts[charIndices[g]] |= glyphIds[g] < INVISIBLE;
    }
    List<Cluster> clusters = new ArrayList<>();
    Cluster[] byChar = new Cluster[text.length];
    for (int i = 0; i < text.length; ) {
      int c = Character.codePointAt(text, i);
      if (i == 0 || (starts[i] && !Characters.isMark(c) && !Characters.isJoiner(c))) {
        clusters.add(new Cluster());
      }
      Cluster cluster = clusters.get(clusters.size() - 1);
      cluster.characters.add(c);
      Arrays.fill(byChar, i, i + Character.charCount(c), cluster);
      i += Character.charCount(c);
    }
    for (int g = 0; g < glyphIds.length; g++) {
      if (glyphIds[g] < INVISIBLE) {
        byChar[charIndices[g]].glyphs.add(g);
      }
    }
    return clusters;
  }

  private final class Cluster {
    final List<Integer> characters = new ArrayList<>(4);
    final List<Integer> glyphs = new ArrayList<>(4);

    /** Returns the x of the first glyph that advances, since a mark may be placed anywhere. */
    float origin(FaceFont font) throws IOException {
      for (int g : glyphs) {
        if (font.advances(glyphIds[g])) {
          return positions[2 * g];
        }
      }
      return 0;
    }

    void addTo(Line line, FaceFont font, int start, int end, boolean rightToLeft)
        throws IOException {
      Outline outline = new Outline();
      for (int g : glyphs) {
        // Whole units, so that the same cluster gives the same glyph wherever it stands.
        outline.append(
            font.outline(glyphIds[g]),
            (float) Math.round(positions[2 * g] - start),
            (float) -Math.round(positions[2 * g + 1]));
      }
      int count = characters.size();
      int share = (end - start) / count;
      for (int i = 0; i < count; i++) {
        int c = characters.get(rightToLeft ? count - 1 - i : i);
        line.add(
            i == 0
                ? font.glyphOf(c, end - start - share * (count - 1), outline)
                : font.glyphOf(c, share, new Outline()));
      }
    }
  }
}

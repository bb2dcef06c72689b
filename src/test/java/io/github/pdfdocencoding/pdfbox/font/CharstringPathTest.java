package io.github.pdfdocencoding.pdfbox.font;

import static com.google.common.truth.Truth.assertWithMessage;

import java.awt.geom.Path2D;
import java.awt.geom.PathIterator;
import java.awt.geom.Rectangle2D;
import java.io.IOException;
import org.apache.fontbox.cff.CFFFont;
import org.junit.jupiter.api.Test;

class CharstringPathTest {
  @Test
  void agreesWithFontBoxOnWhereEachGlyphLies() throws IOException {
    CFFFont font = new FontFile(null, Specimen.noto("NotoSerifCJK-Regular.ttc")).program(0).compact;
    for (int gid = 2; gid < font.getNumCharStrings(); gid += 37) {
      Ink ink = CharstringPath.of(font, gid).ink();
      Rectangle2D box = boxOfPoints(font.getType2CharString(gid).getPath());
      assertWithMessage("glyph %s", gid)
          .that(new double[] {ink.left, ink.bottom, ink.right, ink.top})
          .usingTolerance(25)
          .containsExactly(box.getMinX(), box.getMinY(), box.getMaxX(), box.getMaxY())
          .inOrder();
    }
  }

  /** With the control points, which getBounds2D leaves out on newer JDKs. */
  private static Rectangle2D boxOfPoints(Path2D path) {
    Rectangle2D box = path.getBounds2D();
    double[] points = new double[6];
    for (PathIterator at = path.getPathIterator(null); !at.isDone(); at.next()) {
      if (at.currentSegment(points) == PathIterator.SEG_CUBICTO) {
        box.add(points[0], points[1]);
        box.add(points[2], points[3]);
      }
    }
    return box;
  }
}

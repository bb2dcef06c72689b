package io.github.pdfdocencoding.pdfbox.font;

import static com.google.common.truth.Truth.assertWithMessage;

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
      Rectangle2D box = font.getType2CharString(gid).getPath().getBounds2D();
      // Newer JDKs give the curves' box and older ones the points', which is a little larger.
      assertWithMessage("glyph %s", gid)
          .that(new double[] {ink.left, ink.bottom, ink.right, ink.top})
          .usingTolerance(25)
          .containsExactly(box.getMinX(), box.getMinY(), box.getMaxX(), box.getMaxY())
          .inOrder();
    }
  }
}

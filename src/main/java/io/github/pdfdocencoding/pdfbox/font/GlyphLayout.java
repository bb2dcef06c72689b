package io.github.pdfdocencoding.pdfbox.font;

import java.awt.Font;
import java.awt.FontFormatException;
import java.awt.font.FontRenderContext;
import java.awt.font.GlyphVector;
import java.awt.font.TextAttribute;
import java.io.File;
import java.io.IOException;
import java.util.Map;

/** The JDK's HarfBuzz. This is the only class that touches AWT. */
final class GlyphLayout {
  private final FontRenderContext unhinted = new FontRenderContext(null, true, true);

  /**
   * All of the file's faces: the JDK deletes its copy of a font's bytes when they are collected.
   */
  private final Font[] faces;

  private final int index;

  private GlyphLayout(Font[] faces, int index) {
    this.faces = faces;
    this.index = index;
    faces[index] =
        faces[index].deriveFont(
            Map.of(
                TextAttribute.SIZE, 1000f,
                TextAttribute.KERNING, TextAttribute.KERNING_ON,
                TextAttribute.LIGATURES, TextAttribute.LIGATURES_ON));
  }

  static GlyphLayout open(FontFile file, int index) throws IOException {
    // AWT keeps the context class loader that it first meets for as long as the JVM lives.
    Thread thread = Thread.currentThread();
    ClassLoader context = thread.getContextClassLoader();
    thread.setContextClassLoader(ClassLoader.getSystemClassLoader());
    // The JDK reads fonts through a channel, and gives up on the font if an interrupt closes it.
    boolean interrupted = Thread.interrupted();
    try {
      File onDisk = file.unchangedFile();
      FontAccessException.requireDescriptor();
      GlyphLayout layout =
          new GlyphLayout(
              onDisk != null ? Font.createFonts(onDisk) : Font.createFonts(file.open()), index);
      // Loads the native libraries, so that they fail here if at all.
      layout.shape(new char[] {'a', ' '}, false);
      return layout;
    } catch (FontFormatException e) {
      throw new IllegalArgumentException(e);
    } finally {
      thread.setContextClassLoader(context);
      if (interrupted) {
        thread.interrupt();
      }
    }
  }

  /** Returns the visible glyphs of text in one direction. */
  synchronized ShapedText shape(char[] text, boolean rightToLeft) {
    GlyphVector vector =
        faces[index].layoutGlyphVector(
            unhinted,
            text,
            0,
            text.length,
            rightToLeft ? Font.LAYOUT_RIGHT_TO_LEFT : Font.LAYOUT_LEFT_TO_RIGHT);
    int count = vector.getNumGlyphs();
    return new ShapedText(
        text,
        vector.getGlyphCodes(0, count, null),
        vector.getGlyphCharIndices(0, count, null),
        vector.getGlyphPositions(0, count + 1, null));
  }
}

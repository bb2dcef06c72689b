package io.github.pdfdocencoding.pdfbox;

import java.awt.image.BufferedImage;
import java.io.IOException;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.rendering.PDFRenderer;

/** A page as PDFBox renders it, addressed in points from its lower left corner. */
record Page(BufferedImage image, int scale) {
  static Page of(PDDocument document) throws IOException {
    return of(document, 0, 4);
  }

  static Page of(PDDocument document, int index, int scale) throws IOException {
    // Without this, PDFBox would mend the form before it draws it.
    document.getDocumentCatalog().getAcroForm(null);
    return new Page(new PDFRenderer(document).renderImage(index, scale), scale);
  }

  /** The colour at a point, as RRGGBB. */
  String at(double x, double y) {
    int rgb = image.getRGB((int) (x * scale), image.getHeight() - 1 - (int) (y * scale));
    return "%06X".formatted(rgb & 0xFFFFFF);
  }

  /** How many square points of a rectangle are dark. */
  double ink(double left, double bottom, double right, double top) {
    int dark = 0;
    for (int x = (int) (left * scale); x < right * scale; x++) {
      for (int y = (int) (bottom * scale); y < top * scale; y++) {
        dark += (image.getRGB(x, image.getHeight() - 1 - y) >> 8 & 0xFF) < 128 ? 1 : 0;
      }
    }
    return (double) dark / (scale * scale);
  }

  /** How many pixels clearly differ. */
  int difference(Page other) {
    int differing = 0;
    for (int x = 0; x < image.getWidth(); x++) {
      for (int y = 0; y < image.getHeight(); y++) {
        int a = image.getRGB(x, y) >> 8 & 0xFF;
        differing += Math.abs(a - (other.image.getRGB(x, y) >> 8 & 0xFF)) > 128 ? 1 : 0;
      }
    }
    return differing;
  }
}

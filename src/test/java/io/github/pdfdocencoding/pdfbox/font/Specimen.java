package io.github.pdfdocencoding.pdfbox.font;

import static com.google.common.truth.Truth.assertWithMessage;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.github.pdfdocencoding.pdfbox.cos.Cos;
import io.github.pdfdocencoding.pdfbox.cos.Syntax;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Bidi;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import javax.imageio.ImageIO;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.common.PDRectangle;
import org.apache.pdfbox.text.PDFTextStripper;
import org.junit.jupiter.api.Assumptions;

/** A one-page document of lines of text, and what other programs make of it. */
final class Specimen {
  static final int SIZE = 100;
  static final int MARGIN = 100;

  final COSDictionary fonts = new COSDictionary();
  private final FontEmbedding embedding = new FontEmbedding();
  private final Syntax content = new Syntax(64);
  private int lines;

  static Typeface standard(String name, FontLibrary library) {
    return new DocumentFonts(library, false).typeface(COSName.getPDFName(name), null);
  }

  /** A library that does not depend on the machine's fonts. */
  static FontLibrary bare() {
    return new FontLibrary(List.of(), new InstalledFonts(List.of()));
  }

  static Path noto(String name) {
    Path file =
        Path.of("/usr/share/fonts", name.endsWith(".ttc") ? "opentype" : "truetype", "noto", name);
    assumeTrue(Files.isRegularFile(file), name + " is not installed");
    return file;
  }

  static byte[] liberationSans() {
    return FontLibrary.pdfBoxResource("ttf/LiberationSans-Regular.ttf");
  }

  static TextLine shape(Typeface typeface, String text) {
    return typeface
        .shaperFor(text)
        .shape(
            text,
            !new Bidi(
                    text.substring(0, Math.min(100, text.length())),
                    Bidi.DIRECTION_DEFAULT_LEFT_TO_RIGHT)
                .baseIsLeftToRight());
  }

  Specimen add(Typeface typeface, String text) {
    content.op("BT").numbers(MARGIN, MARGIN + lines++).op("Td");
    embedding.show(shape(typeface, text), SIZE, content, fonts);
    content.op("ET");
    return this;
  }

  String content() {
    return new String(content.toBytes(), StandardCharsets.ISO_8859_1);
  }

  byte[] pdf() throws IOException {
    embedding.finish();
    try (PDDocument document = new PDDocument()) {
      PDPage page = new PDPage(new PDRectangle(1600, 300));
      COSDictionary resources = new COSDictionary();
      resources.setItem(COSName.FONT, fonts);
      page.getCOSObject().setItem(COSName.RESOURCES, resources);
      page.getCOSObject().setItem(COSName.CONTENTS, Cos.stream(content.toBytes()));
      document.addPage(page);
      document.setDocumentId(1L);
      ByteArrayOutputStream out = new ByteArrayOutputStream();
      document.save(out);
      return out.toByteArray();
    }
  }

  String text() throws IOException {
    try (PDDocument document = Loader.loadPDF(pdf())) {
      return new PDFTextStripper().getText(document).strip();
    }
  }

  /** Runs a program, and skips the test if there is none. */
  static byte[] run(String... command) throws IOException, InterruptedException {
    Process process;
    try {
      process = new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.DISCARD).start();
    } catch (IOException e) {
      return Assumptions.abort(command[0] + " is not installed");
    }
    byte[] output = process.getInputStream().readAllBytes();
    assertWithMessage("status of %s", command[0]).that(process.waitFor()).isEqualTo(0);
    return output;
  }

  /** The dark pixels of a picture, counted from the top left corner of their box. */
  static Set<List<Integer>> darkPixels(byte[] png) throws IOException {
    BufferedImage image = ImageIO.read(new ByteArrayInputStream(png));
    List<int[]> dark = new ArrayList<>();
    for (int y = 0; y < image.getHeight(); y++) {
      for (int x = 0; x < image.getWidth(); x++) {
        if (image.getRaster().getSample(x, y, 0) < 128) {
          dark.add(new int[] {x, y});
        }
      }
    }
    int left = dark.stream().mapToInt(p -> p[0]).min().orElseThrow();
    Set<List<Integer>> pixels = new HashSet<>();
    dark.forEach(p -> pixels.add(List.of(p[0] - left, p[1] - dark.get(0)[1])));
    return pixels;
  }
}

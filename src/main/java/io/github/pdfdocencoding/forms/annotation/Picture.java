package io.github.pdfdocencoding.forms.annotation;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.github.pdfdocencoding.forms.format.ByteStrings;
import io.github.pdfdocencoding.internal.Quote;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.Map;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;

/** The PNG or JPEG of a stamp. Only turning it into an appearance needs java.desktop. */
public final class Picture {
  private static final String PNG = "\u0089PNG";
  private static final String JPEG = "\u00FF\u00D8";
  private static final int PNG_WIDTH = 16;

  private Picture() {}

  /** Returns the value of {@link Key#IMAGE} for a file. */
  public static PdfValue of(byte[] file) throws Malformed {
    if (!isPng(file) && !ByteStrings.startsWith(file, 0, JPEG)) {
      throw new Malformed("the picture is neither PNG nor JPEG");
    }
    return PdfValue.ofStream(Map.of(), file);
  }

  public static boolean isPng(byte[] file) {
    return ByteStrings.startsWith(file, 0, PNG) && file.length >= PNG_WIDTH + 8;
  }

  /** A JPEG is never decoded. */
  static long decodedSize(byte[] file) {
    if (!isPng(file)) {
      return file.length;
    }
    ByteBuffer header = ByteBuffer.wrap(file);
    double width = Integer.toUnsignedLong(header.getInt(PNG_WIDTH));
    return (long) (4 * width * Integer.toUnsignedLong(header.getInt(PNG_WIDTH + 4)));
  }

  /** Returns a stamp with its picture as its appearance, unless it has one. */
  public static Entries drawn(Entries stamp) throws Malformed {
    if (!stamp.has(Key.IMAGE) || stamp.has(Key.APPEARANCE)) {
      return stamp;
    }
    try {
      return stamp.with(
          Key.APPEARANCE,
          Decoder.appearance(stamp.object(Key.IMAGE).bytes(), stamp.number(Key.ROTATION, 0)));
    } catch (NoClassDefFoundError e) {
      throw new IllegalStateException("a stamp's picture needs the module java.desktop", e);
    }
  }

  private static final class Decoder {
    static PdfValue appearance(byte[] file, float degrees) throws Malformed {
      PdfValue image = image(file);
      float width = (float) image.get("Width").number();
      float height = (float) image.get("Height").number();
      float cos = Math.round(1e6 * Math.cos(Math.toRadians(degrees))) / 1e6f;
      float sin = Math.round(1e6 * Math.sin(Math.toRadians(degrees))) / 1e6f;
      PdfValue images = PdfValue.ofDictionary(Map.of("Picture", image));
      Map<String, PdfValue> form =
          Map.of(
              "Type", PdfValue.ofName("XObject"),
              "Subtype", PdfValue.ofName("Form"),
              "BBox", PdfValue.ofNumbers(0, 0, width, height),
              "Matrix", PdfValue.ofNumbers(cos, sin, -sin, cos, 0, 0),
              "Resources", PdfValue.ofDictionary(Map.of("XObject", images)));
      String content = (int) width + " 0 0 " + (int) height + " 0 0 cm /Picture Do\n";
      return PdfValue.ofDictionary(
          Map.of("N", PdfValue.ofStream(form, content.getBytes(ISO_8859_1))));
    }

    private static PdfValue image(byte[] file) throws Malformed {
      ImageReader reader = ImageIO.getImageReadersByFormatName(isPng(file) ? "png" : "jpeg").next();
      try (ImageInputStream in = new MemoryCacheImageInputStream(new ByteArrayInputStream(file))) {
        reader.setInput(in, true, true);
        if (isPng(file)) {
          Budget.checkStream(decodedSize(file));
          return lossless(reader.read(0));
        }
        int components = reader.getImageTypes(0).next().getNumComponents();
        Map<String, PdfValue> entries =
            entries(reader.getWidth(0), reader.getHeight(0), components);
        entries.put("Filter", PdfValue.ofName("DCTDecode"));
        return PdfValue.ofStream(entries, file);
      } catch (IOException | RuntimeException e) {
        throw new Malformed("its picture cannot be read: " + Quote.of("" + e.getMessage()));
      } finally {
        reader.dispose();
      }
    }

    private static PdfValue lossless(BufferedImage image) {
      int width = image.getWidth();
      int height = image.getHeight();
      byte[] colors = new byte[3 * width * height];
      byte[] alphas = new byte[width * height];
      // getRGB would take gray samples for linear light, and brighten them.
      boolean gray = image.getColorModel().getNumColorComponents() == 1;
      int shift = image.getSampleModel().getSampleSize(0) - 8;
      boolean opaque = true;
      for (int i = 0; i < alphas.length; i++) {
        int argb = image.getRGB(i % width, i / width);
        alphas[i] = (byte) (argb >> 24);
        opaque &= alphas[i] == -1;
        if (gray) {
          argb = 0x010101 * (image.getRaster().getSample(i % width, i / width, 0) >> shift);
        }
        for (int c = 0; c < 3; c++) {
          colors[3 * i + c] = (byte) (argb >> (16 - 8 * c));
        }
      }
      Map<String, PdfValue> entries = entries(width, height, 3);
      if (!opaque) {
        entries.put("SMask", Streams.deflated(entries(width, height, 1), alphas));
      }
      return Streams.deflated(entries, colors);
    }

    private static Map<String, PdfValue> entries(int width, int height, int components) {
      String space = components == 1 ? "DeviceGray" : components == 3 ? "DeviceRGB" : "DeviceCMYK";
      return new HashMap<>(
          Map.of(
              "Type", PdfValue.ofName("XObject"),
              "Subtype", PdfValue.ofName("Image"),
              "Width", PdfValue.of(width),
              "Height", PdfValue.of(height),
              "BitsPerComponent", PdfValue.of(8),
              "ColorSpace", PdfValue.ofName(space)));
    }
  }
}

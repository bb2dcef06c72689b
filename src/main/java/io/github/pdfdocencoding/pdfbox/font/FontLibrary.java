package io.github.pdfdocencoding.pdfbox.font;

import static java.util.Objects.requireNonNull;

import io.github.pdfdocencoding.internal.Quote;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.pdfbox.cos.COSName;
import org.jspecify.annotations.Nullable;

/**
 * The caller's fonts, Liberation Sans and the installed ones. Any thread may use it, and each font
 * is parsed once.
 */
public final class FontLibrary {
  private static final FontLibrary STANDARD = new FontLibrary(List.of(), null);

  private static List<Face> liberationSans = List.of();

  private final Map<Style, List<Face>> callers = new EnumMap<>(Style.class);

  /** Null stands for the machine's. */
  private final @Nullable InstalledFonts installed;

  FontLibrary(List<Face> faces, @Nullable InstalledFonts installed) {
    this.installed = installed;
    for (Style style : Style.values()) {
      callers.put(style, faces.size() < 2 ? faces : inOrder(faces, style));
    }
  }

  /** Families keep the caller's order. Within one, the face nearest to the style goes first. */
  private static List<Face> inOrder(List<Face> faces, Style style) {
    List<String> families = faces.stream().map(Face::group).distinct().toList();
    return faces.stream()
        .sorted(
            Comparator.<Face>comparingInt(face -> families.indexOf(face.group()))
                .thenComparingInt(face -> face.distance(style)))
        .toList();
  }

  /** Returns the library with no fonts of the caller's. It loads nothing until it must. */
  public static FontLibrary standard() {
    return STANDARD;
  }

  /**
   * Reads TrueType and OpenType fonts and collections, now.
   *
   * @throws UncheckedIOException if a file cannot be read
   * @throws IllegalArgumentException if one is no such font, or may not be embedded
   */
  public static FontLibrary ofFiles(List<Path> files) {
    List<Face> faces = new ArrayList<>();
    for (Path file : files) {
      String name = Quote.of(file.toString());
      try {
        FontFile.checkSize(Files.size(file));
        faces.addAll(parse(Files.readAllBytes(file), file, name));
      } catch (IOException e) {
        String cause =
            e instanceof NoSuchFileException ? "there is no such file" : Quote.of(e.toString());
        throw new UncheckedIOException("cannot read the font " + name + ": " + cause, e);
      }
    }
    return new FontLibrary(faces, null);
  }

  /**
   * As {@link #ofFiles}, from bytes, which are copied.
   *
   * @throws IllegalArgumentException if one is no such font, or may not be embedded
   */
  public static FontLibrary ofBytes(List<byte[]> fonts) {
    List<Face> faces = new ArrayList<>();
    for (int i = 0; i < fonts.size(); i++) {
      faces.addAll(parse(fonts.get(i).clone(), null, "at index " + i));
    }
    return new FontLibrary(faces, null);
  }

  private static List<Face> parse(byte[] font, @Nullable Path file, String name) {
    try {
      List<Face> faces = Face.allOf(new FontFile(font, file));
      if (!faces.get(0).program().hasUnicode()) {
        throw new IOException("it has no Unicode cmap");
      }
      return faces;
    } catch (FontAccessException passing) {
      throw passing;
    } catch (IOException | RuntimeException e) {
      String cause =
          e instanceof IOException && e.getMessage() != null ? e.getMessage() : "it is damaged";
      throw new IllegalArgumentException("cannot use the font " + name + ": " + cause, e);
    }
  }

  /** Returns the first font that can draw a stretch of text, or null. */
  @Nullable FaceFont find(int[] text, int from, int to, Style style, HanRegion region) {
    FaceFont font = first(requireNonNull(callers.get(style)), text, from, to, style, region);
    if (font == null) {
      font = first(liberationSans(), text, from, to, style, region);
    }
    // What a private-use character means in a font that nobody chose is anyone's guess.
    if (font == null && Character.getType(text[from]) != Character.PRIVATE_USE) {
      font = first(installed(style), text, from, to, style, region);
    }
    return font;
  }

  private List<Face> installed(Style style) {
    return (installed != null ? installed : InstalledFonts.ofMachine()).inOrder(style);
  }

  /** Returns why a font that has a character could not shape it, or null if none tried in vain. */
  @Nullable String shapingFault(int codePoint, Style style) {
    return Stream.of(requireNonNull(callers.get(style)), liberationSans(), installed(style))
        .flatMap(List::stream)
        .filter(face -> face.shapingFault() != null && face.maps(new int[] {codePoint}, 0, 1))
        .map(Face::shapingFault)
        .findFirst()
        .orElse(null);
  }

  private static @Nullable FaceFont first(
      List<Face> faces, int[] text, int from, int to, Style style, HanRegion region) {
    for (Face face : faces) {
      if (face.maps(text, from, to)) {
        if (face.isInCollection() && !region.suffix().isEmpty()) {
          FaceFont regional = face.forRegion(region.suffix()).font(style);
          if (regional.covers(text, from, to)) {
            return regional;
          }
        }
        FaceFont font = face.font(style);
        if (font.covers(text, from, to)) {
          return font;
        }
      }
    }
    return null;
  }

  static byte[] pdfBoxResource(String name) {
    try (InputStream in =
        COSName.class.getResourceAsStream("/org/apache/pdfbox/resources/" + name)) {
      if (in == null) {
        // A class loader says the same of a jar that it cannot open just now.
        throw new IOException("cannot read PDFBox's resource " + name);
      }
      return in.readAllBytes();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Not in a class initializer, whose failure would last. */
  private static synchronized List<Face> liberationSans() {
    if (liberationSans.isEmpty()) {
      liberationSans =
          parse(pdfBoxResource("ttf/LiberationSans-Regular.ttf"), null, "Liberation Sans");
    }
    return liberationSans;
  }
}

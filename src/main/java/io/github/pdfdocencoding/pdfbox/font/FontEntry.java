package io.github.pdfdocencoding.pdfbox.font;

import io.github.pdfdocencoding.pdfbox.cos.Cos;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSStream;
import org.jspecify.annotations.Nullable;

/** What every kind of font dictionary says, read once. */
final class FontEntry {
  final COSName resourceName;
  final COSDictionary font;

  /** The CIDFont of a Type 0 font, and otherwise the font itself. */
  final COSDictionary descendant;

  /** Empty if there is none. */
  final COSDictionary descriptor;

  /** The base font without its subset tag. */
  final String name;

  final boolean subset;

  /** Null if the font is not embedded, or its program cannot be read. */
  final @Nullable EmbeddedProgram embedded;

  private final boolean damaged;

  /** Takes the programs already read, as widgets often have a dictionary each for the same one. */
  FontEntry(
      COSName resourceName,
      COSDictionary font,
      Map<COSStream, @Nullable EmbeddedProgram> programs) {
    this.resourceName = resourceName;
    this.font = font;
    List<COSDictionary> descendants =
        Cos.dictionaries(font.getDictionaryObject(COSName.DESCENDANT_FONTS));
    descendant = descendants.isEmpty() ? font : descendants.get(0);
    descriptor =
        descendant.getDictionaryObject(COSName.FONT_DESC) instanceof COSDictionary given
            ? given
            : new COSDictionary();
    String baseFont = font.getNameAsString(COSName.BASE_FONT, resourceName.getName());
    subset = baseFont.indexOf('+') == 6;
    name = subset ? baseFont.substring(7) : baseFont;
    COSStream stream = EmbeddedProgram.streamOf(descriptor);
    if (stream != null && !programs.containsKey(stream)) {
      programs.put(stream, read(stream));
    }
    embedded = stream == null ? null : programs.get(stream);
    damaged = stream != null && embedded == null;
  }

  private static @Nullable EmbeddedProgram read(COSStream stream) {
    try {
      return EmbeddedProgram.read(stream);
    } catch (IOException | RuntimeException e) {
      return null;
    }
  }

  /** Returns the font, or null if it is broken, of Type 3, or not embedded where it must be. */
  @Nullable ResidentFont open(boolean embeddedOnly) {
    if (damaged || (embeddedOnly && embedded == null)) {
      return null;
    }
    try {
      return switch (font.getNameAsString(COSName.SUBTYPE, "")) {
        case "Type0" -> new CompositeFont(this, embeddedOnly);
        case "Type1", "MMType1", "TrueType" -> new SimpleFont(this, font, embeddedOnly);
        default -> null;
      };
    } catch (IOException | RuntimeException broken) {
      return null;
    }
  }

  /** Whether the embedded program has kept all that shaping may ask for. */
  boolean isWhole() {
    try {
      Face face = embedded == null ? null : embedded.face;
      return face != null && !subset && face.file.has(0, "GSUB") && !face.program().isHollow();
    } catch (IOException e) {
      return false;
    }
  }
}

package io.github.pdfdocencoding.pdfbox.font;

import io.github.pdfdocencoding.pdfbox.cos.Cos;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.fontbox.afm.FontMetrics;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSStream;
import org.apache.pdfbox.pdmodel.font.Standard14Fonts;
import org.jspecify.annotations.Nullable;

/** The fonts of one form. Any thread may use it, and it never changes the document's objects. */
public final class DocumentFonts {
  private final FontLibrary library;
  private final boolean embeddedOnly;

  /** By resource name and font dictionary. */
  private final Map<List<COSBase>, Typeface> typefaces = new ConcurrentHashMap<>();

  private final Map<COSStream, @Nullable EmbeddedProgram> programs = new HashMap<>();

  /**
   * Starts on a form.
   *
   * @param embeddedOnly whether every font used must be embedded, as in PDF/A
   */
  public DocumentFonts(FontLibrary library, boolean embeddedOnly) {
    this.library = library;
    this.embeddedOnly = embeddedOnly;
  }

  /** Whether every font used must be embedded. */
  public boolean embeddedOnly() {
    return embeddedOnly;
  }

  /** Makes the standard font that viewers take for a name which no resources have. */
  public static COSDictionary standIn(COSName resourceName) {
    return StandardFonts.newDictionary(
        StandardFonts.suggestedBy(resourceName.getName(), new COSDictionary()));
  }

  /** Whether a font dictionary brings its own glyphs. */
  public static boolean isEmbedded(@Nullable COSBase font) {
    List<COSDictionary> descendants = Cos.dictionaries(Cos.at(font, COSName.DESCENDANT_FONTS));
    return Cos.at(font, COSName.CHAR_PROCS) != null
        || (Cos.at(descendants.isEmpty() ? font : descendants.get(0), COSName.FONT_DESC)
                instanceof COSDictionary descriptor
            && EmbeddedProgram.streamOf(descriptor) != null);
  }

  /**
   * Returns the font that a default appearance names. It reads all that it needs now, so it may
   * outlive the document's file.
   *
   * @param font null if the form lacks it; a standard font that the name suggests then stands in,
   *     as it does for a broken one
   */
  public Typeface typeface(COSName resourceName, @Nullable COSDictionary font) {
    List<COSBase> key = font == null ? List.of(resourceName) : List.of(resourceName, font);
    Typeface typeface = typefaces.get(key);
    if (typeface == null) {
      synchronized (programs) {
        typeface = typefaces.get(key);
        if (typeface == null) {
          typeface = read(resourceName, font);
          typefaces.put(key, typeface);
        }
      }
    }
    return typeface;
  }

  private Typeface read(COSName resourceName, @Nullable COSDictionary font) {
    FontEntry entry =
        new FontEntry(resourceName, font != null ? font : new COSDictionary(), programs);
    String model = StandardFonts.suggestedBy(entry.name, entry.descriptor);
    ResidentFont resident = entry.open(embeddedOnly);
    Face face = entry.embedded == null ? null : entry.embedded.face;
    boolean isStandard =
        font == null || (entry.embedded == null && StandardFonts.named(entry.name) != null);
    // A standard font also has the letters that the form's encoding of it leaves out.
    boolean standIn = !embeddedOnly && (isStandard || (resident == null && face == null));
    ResidentFont standard = standIn ? StandardFonts.font(model) : null;

    boolean described = resident != null && entry.descriptor.size() > 0;
    FontMetrics metrics = described ? null : Standard14Fonts.getAFM(model);
    return new FieldTypeface(
        library,
        Style.of(described ? entry.name : model, entry.descriptor),
        new OwnFonts(resident, standard, isStandard, face, entry.isWhole()),
        model.equals("ZapfDingbats"),
        metrics != null ? metrics.getAscender() : entry.descriptor.getFloat(COSName.ASCENT, 0),
        metrics != null ? metrics.getDescender() : entry.descriptor.getFloat(COSName.DESCENT, 0));
  }
}

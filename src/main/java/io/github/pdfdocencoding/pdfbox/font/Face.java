package io.github.pdfdocencoding.pdfbox.font;

import io.github.pdfdocencoding.internal.Quote;
import io.github.pdfdocencoding.pdfbox.cos.Syntax;
import java.io.IOException;
import java.lang.ref.SoftReference;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.fontbox.ttf.NamingTable;
import org.apache.fontbox.ttf.OS2WindowsMetricsTable;
import org.apache.fontbox.ttf.TrueTypeFont;
import org.jspecify.annotations.Nullable;

/** One face of a font file. It reads no more than it is asked about. Any thread may use it. */
final class Face {
  // The bits of fsType in the OS/2 table.
  private static final int RESTRICTED = 0x2;
  private static final int USAGE = 0xE;
  private static final int NO_SUBSETTING = 0x100;
  private static final int BITMAP_ONLY = 0x200;

  final FontFile file;
  final int index;
  final String name;
  final String family;
  private final int weight;
  private final int stretch;
  private final boolean italic;

  /** The usable faces of the file, this one among them. */
  private final List<Face> siblings;

  private final Map<Style, FaceFont> fonts = new ConcurrentHashMap<>(4);
  private volatile @Nullable BitSet characters;

  /** An installed font's program may be dropped when memory is short, and is then read again. */
  private SoftReference<@Nullable FontProgram> loaded = new SoftReference<>(null);

  private @Nullable FontProgram kept;
  private @Nullable GlyphLayout layout;
  private boolean unshapeable;
  private volatile @Nullable String shapingFault;

  private Face(FontFile file, int index, List<Face> siblings) throws IOException {
    this.file = file;
    this.index = index;
    this.siblings = siblings;
    TrueTypeFont font = file.parse(index, "name", "OS/2");
    NamingTable names = font.getNaming();
    OS2WindowsMetricsTable os2 = font.getOS2Windows();
    checkPermission(os2 == null ? 0 : os2.getFsType());
    name = postScriptName(font.getName());
    family = names == null || names.getFontFamily() == null ? name : names.getFontFamily();
    int macStyle = font.getHeader().getMacStyle();
    weight = Math.max(os2 == null ? 400 : os2.getWeightClass(), (macStyle & 1) != 0 ? 700 : 0);
    stretch = os2 == null ? 0 : Math.abs(os2.getWidthClass() - 5);
    italic = (macStyle & 2) != 0 || (os2 != null && (os2.getFsSelection() & 1) != 0);
  }

  /** Returns the faces that may be embedded, and throws the reason if there is none. */
  static List<Face> allOf(FontFile file) throws IOException {
    List<Face> faces = new ArrayList<>();
    IOException refusal = null;
    for (int i = 0; i < file.faces(); i++) {
      try {
        faces.add(new Face(file, i, faces));
      } catch (IOException e) {
        refusal = e;
      }
    }
    if (faces.isEmpty()) {
      throw refusal != null ? refusal : new IOException("the collection is empty");
    }
    return faces;
  }

  private static void checkPermission(int fsType) throws IOException {
    String forbidden =
        (fsType & USAGE) == RESTRICTED
            ? "embedding"
            : (fsType & BITMAP_ONLY) != 0
                ? "embedding its outlines"
                : (fsType & NO_SUBSETTING) != 0 ? "embedding a subset" : null;
    if (forbidden != null) {
      throw new IOException("its licence (fsType) forbids " + forbidden);
    }
  }

  /** Keeps what a CFF font's name may hold. */
  private static String postScriptName(@Nullable String given) {
    StringBuilder name = new StringBuilder();
    for (int i = 0; given != null && i < given.length() && name.length() < 63; i++) {
      char c = given.charAt(i);
      if (c > ' ' && c < 0x7F && !Syntax.isDelimiter(c)) {
        name.append(c);
      }
    }
    return name.isEmpty() ? "Unnamed" : name.toString();
  }

  /**
   * Returns the family of the file's first face, under which a collection's faces stay in order.
   */
  String group() {
    return siblings.get(0).family;
  }

  /** Says how unlike a style this face is. A slant can be added, but not taken away. */
  int distance(Style style) {
    int slant = italic == style.isItalic() ? 0 : italic ? 2000 : 200;
    return Math.abs(weight - (style.isBold() ? 700 : 400)) + slant + 100 * stretch;
  }

  /** Returns the face of this collection for a region such as " SC", or this one. */
  Face forRegion(String region) {
    for (Face face : siblings) {
      if (face.family.endsWith(region) && face.weight == weight && face.italic == italic) {
        return face;
      }
    }
    return this;
  }

  boolean isInCollection() {
    return siblings.size() > 1;
  }

  /** Whether the cmap has all of a stretch of text. This does not load the outlines. */
  boolean maps(int[] text, int from, int to) {
    BitSet known = characters;
    if (known == null) {
      known = readCharacters();
      characters = known;
    }
    for (int i = from; i < to; i++) {
      int c = text[i];
      if (!known.get(c) && !Characters.isIgnorable(c) && !known.get(Characters.lookalike(c))) {
        return false;
      }
    }
    return true;
  }

  private synchronized BitSet readCharacters() {
    try {
      return (kept != null ? kept : new FontProgram(file.parse(index, "cmap"), null)).characters();
    } catch (FontAccessException passing) {
      throw passing;
    } catch (IOException | RuntimeException damaged) {
      return new BitSet();
    }
  }

  /** Returns this face in a style, with whatever it lacks of that style synthesised. */
  FaceFont font(Style style) {
    Style added = Style.of(style.isBold() && weight < 600, style.isItalic() && !italic);
    FaceFont font = fonts.get(added);
    return font != null ? font : fonts.computeIfAbsent(added, key -> new FaceFont(this, key));
  }

  synchronized FontProgram program() throws IOException {
    FontProgram program = loaded.get();
    if (program == null) {
      program = file.program(index);
      loaded = new SoftReference<>(program);
      kept = file.isInMemory() ? program : null;
    }
    return program;
  }

  /** Returns the JDK's shaper for this face, or null if this runtime has none that works. */
  synchronized @Nullable GlyphLayout layout() {
    if (layout == null && !unshapeable) {
      try {
        layout = GlyphLayout.open(file, index);
        shapingFault = null;
      } catch (FontAccessException passing) {
        throw passing;
      } catch (IOException e) {
        // This may pass, so it is tried again.
        shapingFault =
            "the JDK cannot make its temporary copy of the font: " + Quote.of(e.toString());
      } catch (RuntimeException | LinkageError | InternalError e) {
        unshapeable = true;
        shapingFault = describe(e);
      }
    }
    return layout;
  }

  private static String describe(Throwable failure) {
    if (ModuleLayer.boot().findModule("java.desktop").isEmpty()) {
      return "this runtime lacks the module java.desktop";
    }
    Throwable cause = failure;
    while (cause.getCause() != null) {
      cause = cause.getCause();
    }
    return (failure instanceof IllegalArgumentException
            ? "the JDK cannot read the font: "
            : "the JDK's shaper cannot start without FreeType, fontconfig and at least one installed font: ")
        + Quote.of(cause.toString());
  }

  /** Returns why the last try at {@link #layout} failed, or null. */
  @Nullable String shapingFault() {
    return shapingFault;
  }
}

package io.github.pdfdocencoding.forms.annotation;

import io.github.pdfdocencoding.forms.IgnoredContent;
import io.github.pdfdocencoding.forms.format.Refusal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Copies appearances, keeping only the keys with which ISO 32000 draws. Whatever else they lead to
 * stays behind: actions, files, pages, layers and private data.
 */
final class Graphics {
  private static final Set<String> DRAWING =
      words(
          """
          Type Subtype Filter DecodeParms Predictor Colors Columns Rows K EndOfLine EndOfBlock
          EncodedByteAlign BlackIs1 DamagedRowsBeforeError JBIG2Globals ColorTransform
          FormType BBox Matrix Resources Group Name ProcSet S CS I G BC
          Width Height ColorSpace BitsPerComponent Intent ImageMask Mask Decode Interpolate SMask
          SMaskInData Matte N Alternate Range WhitePoint BlackPoint Gamma Process Components
          LW LC LJ ML D RI OP op OPM Font BG BG2 UCR UCR2 TR TR2 FL SM SA BM CA ca AIS TK
          PatternType PaintType TilingType XStep YStep Shading ExtGState ShadingType Background
          AntiAlias Domain Function Coords Extend BitsPerCoordinate BitsPerFlag VerticesPerRow
          FunctionType Size BitsPerSample Order Encode C0 C1 Functions Bounds
          BaseFont FirstChar LastChar Widths FontDescriptor Encoding ToUnicode BaseEncoding
          Differences FontBBox FontMatrix DescendantFonts CIDSystemInfo Registry Ordering Supplement
          DW W DW2 W2 CIDToGIDMap CMapName WMode UseCMap FontName FontFamily FontStretch FontWeight
          Flags ItalicAngle Ascent Descent Leading CapHeight XHeight StemV StemH AvgWidth MaxWidth
          MissingWidth FontFile FontFile2 FontFile3 CharSet CIDSet Lang Style Panose Length1 Length2
          Length3 CharProcs Colorants ActualText Alt
          """);

  /** Those of a scale for measuring, and of its number formats (12.9). */
  private static final Set<String> MEASURING =
      words("Type Subtype R X Y D A T S O CYX U C F FD RT RD PS SS");

  private static final Set<String> RESOURCES =
      words("ExtGState ColorSpace Pattern Shading XObject Font Properties ProcSet");

  /** The /Type and /Subtype of what is not graphics, whatever key leads to it. */
  private static final Set<String> FOREIGN =
      words("Page Pages Catalog Annot Action Filespec EmbeddedFile OCG OCMD PS Link Widget Sig");

  private static final Set<String> MASKS_AND_GROUPS = words("Transparency Alpha Luminosity");
  private static final Set<String> ACTIVE = words("A AA JS URI OpenAction Next Dest");

  /** Nobody would miss these. */
  private static final Set<String> UNSEEN =
      words("Length DL PieceInfo LastModified Metadata StructParent StructParents");

  /** What the keys of a dictionary are. */
  private enum Role {
    DRAWING,
    MEASURING,
    RESOURCES,
    /** The names of resources, glyphs or colorants, which may be any. */
    NAMES
  }

  private final Set<IgnoredContent> ignored;
  private final Budget budget;

  /** An object that is being copied has the null object, which cuts a cycle. */
  private final Map<List<Object>, PdfValue> copies = new HashMap<>();

  private final Map<Object, Malformed> faults = new HashMap<>();

  Graphics(Set<IgnoredContent> ignored, Budget budget) {
    this.ignored = ignored;
    this.budget = budget;
  }

  private static Set<String> words(String text) {
    return Set.of(text.strip().split("\\s+", -1));
  }

  /** Copies an /AP dictionary, or returns null if it has no normal appearance. */
  @Nullable PdfValue appearances(Source dictionary) throws Malformed, Refusal {
    Map<String, PdfValue> all = new HashMap<>();
    for (String key : List.of("N", "R", "D")) {
      Source entry = dictionary.get(key);
      if (entry.type() == Source.Type.STREAM) {
        all.put(key, form(entry));
      } else if (!entry.keys().isEmpty()) {
        Map<String, PdfValue> states = new HashMap<>();
        for (String state : entry.keys()) {
          budget.copied(1);
          states.put(state, form(entry.get(state)));
        }
        all.put(key, PdfValue.ofDictionary(states));
      }
    }
    return all.containsKey("N") ? PdfValue.ofDictionary(all) : null;
  }

  /** Copies a form XObject. It gets resources if it has none, or it would have the page's. */
  PdfValue form(Source stream) throws Malformed, Refusal {
    PdfValue form = copy(stream, Role.DRAWING, 3);
    if (form.type() != Source.Type.STREAM || form.get("BBox").items().size() != 4) {
      throw new Malformed("it is not a form XObject with a /BBox");
    }
    if (form.get("Resources").type() == Source.Type.DICTIONARY
        && form.get("Subtype").name().equals("Form")) {
      return form;
    }
    Map<String, PdfValue> entries = new HashMap<>(form.entries());
    entries.put("Subtype", PdfValue.ofName("Form"));
    entries.put("Resources", PdfValue.ofDictionary(form.get("Resources").entries()));
    PdfValue whole = PdfValue.ofStream(entries, form.bytes());
    copies.put(List.of(stream.identity(), Role.DRAWING), whole);
    return whole;
  }

  /** Copies a /Measure, or an array of numbers. */
  @Nullable PdfValue plain(Source object) throws Malformed, Refusal {
    PdfValue copy = copy(object, Role.MEASURING, 1);
    return copy.parts().isEmpty() ? null : copy;
  }

  private PdfValue copy(Source object, Role role, int depth) throws Malformed, Refusal {
    Budget.checkDepth(depth);
    budget.copied(1);
    return switch (object.type()) {
      case NULL -> PdfValue.NULL;
      case BOOLEAN -> PdfValue.of(object.number() != 0);
      case NUMBER -> PdfValue.of(number(object, role));
      case NAME -> PdfValue.ofName(object.bytes());
      case STRING -> PdfValue.ofString(object.bytes());
      case ARRAY, DICTIONARY, STREAM -> once(object, role, depth);
    };
  }

  /** Programs write a box with no bounds as the largest number that they have. */
  private static double number(Source object, Role role) throws Malformed, Refusal {
    return role == Role.MEASURING
        ? Numbers.checked(object.number())
        : Math.max(-0x1p32, Math.min(object.number(), 0x1p32));
  }

  private PdfValue once(Source object, Role role, int depth) throws Malformed, Refusal {
    List<Object> identity = List.of(object.identity(), role);
    if (faults.containsKey(identity)) {
      throw faults.get(identity);
    }
    PdfValue copy = copies.putIfAbsent(identity, PdfValue.NULL);
    if (copy == null) {
      try {
        copy =
            object.type() == Source.Type.ARRAY
                ? array(object, role, depth)
                : dictionary(object, role, depth);
      } catch (Malformed e) {
        faults.put(identity, e);
        throw e;
      }
      Budget.checkObjects(copy.objects());
      copies.put(identity, copy);
    }
    return copy;
  }

  private PdfValue array(Source array, Role role, int depth) throws Malformed, Refusal {
    List<PdfValue> items = new ArrayList<>();
    for (Source item : array.items()) {
      items.add(copy(item, role == Role.MEASURING ? role : Role.DRAWING, depth + 1));
    }
    return PdfValue.ofArray(items);
  }

  private PdfValue dictionary(Source object, Role given, int depth) throws Malformed, Refusal {
    boolean stream = object.type() == Source.Type.STREAM;
    Role role = stream ? Role.DRAWING : given;
    String subtype = object.get("S").name();
    boolean action = !subtype.isEmpty() && !MASKS_AND_GROUPS.contains(subtype);
    if (action
        || (stream && given == Role.MEASURING)
        || FOREIGN.contains(object.get("Type").name())
        || FOREIGN.contains(object.get("Subtype").name())) {
      ignored.add(action ? IgnoredContent.SCRIPTS : IgnoredContent.OTHER);
      return PdfValue.NULL;
    }
    Map<String, PdfValue> entries = new HashMap<>();
    for (String key : object.keys()) {
      Role inner = roleOf(key, role);
      if (inner == null) {
        if (!UNSEEN.contains(key)) {
          ignored.add(ACTIVE.contains(key) ? IgnoredContent.SCRIPTS : IgnoredContent.OTHER);
        }
        continue;
      }
      PdfValue value = copy(object.get(key), inner, depth + 1);
      // A script or an address is a string, which no resource is.
      if (!value.isNull() && !(role == Role.NAMES && value.type() == Source.Type.STRING)) {
        entries.put(key, value);
      }
    }
    if (!stream) {
      return PdfValue.ofDictionary(entries);
    }
    Streams.checkFilters(Streams.filters(object), object.get("Subtype").name().equals("Image"));
    return PdfValue.ofStream(entries, object.bytes());
  }

  /** Returns the role of a key's value, or null if the key is not copied. */
  private static @Nullable Role roleOf(String key, Role role) {
    return switch (role) {
      case NAMES -> Role.DRAWING;
      case MEASURING -> MEASURING.contains(key) ? role : null;
      case RESOURCES -> RESOURCES.contains(key) ? Role.NAMES : null;
      case DRAWING ->
          switch (key) {
            case "Resources" -> Role.RESOURCES;
            case "CharProcs", "Colorants" -> Role.NAMES;
            default -> DRAWING.contains(key) ? role : null;
          };
    };
  }
}

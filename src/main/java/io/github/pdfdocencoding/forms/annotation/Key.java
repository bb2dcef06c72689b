package io.github.pdfdocencoding.forms.annotation;

import static io.github.pdfdocencoding.forms.Annotation.Kind.FILE_ATTACHMENT;
import static io.github.pdfdocencoding.forms.Annotation.Kind.REDACT;
import static io.github.pdfdocencoding.forms.Annotation.Kind.SOUND;
import static io.github.pdfdocencoding.forms.Annotation.Kind.STAMP;

import io.github.pdfdocencoding.forms.Annotation.Kind;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * The mapping between XFDF and annotation dictionaries (ISO 32000-2 12.5), for both directions.
 *
 * <p>A row has the XFDF attribute or {@code <element>}, or nothing where XFDF has no place for it;
 * the path of PDF keys, with {@code [0]} or {@code [1]} for a half of an array; and the type.
 */
@SuppressWarnings("ImmutableEnumChecker") // The lists are unmodifiable.
public enum Key {
  RECT("rect", "Rect", Type.RECTANGLE),
  NAME("name", "NM", Type.TEXT),
  AUTHOR("title", "T", Type.TEXT),
  SUBJECT("subject", "Subj", Type.TEXT),
  MODIFIED("date", "M", Type.TEXT),
  CREATED("creationdate", "CreationDate", Type.TEXT),
  FLAGS("flags", "F", Type.FLAGS),
  OPEN("open", "Open", "yes=true no=false"),
  IN_REPLY_TO("inreplyto", "IRT", Type.TEXT),
  REPLY_TYPE("replyType", "RT", "reply=R group=Group"),
  STATE("state", "State", Type.TEXT),
  STATE_MODEL("statemodel", "StateModel", Type.TEXT),
  LANGUAGE("", "Lang", Type.TEXT),
  MEASURE("", "Measure", Type.OBJECT),
  POPUP("<popup>", "Popup", Type.POPUP),
  RICH_CONTENTS("<contents-richtext>", "RC", Type.RICH_TEXT),
  CONTENTS("<contents>", "Contents", Type.TEXT),

  COLOR("color", "C", Type.COLOR),
  INTERIOR_COLOR("interior-color", "IC", Type.COLOR),
  OPACITY("opacity", "CA", Type.NUMBER),
  BLEND_MODE("", "BM", Type.NAME),
  ROTATION("rotation", "Rotate", Type.NUMBER),
  ICON("icon", "Name", Type.NAME),
  INTENT("intent", "IT", Type.NAME),
  QUADS("coords", "QuadPoints", Type.QUADRILATERALS),
  FRINGE("fringe", "RD", Type.RECTANGLE),
  SYMBOL("symbol", "Sy", "none=None paragraph=P space=S"),
  WIDTH("width", "BS/W", Type.NUMBER),
  DASHES("dashes", "BS/D", Type.NUMBERS),
  STYLE("style", "BS/S", "solid=S dash=D bevelled=B inset=I underline=U"),
  EFFECT("style", "BE/S", "cloudy=C"),
  INTENSITY("intensity", "BE/I", Type.NUMBER),
  BORDER("", "Border", Type.OBJECT),
  START("start", "L[0]", Type.POINT),
  END("end", "L[1]", Type.POINT),
  HEAD("head", "LE[0]", Type.NAME),
  TAIL("tail", "LE[1]", Type.NAME),
  LEADER_LENGTH("leaderLength", "LL", Type.NUMBER),
  LEADER_EXTENSION("leaderExtend", "LLE", Type.NUMBER),
  LEADER_OFFSET("leader-offset", "LLO", Type.NUMBER),
  CAPTION("caption", "Cap", "yes=true no=false"),
  CAPTION_STYLE("caption-style", "CP", Type.NAME),
  CAPTION_H("caption-offset-h", "CO[0]", Type.NUMBER),
  CAPTION_V("caption-offset-v", "CO[1]", Type.NUMBER),
  JUSTIFICATION("justification", "Q", "left=0 centered=1 right=2 center=1 centre=1"),
  CALLOUT("callout", "CL", Type.POINTS),
  VERTICES("<vertices>", "Vertices", Type.POINTS),
  INK("<inklist>", "InkList", Type.STROKES),
  PATH("", "Path", Type.OBJECT),
  DEFAULT_APPEARANCE("<defaultappearance>", "DA", Type.TEXT),
  DEFAULT_STYLE("<defaultstyle>", "DS", Type.TEXT),

  OVERLAY_TEXT("overlay-text", "OverlayText", Type.TEXT, REDACT),
  OVERLAY_REPEAT("overlay-text-repeat", "Repeat", "true=true false=false", REDACT),
  OVERLAY("<overlayappearance>", "RO", Type.APPEARANCE, REDACT),

  FILE("file", "FS/UF", Type.TEXT, FILE_ATTACHMENT),
  FILE_DESCRIPTION("", "FS/Desc", Type.TEXT, FILE_ATTACHMENT),
  FILE_DATA("<data>", "FS/EF/F", Type.DATA, FILE_ATTACHMENT),
  MIME_TYPE("mimetype", "FS/EF/F/Subtype", Type.NAME, FILE_ATTACHMENT),
  FILE_SIZE("size", "FS/EF/F/Params/Size", Type.INTEGER, FILE_ATTACHMENT),
  FILE_CHECKSUM("checksum", "FS/EF/F/Params/CheckSum", Type.HEXADECIMAL, FILE_ATTACHMENT),
  FILE_CREATED("creation", "FS/EF/F/Params/CreationDate", Type.TEXT, FILE_ATTACHMENT),
  FILE_MODIFIED("modification", "FS/EF/F/Params/ModDate", Type.TEXT, FILE_ATTACHMENT),

  SOUND_DATA("<data>", "Sound", Type.DATA, SOUND),
  SOUND_BITS("bits", "Sound/B", Type.INTEGER, SOUND),
  SOUND_CHANNELS("channels", "Sound/C", Type.INTEGER, SOUND),
  SOUND_RATE("rate", "Sound/R", Type.NUMBER, SOUND),
  SOUND_ENCODING("encoding", "Sound/E", "raw=Raw signed=Signed mulaw=muLaw alaw=ALaw", SOUND),

  /** Web viewers give a stamp's picture as a data URL. The PDF key is ours, and only for FDF. */
  IMAGE("<imagedata>", "pdfdocencoding_Image", Type.IMAGE, STAMP),
  APPEARANCE("<appearance>", "AP", Type.APPEARANCE),
  APPEARANCE_STATE("", "AS", Type.NAME);

  /** The types of value, each with the class that holds it. */
  public enum Type {
    /** A String, as are the next three. A word is held as PDF spells it. */
    TEXT,
    NAME,
    WORD,
    HEXADECIMAL,
    /** An Integer, as is the next. */
    FLAGS,
    INTEGER,
    /** A float[], as are the next six. */
    NUMBER,
    NUMBERS,
    COLOR,
    POINT,
    POINTS,
    RECTANGLE,
    QUADRILATERALS,
    /** A float[][]. */
    STROKES,
    /** A {@link RichContents}. */
    RICH_TEXT,
    /** An {@link Entries}. */
    POPUP,
    /** A {@link PdfValue}, as are the rest. */
    OBJECT,
    APPEARANCE,
    DATA,
    IMAGE
  }

  public static final List<Key> ALL = List.of(values());

  /** The rows that a popup has too. */
  public static final List<Key> OF_POPUP =
      List.of(RECT, NAME, AUTHOR, MODIFIED, FLAGS, OPEN, COLOR, ROTATION);

  /** The bits of /F, from the lowest. */
  public static final List<String> FLAG_WORDS =
      List.of(
          "invisible hidden print nozoom norotate noview readonly locked togglenoview lockedcontents"
              .split(" ", -1));

  /** Without angle brackets. */
  public final String xfdf;

  public final boolean isElement;
  public final List<String> path;
  public final Type type;

  /** Which half of an array it is, or -1 for a whole value. */
  final int half;

  /** Each XFDF word, followed by what PDF has for it. */
  private final List<String> words;

  private final @Nullable Kind only;

  Key(String xfdf, String pdf, Type type) {
    this(xfdf, pdf, type, "", null);
  }

  Key(String xfdf, String pdf, Type type, Kind only) {
    this(xfdf, pdf, type, "", only);
  }

  Key(String xfdf, String pdf, String words) {
    this(xfdf, pdf, Type.WORD, words, null);
  }

  Key(String xfdf, String pdf, String words, Kind only) {
    this(xfdf, pdf, Type.WORD, words, only);
  }

  Key(String xfdf, String pdf, Type type, String words, @Nullable Kind only) {
    this.isElement = xfdf.startsWith("<");
    this.xfdf = isElement ? xfdf.substring(1, xfdf.length() - 1) : xfdf;
    int bracket = pdf.indexOf('[');
    this.path = List.of((bracket < 0 ? pdf : pdf.substring(0, bracket)).split("/", -1));
    this.half = bracket < 0 ? -1 : pdf.charAt(bracket + 1) - '0';
    this.type = type;
    this.words = words.isEmpty() ? List.of() : List.of(words.replace('=', ' ').split(" ", -1));
    this.only = only;
  }

  public boolean appliesTo(Kind kind) {
    return only == null || only == kind;
  }

  /** Whether it holds a drawing of the annotation, or chooses one. */
  public boolean isDrawing() {
    return type == Type.APPEARANCE || this == APPEARANCE_STATE;
  }

  /** Whether a drawing of the annotation depends on it. */
  boolean shapes(Kind kind) {
    return this == RECT
        || (compareTo(COLOR) >= 0 && compareTo(DEFAULT_STYLE) <= 0)
        || (kind == Kind.REDACT && (this == OVERLAY_TEXT || this == OVERLAY_REPEAT))
        || ((kind == Kind.FREE_TEXT || kind == Kind.LINE)
            && (this == CONTENTS || this == RICH_CONTENTS));
  }

  /** Takes either format's spelling of a word, as programs mix them up, and returns PDF's. */
  public @Nullable String pdfWord(String word) {
    for (int i = 0; i < words.size(); i++) {
      if (words.get(i).equalsIgnoreCase(word)) {
        return words.get(i | 1);
      }
    }
    if (!words.contains("true")) {
      return null;
    }
    return switch (word.toLowerCase(Locale.ROOT)) {
      case "yes", "1" -> "true";
      case "no", "0" -> "false";
      default -> null;
    };
  }

  public String xfdfWord(String pdfWord) {
    return words.get(words.indexOf(pdfWord) & ~1);
  }

  /** Returns the value for the numbers that a file gives, or null if they stand for none. */
  public float @Nullable [] checked(float[] numbers) throws Malformed {
    int count = numbers.length;
    boolean valid =
        switch (type) {
          case NUMBER -> count == 1;
          case COLOR -> count == 1 || count == 3 || count == 4;
          case POINT -> count == 2;
          case RECTANGLE -> count == 4;
          case POINTS, STROKES -> count % 2 == 0;
          case QUADRILATERALS -> count % 8 == 0;
          default -> true;
        };
    if (count == 0) {
      return this == DASHES || isElement ? numbers : null;
    }
    if (!valid) {
      String wanted = type.name().toLowerCase(Locale.ROOT);
      throw new Malformed(
          "it has %s numbers, which make no %s"
              .formatted(count, type == Type.STROKES ? "points" : wanted));
    }
    return numbers;
  }
}

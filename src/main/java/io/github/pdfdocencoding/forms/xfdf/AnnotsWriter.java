package io.github.pdfdocencoding.forms.xfdf;

import io.github.pdfdocencoding.forms.Annotation.Kind;
import io.github.pdfdocencoding.forms.annotation.Entries;
import io.github.pdfdocencoding.forms.annotation.Key;
import io.github.pdfdocencoding.forms.annotation.Malformed;
import io.github.pdfdocencoding.forms.annotation.Numbers;
import io.github.pdfdocencoding.forms.annotation.PdfValue;
import io.github.pdfdocencoding.forms.annotation.Picture;
import io.github.pdfdocencoding.forms.annotation.RichContents;
import io.github.pdfdocencoding.forms.annotation.Streams;
import io.github.pdfdocencoding.forms.format.Limits;
import io.github.pdfdocencoding.forms.format.Refusal;
import java.util.Base64;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.IntStream;

/** Writes annotations as XFDF by the rows of {@link Key}, in the way that Acrobat does. */
final class AnnotsWriter {
  private static final int HEX_LINE = 40;

  private final XfdfWriter writer;
  private final StringBuilder out;
  private final Extras extras = new Extras();

  AnnotsWriter(XfdfWriter writer, StringBuilder out) {
    this.writer = writer;
    this.out = out;
  }

  void write(Entries annotation) throws Malformed, Refusal {
    String element = annotation.kind.subtype().toLowerCase(Locale.ROOT);
    start(element, annotation, annotation.page);
    out.append(hasPlainOverlay(annotation) ? " mimetype=\"Form\">" : ">");
    for (Key key : Key.ALL) {
      Object value = annotation.get(key);
      if (key.isElement && value != null) {
        child(key, value, annotation);
      }
    }
    out.append(extras.write(annotation)).append("</").append(element).append(">\n");
  }

  private void start(String element, Entries entries, int page) throws Refusal {
    out.append('<').append(element).append(" page=\"").append(page).append('"');
    for (Key key : Key.ALL) {
      Object value = entries.get(key);
      boolean implied = key == Key.STYLE && entries.has(Key.EFFECT);
      if (value != null && !key.isElement && !key.xfdf.isEmpty() && !implied) {
        out.append(' ').append(key.xfdf).append("=\"");
        writer.escape(XfdfValues.spell(key, value));
        out.append('"');
      }
    }
  }

  private void child(Key key, Object value, Entries annotation) throws Refusal {
    if (value instanceof Entries popup) {
      start(key.xfdf, popup, annotation.page);
      out.append("/>");
    } else if (key.type == Key.Type.DATA || (key == Key.OVERLAY && hasPlainOverlay(annotation))) {
      data((PdfValue) value);
    } else if (isNeeded(key, value, annotation)) {
      out.append('<').append(key.xfdf).append('>');
      content(key, value);
      out.append("</").append(key.xfdf).append('>');
    }
  }

  private static boolean isNeeded(Key key, Object value, Entries annotation) {
    if (key == Key.CONTENTS && annotation.get(Key.RICH_CONTENTS) instanceof RichContents rich) {
      return !rich.plain.equals(value);
    }
    return key != Key.APPEARANCE || annotation.kind == Kind.STAMP;
  }

  private void content(Key key, Object value) throws Refusal {
    if (value instanceof RichContents rich) {
      out.append(rich.markup);
    } else if (value instanceof float[][] strokes) {
      for (float[] stroke : strokes) {
        out.append("<gesture>").append(Numbers.spell(stroke, true)).append("</gesture>");
      }
    } else if (value instanceof PdfValue object) {
      byte[] bytes = object.bytes();
      if (key == Key.IMAGE) {
        out.append("data:image/").append(Picture.isPng(bytes) ? "png" : "jpeg").append(";base64,");
      } else {
        bytes = XmlObjects.write(key.path.get(0), object);
      }
      out.append(Base64.getEncoder().encodeToString(bytes));
    } else {
      writer.escape(XfdfValues.spell(key, value));
    }
  }

  /** Whether its content alone says it all, which is what Acrobat writes. */
  private static boolean hasPlainOverlay(Entries annotation) {
    PdfValue overlay = annotation.object(Key.OVERLAY);
    List<PdfValue> box = overlay.get("BBox").items();
    float[] rect = annotation.numbers(Key.RECT);
    return !overlay.isNull()
        && Set.of("ProcSet").containsAll(overlay.get("Resources").keys())
        && overlay.get("DecodeParms").isNull()
        && IntStream.range(0, 4).allMatch(i -> Math.abs(box.get(i).number() - rect[i]) < 2);
  }

  private void data(PdfValue stream) throws Refusal {
    byte[] bytes = stream.bytes();
    Limits.checkFileSize(2L * bytes.length);
    out.append("<data MODE=\"raw\" encoding=\"hex\" length=\"").append(bytes.length);
    out.append(Streams.isDeflated(stream) ? "\" filter=\"" + Streams.FLATE + "\">" : "\">");
    HexFormat hex = HexFormat.of().withUpperCase();
    for (int i = 0; i < bytes.length; i += HEX_LINE) {
      hex.formatHex(out, bytes, i, Math.min(i + HEX_LINE, bytes.length)).append('\n');
    }
    out.append("</data>");
  }
}

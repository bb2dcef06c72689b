package io.github.pdfdocencoding.pdfbox.annotation;

import io.github.pdfdocencoding.forms.annotation.PdfValue;
import io.github.pdfdocencoding.forms.annotation.Source;
import io.github.pdfdocencoding.forms.annotation.Streams;
import io.github.pdfdocencoding.internal.Quote;
import io.github.pdfdocencoding.pdfbox.cos.Operations;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSNumber;
import org.jspecify.annotations.Nullable;

/**
 * Tells whether an appearance from data is surely fit for PDF/A. It is no validator: only paths,
 * shadings and plain images in gray and RGB pass.
 */
final class PdfAGraphics {
  private static final Set<String> OPERATORS =
      Set.of(
          "q Q cm w J j M d i ri gs m l c v y h re S s f F f* B B* b b* n W W* g G rg RG cs CS sc SC scn SCN sh Do MP DP BMC BDC EMC"
              .split(" ", -1));
  private static final Set<String> DOUBTFUL_KEYS =
      Set.of("Font", "TR", "TR2", "Interpolate", "Intent", "RI", "OP", "op");
  private static final Set<String> DOUBTFUL_NAMES =
      Set.of("DeviceCMYK", "ICCBased", "Separation", "DeviceN", "JPXDecode", "JBIG2Decode");
  private static final Set<String> INTENTS =
      Set.of("RelativeColorimetric", "AbsoluteColorimetric", "Perceptual", "Saturation");
  private static final Set<String> NORMAL = Set.of("", "Normal", "Compatible");
  private static final Map<String, String> RESOURCE_OF =
      Map.of("gs", "ExtGState", "Do", "XObject", "sh", "Shading", "BDC", "Properties");
  private static final int DEEPEST = 8;

  private final boolean rgb;
  private final boolean opaque;
  private final Map<PdfValue, String> known = new HashMap<>();

  PdfAGraphics(boolean rgb, boolean opaque) {
    this.rgb = rgb;
    this.opaque = opaque;
  }

  /** Returns what may be forbidden in it, or null if nothing is. */
  @Nullable String doubt(PdfValue form) {
    String doubt = rgb ? find(form) : "colours that the output intent may not cover";
    return doubt.isEmpty() ? null : doubt;
  }

  private String find(PdfValue object) {
    if (object.parts().isEmpty()) {
      return DOUBTFUL_NAMES.contains(object.name()) ? object.name() : "";
    }
    String doubt = known.get(object);
    if (doubt == null) {
      doubt = own(object);
      for (PdfValue part : object.parts()) {
        doubt = doubt.isEmpty() ? find(part) : doubt;
      }
      known.put(object, doubt);
    }
    return doubt;
  }

  private String own(PdfValue object) {
    for (String key : object.keys()) {
      PdfValue value = object.get(key);
      boolean off = value.type() == Source.Type.BOOLEAN && value.number() == 0;
      if (DOUBTFUL_KEYS.contains(key) && !off && !INTENTS.contains(value.name())) {
        return key.equals("Font") ? "fonts" : "/" + key;
      }
    }
    String blend = object.get("BM").name();
    boolean transparent =
        !NORMAL.contains(blend)
            || !object.get("Group").isNull()
            || !object.get("SMask").parts().isEmpty()
            || Stream.of("CA", "ca").map(object::get).anyMatch(a -> !a.isNull() && a.number() != 1);
    if (transparent && (opaque || !(NORMAL.contains(blend) || blend.equals("Multiply")))) {
      return "transparency";
    }
    if (object.get("BitsPerComponent").number() > 8) {
      return "16-bit samples";
    }
    boolean content = object.type() == Source.Type.STREAM && !object.get("BBox").isNull();
    try {
      return content ? content(object) : "";
    } catch (IOException e) {
      return "content that cannot be read";
    }
  }

  private static String content(PdfValue form) throws IOException {
    Operations operations = new Operations(Streams.decode(form));
    for (int depth = 0; operations.next(); ) {
      String operator = operations.operator();
      depth += operator.equals("q") ? 1 : operator.equals("Q") ? -1 : 0;
      if (!OPERATORS.contains(operator) || depth > DEEPEST) {
        return "the operator " + Quote.of(operator);
      }
      COSBase last = null;
      for (COSBase operand : operations.operands()) {
        last = operand;
        if ((operand instanceof COSNumber number && Math.abs(number.floatValue()) > 32_767)
            || (operand instanceof COSName name && DOUBTFUL_NAMES.contains(name.getName()))) {
          return "an operand of " + Quote.of(operator);
        }
      }
      if (last instanceof COSName name
          && (operator.equals("ri")
              ? !INTENTS.contains(name.getName())
              : RESOURCE_OF.containsKey(operator)
                  && form.get("Resources")
                      .get(RESOURCE_OF.get(operator))
                      .get(name.getName())
                      .isNull())) {
        return "the unknown name " + Quote.of(name.getName());
      }
    }
    return "";
  }
}

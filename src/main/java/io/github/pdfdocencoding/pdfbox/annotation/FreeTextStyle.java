package io.github.pdfdocencoding.pdfbox.annotation;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.github.pdfdocencoding.forms.annotation.Entries;
import io.github.pdfdocencoding.forms.annotation.Key;
import io.github.pdfdocencoding.forms.annotation.Numbers;
import io.github.pdfdocencoding.forms.annotation.RichContents;
import io.github.pdfdocencoding.pdfbox.appearance.DefaultAppearance;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.pdfbox.cos.COSString;

/**
 * The one style in which free text is drawn: that of /DA, then /DS, then the start of its rich
 * text, each overriding the one before.
 */
final class FreeTextStyle {
  private static final Pattern DECLARATION = Pattern.compile("([a-z-]++)\\s*+:\\s*+([^;\"]*+)");
  private static final Pattern START = Pattern.compile("(?:\\s|&#\\d++;|<[^>]*+>)*+");
  private static final Pattern TAG = Pattern.compile("<[^>]*+>");
  private static final Pattern SIZE =
      Pattern.compile("(?<![\\d.])(\\d{1,4}(?:\\.\\d++)?)\\s*+p[tx]");
  private static final Pattern COLOR =
      Pattern.compile("#(\\p{XDigit}{6})|rgba?\\(\\s*(\\d{1,3})\\D++(\\d{1,3})\\D++(\\d{1,3})");

  /** Acrobat draws the border and the callout in the colour of /DA. */
  final float[] border;

  float size;
  int rgb;
  int quadding;

  /** Whether the rich text has formatting that one style cannot show. */
  boolean mixed;

  private String family;
  private boolean bold;
  private boolean italic;

  FreeTextStyle(Entries annotation) {
    DefaultAppearance given =
        DefaultAppearance.of(
            new COSString(annotation.text(Key.DEFAULT_APPEARANCE, "").getBytes(ISO_8859_1)));
    border = given.colour().components();
    rgb = Numbers.rgb(border);
    size = given.size();
    quadding = Integer.parseInt(annotation.text(Key.JUSTIFICATION, "0"));
    family = given.font() == null ? "" : given.font().getName().toLowerCase(Locale.ROOT);
    weightAndSlant(family);
    declare(annotation.text(Key.DEFAULT_STYLE, ""));
    if (annotation.get(Key.RICH_CONTENTS) instanceof RichContents rich) {
      Matcher start = START.matcher(rich.markup);
      int text = start.lookingAt() ? start.end() : 0;
      TAG.matcher(rich.markup).region(0, text).results().forEach(tag -> tag(tag.group()));
      mixed |= changes(annotation, rich.markup.substring(text));
    }
  }

  private boolean changes(Entries annotation, String rest) {
    List<Object> first = List.of(font(), size, rgb, quadding);
    FreeTextStyle later = new FreeTextStyle(annotation.with(Key.RICH_CONTENTS, null));
    later.family = family;
    later.bold = bold;
    later.italic = italic;
    later.size = size;
    later.rgb = rgb;
    later.quadding = quadding;
    for (Matcher tag = TAG.matcher(rest); tag.find(); ) {
      later.tag(tag.group());
      if (later.mixed
          || !first.equals(List.of(later.font(), later.size, later.rgb, later.quadding))) {
        return true;
      }
    }
    return false;
  }

  private void tag(String tag) {
    bold |= tag.equals("<b>") || tag.equals("<strong>");
    italic |= tag.equals("<i>") || tag.equals("<em>");
    mixed |= tag.matches("<(u|s|strike|sub|sup)>");
    declare(tag);
  }

  private void declare(String css) {
    for (Matcher found = DECLARATION.matcher(css.toLowerCase(Locale.ROOT).replace("&quot;", "'"));
        found.find(); ) {
      String value = found.group(2).strip();
      switch (found.group(1)) {
        case "font" -> {
          family = value;
          weightAndSlant(value);
          size(value);
        }
        case "font-family" -> family = value;
        case "font-size" -> size(value);
        case "font-weight" -> bold = value.matches("bold.*|[6-9]00");
        case "font-style" -> italic = !value.equals("normal");
        case "color" -> color(value);
        case "text-align" -> quadding = value.equals("center") ? 1 : value.equals("right") ? 2 : 0;
        case "text-decoration" -> mixed |= !value.equals("none");
        default -> {}
      }
    }
  }

  private void weightAndSlant(String name) {
    bold = name.contains("bold") || name.matches("(he|ti|co)b[oi]");
    italic =
        name.contains("italic") || name.contains("oblique") || name.matches("(he|ti|co)(bi|it|ob)");
  }

  private void size(String value) {
    Matcher found = SIZE.matcher(value);
    size = found.find() ? Float.parseFloat(found.group(1)) : size;
  }

  private void color(String value) {
    Matcher found = COLOR.matcher(value);
    if (!found.lookingAt()) {
      return;
    }
    rgb = found.group(1) == null ? 0 : Integer.parseInt(found.group(1), 16);
    for (int i = 2; i <= 4 && found.group(1) == null; i++) {
      rgb = rgb << 8 | Math.min(255, Integer.parseInt(found.group(i)));
    }
  }

  /** Returns the standard font that is nearest. */
  String font() {
    boolean mono =
        family.contains("cour") || family.contains("mono") || family.matches("co(bo|bi|ob)");
    boolean serif =
        family.contains("times")
            || family.matches("ti(ro|bo|bi|it)")
            || (family.contains("serif") && !family.contains("sans"));
    String style = (bold ? "Bold" : "") + (!italic ? "" : serif && !mono ? "Italic" : "Oblique");
    if (serif && !mono) {
      return "Times-" + (style.isEmpty() ? "Roman" : style);
    }
    return (mono ? "Courier" : "Helvetica") + (style.isEmpty() ? "" : "-" + style);
  }
}

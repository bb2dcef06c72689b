package io.github.pdfdocencoding.pdfbox.appearance;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.github.pdfdocencoding.PdfTextString;
import io.github.pdfdocencoding.pdfbox.acroform.AcroForm;
import io.github.pdfdocencoding.pdfbox.acroform.FieldFlag;
import io.github.pdfdocencoding.pdfbox.acroform.TerminalField;
import io.github.pdfdocencoding.pdfbox.acroform.Widget;
import io.github.pdfdocencoding.pdfbox.acroform.XfaField;
import io.github.pdfdocencoding.pdfbox.cos.Cos;
import io.github.pdfdocencoding.pdfbox.cos.Units;
import io.github.pdfdocencoding.pdfbox.font.DocumentFonts;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSNumber;
import org.apache.pdfbox.cos.COSStream;
import org.apache.pdfbox.cos.COSString;
import org.jspecify.annotations.Nullable;

/** What the widgets of one form share: styles, fonts and existing appearances, each read once. */
final class FormStyles {
  /** The property line-height, or what follows the size in the property font. */
  private static final Pattern LINE_HEIGHT =
      Pattern.compile(
          "(?i)(?:line-height\\s*+:|\\dp[tx]\\s*+/)\\s*+(\\d{1,4}(?:\\.\\d++)?|\\.\\d++)\\s*+(p[tx]|in|[cm]m|%|)");

  private final AcroForm form;
  private final DocumentFonts fonts;
  private final Palette palette;
  private final ShownText reader = new ShownText();
  private final Map<String, DefaultAppearance> styles = new HashMap<>();
  private final IdentityHashMap<COSStream, Optional<ExistingAppearance>> appearances =
      new IdentityHashMap<>();

  FormStyles(AcroForm form, DocumentFonts fonts, Palette palette) {
    this.form = form;
    this.fonts = fonts;
    this.palette = palette;
  }

  Palette palette() {
    return palette;
  }

  boolean needsAppearances() {
    return form.needsAppearances();
  }

  /** Returns one of a widget's appearances, if a viewer could show it. */
  @Nullable ExistingAppearance appearance(Widget widget, @Nullable COSBase object) {
    return object instanceof COSStream stream
        ? appearances
            .computeIfAbsent(
                stream,
                s -> Optional.ofNullable(ExistingAppearance.read(s, lender(widget), reader)))
            .orElse(null)
        : null;
  }

  private BorrowedResources lender(Widget widget) {
    return new BorrowedResources(
        widget.node().get(COSName.DR),
        form.dictionary().getDictionaryObject(COSName.DR),
        widget.page() < 0 ? null : form.pages().get(widget.page()).get(COSName.RESOURCES));
  }

  boolean embeddedOnly() {
    return fonts.embeddedOnly();
  }

  /** Reads what each appearance found so far draws. */
  void readAll() {
    appearances.values().forEach(appearance -> appearance.ifPresent(ExistingAppearance::text));
  }

  /** Takes the form's font and size where the widget's /DA sets none. */
  DefaultAppearance defaultAppearance(Widget widget) {
    DefaultAppearance own = parse(inherited(widget, COSName.DA));
    if (own.font() != null || own.size() > 0) {
      return own;
    }
    DefaultAppearance usual = parse(form.dictionary().getDictionaryObject(COSName.DA));
    return new DefaultAppearance(usual.font(), usual.size(), own.colour(), own.spacing());
  }

  private DefaultAppearance parse(@Nullable COSBase entry) {
    String key = entry instanceof COSString string ? new String(string.getBytes(), ISO_8859_1) : "";
    return styles.computeIfAbsent(key, k -> DefaultAppearance.of(entry));
  }

  TextStyle textStyle(TerminalField field, Widget widget, DefaultAppearance given) {
    // A mark is a path, so the button's font is never read.
    COSName name = field.hasStates() || given.font() == null ? COSName.HELV : given.font();
    int quadding = inherited(widget, COSName.Q) instanceof COSNumber q ? q.intValue() : 0;
    XfaField xfa = field.xfa();
    quadding = xfa != null && xfa.quadding() >= 0 ? xfa.quadding() : quadding;
    return new TextStyle(
        fonts.typeface(name, font(name, widget)),
        given.size(),
        quadding == 1 || quadding == 2 ? quadding : 0,
        widget.has(FieldFlag.MULTILINE) ? withLineHeight(given, widget, xfa) : given.spacing());
  }

  /** The line height of /DS, or else of the XFA, comes before the leading of /DA. */
  private static Spacing withLineHeight(
      DefaultAppearance given, Widget widget, @Nullable XfaField xfa) {
    float em = given.size() > 0 ? given.size() : TextStyle.USUAL_SIZE;
    float leading = xfa == null ? 0 : xfa.lineHeight() / em;
    if (widget.node().get(COSName.DS) instanceof COSString style) {
      for (Matcher found = LINE_HEIGHT.matcher(PdfTextString.decode(style.getBytes()));
          found.find(); ) {
        String unit = found.group(2).toLowerCase(Locale.ROOT);
        leading =
            Float.parseFloat(found.group(1))
                * (unit.isEmpty() ? 1 : unit.equals("%") ? 0.01f : Units.points(unit) / em);
      }
    }
    Spacing own = given.spacing();
    return leading > 0 ? new Spacing(own.characters(), own.words(), own.scale(), leading) : own;
  }

  /** Some programs keep a font only with the field, or only in its old appearance. */
  private @Nullable COSDictionary font(COSName name, Widget widget) {
    COSBase[] places = {
      form.dictionary().getDictionaryObject(COSName.DR),
      widget.node().get(COSName.DR),
      Cos.at(widget.normalAppearance(), COSName.RESOURCES)
    };
    for (COSBase resources : places) {
      if (Cos.at(resources, COSName.FONT, name) instanceof COSDictionary font) {
        return font;
      }
    }
    return null;
  }

  private @Nullable COSBase inherited(Widget widget, COSName key) {
    COSBase value = widget.node().get(key);
    return value != null ? value : form.dictionary().getDictionaryObject(key);
  }
}

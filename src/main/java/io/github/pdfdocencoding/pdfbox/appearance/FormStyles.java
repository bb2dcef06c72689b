package io.github.pdfdocencoding.pdfbox.appearance;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.github.pdfdocencoding.pdfbox.acroform.AcroForm;
import io.github.pdfdocencoding.pdfbox.acroform.TerminalField;
import io.github.pdfdocencoding.pdfbox.acroform.Widget;
import io.github.pdfdocencoding.pdfbox.cos.Cos;
import io.github.pdfdocencoding.pdfbox.font.DocumentFonts;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.Optional;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSNumber;
import org.apache.pdfbox.cos.COSStream;
import org.apache.pdfbox.cos.COSString;
import org.jspecify.annotations.Nullable;

/** What the widgets of one form share: styles, fonts and existing appearances, each read once. */
final class FormStyles {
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

  @Nullable ExistingAppearance appearance(@Nullable COSBase object) {
    return object instanceof COSStream stream
        ? appearances
            .computeIfAbsent(stream, s -> Optional.ofNullable(ExistingAppearance.read(s, reader)))
            .orElse(null)
        : null;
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
    return new TextStyle(
        fonts.typeface(name, font(name, widget)),
        given.size(),
        quadding == 1 || quadding == 2 ? quadding : 0,
        given.spacing());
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

package io.github.pdfdocencoding.pdfbox.appearance;

import io.github.pdfdocencoding.PdfTextString;
import io.github.pdfdocencoding.forms.FieldValue;
import io.github.pdfdocencoding.pdfbox.FieldType;
import io.github.pdfdocencoding.pdfbox.acroform.FieldFlag;
import io.github.pdfdocencoding.pdfbox.acroform.TerminalField;
import io.github.pdfdocencoding.pdfbox.acroform.Widget;
import io.github.pdfdocencoding.pdfbox.acroform.XfaField;
import io.github.pdfdocencoding.pdfbox.cos.Cos;
import io.github.pdfdocencoding.pdfbox.cos.Rect;
import io.github.pdfdocencoding.pdfbox.cos.Syntax;
import io.github.pdfdocencoding.pdfbox.cos.Transform;
import io.github.pdfdocencoding.pdfbox.format.Format;
import org.apache.pdfbox.cos.COSArray;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSNumber;
import org.apache.pdfbox.cos.COSStream;
import org.apache.pdfbox.cos.COSString;
import org.jspecify.annotations.Nullable;

/** All that drawing a widget needs and that does not depend on the data. It is immutable. */
final class Look {

  final TerminalField field;
  final Widget widget;
  final Box box;

  /** The box less its margins, and how far to the right of the box that starts. */
  final Box textBox;

  final float indent;
  final Colour colour;
  final TextStyle style;

  /** The cells of a comb, or 0. */
  final int cells;

  /** The normal appearance of a widget that has no states, if a viewer could show it. */
  final @Nullable ExistingAppearance existing;

  /** The content that goes under the text or mark. */
  final byte[] frame;

  /** Whether the frame is artwork that /MK could not bring back. */
  final boolean keepsArtwork;

  private final COSDictionary frameResources;
  private final COSArray bounds;
  private final int degrees;

  Look(TerminalField field, Widget widget, FormStyles form) {
    this.field = field;
    this.widget = widget;
    existing = field.hasStates() ? null : form.appearance(widget, widget.normalAppearance());
    degrees =
        Cos.at(widget.dictionary(), COSName.MK, COSName.R) instanceof COSNumber given
            ? Transform.rotation(given.intValue()).degrees()
            : existing == null ? 0 : existing.matrix().degrees();
    Rect upright = widget.rect();
    float width = degrees % 180 == 0 ? upright.width() : upright.height();
    float height = degrees % 180 == 0 ? upright.height() : upright.width();
    Border border = new Border(widget.dictionary());
    box = new Box(width, height, Math.min(border.thickness(), Math.min(width, height) / 3));
    bounds = Cos.array(0, 0, width, height);
    cells =
        widget.has(FieldFlag.COMB) && !widget.has(FieldFlag.MULTILINE)
            ? field.maxLength().orElse(0)
            : 0;

    XfaField xfa = field.type() == FieldType.LIST_BOX ? null : field.xfa();
    Rect area = xfa == null ? new Rect(0, 0, width, height) : xfa.textArea(width, height);
    // A margin takes the place of the padding. A comb's cells span the widget whatever it is.
    boolean narrows = cells == 0 && area.width() > 0;
    indent = narrows ? Math.max(0, area.left() - box.padding()) : 0;
    float end = narrows ? Math.min(width, area.right() + box.padding()) : width;
    textBox =
        xfa == null
            ? box
            : new Box(
                end - indent,
                height,
                box.border(),
                new Anchor(
                    Anchor.Side.of(xfa.verticalAlignment()), height - area.top(), area.bottom()));

    DefaultAppearance given = form.defaultAppearance(widget);
    Format format = field.format();
    // A viewer's format script leaves /DA red after a negative number.
    colour =
        format != null && format.isRedIfNegative() && given.colour().isRed()
            ? Colour.BLACK
            : given.colour();
    style = form.textStyle(field, widget, given);

    ExistingAppearance artwork =
        existing != null && hasArtwork(existing, border, form.needsAppearances()) ? existing : null;
    keepsArtwork = artwork != null && !artwork.artwork.isEmpty();
    frameResources = artwork == null ? Cos.direct() : artwork.artworkResources();
    form.palette().addDefaults(frameResources);
    Syntax content = new Syntax(0);
    if (keepsArtwork && artwork != null && !upright.isEmpty()) {
      content.raw(artwork.artworkIn(box, degrees));
    } else if (artwork == null && border.paints()) {
      if (field.type() == FieldType.RADIO_BUTTON && mark() == Mark.DOT) {
        border.drawRound(width, height, form.palette(), content);
      } else {
        border.draw(width, height, cells, form.palette(), content);
      }
    }
    frame = content.toBytes();
  }

  /** Whether what lies outside /Tx BMC … EMC is the widget's look, and not its old value. */
  private boolean hasArtwork(ExistingAppearance old, Border border, boolean distrusted) {
    FieldValue current = field.current();
    boolean blank = current != null && field.isBlank(current);
    String outside = ShownText.essence(old.artwork.text());
    if (!old.isMarked()) {
      return blank && outside.isEmpty() && old.artwork.paints();
    }
    if (old.artwork.isEmpty()) {
      // Under NeedAppearances, or where the section holds the border too, people see what /MK says.
      return !distrusted && border.paints() && !old.variable.paints();
    }
    return outside.isEmpty()
        || blank
        || (current != null && !old.variable.text().isBlank() && !repeats(outside, current));
  }

  /** A label may hold a letter or two of the value by chance. */
  private static boolean repeats(String label, FieldValue value) {
    String text = ShownText.essence(String.join("", value.texts()));
    return text.length() > 2 ? label.contains(text) : label.equals(text);
  }

  String caption() {
    return Cos.at(widget.dictionary(), COSName.MK, COSName.CA) instanceof COSString caption
        ? PdfTextString.decode(caption.getBytes())
        : "";
  }

  Mark mark() {
    return Mark.of(caption(), field.type() == FieldType.RADIO_BUTTON);
  }

  /** Returns where a part of the box lies on the page. */
  Rect onPage(Rect part) {
    Transform turn = Transform.rotation(degrees);
    return turn.then(
            Transform.fit(turn.bounds(new Rect(0, 0, box.width(), box.height())), widget.rect()))
        .bounds(part);
  }

  /** Returns resources with the frame's in them, and a font dictionary to add to. */
  COSDictionary newResources(COSDictionary fonts) {
    COSDictionary resources = Cos.direct();
    resources.addAll(frameResources);
    if (frameResources.getDictionaryObject(COSName.FONT) instanceof COSDictionary own) {
      fonts.addAll(own);
    }
    resources.setItem(COSName.FONT, fonts);
    return resources;
  }

  /** Makes a form XObject that covers the widget. */
  COSStream newStream(Syntax content, COSDictionary resources) {
    COSStream stream = Cos.content(content);
    stream.setItem(COSName.SUBTYPE, COSName.FORM);
    stream.setItem(COSName.BBOX, bounds);
    if (degrees != 0) {
      Transform turn = Transform.rotation(degrees);
      Rect turned = turn.bounds(new Rect(0, 0, box.width(), box.height()));
      stream.setItem(
          COSName.MATRIX,
          turn.then(Transform.translation(-turned.left(), -turned.bottom())).toArray());
    }
    stream.setItem(COSName.RESOURCES, resources);
    return stream;
  }
}

package io.github.pdfdocencoding.pdfbox.appearance;

import io.github.pdfdocencoding.pdfbox.Warning;
import io.github.pdfdocencoding.pdfbox.acroform.Widget;
import io.github.pdfdocencoding.pdfbox.cos.Rect;
import io.github.pdfdocencoding.pdfbox.font.TextLine;
import java.util.function.Consumer;
import org.apache.pdfbox.cos.COSName;
import org.jspecify.annotations.Nullable;

/** What one widget is to show. Making one changes nothing; {@link AppearanceWriter} applies it. */
public sealed interface Drawing {
  /** Text, which may be none, on the widget's frame. */
  record Text(Look look, Layout layout, Colour colour) implements Drawing {
    @Override
    public Widget widget() {
      return look.widget;
    }

    @Override
    public boolean liesWithin(Rect area) {
      for (Layout.Run run : layout.runs()) {
        TextLine line = run.line();
        Rect ink =
            new Rect(
                run.x(),
                run.y() + run.size() * line.bottom(),
                run.x() + run.size() * look.style.width(line),
                run.y() + run.size() * line.top());
        if (!area.contains(look.onPage(ink), 0.5f)) {
          return false;
        }
      }
      return true;
    }
  }

  /** A button's /AS, where it has the appearance for that. */
  record Switch(Widget widget, COSName state) implements Drawing {}

  /** A button's /AS, with the appearances that have to be made for it. */
  record State(Look look, COSName state, boolean makeOn, boolean makeOff) implements Drawing {
    @Override
    public Widget widget() {
      return look.widget;
    }
  }

  /**
   * A value that is not drawn.
   *
   * @param viewer whether the old appearance goes, and the viewer is asked to draw the value
   */
  record Undrawn(Look look, String reason, boolean viewer) implements Drawing {
    @Override
    public Widget widget() {
      return look.widget;
    }
  }

  /** Returns the widget. */
  Widget widget();

  /** Whether its text, if it has any, is all within an area of the page. */
  default boolean liesWithin(Rect area) {
    return true;
  }

  /** Whether a viewer that draws the widgets itself might show more than we do. */
  default boolean needsViewer() {
    return this instanceof Undrawn undrawn && !undrawn.look.field.isBarcode();
  }

  /** Tells what people should know of it. */
  default void warn(String field, Consumer<Warning> warnings) {
    if (this instanceof Undrawn undrawn) {
      warnings.accept(
          Warning.of(
              Warning.Kind.NOT_DRAWN,
              field,
              "stored but not drawn, as "
                  + undrawn.reason
                  + (undrawn.viewer ? "; the viewer is asked to draw it" : "")));
    } else if (this instanceof Text text) {
      Layout layout = text.layout;
      if (layout.fit() == Layout.Fit.SHORTENED) {
        warnings.accept(
            Warning.of(
                Warning.Kind.SHORTENED,
                field,
                "stored whole, but too long for its box, which ends in an ellipsis"));
      } else if (layout.fit() == Layout.Fit.SHRUNK) {
        warnings.accept(
            Warning.of(
                Warning.Kind.SHRUNK,
                field,
                "shrunk to " + Math.floor(layout.size() * 10) / 10 + " points to fit its box"));
      }
      if (!layout.substitutes().isEmpty()) {
        warnings.accept(
            Warning.of(
                Warning.Kind.OTHER_FONT,
                field,
                "drawn with "
                    + String.join(", ", layout.substitutes())
                    + ", as the field's font is unusable or lacks a character"));
      }
    }
  }

  /** Returns why the page would not show the value whole, or null if it would. */
  default @Nullable String shortfall(boolean mayShorten) {
    if (this instanceof Undrawn undrawn) {
      return undrawn.reason;
    }
    return !mayShorten && this instanceof Text text && text.layout.fit() == Layout.Fit.SHORTENED
        ? "it is too long for its box, even at the smallest size"
        : null;
  }
}

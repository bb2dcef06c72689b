package io.github.pdfdocencoding.pdfbox.acroform;

import io.github.pdfdocencoding.pdfbox.cos.Rect;
import java.util.List;
import java.util.stream.IntStream;

/** What a static XFA says of one field. It is immutable. */
public final class XfaField {
  private final XfaContainer container;
  private final Script format;
  private final List<String> data;

  XfaField(XfaContainer container, Script format, List<String> data) {
    this.container = container;
    this.format = format;
    this.data = data;
  }

  /** Returns a field's own scripts, with what the XFA has in place of any that it lacks. */
  Script.Triggers complete(Script.Triggers own) {
    return new Script.Triggers(
        own.keystroke().isNone() && container.checksTyping ? Script.CUSTOM : own.keystroke(),
        own.format().isNone() ? format : own.format(),
        own.validate(),
        own.calculate().isNone() && container.calculated ? Script.CUSTOM : own.calculate());
  }

  /** Whether it is a barcode, whose picture only an XFA program can make. */
  boolean isBarcode() {
    return container.ui.equals("barcode");
  }

  /** Returns the texts that the XFA data holds for it; none for a blank. */
  List<String> data() {
    return data;
  }

  /** Returns the place of the check button that the data turns on, in its group or alone; or -1. */
  int buttonOn() {
    List<XfaContainer> buttons =
        container.kind.equals("field") ? List.of(container) : container.children;
    return IntStream.range(0, buttons.size())
        .filter(i -> data.equals(List.of(buttons.get(i).onValue)))
        .findFirst()
        .orElse(-1);
  }

  /** Returns its alignment as /Q has it, or -1 if it gives none. */
  public int quadding() {
    String alignment = container.attribute("para.hAlign");
    return List.of("left", "center", "right")
        .indexOf(alignment.equals("radix") ? "right" : alignment);
  }

  /** Returns top, middle or bottom, or nothing if it gives none. */
  public String verticalAlignment() {
    return container.attribute("para.vAlign");
  }

  /** Returns the distance between its baselines in points, or 0 to leave it to the font. */
  public float lineHeight() {
    return container.points("para.lineHeight");
  }

  /** Returns the part of an upright widget that its margins leave for text. */
  public Rect textArea(float width, float height) {
    boolean across = holdsInsets(width, "w", "minW");
    boolean down = holdsInsets(height, "h", "minH");
    return new Rect(
        margin("left", across) + container.points("para.marginLeft"),
        margin("bottom", down) + container.points("para.spaceBelow"),
        width - margin("right", across) - container.points("para.marginRight"),
        height - margin("top", down) - container.points("para.spaceAbove"));
  }

  /** Designer's widgets are smaller than their fields, by the insets and the caption. */
  private boolean holdsInsets(float extent, String fixed, String least) {
    return extent > Math.max(container.points(fixed), container.points(least)) - 0.1f;
  }

  private float margin(String side, boolean withInsets) {
    return container.points("ui.margin." + side + "Inset")
        + (withInsets ? container.points("margin." + side + "Inset") : 0);
  }
}

package io.github.pdfdocencoding.pdfbox;

import io.github.pdfdocencoding.PdfTextString;
import io.github.pdfdocencoding.forms.FieldValue;
import io.github.pdfdocencoding.pdfbox.acroform.FieldFlag;
import io.github.pdfdocencoding.pdfbox.acroform.StoredValues;
import io.github.pdfdocencoding.pdfbox.acroform.TerminalField;
import io.github.pdfdocencoding.pdfbox.acroform.Widget;
import io.github.pdfdocencoding.pdfbox.cos.Rect;
import io.github.pdfdocencoding.pdfbox.format.Format;
import java.io.IOException;
import java.util.Arrays;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSString;
import org.jspecify.annotations.Nullable;

/** What someone who writes data needs to know of a field. It is immutable. */
@SuppressWarnings("exports") // Callers must not need JSpecify to compile.
public final class FieldInfo {
  private final String name;
  private final FieldType type;
  private final FieldValue value;
  private final FieldValue defaultValue;
  private final List<Option> options;
  private final OptionalInt maxLength;
  private final Set<Flag> flags;
  private final @Nullable String tooltip;
  private final @Nullable String format;
  private final List<Place> places;

  FieldInfo(String name, TerminalField field, List<Option> options) throws IOException {
    this.name = name;
    this.type = field.type();
    this.value = field.isPassword() ? FieldValue.NONE : StoredValues.value(field);
    this.defaultValue = field.isPassword() ? FieldValue.NONE : StoredValues.defaultValue(field);
    this.options = options;
    this.maxLength = field.maxLength();
    Set<Flag> set = EnumSet.allOf(Flag.class);
    set.removeIf(flag -> !field.has(FieldFlag.valueOf(flag.name())));
    this.flags = Collections.unmodifiableSet(set);
    this.tooltip =
        field.get(COSName.TU) instanceof COSString text
            ? PdfTextString.decode(text.getBytes())
            : null;
    Format call = field.format();
    this.format = call == null ? null : call.toString();
    this.places =
        field.widgets().stream().filter(w -> w.page() >= 0).map(FieldInfo::place).toList();
  }

  private static Place place(Widget widget) {
    Rect rect = widget.rect();
    return new Place(widget.page(), rect.left(), rect.bottom(), rect.right(), rect.top());
  }

  /** {@return the full name} */
  public String name() {
    return name;
  }

  /** {@return the type} */
  public FieldType type() {
    return type;
  }

  /** {@return the current value: for a button its state, and for a password field none} */
  public FieldValue value() {
    return value;
  }

  /** {@return the value that resetting the form gives, or {@link FieldValue#NONE}} */
  public FieldValue defaultValue() {
    return defaultValue;
  }

  /** {@return what a button or choice offers, in the form's order} */
  public List<Option> options() {
    return options;
  }

  /** {@return the most characters (code points) that a text field takes} */
  public OptionalInt maxLength() {
    return maxLength;
  }

  /** {@return the flags that bear on data} */
  public Set<Flag> flags() {
    return flags;
  }

  /** {@return the name that viewers show to people, /TU} */
  public Optional<String> tooltip() {
    return Optional.ofNullable(tooltip);
  }

  /**
   * {@return the script or XFA picture clause that formats the value, such as {@code
   * AFSpecial_Format(3)}}
   */
  public Optional<String> format() {
    return Optional.ofNullable(format);
  }

  /** {@return where each widget is} */
  public List<Place> places() {
    return places;
  }

  /** {@return the pages that have a widget, counted from 0, in order} */
  public List<Integer> pages() {
    return places.stream().map(Place::page).distinct().sorted().toList();
  }

  private List<?> parts() {
    return Arrays.asList(
        name, type, value, defaultValue, options, maxLength, flags, tooltip, format, places);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof FieldInfo that && parts().equals(that.parts());
  }

  @Override
  public int hashCode() {
    return parts().hashCode();
  }

  @Override
  public String toString() {
    return ("FieldInfo[name=%s, type=%s, value=%s, defaultValue=%s, options=%s, maxLength=%s,"
            + " flags=%s, tooltip=%s, format=%s, places=%s]")
        .formatted(
            name, type, value, defaultValue, options, maxLength, flags, tooltip, format, places);
  }

  /** Field flags. */
  public enum Flag {
    /** People cannot change it, but an import does. */
    READ_ONLY,
    /** A viewer wants a value before it submits the form. */
    REQUIRED,
    /** Left out of an export. */
    NO_EXPORT,
    /** Line breaks are drawn. */
    MULTILINE,
    /** Drawn as asterisks, and by default neither stored nor exported. */
    PASSWORD,
    /** A combo box that takes any text. */
    EDITABLE,
    /** A choice that takes several options. */
    MULTI_SELECT
  }

  // The records write out their methods, for the reason given in FormField.

  /**
   * Something that a field offers.
   *
   * @param value the text that picks it
   * @param label what a choice shows for it, or the name of a button's state
   */
  public record Option(String value, String label) {
    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof Option that && value.equals(that.value) && label.equals(that.label);
    }

    @Override
    public int hashCode() {
      return Objects.hash(value, label);
    }

    @Override
    public String toString() {
      return "Option[value=" + value + ", label=" + label + "]";
    }
  }

  /**
   * The page and rectangle of a widget, in the page's default user space.
   *
   * @param page counted from 0
   * @param left the lower x
   * @param bottom the lower y
   * @param right the higher x
   * @param top the higher y
   */
  public record Place(int page, float left, float bottom, float right, float top) {
    private List<Number> parts() {
      return List.of(page, left, bottom, right, top);
    }

    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof Place that && parts().equals(that.parts());
    }

    @Override
    public int hashCode() {
      return parts().hashCode();
    }

    @Override
    public String toString() {
      return "Place[page=%s, rect=%s %s %s %s]".formatted(page, left, bottom, right, top);
    }
  }
}

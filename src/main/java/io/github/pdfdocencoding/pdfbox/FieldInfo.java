package io.github.pdfdocencoding.pdfbox;

import io.github.pdfdocencoding.forms.FieldValue;
import java.util.List;
import java.util.OptionalInt;
import java.util.Set;

/**
 * What someone who writes data needs to know of a field.
 *
 * @param name the full name
 * @param type the type
 * @param value the current value
 * @param options what a button or choice offers, in the form's order
 * @param maxLength the most characters (code points) that a text field takes
 * @param flags the flags that bear on data
 */
public record FieldInfo(
    String name,
    FieldType type,
    FieldValue value,
    List<Option> options,
    OptionalInt maxLength,
    Set<Flag> flags) {
  /**
   * Copies the collections.
   *
   * @param name see {@link #name()}
   * @param type see {@link #type()}
   * @param value see {@link #value()}
   * @param options see {@link #options()}
   * @param maxLength see {@link #maxLength()}
   * @param flags see {@link #flags()}
   */
  public FieldInfo {
    options = List.copyOf(options);
    flags = Set.copyOf(flags);
  }

  /** Field flags. */
  public enum Flag {
    /** People cannot change it, but an import does. */
    READ_ONLY(1),
    /** A viewer wants a value before it submits the form. */
    REQUIRED(2),
    /** Left out of an export. */
    NO_EXPORT(3),
    /** Line breaks are drawn. */
    MULTILINE(13),
    /** Drawn as asterisks. */
    PASSWORD(14),
    /** A combo box that takes any text. */
    EDITABLE(19),
    /** A choice that takes several options. */
    MULTI_SELECT(22);

    final int mask;

    /** Takes the bit position as the standard counts it, from 1. */
    Flag(int position) {
      mask = 1 << (position - 1);
    }
  }

  /**
   * Something that a field offers.
   *
   * @param value the text that picks it
   * @param label what a choice shows for it, or the name of a button's state
   */
  public record Option(String value, String label) {}
}

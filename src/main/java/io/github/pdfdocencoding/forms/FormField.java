package io.github.pdfdocencoding.forms;

import java.util.Objects;

/**
 * One entry of form data.
 *
 * @param name the full name, with a dot after each parent, such as {@code address.city}
 * @param value the value, or {@link FieldValue#NONE}
 */
public record FormField(String name, FieldValue value) {
  /** Checks that neither component is null. */
  public FormField {
    Objects.requireNonNull(name, "name");
    Objects.requireNonNull(value, "value");
  }
}

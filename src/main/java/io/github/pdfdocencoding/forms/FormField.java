package io.github.pdfdocencoding.forms;

import io.github.pdfdocencoding.internal.Quote;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One entry of form data.
 *
 * @param name the full name, with a dot after each parent, such as {@code address.city}
 * @param value the value, or {@link FieldValue#NONE}
 */
public record FormField(String name, FieldValue value) {
  /**
   * Checks that neither component is null.
   *
   * @param name see {@link #name()}
   * @param value see {@link #value()}
   */
  public FormField {
    Objects.requireNonNull(name, "name");
    nonNull(value, name);
  }

  static <T> T nonNull(@Nullable T value, String name) {
    if (value == null) {
      throw new NullPointerException("field " + Quote.of(name) + ": the value is null");
    }
    return value;
  }

  // On Java 17, a record's generated methods leave its class in a static cache of the JDK, which
  // keeps the class loader of an undeployed web application alive.

  @Override
  @SuppressWarnings("exports") // Callers must not need JSpecify to compile.
  public boolean equals(@Nullable Object other) {
    return other instanceof FormField that && name.equals(that.name) && value.equals(that.value);
  }

  @Override
  public int hashCode() {
    return 31 * name.hashCode() + value.hashCode();
  }

  @Override
  public String toString() {
    return name + "=" + value;
  }
}

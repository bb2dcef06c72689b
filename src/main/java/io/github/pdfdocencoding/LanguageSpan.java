package io.github.pdfdocencoding;

import java.util.Locale;
import java.util.Objects;

/**
 * A run of a text string in one language (ISO 32000-2 7.9.2.2.2).
 *
 * @param text the text, without its language escape
 * @param locale the language and optional country, or {@link Locale#ROOT} for text that comes
 *     before any escape
 */
public record LanguageSpan(String text, Locale locale) {
  /**
   * Checks that neither component is null.
   *
   * @param text see {@link #text()}
   * @param locale see {@link #locale()}
   */
  public LanguageSpan {
    Objects.requireNonNull(text, "text");
    Objects.requireNonNull(locale, "locale");
  }
}

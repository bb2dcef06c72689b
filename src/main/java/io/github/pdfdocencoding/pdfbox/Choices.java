package io.github.pdfdocencoding.pdfbox;

import io.github.pdfdocencoding.pdfbox.font.FontLibrary;
import java.util.EnumSet;
import java.util.Objects;
import java.util.Set;

/**
 * What a caller has chosen for an importer.
 *
 * @param password opens the document
 */
record Choices(Set<Choices.Switch> switches, FontLibrary fonts, String password) {
  /** The choices that are on or off. */
  enum Switch {
    SKIPPING_PROBLEMS,
    STRICT,
    STORING_PASSWORDS,
    FLATTENING,
    READ_ONLY
  }

  static Choices defaults() {
    PdfBoxVersion.check();
    return new Choices(Set.of(), FontLibrary.standard(), "");
  }

  boolean has(Switch choice) {
    return switches.contains(choice);
  }

  Choices with(Switch choice) {
    Set<Switch> more = EnumSet.of(choice);
    more.addAll(switches);
    return new Choices(more, fonts, password);
  }

  Choices withFonts(FontLibrary others) {
    return new Choices(switches, others, password);
  }

  Choices withPassword(String other) {
    return new Choices(switches, fonts, Objects.requireNonNull(other, "password"));
  }
}

package io.github.pdfdocencoding.pdfbox;

import io.github.pdfdocencoding.pdfbox.font.FontLibrary;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;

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
    Environment.requirePdfBox();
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

  Choices withFonts(Path[] files) {
    return new Choices(
        switches, Environment.run(() -> FontLibrary.ofFiles(List.of(files))), password);
  }

  Choices withFonts(byte[] font, byte[][] more) {
    List<byte[]> all = Stream.concat(Stream.of(font), Stream.of(more)).toList();
    return new Choices(switches, Environment.run(() -> FontLibrary.ofBytes(all)), password);
  }

  Choices withPassword(String other) {
    return new Choices(switches, fonts, Objects.requireNonNull(other, "password"));
  }
}

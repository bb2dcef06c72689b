package io.github.pdfdocencoding.pdfbox;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.github.pdfdocencoding.PdfDocEncoding;
import io.github.pdfdocencoding.pdfbox.font.FontLibrary;
import java.io.IOException;
import java.util.EnumSet;
import java.util.Objects;
import java.util.Set;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.encryption.InvalidPasswordException;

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

  /** Loads a document. It is all in memory, so it needs no closing. */
  PDDocument open(byte[] pdf) throws IOException {
    try {
      return Loader.loadPDF(pdf, password);
    } catch (InvalidPasswordException e) {
      // Up to revision 4 a password is PDFDocEncoding, which PDFBox takes for Latin-1.
      String spelt = new String(password.getBytes(PdfDocEncoding.INSTANCE), ISO_8859_1);
      if (spelt.equals(password) || !PdfDocEncoding.INSTANCE.newEncoder().canEncode(password)) {
        throw e;
      }
      return Loader.loadPDF(pdf, spelt);
    }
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

package io.github.pdfdocencoding.it;

import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import java.util.TreeSet;
import org.verapdf.gf.foundry.VeraGreenfieldFoundryProvider;
import org.verapdf.pdfa.Foundries;
import org.verapdf.pdfa.PDFAParser;
import org.verapdf.pdfa.PDFAValidator;
import org.verapdf.pdfa.flavours.PDFAFlavour;

/** What veraPDF finds wrong with a file. */
final class VeraPdf {
  private VeraPdf() {}

  /** Takes a flavour such as 1b or ua1. */
  static Set<String> brokenRules(Path pdf, String name) throws Exception {
    VeraGreenfieldFoundryProvider.initialise();
    PDFAFlavour flavour = PDFAFlavour.fromString(name);
    try (InputStream in = Files.newInputStream(pdf);
        PDFAParser parser = Foundries.defaultInstance().createParser(in, flavour);
        PDFAValidator validator = Foundries.defaultInstance().createValidator(flavour, false)) {
      Set<String> rules = new TreeSet<>();
      validator
          .validate(parser)
          .getTestAssertions()
          .forEach(failed -> rules.add(failed.getRuleId().getClause() + " " + failed.getMessage()));
      return rules;
    }
  }
}

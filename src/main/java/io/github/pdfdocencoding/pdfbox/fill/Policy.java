package io.github.pdfdocencoding.pdfbox.fill;

import io.github.pdfdocencoding.PdfStringException;
import io.github.pdfdocencoding.PdfTextString;
import io.github.pdfdocencoding.internal.Quote;
import io.github.pdfdocencoding.pdfbox.ImportReport.Outcome;
import io.github.pdfdocencoding.pdfbox.acroform.TerminalField;
import java.util.function.Predicate;

/**
 * What the caller and the document allow.
 *
 * @param strict whether a value must be one that its format can read
 * @param locked tells the full names that a signature locks
 * @param longestString the most bytes in a string
 */
public record Policy(
    boolean storesPasswords, boolean strict, Predicate<String> locked, int longestString) {
  void check(Change change) throws Misfit {
    if (!change.isNew()) {
      return;
    }
    TerminalField field = change.field();
    if (locked.test(field.name())) {
      throw new Misfit(Outcome.LOCKED, "a signature locks this field");
    }
    if (change instanceof Change.Text text && !text.text().isEmpty()) {
      if (field.isPassword() && !storesPasswords) {
        throw new Misfit(
            Outcome.PASSWORD_FIELD,
            "this is a password field, whose value a PDF should never store;"
                + " storingPasswordFields() stores it all the same");
      }
      checkString(text.text());
      if (strict && text.isUnformattable()) {
        throw new Misfit(
            Outcome.WRONG_FORMAT,
            Quote.of(text.text()) + " does not fit the field's format",
            () -> "; that is " + Quote.of(String.valueOf(field.format())));
      }
    }
  }

  private void checkString(String text) throws Misfit {
    try {
      if (PdfTextString.encode(text).length > longestString) {
        throw new Misfit(
            Outcome.TOO_LONG, "PDF/A allows no string of over " + longestString + " bytes");
      }
    } catch (PdfStringException e) {
      throw new Misfit(Outcome.INVALID_TEXT, "a PDF cannot hold this text: " + e.getMessage());
    }
  }
}

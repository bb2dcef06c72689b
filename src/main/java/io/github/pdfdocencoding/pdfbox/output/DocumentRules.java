package io.github.pdfdocencoding.pdfbox.output;

import io.github.pdfdocencoding.pdfbox.DocumentRefusedException;
import io.github.pdfdocencoding.pdfbox.DocumentRefusedException.Reason;
import io.github.pdfdocencoding.pdfbox.Warning;
import io.github.pdfdocencoding.pdfbox.acroform.AcroForm;
import io.github.pdfdocencoding.pdfbox.appearance.Palette;
import io.github.pdfdocencoding.pdfbox.cos.Cos;
import io.github.pdfdocencoding.pdfbox.cos.Document;
import io.github.pdfdocencoding.pdfbox.cos.Edits;
import java.util.List;
import java.util.function.Consumer;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSNumber;
import org.apache.pdfbox.pdmodel.encryption.AccessPermission;

/** What a document's encryption, signatures and claims of conformance let us do to it. */
public final class DocumentRules {

  private static final List<COSName> USAGE_RIGHTS =
      List.of(COSName.getPDFName("UR"), COSName.getPDFName("UR3"));

  private final AcroForm form;
  private final Signatures signatures;
  private final AccessPermission may;
  private final int revision;
  private final int pdfAPart;
  private final boolean isPdfUa;

  /** Reads the rules. */
  public DocumentRules(Document document, AcroForm form) {
    this.form = form;
    this.signatures = new Signatures(form);
    this.may = document.may();
    this.revision = document.encryption().revision();
    Claims claims = Claims.of(form.catalog());
    this.pdfAPart = claims.pdfAPart();
    this.isPdfUa = claims.isPdfUa();
  }

  /** Throws unless fields may be filled. Revision 2 has no bit of its own for that. */
  public void requireFilling() throws DocumentRefusedException {
    require(
        may.canModifyAnnotations() || (revision != 2 && may.canFillInForm()), "filling its form");
    requireLevel(Signatures.FILLING, "filling its form");
  }

  /** Throws unless annotations may be added and changed. */
  public void requireCommenting() throws DocumentRefusedException {
    require(may.canModifyAnnotations(), "comments");
    requireLevel(Signatures.COMMENTING, "comments");
  }

  /** Throws unless the pages may be changed and the form removed. */
  public void requireFlattening() throws DocumentRefusedException {
    requireUnsigned("flattening it");
    require(may.canModify(), "changing its pages, as flattening does");
  }

  /** Throws if a signature limits what may change, as the change is none that it could allow. */
  public void requireUncertified(String change) throws DocumentRefusedException {
    requireLevel(Signatures.ANYTHING, change);
  }

  /** Throws if the document is signed, as its caller's save would break the signature. */
  public void requireSafeToHandBack() throws DocumentRefusedException {
    if (isSigned()) {
      throw new DocumentRefusedException(
          Reason.SIGNED,
          "the document is signed, and saving it would break the signature;"
              + " pass its path or bytes instead, so that the changes are appended");
    }
  }

  private static void require(boolean allowed, String change) throws DocumentRefusedException {
    if (!allowed) {
      throw new DocumentRefusedException(
          Reason.FORBIDDEN, "the document forbids " + change + "; open it with the owner password");
    }
  }

  private void requireLevel(int level, String change) throws DocumentRefusedException {
    if (!signatures.allows(level)) {
      requireUnsigned(change);
    }
  }

  /** Throws if the document is signed, as no signature survives the change. */
  public void requireUnsigned(String change) throws DocumentRefusedException {
    if (isSigned()) {
      throw new DocumentRefusedException(
          Reason.SIGNED, "the document is signed, and " + change + " would break the signature");
    }
  }

  /** Whether it has a signature, so that changes must be appended. */
  public boolean isSigned() {
    return signatures.isSigned();
  }

  /** Whether a signature locks the field of a full name. */
  public boolean locks(String field) {
    return signatures.locks(field);
  }

  /** Returns the part of PDF/A that it claims to follow, or 0. */
  public int pdfAPart() {
    return pdfAPart;
  }

  /** Whether every font used must be embedded, as PDF/A and PDF/UA demand. */
  public boolean embeddedOnly() {
    return pdfAPart > 0 || isPdfUa;
  }

  /** Returns the most bytes that a string may have. */
  public int longestString() {
    return pdfAPart == 1 ? 65_535 : pdfAPart == 2 || pdfAPart == 3 ? 32_767 : Integer.MAX_VALUE;
  }

  /** Returns the colours that may be drawn. */
  public Palette palette() {
    if (pdfAPart == 0) {
      return Palette.ANY;
    }
    for (COSDictionary intent : Cos.dictionaries(Cos.at(form.catalog(), COSName.OUTPUT_INTENTS))) {
      if (Cos.at(intent, COSName.DEST_OUTPUT_PROFILE, COSName.N) instanceof COSNumber components) {
        return Palette.ofIntent(components.intValue());
      }
    }
    return Palette.ofIntent(0);
  }

  /** Removes the signature that gives Adobe Reader its usage rights, which a change would break. */
  public void removeUsageRights(Edits edits, Consumer<Warning> warnings) {
    for (COSName key : USAGE_RIGHTS) {
      if (Cos.at(form.catalog(), COSName.PERMS) instanceof COSDictionary permissions
          && permissions.containsKey(key)) {
        edits.remove(permissions, key);
        warnings.accept(
            Warning.of(
                Warning.Kind.RIGHTS_REMOVED,
                "the usage rights signature ("
                    + key.getName()
                    + ") is removed, as saving would break it"));
      }
    }
  }
}

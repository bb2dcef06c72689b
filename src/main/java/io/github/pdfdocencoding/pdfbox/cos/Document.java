package io.github.pdfdocencoding.pdfbox.cos;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.github.pdfdocencoding.PdfDocEncoding;
import io.github.pdfdocencoding.forms.FileIds;
import java.io.IOException;
import java.util.List;
import org.apache.pdfbox.cos.COSArray;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSDocument;
import org.apache.pdfbox.cos.COSString;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.encryption.AccessPermission;
import org.apache.pdfbox.pdmodel.encryption.InvalidPasswordException;
import org.jspecify.annotations.Nullable;

/**
 * A parsed PDF. The first PDDocument in a JVM starts AWT's colour management, which takes a seventh
 * of a small form's whole process, so a document that we save ourselves does without one.
 *
 * @param may what the password that opened it allows
 * @param parser what read it, or null for a caller's document
 */
public record Document(
    COSDocument objects,
    COSDictionary catalog,
    PageTree pageTree,
    Encryption encryption,
    AccessPermission may,
    @Nullable DocumentParser parser) {

  /** Takes a caller's document. PDFBox will encrypt it, so its {@link Encryption} has no key. */
  public static Document of(PDDocument document) {
    COSDictionary catalog = document.getDocumentCatalog().getCOSObject();
    return new Document(
        document.getDocument(),
        catalog,
        new PageTree(catalog),
        Encryption.of(document.getEncryption(), new byte[0]),
        document.getCurrentAccessPermission(),
        null);
  }

  /** Parses a file. Objects are read from it on first use. */
  public static Document parse(PdfFile file, String password) throws IOException {
    try {
      return new DocumentParser(file, password).read();
    } catch (InvalidPasswordException e) {
      // Up to revision 4 a password is PDFDocEncoding, which PDFBox takes for Latin-1.
      String spelt = new String(password.getBytes(PdfDocEncoding.INSTANCE), ISO_8859_1);
      if (spelt.equals(password) || !PdfDocEncoding.INSTANCE.newEncoder().canEncode(password)) {
        throw e;
      }
      return new DocumentParser(file, spelt).read();
    }
  }

  /** Returns the pages. */
  public List<Page> pages() {
    return pageTree.pages();
  }

  /** Returns the trailer's /ID, if it has both strings. */
  public @Nullable FileIds ids() {
    COSArray ids = objects.getDocumentID();
    return ids != null
            && ids.size() == 2
            && ids.getObject(0) instanceof COSString original
            && ids.getObject(1) instanceof COSString modified
        ? FileIds.of(original.getBytes(), modified.getBytes())
        : null;
  }
}

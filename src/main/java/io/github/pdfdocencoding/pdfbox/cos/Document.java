package io.github.pdfdocencoding.pdfbox.cos;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.github.pdfdocencoding.PdfDocEncoding;
import io.github.pdfdocencoding.forms.FileIds;
import java.io.IOException;
import java.util.Objects;
import org.apache.pdfbox.cos.COSArray;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSDocument;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSString;
import org.apache.pdfbox.io.RandomAccessReadBuffer;
import org.apache.pdfbox.pdfparser.PDFParser;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.PDPageTree;
import org.apache.pdfbox.pdmodel.encryption.AccessPermission;
import org.apache.pdfbox.pdmodel.encryption.InvalidPasswordException;
import org.apache.pdfbox.pdmodel.encryption.PDEncryption;
import org.jspecify.annotations.Nullable;

/**
 * A parsed PDF. The first PDDocument in a JVM starts AWT's colour management, which takes a seventh
 * of a small form's whole process, so a document that we save ourselves does without one.
 *
 * @param may what the password that opened it allows
 */
public record Document(
    COSDocument objects,
    COSDictionary catalog,
    @Nullable PDEncryption encryption,
    AccessPermission may) {
  /** Takes a caller's document. */
  public static Document of(PDDocument document) {
    return new Document(
        document.getDocument(),
        document.getDocumentCatalog().getCOSObject(),
        document.getEncryption(),
        document.getCurrentAccessPermission());
  }

  /** Parses a file. The result is all in memory, so it needs no closing. */
  public static Document parse(byte[] pdf, String password) throws IOException {
    try {
      return new Parser(pdf, password).read();
    } catch (InvalidPasswordException e) {
      // Up to revision 4 a password is PDFDocEncoding, which PDFBox takes for Latin-1.
      String spelt = new String(password.getBytes(PdfDocEncoding.INSTANCE), ISO_8859_1);
      if (spelt.equals(password) || !PdfDocEncoding.INSTANCE.newEncoder().canEncode(password)) {
        throw e;
      }
      return new Parser(pdf, spelt).read();
    }
  }

  /** Returns the pages. */
  public Iterable<PDPage> pages() {
    return new PDPageTree(catalog.getCOSDictionary(COSName.PAGES));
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

  private static final class Parser extends PDFParser {
    Parser(byte[] pdf, String password) throws IOException {
      super(new RandomAccessReadBuffer(pdf), password);
    }

    Document read() throws IOException {
      parsePDFHeader();
      initialParse();
      return new Document(
          document,
          document.getTrailer().getCOSDictionary(COSName.ROOT),
          getEncryption(),
          Objects.requireNonNullElseGet(
              getAccessPermission(), AccessPermission::getOwnerAccessPermission));
    }
  }
}

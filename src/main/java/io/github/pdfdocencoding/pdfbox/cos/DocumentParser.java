package io.github.pdfdocencoding.pdfbox.cos;

import io.github.pdfdocencoding.internal.Quote;
import io.github.pdfdocencoding.pdfbox.DocumentRefusedException;
import io.github.pdfdocencoding.pdfbox.DocumentRefusedException.Reason;
import io.github.pdfdocencoding.pdfbox.cos.PdfFile.Ending;
import java.io.IOException;
import java.nio.file.FileSystemException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSNull;
import org.apache.pdfbox.cos.COSObject;
import org.apache.pdfbox.cos.COSObjectKey;
import org.apache.pdfbox.pdfparser.PDFParser;
import org.apache.pdfbox.pdfparser.XrefTrailerResolver;
import org.apache.pdfbox.pdmodel.encryption.AccessPermission;
import org.apache.pdfbox.pdmodel.encryption.InvalidPasswordException;
import org.jspecify.annotations.Nullable;

/**
 * PDFBox's parser, with two changes. It remembers the damage that PDFBox would mend in silence, and
 * it leaves decryption to {@link Encryption}, as PDFBox knows only one crypt filter.
 */
public final class DocumentParser extends PDFParser {
  private final PdfFile file;
  private final Ending ending;

  /** The objects that the file's cross-reference lists. PDFBox drops any that it cannot find. */
  private final List<COSObjectKey> listed = new ArrayList<>();

  private Encryption encryption = Encryption.NONE;
  private boolean decrypting;

  /** The objects that have a dictionary without an end, and the one that is being read. */
  private final Set<COSObjectKey> brokenOff = new HashSet<>();

  private @Nullable COSObjectKey reading;

  DocumentParser(PdfFile file, String password) throws IOException {
    this(file, file.tail(), password);
  }

  private DocumentParser(PdfFile file, PdfFile.Tail tail, String password) throws IOException {
    super(file.fromOrigin(tail), password);
    this.file = file;
    ending = tail.ending();
    setEOFLookupRange(Math.max(tail.length(), 16));
    xrefTrailerResolver =
        new XrefTrailerResolver() {
          @Override
          public void setXRef(COSObjectKey key, long offset) {
            listed.add(key);
            super.setXRef(key, offset);
          }
        };
  }

  Document read() throws IOException {
    try {
      source.seek(0);
      if (file.hasHeader()) {
        parsePDFHeader();
      }
      initialParse();
    } catch (InvalidPasswordException | DocumentRefusedException | FileSystemException e) {
      throw e;
    } catch (IOException | RuntimeException e) {
      if (decrypting && e instanceof IOException unsupported) {
        throw unsupported;
      }
      IOException refusal = unreadable(Quote.of(String.valueOf(e.getMessage())));
      refusal.initCause(e);
      throw refusal;
    }
    COSDictionary catalog = document.getTrailer().getCOSDictionary(COSName.ROOT);
    PageTree pages = new PageTree(catalog);
    if (pages.pages().isEmpty() && pages.firstMissing() >= 0) {
      throw unreadable("none of its pages can be found");
    }
    return new Document(
        document,
        catalog,
        pages,
        encryption,
        Objects.requireNonNullElseGet(
            getAccessPermission(), AccessPermission::getOwnerAccessPermission),
        this);
  }

  private IOException unreadable(String cause) {
    if (!file.hasHeader()) {
      return new IOException("the file is not a PDF: it does not start with %PDF-");
    }
    return new DocumentRefusedException(
        Reason.DAMAGED,
        "the PDF is damaged beyond repair: "
            + (mayBeCutShort() ? "it is cut short; " : "")
            + cause);
  }

  @Override
  protected void prepareDecryption() throws IOException {
    decrypting = true;
    super.prepareDecryption();
    decrypting = false;
  }

  @Override
  protected COSDictionary retrieveTrailer() throws IOException {
    COSDictionary trailer = super.retrieveTrailer();
    if (securityHandler != null) {
      List<COSObject> readAlready = new ArrayList<>();
      for (COSName key : List.of(COSName.ROOT, COSName.INFO)) {
        // Rebuilding the trailer reads these two before it has the key.
        if (trailer.getItem(key) instanceof COSObject reference && reference.isDereferenced()) {
          readAlready.add(reference);
        }
      }
      encryption = Encryption.of(getEncryption(), securityHandler.getEncryptionKey());
      securityHandler = null;
      readAlready.forEach(reference -> decrypt(reference.getObject(), reference.getKey()));
    } else if (isRebuilt() && hasEncryptionDictionary()) {
      throw unreadable("it is encrypted, and the trailer that its key depends on is lost");
    }
    return trailer;
  }

  private boolean hasEncryptionDictionary() {
    return List.copyOf(document.getXrefTable().keySet()).stream()
        .anyMatch(key ->
            document.getObjectFromPool(key).getObject() instanceof COSDictionary dictionary
                && Stream.of(COSName.FILTER, COSName.O, COSName.U)
                    .allMatch(dictionary::containsKey));
  }

  /** PDFBox would drop the pages that are missing. {@link PageTree} tells of them. */
  @Override
  protected void checkPages(COSDictionary root) {}

  @Override
  public @Nullable COSBase dereferenceCOSObject(COSObject reference) throws IOException {
    COSObjectKey outer = reading;
    COSBase object;
    try {
      reading = reference.getKey();
      object = super.dereferenceCOSObject(reference);
    } finally {
      reading = outer;
    }
    return object instanceof COSNull && isGarbled(reference.getKey())
        ? null
        : decrypt(object, reference.getKey());
  }

  /** PDFBox returns the entries that it has read so far of a dictionary that breaks off. */
  @Override
  protected COSDictionary parseCOSDictionary(boolean isDirect) throws IOException {
    COSDictionary dictionary = super.parseCOSDictionary(isDirect);
    source.rewind(1);
    if (source.read() != '>' && reading != null) {
      brokenOff.add(reading);
    }
    return dictionary;
  }

  /** Whether an object has been read only in part. */
  public boolean breaksOff(@Nullable COSObjectKey key) {
    return brokenOff.contains(key);
  }

  /** PDFBox reads whatever it does not understand as null. */
  private boolean isGarbled(COSObjectKey key) throws IOException {
    long offset = document.getXrefTable().getOrDefault(key, 0L);
    if (offset <= 0) {
      return false;
    }
    long position = source.getPosition();
    source.seek(offset);
    readObjectNumber();
    readGenerationNumber();
    readExpectedString(OBJ_MARKER, true);
    String word = readString();
    source.seek(position);
    return !word.startsWith("null") && !word.startsWith("endobj");
  }

  /** A member of an object stream, whose offset is negative, was decrypted with its stream. */
  private @Nullable COSBase decrypt(@Nullable COSBase object, COSObjectKey key) {
    return encryption == Encryption.NONE
            || object == null
            || document.getXrefTable().getOrDefault(key, 0L) <= 0
        ? object
        : encryption.decrypt(object, key);
  }

  /** Returns the file. */
  public PdfFile file() {
    return file;
  }

  /** Whether the cross-reference was unusable, so that the objects were searched for. */
  public boolean isRebuilt() {
    return document.getStartXref() <= 0 || !document.getTrailer().containsKey(COSName.SIZE);
  }

  /** Whether objects may be missing from the end of the file. */
  public boolean mayBeCutShort() {
    return ending != Ending.WHOLE;
  }

  /** Whether the file ends in the middle of an object. */
  public boolean endsWithinObject() {
    return ending == Ending.WITHIN_OBJECT;
  }

  /** Returns the objects that the file says it has. */
  public List<COSObjectKey> listed() {
    return listed;
  }
}

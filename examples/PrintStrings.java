import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.pdfdocencoding.PdfTextEncoding;
import io.github.pdfdocencoding.PdfTextString;
import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.io.StringWriter;
import java.nio.charset.Charset;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.Set;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.cos.COSArray;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSString;
import org.apache.pdfbox.pdmodel.PDDocument;

/** Prints the title, author, bookmarks and field names of a PDF. PDFBox only supplies the bytes. */
public final class PrintStrings {
  private final Charset charset = Charset.forName("PDFDocEncoding");
  private final PrintStream out = new PrintStream(System.out, true, UTF_8);

  /** Damaged files have cycles. */
  private final Set<COSBase> seen = Collections.newSetFromMap(new IdentityHashMap<>());

  private PrintStrings() {}

  public static void main(String[] args) {
    if (args.length != 1) {
      System.err.println("Usage: PrintStrings file.pdf");
      System.exit(2);
    }
    try (PDDocument document = Loader.loadPDF(new File(args[0]))) {
      new PrintStrings().print(document);
    } catch (IOException e) {
      System.err.println("Cannot read " + args[0] + ": " + e);
      System.exit(1);
    }
  }

  private void print(PDDocument document) throws IOException {
    COSDictionary info = document.getDocumentInformation().getCOSObject();
    for (String key : new String[] {"Title", "Author"}) {
      if (info.getDictionaryObject(key) instanceof COSString string) {
        print(key, string, read(string.getBytes()));
      }
    }
    COSDictionary catalog = document.getDocumentCatalog().getCOSObject();
    if (catalog.getDictionaryObject("Outlines") instanceof COSDictionary outline) {
      printBookmarks(outline);
    }
    if (catalog.getDictionaryObject("AcroForm") instanceof COSDictionary form) {
      printFields(form.getDictionaryObject("Fields"), "");
    }
  }

  private void print(String label, COSString string, String text) {
    PdfTextEncoding encoding = PdfTextString.encodingOf(string.getBytes());
    // Control codes from a file must not steer the terminal.
    out.printf("%-9s %-9s %s%n", label, encoding, text.replaceAll("\\p{Cc}", " "));
  }

  /** The charset is for strings with no mark. {@code PdfTextString.decode} alone does both. */
  private String decode(byte[] bytes) {
    return isMarked(bytes) ? PdfTextString.decode(bytes) : new String(bytes, charset);
  }

  /** The same through a stream. */
  private String read(byte[] bytes) throws IOException {
    var in = new ByteArrayInputStream(bytes);
    var text = new StringWriter();
    try (var reader =
        isMarked(bytes) ? PdfTextString.newReader(in) : new InputStreamReader(in, charset)) {
      reader.transferTo(text);
    }
    return text.toString();
  }

  private static boolean isMarked(byte[] bytes) {
    return PdfTextString.encodingOf(bytes) != PdfTextEncoding.PDF_DOC;
  }

  private void printBookmarks(COSDictionary outline) {
    Deque<COSDictionary> items = new ArrayDeque<>(Set.of(outline));
    while (!items.isEmpty()) {
      COSDictionary item = items.pop();
      if (item.getDictionaryObject("Title") instanceof COSString title) {
        print("Bookmark", title, decode(title.getBytes()));
      }
      for (String link : new String[] {"Next", "First"}) {
        if (item.getDictionaryObject(link) instanceof COSDictionary other && seen.add(other)) {
          items.push(other);
        }
      }
    }
  }

  private void printFields(COSBase kids, String prefix) {
    for (int i = 0; kids instanceof COSArray array && i < array.size(); i++) {
      if (array.getObject(i) instanceof COSDictionary field && seen.add(field)) {
        String kidPrefix = prefix;
        if (field.getDictionaryObject("T") instanceof COSString part) {
          String name = prefix + decode(part.getBytes());
          print("Field", part, name);
          kidPrefix = name + ".";
        }
        printFields(field.getDictionaryObject("Kids"), kidPrefix);
      }
    }
  }
}

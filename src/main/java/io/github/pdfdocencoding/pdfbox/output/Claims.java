package io.github.pdfdocencoding.pdfbox.output;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static javax.xml.stream.XMLStreamConstants.END_DOCUMENT;
import static javax.xml.stream.XMLStreamConstants.START_ELEMENT;

import io.github.pdfdocencoding.forms.xml.XmlCursor;
import io.github.pdfdocencoding.forms.xml.XmlDecoder;
import io.github.pdfdocencoding.pdfbox.cos.Cos;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import javax.xml.stream.XMLStreamReader;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSStream;

/**
 * The standards that a document's XMP metadata says it follows.
 *
 * @param pdfAPart the part of PDF/A, or 0
 */
record Claims(int pdfAPart, boolean isPdfUa) {
  private static final String SCHEMAS = "http://www.aiim.org/pdf";
  private static final int LONGEST_METADATA = 16 << 20;

  static Claims of(COSDictionary catalog) {
    Map<String, String> parts = new HashMap<>();
    try {
      if (Cos.at(catalog, COSName.METADATA) instanceof COSStream stream) {
        byte[] xmp = Cos.read(stream, LONGEST_METADATA);
        // Most documents claim nothing, and need no parser. Zeros pad ASCII in UTF-16.
        if (new String(xmp, ISO_8859_1).replace("\0", "").contains(SCHEMAS)) {
          readParts(new XmlCursor(new XmlDecoder(xmp, ISO_8859_1), true), parts);
        }
      }
    } catch (IOException e) {
      // What was claimed before the fault still counts. A claim that nobody can read is none.
    }
    return new Claims(part(parts, "a/ns/id"), part(parts, "ua/ns/id") > 0);
  }

  /** Reads each property named part by its namespace, from an attribute or an element. */
  private static void readParts(XmlCursor cursor, Map<String, String> parts) throws IOException {
    XMLStreamReader xml = cursor.xml;
    for (int event = cursor.next(); event != END_DOCUMENT; event = cursor.next()) {
      for (int i = 0; event == START_ELEMENT && i < xml.getAttributeCount(); i++) {
        if (xml.getAttributeLocalName(i).equals("part")) {
          parts.putIfAbsent(xml.getAttributeNamespace(i), xml.getAttributeValue(i));
        }
      }
      if (event == START_ELEMENT && cursor.name().equals("part")) {
        parts.putIfAbsent(xml.getNamespaceURI(), cursor.text());
      }
    }
  }

  /** Some programs leave out the slash that ends the namespace. */
  private static int part(Map<String, String> parts, String schema) {
    String part =
        parts
            .getOrDefault(SCHEMAS + schema + "/", parts.getOrDefault(SCHEMAS + schema, ""))
            .strip();
    return part.matches("\\d") ? Integer.parseInt(part) : 0;
  }
}

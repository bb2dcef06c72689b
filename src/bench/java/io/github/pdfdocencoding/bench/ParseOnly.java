package io.github.pdfdocencoding.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.Set;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.cos.COSArray;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSObject;

/** The floor of a single fill: PDFBox parses each object that is in use, and nothing is done. */
public final class ParseOnly {
  private ParseOnly() {}

  public static void main(String[] args) throws IOException {
    System.out.println(parse(Files.readAllBytes(Path.of(args[0]))) + " objects");
  }

  static int parse(byte[] pdf) throws IOException {
    Set<COSObject> seen = Collections.newSetFromMap(new IdentityHashMap<>());
    Deque<COSBase> pending = new ArrayDeque<>();
    pending.add(Loader.loadPDF(pdf).getDocument().getTrailer());
    while (!pending.isEmpty()) {
      COSBase item = pending.removeLast();
      if (item instanceof COSObject reference) {
        item = seen.add(reference) ? reference.getObject() : null;
      }
      if (item instanceof COSDictionary dictionary) {
        pending.addAll(dictionary.getValues());
      } else if (item instanceof COSArray array) {
        for (COSBase element : array) {
          pending.add(element);
        }
      }
    }
    return seen.size();
  }
}

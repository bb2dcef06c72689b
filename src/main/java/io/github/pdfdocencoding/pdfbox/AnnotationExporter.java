package io.github.pdfdocencoding.pdfbox;

import io.github.pdfdocencoding.forms.FormData;
import io.github.pdfdocencoding.forms.annotation.Bridge;
import io.github.pdfdocencoding.forms.format.Contents;
import io.github.pdfdocencoding.pdfbox.annotation.PageAnnotations;
import io.github.pdfdocencoding.pdfbox.cos.Document;
import java.io.IOException;
import org.apache.pdfbox.pdmodel.PDDocument;

/** Reads the comments of a document, which it leaves untouched. */
@SuppressWarnings("exports") // Only callers of this package need PDFBox.
public final class AnnotationExporter {
  private AnnotationExporter() {}

  /**
   * Returns every markup annotation, with its popup and its appearance. One that has replies but no
   * name gets a name, as does the second of two that share one; importing finds them by it again.
   *
   * @param document the document
   * @return the annotations in the order of the pages, with the document's identifiers. {@link
   *     FormData#annotationErrors} has any that are malformed, and {@link FormData#ignored} tells
   *     of links and other kinds
   * @throws IOException if they are over a limit, or their replies form a cycle
   */
  public static FormData export(PDDocument document) throws IOException {
    Environment.requirePdfBox();
    Document read = Document.of(document);
    Contents contents = PageAnnotations.export(read);
    contents.ids = read.ids();
    return Bridge.get().data(contents);
  }
}

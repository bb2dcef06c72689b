package io.github.pdfdocencoding.pdfbox;

import io.github.pdfdocencoding.forms.Annotation;
import io.github.pdfdocencoding.forms.Annotation.Kind;
import io.github.pdfdocencoding.forms.AnnotationBuilder;
import io.github.pdfdocencoding.forms.FormData;
import io.github.pdfdocencoding.forms.Rectangle;
import io.github.pdfdocencoding.pdfbox.AnnotationReport.Outcome;
import io.github.pdfdocencoding.pdfbox.AnnotationReport.Row;
import io.github.pdfdocencoding.pdfbox.cos.Cos;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.pdfwriter.compress.CompressParameters;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;

/** Short ways to make, import and look at annotations. */
final class Reviews {
  static final Rectangle BOX = new Rectangle(100, 100, 300, 140);

  private Reviews() {}

  static FormData kinds() throws IOException {
    return FormData.read(Path.of("src/test/resources/annotations/kinds.xfdf"));
  }

  static FormData of(Annotation... annotations) {
    return FormData.builder().build().withAnnotations(List.of(annotations));
  }

  static AnnotationBuilder note(String name) {
    return Annotation.builder(Kind.TEXT, 0, BOX).name(name);
  }

  static byte[] blank() throws IOException {
    try (PDDocument document = new PDDocument()) {
      document.addPage(new PDPage());
      return save(document);
    }
  }

  static byte[] save(PDDocument document) throws IOException {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    document.save(out, CompressParameters.NO_COMPRESSION);
    return out.toByteArray();
  }

  static byte[] imported(byte[] pdf, FormData data) throws IOException {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    AnnotationImporter.create().importInto(pdf, data, out);
    return out.toByteArray();
  }

  static List<Outcome> outcomes(byte[] pdf, FormData data) throws IOException {
    return AnnotationImporter.create().dryRun(pdf, data).rows().stream().map(Row::outcome).toList();
  }

  static FormData exported(byte[] pdf) throws IOException {
    try (PDDocument document = Loader.loadPDF(pdf)) {
      return AnnotationExporter.export(document);
    }
  }

  /** The annotations of all pages, without popups. */
  static List<COSDictionary> dictionaries(PDDocument document) {
    List<COSDictionary> all = new ArrayList<>();
    for (PDPage page : document.getPages()) {
      all.addAll(Cos.dictionaries(page.getCOSObject().getDictionaryObject(COSName.ANNOTS)));
    }
    all.removeIf(one -> "Popup".equals(one.getNameAsString(COSName.SUBTYPE)));
    return all;
  }
}

package io.github.pdfdocencoding.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.pdfdocencoding.forms.FormData;
import io.github.pdfdocencoding.pdfbox.AnnotationImporter;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;

/** The calls timed on annotations, where a corpus's size is a count of them. */
final class AnnotationWorkloads {
  private static final String ELEMENT =
      """
      <%1$s page="%2$s" name="n%3$s" %4$s color="#FFD100" flags="print" title="Reviewer" \
      date="D:20260102030405+02'00'" creationdate="D:20260102030405+02'00'" \
      rect="96.500000,663.327000,342.430000,680.527000"><contents-richtext>\
      <body xmlns="http://www.w3.org/1999/xhtml"><p dir="ltr"><span style="font-size:9.9pt">\
      Comment %3$s</span></p></body></contents-richtext><popup flags="print,nozoom,norotate" \
      open="no" page="%2$s" rect="612.000000,573.375000,792.000000,693.811000"/></%1$s>
      """;
  private static final int PAGES = 50;

  private AnnotationWorkloads() {}

  /** The contender "tenth" is our import of a tenth as many. */
  static Workload create(String operation, String contender, Corpus corpus) throws IOException {
    int count = Integer.parseInt(corpus.size) / (contender.equals("tenth") ? 10 : 1);
    byte[] file = xfdf(count, corpus.kind.equals("chain"));
    if (operation.equals("readAnnots")) {
      return contender.equals("ours") ? n -> FormData.read(file) : n -> readWithPdfBox(file);
    }
    FormData data = FormData.read(file);
    ByteArrayOutputStream blank = new ByteArrayOutputStream();
    try (PDDocument document = new PDDocument()) {
      for (int i = 0; i < PAGES; i++) {
        document.addPage(new PDPage());
      }
      document.save(blank);
    }
    byte[] pdf = blank.toByteArray();
    return n -> AnnotationImporter.create().importInto(pdf, data, OutputStream.nullOutputStream());
  }

  /** Four kinds over all pages, or one thread on one page in which each answers the last. */
  private static byte[] xfdf(int count, boolean chain) {
    List<String> kinds = List.of("highlight", "text", "square", "freetext");
    StringBuilder xml = new StringBuilder("<xfdf xmlns=\"http://ns.adobe.com/xfdf/\"><annots>");
    for (int i = 0; i < count; i++) {
      String kind = chain ? "text" : kinds.get(i % kinds.size());
      String more = kind.equals("highlight") ? "coords=\"100,680,338,680,100,664,338,664\"" : "";
      more = chain && i > 0 ? "inreplyto=\"n" + (i - 1) + "\"" : more;
      xml.append(ELEMENT.formatted(kind, chain ? 0 : i % PAGES, i, more));
    }
    return xml.append("</annots></xfdf>").toString().getBytes(UTF_8);
  }

  private static Object readWithPdfBox(byte[] file) throws IOException {
    try (var document = Loader.loadXFDF(new ByteArrayInputStream(file))) {
      return document.getCatalog();
    }
  }
}

package io.github.pdfdocencoding.bench;

import io.github.pdfdocencoding.forms.FormData;
import io.github.pdfdocencoding.forms.FormField;
import io.github.pdfdocencoding.forms.FormFormat;
import java.io.File;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.pdfbox.cos.COSArray;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.pdfwriter.compress.CompressParameters;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.PDResources;
import org.apache.pdfbox.pdmodel.common.PDRectangle;
import org.apache.pdfbox.pdmodel.font.PDType1Font;
import org.apache.pdfbox.pdmodel.font.Standard14Fonts;
import org.apache.pdfbox.pdmodel.interactive.annotation.PDAnnotationWidget;
import org.apache.pdfbox.pdmodel.interactive.form.PDAcroForm;

/** Fills every text field of a form in a process of its own, from start to exit. */
final class FillWorkloads {
  private static final int PER_PAGE = 50;

  private FillWorkloads() {}

  static Workload create(String contender, Corpus corpus) throws IOException {
    Path folder = Files.createDirectories(Path.of("target", "bench", "fill"));
    String form = folder.resolve("form.pdf").toString();
    String fdf = folder.resolve("data.fdf").toString();
    String out = folder.resolve(contender + ".pdf").toString();
    Files.deleteIfExists(Path.of(form));
    if (corpus.size.equals("real")) {
      Records records = new Records(corpus.kind, false, corpus.seed);
      Files.write(Path.of(form), records.form);
      FormData.of(records.all.get(0)).write(Path.of(fdf), FormFormat.FDF);
    } else {
      FormData data = FormWorkloads.data(corpus);
      data.write(Path.of(fdf), FormFormat.FDF);
      writeForm(data.fields(), form);
    }

    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    // A user's class path has none of the benchmark's own jars.
    String classPath =
        Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
            .filter(
                entry -> entry.matches(".*(classes|(pdfbox|fontbox|commons-logging)[-.\\w]*jar)"))
            .collect(Collectors.joining(File.pathSeparator));
    List<String> command =
        switch (contender) {
          case Table.OURS ->
              List.of(java, "-Xmx512m", "-cp", classPath, "FillForm", form, fdf, out);
          case "floor" ->
              List.of(java, "-Xmx512m", "-cp", classPath, ParseOnly.class.getName(), form);
          default -> List.of("pdftk", form, "fill_form", fdf, "output", out);
        };
    return n -> run(command);
  }

  private static Object run(List<String> command) throws IOException {
    ProcessBuilder builder = new ProcessBuilder(command).redirectErrorStream(true);
    try {
      int status = builder.redirectOutput(Redirect.DISCARD).start().waitFor();
      if (status != 0) {
        throw new IOException(command + " exited with " + status);
      }
      return status;
    } catch (InterruptedException e) {
      throw new InterruptedIOException();
    }
  }

  private static void writeForm(List<FormField> fields, String file) throws IOException {
    try (PDDocument document = new PDDocument()) {
      PDAcroForm form = new PDAcroForm(document);
      PDResources resources = new PDResources();
      resources.put(COSName.HELV, new PDType1Font(Standard14Fonts.FontName.HELVETICA));
      form.setDefaultResources(resources);
      document.getDocumentCatalog().setAcroForm(form);
      COSArray annotations = new COSArray();
      for (int n = 0; n < fields.size(); n++) {
        if (n % PER_PAGE == 0) {
          PDPage page = new PDPage();
          annotations = new COSArray();
          page.getCOSObject().setItem(COSName.ANNOTS, annotations);
          document.addPage(page);
        }
        PDAnnotationWidget widget = new PDAnnotationWidget();
        widget.setRectangle(new PDRectangle(50, 760 - 15 * (n % PER_PAGE), 500, 14));
        widget.getCOSObject().setItem(COSName.FT, COSName.TX);
        widget.getCOSObject().setString(COSName.T, fields.get(n).name());
        widget.getCOSObject().setString(COSName.DA, "/Helv 10 Tf 0 g");
        annotations.add(widget);
        form.getCOSObject().getCOSArray(COSName.FIELDS).add(widget);
      }
      document.save(file, CompressParameters.NO_COMPRESSION);
    }
  }
}

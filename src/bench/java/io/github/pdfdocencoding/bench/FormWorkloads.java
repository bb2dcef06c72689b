package io.github.pdfdocencoding.bench;

import io.github.pdfdocencoding.forms.FieldValue;
import io.github.pdfdocencoding.forms.FormData;
import io.github.pdfdocencoding.forms.FormField;
import io.github.pdfdocencoding.forms.FormFormat;
import java.io.BufferedWriter;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.fdf.FDFDocument;
import org.apache.pdfbox.pdmodel.fdf.FDFField;

/** The calls timed on form data, where a corpus's size is a count of fields. */
final class FormWorkloads {
  private FormWorkloads() {}

  /** Flat fields whose values are short texts of one kind. */
  static FormData data(Corpus corpus) {
    int count = Integer.parseInt(corpus.size);
    String[] values = new Corpus(corpus.kind, "short", corpus.seed).texts;
    List<FormField> fields = new ArrayList<>();
    for (int n = 0; n < count; n++) {
      fields.add(new FormField("field " + n, new FieldValue.Text(values[n % values.length])));
    }
    return FormData.of(fields);
  }

  static Workload create(String operation, String contender, Corpus corpus) throws IOException {
    FormData data = data(corpus);
    FormFormat format = operation.endsWith("Xfdf") ? FormFormat.XFDF : FormFormat.FDF;
    boolean ours = contender.equals("ours");
    if (operation.startsWith("write")) {
      return ours ? n -> write(data, format) : writeWithPdfBox(data, format);
    }
    byte[] file = write(data, format).toByteArray();
    return ours
        ? n -> FormData.read(new ByteArrayInputStream(file))
        : n -> readWithPdfBox(file, format);
  }

  private static ByteArrayOutputStream write(FormData data, FormFormat format) throws IOException {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    data.write(out, format);
    return out;
  }

  /** Takes the names and values too, since PDFBox decodes them only when asked. */
  private static Object readWithPdfBox(byte[] file, FormFormat format) throws IOException {
    var in = new ByteArrayInputStream(file);
    try (FDFDocument document =
        format == FormFormat.FDF ? Loader.loadFDF(in) : Loader.loadXFDF(in)) {
      List<Object> texts = new ArrayList<>();
      for (FDFField field : document.getCatalog().getFDF().getFields()) {
        texts.add(field.getPartialFieldName());
        texts.add(field.getValue());
      }
      return texts;
    }
  }

  /** Its document is built beforehand, as our data is. */
  private static Workload writeWithPdfBox(FormData data, FormFormat format) throws IOException {
    List<FDFField> fields = new ArrayList<>();
    for (FormField ours : data.fields()) {
      FDFField field = new FDFField();
      field.setPartialFieldName(ours.name());
      field.setValue(ours.value().texts().get(0));
      // Otherwise each field becomes an indirect object, which takes it longer.
      field.getCOSObject().setDirect(true);
      fields.add(field);
    }
    FDFDocument document = new FDFDocument();
    document.getCatalog().getFDF().setFields(fields);
    return n -> {
      OutputStream out = new ByteArrayOutputStream();
      if (format == FormFormat.FDF) {
        document.save(out);
      } else {
        document.saveXFDF(new BufferedWriter(new OutputStreamWriter(out, StandardCharsets.UTF_8)));
      }
      return out;
    };
  }
}

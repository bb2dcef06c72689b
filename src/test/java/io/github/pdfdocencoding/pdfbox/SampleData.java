package io.github.pdfdocencoding.pdfbox;

import io.github.pdfdocencoding.forms.FormData;
import io.github.pdfdocencoding.pdfbox.FieldInfo.Flag;
import io.github.pdfdocencoding.pdfbox.acroform.AcroForm;
import io.github.pdfdocencoding.pdfbox.cos.Document;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Random;
import java.util.function.Supplier;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;

/** Data for any form. */
public final class SampleData {
  private SampleData() {}

  /** A value for each field that takes one: the text, cut to fit, or one of the options. */
  public static FormData forForm(byte[] pdf, Supplier<String> texts, Random random)
      throws IOException {
    Map<String, String> values = new LinkedHashMap<>();
    try (PDDocument document = Loader.loadPDF(pdf)) {
      AcroForm form = AcroForm.withXfa(Document.of(document));
      for (FieldInfo field : FormExporter.describe(document)) {
        if (field.type() == FieldType.TEXT
            && !form.byName().get(field.name()).get(0).isBarcode()
            && !field.flags().contains(Flag.PASSWORD)) {
          String text = values.getOrDefault(field.name(), texts.get());
          values.put(
              field.name(),
              text.substring(0, Math.min(text.length(), field.maxLength().orElse(9999))));
        } else if (!field.options().isEmpty() && !form.isAlias(field.name())) {
          values.put(
              field.name(), field.options().get(random.nextInt(field.options().size())).value());
        }
      }
    }
    return FormData.of(values);
  }
}

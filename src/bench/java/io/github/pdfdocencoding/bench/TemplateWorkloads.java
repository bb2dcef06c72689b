package io.github.pdfdocencoding.bench;

import io.github.pdfdocencoding.forms.FormData;
import io.github.pdfdocencoding.pdfbox.FormImporter;
import io.github.pdfdocencoding.pdfbox.FormTemplate;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Map;
import java.util.logging.LogManager;
import org.apache.fontbox.ttf.TTFParser;
import org.apache.fontbox.ttf.TrueTypeFont;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.io.RandomAccessReadBuffer;
import org.apache.pdfbox.pdfwriter.compress.CompressParameters;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.font.PDType0Font;
import org.apache.pdfbox.pdmodel.interactive.form.PDAcroForm;
import org.apache.pdfbox.pdmodel.interactive.form.PDField;
import org.apache.pdfbox.pdmodel.interactive.form.PDTextField;
import org.openpdf.text.pdf.AcroFields;
import org.openpdf.text.pdf.BaseFont;
import org.openpdf.text.pdf.PdfReader;
import org.openpdf.text.pdf.PdfStamper;

/**
 * Fills a real form from a map, bytes in and bytes out. For "plain", "flat" and "cyrillic", each
 * contender keeps what it can between documents; for "single" it keeps nothing.
 */
final class TemplateWorkloads {
  private static final String FONT = "/org/apache/pdfbox/resources/ttf/LiberationSans-Regular.ttf";

  private interface Fill {
    void run(Map<String, String> record, OutputStream out) throws IOException;
  }

  private TemplateWorkloads() {}

  static Workload create(String operation, String contender, String form, long seed)
      throws IOException {
    // The peers' warnings would be timed too.
    LogManager.getLogManager().reset();
    Records records = new Records(form, operation.equals("cyrillic"), seed);
    Fill fill =
        switch (contender) {
          case Table.OURS -> ours(operation, records.form);
          case "floor" -> (record, out) -> out.write(ParseOnly.parse(records.form));
          case "PDFBox" -> pdfBox(operation, records.form);
          default -> openPdf(operation, records.form);
        };
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    return n -> {
      out.reset();
      fill.run(records.all.get(n % Records.COUNT), out);
      return out.size();
    };
  }

  private static byte[] font() throws IOException {
    try (InputStream in = PDDocument.class.getResourceAsStream(FONT)) {
      return in.readAllBytes();
    }
  }

  private static Fill ours(String operation, byte[] form) throws IOException {
    if (operation.equals("single")) {
      return (record, out) -> FormImporter.create().fill(form, FormData.of(record), out);
    }
    FormImporter importer = FormImporter.create();
    importer = operation.equals("flat") ? importer.flattening() : importer;
    importer = operation.equals("cyrillic") ? importer.withFonts(font()) : importer;
    FormTemplate template = importer.prepare(form);
    return (record, out) -> template.fill(FormData.of(record), out);
  }

  private static Fill pdfBox(String operation, byte[] pdf) throws IOException {
    TrueTypeFont font =
        operation.equals("cyrillic")
            ? new TTFParser().parse(new RandomAccessReadBuffer(font()))
            : null;
    return (record, out) -> {
      try (PDDocument document = Loader.loadPDF(pdf)) {
        PDAcroForm form = document.getDocumentCatalog().getAcroForm();
        form.setCacheFields(true);
        // PDFBox cannot subset a font that a field uses.
        String name =
            font == null
                ? null
                : form.getDefaultResources().add(PDType0Font.load(document, font, false)).getName();
        for (Map.Entry<String, String> entry : record.entrySet()) {
          PDField field = form.getField(entry.getKey());
          if (name != null
              && field instanceof PDTextField text
              && entry.getValue().charAt(0) > 0xFF) {
            text.setDefaultAppearance("/" + name + " 8 Tf 0 g");
          }
          field.setValue(entry.getValue());
        }
        if (operation.equals("flat")) {
          form.flatten();
        }
        // Its faster way, though the file is larger.
        document.save(out, CompressParameters.NO_COMPRESSION);
      }
    };
  }

  private static Fill openPdf(String operation, byte[] pdf) throws IOException {
    PdfReader parsed = new PdfReader(pdf);
    BaseFont font =
        operation.equals("cyrillic")
            ? BaseFont.createFont("sans.ttf", BaseFont.IDENTITY_H, true, true, font(), null)
            : null;
    return (record, out) -> {
      PdfStamper stamper =
          new PdfStamper(
              operation.equals("single") ? new PdfReader(pdf) : new PdfReader(parsed), out);
      AcroFields fields = stamper.getAcroFields();
      if (font != null) {
        fields.addSubstitutionFont(font);
      }
      for (Map.Entry<String, String> entry : record.entrySet()) {
        if (!fields.setField(entry.getKey(), entry.getValue())) {
          throw new IOException("OpenPDF did not set " + entry.getKey());
        }
      }
      stamper.setFormFlattening(operation.equals("flat"));
      stamper.close();
    };
  }
}

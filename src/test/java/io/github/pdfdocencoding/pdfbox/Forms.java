package io.github.pdfdocencoding.pdfbox;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.stream.Collectors.joining;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import io.github.pdfdocencoding.forms.Data;
import io.github.pdfdocencoding.forms.FieldValue;
import io.github.pdfdocencoding.forms.FormField;
import io.github.pdfdocencoding.pdfbox.acroform.AcroForm;
import io.github.pdfdocencoding.pdfbox.acroform.TerminalField;
import io.github.pdfdocencoding.pdfbox.acroform.Widget;
import io.github.pdfdocencoding.pdfbox.cos.Cos;
import io.github.pdfdocencoding.pdfbox.cos.Document;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.cos.COSArray;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSObjectKey;
import org.apache.pdfbox.cos.COSStream;
import org.apache.pdfbox.cos.COSString;
import org.apache.pdfbox.pdfparser.PDFStreamParser;
import org.apache.pdfbox.pdfwriter.compress.CompressParameters;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.text.PDFTextStripper;

/** The test form and its cases, and small forms made to order. */
public final class Forms {
  public static final Path CASES = Path.of("src", "test", "resources", "forms");
  public static final Path FORM = CASES.resolve("form.pdf");

  /** A code point that Unicode has not assigned. */
  static final String NO_FONT = "\uD9C0\uDC01";

  private Forms() {}

  /** A data file, and either the values that it changes or the words in its refusal. */
  public record Case(String file, Map<String, List<String>> changes, List<String> refusal) {
    @Override
    public String toString() {
      return file;
    }
  }

  public static List<Case> cases() throws IOException {
    List<Case> cases = new ArrayList<>();
    JsonObject all =
        JsonParser.parseString(Files.readString(CASES.resolve("expected.json"))).getAsJsonObject();
    for (String file : all.keySet()) {
      JsonObject expected = all.getAsJsonObject(file);
      Map<String, List<String>> changes = new LinkedHashMap<>();
      if (expected.has("changes")) {
        expected
            .getAsJsonObject("changes")
            .asMap()
            .forEach((name, value) -> changes.put(name, strings(value)));
      }
      cases.add(
          new Case(
              file,
              changes,
              expected.has("changes") ? null : strings(expected.get("refusal_names"))));
    }
    return cases;
  }

  public static List<String> strings(JsonElement json) {
    return json.isJsonArray()
        ? json.getAsJsonArray().asList().stream().map(JsonElement::getAsString).toList()
        : json.isJsonNull() ? List.of() : List.of(json.getAsString());
  }

  static PDDocument testForm() throws IOException {
    return Loader.loadPDF(FORM.toFile());
  }

  /** A one-page form with no resources. Each leaf of these field dictionaries becomes a widget. */
  static PDDocument formWith(String fields) throws IOException {
    return formWith(fields, "");
  }

  /** The same, with more entries in its form dictionary. */
  static PDDocument formWith(String fields, String entries) throws IOException {
    PDDocument document = new PDDocument();
    PDPage page = new PDPage();
    document.addPage(page);
    COSArray roots = (COSArray) parse("[" + fields + "]");
    COSArray widgets = new COSArray();
    link(roots, null, widgets);
    page.getCOSObject().setItem(COSName.ANNOTS, widgets);
    catalog(document).setItem(COSName.ACRO_FORM, parse("<<" + entries + ">>"));
    acroForm(document).setItem(COSName.FIELDS, roots);
    return document;
  }

  private static void link(COSArray kids, COSDictionary parent, COSArray widgets)
      throws IOException {
    for (int i = 0; i < kids.size(); i++) {
      COSDictionary kid = (COSDictionary) kids.get(i);
      kid.setDirect(false);
      kid.setItem(COSName.PARENT, parent);
      if (kid.containsKey(COSName.KIDS)) {
        link(kid.getCOSArray(COSName.KIDS), kid, widgets);
      } else {
        int y = 700 - 50 * widgets.size();
        kid.setItem(COSName.SUBTYPE, COSName.WIDGET);
        if (!kid.containsKey(COSName.RECT)) {
          kid.setItem(COSName.RECT, parse("[50 %d 300 %d]".formatted(y, y + 40)));
        }
        widgets.add(kid);
      }
    }
  }

  /** A dictionary with a /Data string stands for a stream. */
  static COSBase parse(String syntax) throws IOException {
    return withStreams((COSBase) new PDFStreamParser(syntax.getBytes(ISO_8859_1)).parseNextToken());
  }

  private static COSBase withStreams(COSBase object) {
    if (object instanceof COSArray array) {
      for (int i = 0; i < array.size(); i++) {
        array.set(i, withStreams(array.get(i)));
      }
    } else if (object instanceof COSDictionary dictionary) {
      dictionary.entrySet().forEach(entry -> entry.setValue(withStreams(entry.getValue())));
      if (dictionary.getDictionaryObject("Data") instanceof COSString data) {
        dictionary.removeItem(COSName.getPDFName("Data"));
        COSStream stream = Cos.stream(data.getBytes());
        stream.addAll(dictionary);
        return stream;
      }
    }
    return object;
  }

  /** Puts objects in place of the names that stand for them. */
  static COSBase linked(COSBase object, Map<String, COSBase> named) {
    if (object instanceof COSArray array) {
      return new COSArray(array.toList().stream().map(item -> linked(item, named)).toList());
    }
    if (object instanceof COSDictionary dictionary) {
      dictionary.entrySet().forEach(entry -> entry.setValue(linked(entry.getValue(), named)));
    }
    return object instanceof COSName name ? named.getOrDefault(name.getName(), name) : object;
  }

  /** The content of a field's first widget, on one line. */
  static String content(PDDocument document, String name) throws IOException {
    return widgetContent(field(document, name).widgets().get(0));
  }

  /** With /F for the name of each font. */
  static String widgetContent(Widget widget) throws IOException {
    return text(widget.normalAppearance()).replaceAll("/\\S+( \\S+ Tf) ?", "/F$1 ");
  }

  static String text(COSBase stream) throws IOException {
    return new String(Cos.read((COSStream) stream, 1 << 20), ISO_8859_1).replace('\n', ' ').strip();
  }

  static COSBase appearance(PDDocument document, String name) throws IOException {
    return field(document, name).widgets().get(0).normalAppearance();
  }

  /** Each warning as "KIND field". */
  static List<String> warnings(ImportReport report) {
    return report.warnings().stream()
        .map(w -> (w.kind() + " " + w.field().orElse("")).strip())
        .toList();
  }

  static byte[] filled(FormImporter importer, byte[] form, FormField... fields) throws IOException {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    importer.fill(form, Data.of(fields), out);
    return out.toByteArray();
  }

  /** All the strings and streams of all the objects of all the revisions, reachable or not. */
  static String everything(byte[] pdf) throws IOException {
    StringBuilder all = new StringBuilder(new String(pdf, ISO_8859_1));
    for (int end = all.indexOf("%%EOF");
        end >= 0 && end < pdf.length;
        end = all.indexOf("%%EOF", end + 1)) {
      try (PDDocument revision = Loader.loadPDF(Arrays.copyOf(pdf, end + 5))) {
        for (COSObjectKey key : List.copyOf(revision.getDocument().getXrefTable().keySet())) {
          COSBase object = revision.getDocument().getObjectFromPool(key).getObject();
          all.append(object instanceof COSStream ? text(object) : String.valueOf(object));
        }
      }
    }
    return all.toString();
  }

  static COSDictionary catalog(PDDocument document) {
    return document.getDocumentCatalog().getCOSObject();
  }

  static COSDictionary acroForm(PDDocument document) {
    return catalog(document).getCOSDictionary(COSName.ACRO_FORM);
  }

  static TerminalField field(PDDocument document, String name) throws IOException {
    return new AcroForm(Document.of(document)).byName().get(name).get(0);
  }

  static COSDictionary dictionary(PDDocument document, String name) throws IOException {
    return field(document, name).node().dictionary();
  }

  /** The /AS of each widget, with spaces between. */
  static String states(PDDocument document, String name) throws IOException {
    return field(document, name).widgets().stream()
        .map(widget -> widget.dictionary().getNameAsString(COSName.AS, "-"))
        .collect(joining(" "));
  }

  static ImportReport fill(PDDocument document, FormField... fields) throws IOException {
    return FormImporter.create().fill(document, Data.of(fields));
  }

  /** Each field's value as the cases write it, with a slash before a state. */
  static Map<String, List<String>> valuesOf(PDDocument document) throws IOException {
    Map<String, List<String>> values = new LinkedHashMap<>();
    for (FieldInfo field : FormExporter.describe(document)) {
      values.put(
          field.name(),
          field.value() instanceof FieldValue.State state
              ? List.of("/" + state.name())
              : field.value().texts());
    }
    return values;
  }

  static byte[] save(PDDocument document) throws IOException {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    document.setDocumentId(1L);
    document.save(out, CompressParameters.NO_COMPRESSION);
    return out.toByteArray();
  }

  /** The text of the page and the appearance streams, once saved. */
  static String drawn(PDDocument document) throws IOException {
    try (PDDocument saved = Loader.loadPDF(save(document))) {
      var form = saved.getDocumentCatalog().getAcroForm(null);
      form.setNeedAppearances(false);
      form.flatten();
      return new PDFTextStripper().getText(saved).replace(System.lineSeparator(), "\n");
    }
  }
}

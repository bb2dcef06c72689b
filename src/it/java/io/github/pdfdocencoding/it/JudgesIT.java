package io.github.pdfdocencoding.it;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static io.github.pdfdocencoding.forms.Data.text;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import io.github.pdfdocencoding.Shared;
import io.github.pdfdocencoding.forms.Data;
import io.github.pdfdocencoding.forms.FieldValue;
import io.github.pdfdocencoding.forms.FormData;
import io.github.pdfdocencoding.forms.FormFormat;
import io.github.pdfdocencoding.pdfbox.AnnotationImporter;
import io.github.pdfdocencoding.pdfbox.AnnotationReport;
import io.github.pdfdocencoding.pdfbox.Faults;
import io.github.pdfdocencoding.pdfbox.FieldInfo;
import io.github.pdfdocencoding.pdfbox.FormExporter;
import io.github.pdfdocencoding.pdfbox.FormImporter;
import io.github.pdfdocencoding.pdfbox.Forms;
import io.github.pdfdocencoding.pdfbox.SampleData;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.imageio.ImageIO;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Filled forms, as qpdf, MuPDF, Poppler, pdftk and veraPDF see them. */
class JudgesIT {
  private static final FormImporter IMPORTER = FormImporter.create();

  @TempDir Path folder;

  private Path fill(FormImporter importer, byte[] form, FormData data, String name)
      throws IOException {
    Path out = folder.resolve(name + ".pdf");
    importer.prepare(form).fill(data, out);
    return out;
  }

  private Path fault(String name) throws IOException {
    return Files.write(folder.resolve(name + ".pdf"), Faults.fill(name));
  }

  /** The values that are not blank, by name, with a slash before a state. */
  private static Map<String, Set<List<String>>> qpdfValues(Path pdf) throws IOException {
    Map<String, Set<List<String>>> values = new TreeMap<>();
    JsonObject json =
        JsonParser.parseString(Run.of("qpdf", "--json=1", "--json-key=acroform", pdf).out())
            .getAsJsonObject();
    for (JsonElement element : json.getAsJsonObject("acroform").getAsJsonArray("fields")) {
      JsonObject field = element.getAsJsonObject();
      boolean signature = field.get("fieldtype").getAsString().equals("/Sig");
      List<String> texts = new ArrayList<>();
      for (String text : signature ? List.<String>of() : Forms.strings(field.get("value"))) {
        // qpdf does not follow a reference within an array, or to a stream.
        texts.add(text.matches("\\d+ 0 R") ? referredTo(pdf, text) : text);
      }
      add(values, field.get("fullname").getAsString(), texts);
    }
    return values;
  }

  private static String referredTo(Path pdf, String reference) throws IOException {
    JsonElement object =
        JsonParser.parseString(Run.of("qpdf", "--json=1", "--json-key=objects", pdf).out())
            .getAsJsonObject()
            .getAsJsonObject("objects")
            .get(reference);
    if (object.isJsonPrimitive()) {
      return object.getAsString();
    }
    String number = reference.substring(0, reference.indexOf(' '));
    return Run.of("qpdf", "--show-object=" + number, "--filtered-stream-data", pdf).out();
  }

  private static Map<String, Set<List<String>>> ourValues(Path pdf) throws IOException {
    Map<String, Set<List<String>>> values = new TreeMap<>();
    try (PDDocument document = Loader.loadPDF(pdf.toFile())) {
      for (FieldInfo field : FormExporter.describe(document)) {
        add(
            values,
            field.name(),
            field.value() instanceof FieldValue.State state
                ? List.of("/" + state.name())
                : field.value().texts());
      }
    }
    return values;
  }

  private static void add(Map<String, Set<List<String>>> values, String name, List<String> texts) {
    Set<List<String>> its = values.computeIfAbsent(name, key -> new HashSet<>());
    if (!String.join("", texts).matches("(/Off|/)?")) {
      // qpdf leaves the escapes in a name.
      its.add(texts.stream().map(JudgesIT::unescaped).toList());
    }
  }

  private static String unescaped(String text) {
    return Pattern.compile("#([0-9a-f]{2})")
        .matcher(text)
        .replaceAll(
            m -> Matcher.quoteReplacement(Character.toString(Integer.parseInt(m.group(1), 16))));
  }

  @Test
  void namesAndValuesAgreeWithQpdfBeforeAndAfterFilling() throws IOException {
    for (Path form : Shared.forms()) {
      byte[] bytes = Files.readAllBytes(form);
      FormData data = SampleData.forForm(bytes, () -> "Łé1", new Random(1));
      Path single = folder.resolve("single.pdf");
      IMPORTER.fill(form, data, single);
      // qpdf cannot list the fields of a document that has no form dictionary.
      boolean readable = Run.of("qpdf", "--json=1", "--json-key=acroform", form).status() != 2;
      for (Path pdf : List.of(form, single, fill(IMPORTER, bytes, data, "template"))) {
        if (readable) {
          assertWithMessage("%s as %s", form, pdf).that(ourValues(pdf)).isEqualTo(qpdfValues(pdf));
        }
        if (!pdf.equals(form)) {
          Run.output("qpdf", "--check", pdf);
        }
      }
    }
  }

  @Test
  void flatteningLooksTheSameInMuPdfAndPoppler() throws IOException {
    for (Path form : Shared.forms()) {
      byte[] bytes = Files.readAllBytes(form);
      FormData data = SampleData.forForm(bytes, () -> "Ł1", new Random(1));
      Path filled = fill(IMPORTER, bytes, data, "filled");
      if (Run.of("pdfsig", form).out().contains("Signature is Valid")) {
        assertThat(Run.of("pdfsig", filled).out()).contains("Signature is Valid");
        continue;
      }
      Path flat = fill(IMPORTER.flattening(), bytes, data, "flat");
      Run.output("qpdf", "--check", flat);
      assertThat(Run.output("qpdf", "--json=1", "--json-key=objects", flat))
          .doesNotContainMatch("\"/(Widget|AcroForm|XFA)\"");
      // MuPDF marks an empty signature field with a tag of its own, which is no part of the page.
      boolean tagged =
          Run.of("qpdf", "--json=1", "--json-key=acroform", form).out().contains("/Sig");
      for (boolean muPdf : tagged ? List.of(false) : List.of(true, false)) {
        assertWithMessage("%s in %s", form, muPdf ? "MuPDF" : "Poppler")
            .that(difference(render(filled, muPdf), render(flat, muPdf)))
            .isAtMost(5); // Edges that fall on the middle of a pixel.
      }
    }
  }

  private BufferedImage render(Path pdf, boolean muPdf) throws IOException {
    Path image = folder.resolve("page.png");
    if (muPdf) {
      Run.output("mutool", "draw", "-q", "-o", image, pdf, "1");
    } else {
      Run.output("pdftoppm", "-r", "72", "-png", "-singlefile", pdf, folder.resolve("page"));
    }
    return ImageIO.read(image.toFile());
  }

  private static int difference(BufferedImage a, BufferedImage b) {
    int differing = 0;
    for (int x = 0; x < a.getWidth(); x++) {
      for (int y = 0; y < a.getHeight(); y++) {
        differing +=
            Math.abs((a.getRGB(x, y) >> 8 & 0xFF) - (b.getRGB(x, y) >> 8 & 0xFF)) > 128 ? 1 : 0;
      }
    }
    return differing;
  }

  @ParameterizedTest
  @EnumSource
  void pdftkPicksTheButtonThatWeExport(FormFormat format) throws IOException {
    Path data = folder.resolve("data");
    Path out = folder.resolve("out.pdf");
    try (PDDocument document = Loader.loadPDF(Faults.fill("export-values"))) {
      FormExporter.export(document).write(data, format);
    }
    Run.output(
        "pdftk", Faults.FOLDER.resolve("export-values.pdf"), "fill_form", data, "output", out);
    assertThat(qpdfValues(out)).containsExactly("a", Set.of(List.of("/1")));
  }

  @ParameterizedTest
  @ValueSource(strings = {"encrypted-direct-widget", "encrypted-old-value"})
  void qpdfSeesTheSameEncryption(String name) throws IOException {
    Path out = fault(name);
    Run.output("qpdf", "--check", out);
    for (String password : List.of("--password=", "--password=owner")) {
      assertThat(Run.output("qpdf", password, "--show-encryption", out))
          .isEqualTo(
              Run.output(
                  "qpdf", password, "--show-encryption", Faults.FOLDER.resolve(name + ".pdf")));
    }
    assertThat(Run.output("pdftotext", out, "-")).isEqualTo(Faults.data(name).toMap().get("a"));
  }

  @Test
  void muPdfDrawsAStateThatTheFormNamesIndirectly() throws IOException {
    assertThat(render(fault("indirect-state-name"), true).getRGB(30, 40) & 0xFFFFFF).isEqualTo(0);
  }

  @ParameterizedTest
  @CsvSource({"pdfa-1b, 1b", "pdfa-2b, 2b"})
  void pdfAStaysPdfA(String name, String flavour) throws Exception {
    byte[] form = Faults.form(name);
    assertValid(fault(name), flavour);
    for (String value : List.of("Quiz", "Łukasz Жук", "")) {
      assertValid(fill(IMPORTER, form, Data.of(text("a", value)), "plain"), flavour);
      assertValid(fill(IMPORTER.flattening(), form, Data.of(text("a", value)), "flat"), flavour);
    }
    FormImporter noto =
        IMPORTER.withFonts(
            Faults.noto("NotoSansCJK-Regular.ttc"), Faults.noto("NotoSansDevanagari-Regular.ttf"));
    assertValid(fill(noto, form, Data.of(text("a", "東京 किताब")), "noto"), flavour);
  }

  @ParameterizedTest
  @CsvSource({"pdfa-1b, 1b", "pdfa-2b, 2b"})
  void pdfAStaysPdfAWithEachKindOfAnnotationThatItAllows(String name, String flavour)
      throws Exception {
    FormData kinds =
        FormData.read(Path.of("src", "test", "resources", "annotations", "kinds.xfdf"));
    Path out = folder.resolve("out.pdf");
    AnnotationReport report =
        AnnotationImporter.create()
            .skippingProblems()
            .importInto(Faults.FOLDER.resolve(name + ".pdf"), kinds, out);
    assertThat(report.rows().size() - report.problems().size()).isAtLeast(10);
    assertValid(out, flavour);
  }

  private static void assertValid(Path pdf, String name) throws Exception {
    assertWithMessage("%s", pdf).that(VeraPdf.brokenRules(pdf, name)).isEmpty();
  }
}

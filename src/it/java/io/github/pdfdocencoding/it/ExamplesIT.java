package io.github.pdfdocencoding.it;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static io.github.pdfdocencoding.forms.Data.list;
import static io.github.pdfdocencoding.forms.Data.state;
import static io.github.pdfdocencoding.forms.Data.text;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import io.github.pdfdocencoding.Shared;
import io.github.pdfdocencoding.forms.Data;
import io.github.pdfdocencoding.forms.FormData;
import io.github.pdfdocencoding.forms.FormFormat;
import io.github.pdfdocencoding.pdfbox.FormImporter;
import io.github.pdfdocencoding.pdfbox.Forms;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Runs the examples as the README does, and checks them with qpdf, poppler and pdftk. */
class ExamplesIT {
  private static final Path SAMPLE = Path.of("examples", "sample.pdf");

  @TempDir Path folder;

  private static Run example(String name, Object... arguments) throws IOException {
    List<Object> command = new ArrayList<>();
    command.addAll(
        List.of(
            Run.JAVA,
            "-cp",
            Run.path(Run.JAR, Run.BUILD.resolve("lib") + "/*"),
            "examples/" + name + ".java"));
    command.addAll(List.of(arguments));
    return Run.of(command.toArray());
  }

  private static JsonObject qpdf(Path pdf) throws IOException {
    return JsonParser.parseString(Run.output("qpdf", "--json=1", pdf)).getAsJsonObject();
  }

  private static Map<String, List<String>> values(Path pdf) throws IOException {
    Map<String, List<String>> values = new HashMap<>();
    for (JsonElement field : qpdf(pdf).getAsJsonObject("acroform").getAsJsonArray("fields")) {
      String name = field.getAsJsonObject().get("fullname").getAsString();
      // qpdf gives a name with its #xx escapes, and the form's one such state is in Latin-1.
      List<String> value =
          Forms.strings(field.getAsJsonObject().get("value")).stream()
              .map(text -> text.replaceAll("(?i)#e9", "é"))
              .toList();
      assertWithMessage("widgets of %s", name)
          .that(values.computeIfAbsent(name, key -> value))
          .isEqualTo(value);
    }
    return values;
  }

  @Test
  void printStringsNamesEachEncoding() throws IOException {
    assertThat(example("PrintStrings", SAMPLE).succeeded().lines().toList())
        .containsAtLeast(
            "Title     PDF_DOC   “Sample” – a form",
            "Bookmark  UTF_16BE  Съдържание",
            "Bookmark  UTF_8     Größe und Maße",
            "Bookmark  UTF_16BE  Résumé",
            "Field     PDF_DOC   total €");
  }

  @Test
  void printStringsAgreesWithQpdfOnTheTestForm() throws IOException {
    assertAgreesWithQpdf(Forms.FORM);
  }

  @Test
  void printStringsAgreesWithQpdfOnRealFiles() throws IOException {
    for (Path pdf : Shared.realFiles(".*pdf").keySet()) {
      assertAgreesWithQpdf(pdf);
    }
  }

  private static void assertAgreesWithQpdf(Path pdf) throws IOException {
    JsonObject json = qpdf(pdf);
    Set<String> expected = new HashSet<>();
    JsonObject objects = json.getAsJsonObject("objects");
    JsonElement info = objects.getAsJsonObject("trailer").get("/Info");
    for (String key : info == null ? List.<String>of() : List.of("Title", "Author")) {
      JsonElement value = objects.getAsJsonObject(info.getAsString()).get("/" + key);
      if (value != null) {
        expected.add((key + " " + value.getAsString()).strip());
      }
    }
    addBookmarks(json.getAsJsonArray("outlines"), expected);
    for (String name : values(pdf).keySet()) {
      // The example also prints the parents.
      for (int end = name.length(); end > 0; end = name.lastIndexOf('.', end - 1)) {
        expected.add("Field " + name.substring(0, end));
      }
    }
    List<String> printed =
        example("PrintStrings", pdf)
            .succeeded()
            .lines()
            .map(line -> line.replaceFirst(" +\\w+ *", " ").strip())
            .distinct()
            .toList();
    assertWithMessage("%s", pdf).that(printed).containsExactlyElementsIn(expected);
  }

  private static void addBookmarks(JsonArray items, Set<String> lines) {
    for (JsonElement item : items) {
      lines.add("Bookmark " + item.getAsJsonObject().get("title").getAsString());
      addBookmarks(item.getAsJsonObject().getAsJsonArray("kids"), lines);
    }
  }

  @ParameterizedTest
  @MethodSource("io.github.pdfdocencoding.pdfbox.Forms#cases")
  void fillFormHoldsEachCase(Forms.Case expected) throws IOException {
    Path out = folder.resolve("out.pdf");
    Run run = example("FillForm", Forms.FORM, Forms.CASES.resolve(expected.file()), out);
    if (expected.refusal() == null) {
      run.succeeded();
      Map<String, List<String>> values = values(Forms.FORM);
      values.putAll(expected.changes());
      assertThat(values(out)).isEqualTo(values);
    } else {
      assertThat(run.status()).isEqualTo(1);
      expected.refusal().forEach(word -> assertThat(run.err()).contains(word));
      assertThat(run.err()).doesNotContain("\tat ");
      assertThat(folder.toFile().list()).isEmpty();
    }
  }

  @ParameterizedTest
  @EnumSource
  void theSampleIsFilledDrawnAndExported(FormFormat format) throws IOException {
    Path filled = folder.resolve("filled.pdf");
    Path exported = folder.resolve("data." + format.name().toLowerCase(Locale.ROOT));
    example("FillForm", SAMPLE, "examples/sample.xfdf", filled).succeeded();
    assertThat(Run.output("pdftotext", filled, "-")).containsMatch("(?s)Пловдив.*€12 — net");
    example("ExportForm", filled, exported).succeeded();
    assertThat(FormData.read(exported).fields())
        .containsExactly(
            text("name", "Пловдив"), text("total €", "€12 — net"), state("paid", "Yes"));
  }

  @Test
  void fillManyFillsWhatFitsAndNamesWhatDoesNot() throws IOException {
    Path data = Files.createDirectory(folder.resolve("data"));
    Path out = folder.resolve("out");
    for (int n = 0; n < 8; n++) {
      Data.of(text("name", "Record " + n)).write(data.resolve(n + ".fdf"), FormFormat.FDF);
    }
    Data.of(text("nobody", "x")).write(data.resolve("bad.xfdf"), FormFormat.XFDF);
    Run run = example("FillMany", SAMPLE, data, out, "--flatten");
    assertThat(run.status()).isEqualTo(1);
    assertThat(run.out()).contains("8 of 9 filled");
    assertThat(run.err()).containsMatch("(?s)bad.xfdf.*nobody");
    assertThat(out.toFile().list()).hasLength(8);
    assertThat(Run.output("pdftotext", out.resolve("5.fdf.pdf"), "-")).contains("Record 5");
  }

  @Test
  void anOldPdfBoxIsNamedAtOnce() throws IOException {
    Run run =
        Run.of(
            Run.JAVA,
            "-cp",
            Run.path(
                Run.BUILD.resolve("tools/pdfbox-3.0.7.jar"),
                Run.JAR,
                Run.BUILD.resolve("lib") + "/*"),
            "examples/FillForm.java",
            SAMPLE,
            "examples/sample.xfdf",
            folder.resolve("out.pdf"));
    assertThat(run.err()).contains("needs org.apache.pdfbox:pdfbox 3.0.8");
  }

  @Test
  void plainTextScansNoFontsAndLogsNothing() throws IOException {
    Path data = folder.resolve("data.fdf");
    Path home = Files.createDirectory(folder.resolve("home"));
    Data.of(text("name", "Zoë")).write(data, FormFormat.FDF);
    Run run =
        Run.of(
            Run.JAVA,
            "-Duser.home=" + home,
            "-verbose:class",
            "-cp",
            Run.path(Run.JAR, Run.BUILD.resolve("test-classes"), Run.BUILD.resolve("lib") + "/*"),
            "FillForm",
            SAMPLE,
            data,
            folder.resolve("out.pdf"));
    assertThat(run.succeeded())
        .doesNotContainMatch("FileSystemFontProvider|InstalledFonts\\$|java.awt.Font ");
    assertThat(run.err()).isEmpty();
    assertThat(home.toFile().list()).isEmpty();
  }

  @Test
  void theCallersFontComesBeforeLiberationSans() throws IOException {
    Path out = folder.resolve("out.pdf");
    Path font = Path.of(Run.output("fc-match", "-f", "%{file}", "DejaVu Sans"));
    FormImporter.create().withFonts(font).fill(SAMPLE, Data.of(text("name", "Երևան Ж")), out);
    assertThat(Run.output("pdffonts", out)).contains("DejaVuSans");
    assertThat(Run.output("pdftotext", out, "-")).contains("Երևան Ж");
  }

  @ParameterizedTest
  @EnumSource
  void pdftkReadsOurFiles(FormFormat format) throws IOException {
    Path data = folder.resolve("data");
    Path out = folder.resolve("out.pdf");
    Data.of(
            text("• total €", "“a” & <b> (c)"),
            text("Име", "Ана"),
            text("address.city", "Brno"),
            state("agree", "Yes"),
            list("colours", "blue"))
        .withFile("förm.pdf")
        .write(data, format);
    Run.output("pdftk", Forms.FORM, "fill_form", data, "output", out);
    assertThat(values(out))
        .containsAtLeast(
            "• total €",
            List.of("“a” & <b> (c)"),
            "Име",
            List.of("Ана"),
            "address.city",
            List.of("Brno"),
            "agree",
            List.of("/Yes"));
  }
}

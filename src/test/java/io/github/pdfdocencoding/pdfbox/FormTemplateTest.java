package io.github.pdfdocencoding.pdfbox;

import static com.google.common.truth.Truth.assertThat;
import static io.github.pdfdocencoding.forms.Data.text;
import static io.github.pdfdocencoding.pdfbox.Forms.catalog;
import static io.github.pdfdocencoding.pdfbox.Forms.dictionary;
import static io.github.pdfdocencoding.pdfbox.Forms.filled;
import static io.github.pdfdocencoding.pdfbox.Forms.testForm;
import static org.junit.jupiter.api.Assertions.assertThrows;

import io.github.pdfdocencoding.forms.Data;
import io.github.pdfdocencoding.forms.FormData;
import io.github.pdfdocencoding.forms.FormField;
import io.github.pdfdocencoding.pdfbox.cos.Cos;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.cos.COSArray;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSStream;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.encryption.AccessPermission;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Tag("slow")
class FormTemplateTest {
  private static final List<String> TEXTS =
      List.of(
          "",
          "Ann",
          "12",
          "Zoë — “net”",
          "Łukasz Жуков",
          "a\nb",
          "long ".repeat(60),
          Forms.NO_FONT + "!");

  @TempDir Path folder;

  private static byte[] bytes(FormTemplate template, FormData data) throws IOException {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    template.fill(data, out);
    return out.toByteArray();
  }

  private static List<byte[]> forms() throws IOException {
    List<byte[]> forms = new ArrayList<>();
    forms.add(Files.readAllBytes(Forms.FORM));
    forms.add(DocumentRulesTest.encrypted(128, true, "", new AccessPermission(), true));
    for (String name :
        List.of(
            "total",
            "needs-appearances",
            "pdfa-2b",
            "export-values",
            "artwork",
            "certified-for-filling")) {
      forms.add(Faults.form(name));
    }
    return forms;
  }

  /** All that can be reached from the catalog, without the numbers that differ between writers. */
  private static String structure(byte[] pdf) throws IOException {
    try (PDDocument document = Loader.loadPDF(pdf)) {
      StringBuilder out = new StringBuilder();
      spell(catalog(document), new IdentityHashMap<>(), out);
      return out.toString();
    }
  }

  private static void spell(COSBase item, IdentityHashMap<COSBase, Integer> seen, StringBuilder out)
      throws IOException {
    COSBase value = Cos.resolve(item);
    if (value instanceof COSDictionary dictionary) {
      Integer earlier = seen.putIfAbsent(value, seen.size());
      out.append(
          earlier != null ? "#" + earlier : value instanceof COSStream ? Forms.text(value) : "");
      for (COSName key : earlier != null ? Set.<COSName>of() : new TreeSet<>(dictionary.keySet())) {
        spell(dictionary.getItem(key), seen, out.append('\n').append(key));
      }
    } else if (value instanceof COSArray array) {
      for (COSBase element : array) {
        spell(element, seen, out);
      }
    } else {
      out.append(value);
    }
  }

  @Test
  void aTemplateAndASingleFillAgree() throws IOException {
    Random random = new Random(11);
    FormImporter lenient = FormImporter.create().skippingProblems();
    List<byte[]> forms = forms();
    for (FormImporter importer : List.of(lenient, lenient.makingReadOnly(), lenient.flattening())) {
      for (byte[] form : importer == lenient ? forms : forms.subList(0, forms.size() - 1)) {
        FormTemplate template = importer.prepare(form);
        for (int n = 0; n < 6; n++) {
          List<FormField> fields =
              new ArrayList<>(
                  SampleData.forForm(form, () -> TEXTS.get(random.nextInt(TEXTS.size())), random)
                      .fields());
          fields.removeIf(field -> random.nextInt(4) == 0);
          ByteArrayOutputStream many = new ByteArrayOutputStream();
          ByteArrayOutputStream one = new ByteArrayOutputStream();
          assertThat(template.fill(FormData.of(fields), many))
              .isEqualTo(importer.fill(form, FormData.of(fields), one));
          assertThat(structure(many.toByteArray())).isEqualTo(structure(one.toByteArray()));
        }
      }
    }
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void threadsGetTheSameBytesAndNoRecordLeaks(boolean flatten) throws Exception {
    byte[] form = Files.readAllBytes(Forms.FORM);
    FormImporter importer = flatten ? FormImporter.create().flattening() : FormImporter.create();
    FormTemplate template = importer.prepare(form);
    IntFunction<FormData> record =
        n ->
            n % 2 == 0
                ? Data.of(text("name", "Ж" + (char) (0x430 + n % 9)))
                : Data.of(text("preset", "secret" + n % 9), text("agree", "Yes"));
    List<byte[]> alone = new ArrayList<>();
    for (int n = 0; n < 18; n++) {
      alone.add(bytes(importer.prepare(form), record.apply(n)));
    }
    Arrays.fill(form, (byte) 0);
    ExecutorService threads = Executors.newFixedThreadPool(4);
    try {
      List<Future<byte[]>> results =
          IntStream.range(0, 400)
              .mapToObj(n -> threads.submit(() -> bytes(template, record.apply(n))))
              .toList();
      for (int n = 0; n < results.size(); n++) {
        assertThat(results.get(n).get()).isEqualTo(alone.get(n % 18));
      }
    } finally {
      threads.shutdown();
    }
    assertThat(Forms.everything(alone.get(1))).doesNotContain("before");
  }

  @Test
  void aRefusalWritesNothing() throws IOException {
    FormTemplate template = FormImporter.create().prepare(Files.readAllBytes(Forms.FORM));
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    FormData data = Data.of(text("name", "x"), text("nobody", "x"));
    assertThrows(ImportException.class, () -> template.fill(data, out));
    assertThrows(ImportException.class, () -> template.fill(data, folder.resolve("out.pdf")));
    assertThat(out.size()).isEqualTo(0);
    assertThat(folder.toFile().list()).isEmpty();
  }

  @Test
  void aValueInAnObjectStreamDoesNotStayThere() throws IOException {
    ByteArrayOutputStream compressed = new ByteArrayOutputStream();
    try (PDDocument document = testForm()) {
      document.save(compressed);
    }
    byte[] form = compressed.toByteArray();
    assertThat(Forms.everything(form)).contains("before");
    assertThat(Forms.everything(filled(FormImporter.create(), form, text("preset", "x"))))
        .doesNotContain("before");
    assertThat(
            Forms.everything(
                bytes(FormImporter.create().prepare(form), Data.of(text("preset", "x")))))
        .doesNotContain("before");
  }
}

package io.github.pdfdocencoding.pdfbox;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static io.github.pdfdocencoding.forms.Data.list;
import static io.github.pdfdocencoding.forms.Data.state;
import static io.github.pdfdocencoding.forms.Data.text;
import static org.junit.jupiter.api.Assertions.assertThrows;

import io.github.pdfdocencoding.Shared;
import io.github.pdfdocencoding.forms.Data;
import io.github.pdfdocencoding.forms.FormData;
import io.github.pdfdocencoding.forms.FormField;
import io.github.pdfdocencoding.forms.FormFormat;
import io.github.pdfdocencoding.pdfbox.FieldInfo.Flag;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Whole files, from disk to disk. */
@Tag("slow")
class CasesTest {
  @TempDir Path folder;

  @ParameterizedTest
  @MethodSource("io.github.pdfdocencoding.pdfbox.Forms#cases")
  void holds(Forms.Case expected) throws IOException {
    Path data = Forms.CASES.resolve(expected.file());
    if (expected.refusal() != null) {
      String message =
          assertThrows(IOException.class, () -> fill(Forms.FORM, FormData.read(data))).getMessage();
      expected.refusal().forEach(word -> assertThat(message).contains(word));
      assertThat(folder.toFile().list()).isEmpty();
      return;
    }
    try (PDDocument before = Forms.testForm();
        PDDocument after = Loader.loadPDF(fill(Forms.FORM, FormData.read(data)).toFile())) {
      Map<String, List<String>> values = Forms.valuesOf(before);
      values.putAll(expected.changes());
      assertThat(Forms.valuesOf(after)).isEqualTo(values);
    }
  }

  private Path fill(Path form, FormData data) throws IOException {
    Path out = folder.resolve("out.pdf");
    FormImporter.create().fill(form, data, out);
    return out;
  }

  private static FormData export(Path pdf) throws IOException {
    try (PDDocument document = Loader.loadPDF(pdf.toFile())) {
      return FormExporter.export(document);
    }
  }

  @ParameterizedTest
  @EnumSource
  void theFilledTestFormSurvivesExportAndImport(FormFormat format) throws IOException {
    FormData data =
        Data.of(
            text("• total €", "€12 — “net”"),
            text("Име", "Ана"),
            text("größe", " ž "),
            text("lines", "a\rb\r\nc\n"),
            text("address.street—no", "7"),
            text("twin", "東京"),
            state("season", "été"),
            list("colours", "blue"));
    FormData exported = export(fill(Forms.FORM, data));
    assertThat(exported.fields()).containsAtLeastElementsIn(data.fields());
    assertThat(export(fill(Forms.FORM, Data.read(Data.write(exported, format)))))
        .isEqualTo(exported);
  }

  @ParameterizedTest
  @EnumSource
  void everyRealFormSurvivesExportAndImport(FormFormat format) throws IOException {
    for (Path pdf : Shared.realFiles(".*pdf").keySet()) {
      FormData exported = export(pdf);
      assertWithMessage("%s", pdf)
          .that(export(fill(pdf, Data.read(Data.write(exported, format)))))
          .isEqualTo(exported);
    }
  }

  @Test
  void everyFieldOfEveryRealFormTakesANewValueAndDrawsIt() throws IOException {
    for (Map.Entry<Path, Integer> pdf : Shared.realFiles(".*pdf").entrySet()) {
      try (PDDocument document = Loader.loadPDF(pdf.getKey().toFile())) {
        List<FieldInfo> fields = FormExporter.describe(document);
        assertWithMessage("%s", pdf).that(fields).hasSize(pdf.getValue());
        List<FormField> data = new ArrayList<>();
        for (FieldInfo field : fields) {
          if (field.type() == FieldType.TEXT) {
            data.add(text(field.name(), field.flags().contains(Flag.PASSWORD) ? "" : "Ж•é"));
          } else if (!field.options().isEmpty()) {
            data.add(text(field.name(), field.options().get(field.options().size() - 1).value()));
          }
        }
        ImportReport report = FormImporter.create().fill(document, FormData.of(data));
        assertWithMessage("%s", pdf).that(report.toString()).doesNotContain("not drawn");
        assertWithMessage("%s", pdf).that(Forms.drawn(document)).contains("Ж•é");
      }
    }
  }
}

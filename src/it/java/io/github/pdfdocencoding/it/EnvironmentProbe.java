package io.github.pdfdocencoding.it;

import io.github.pdfdocencoding.forms.FormData;
import io.github.pdfdocencoding.pdfbox.FormImporter;
import io.github.pdfdocencoding.pdfbox.FormTemplate;
import io.github.pdfdocencoding.pdfbox.ImportReport;
import io.github.pdfdocencoding.pdfbox.SampleData;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.stream.Stream;

/** Fills the field a of a form in a JVM that lacks something, and prints what came of it. */
final class EnvironmentProbe {
  private EnvironmentProbe() {}

  /** Takes the job, the form, the output and any fonts. */
  public static void main(String[] args) throws IOException {
    Path form = Path.of(args[1]);
    Path out = Path.of(args[2]);
    Path[] fonts = Stream.of(args).skip(3).map(Path::of).toArray(Path[]::new);
    switch (args[0]) {
      case "descriptors" -> withoutDescriptors(form, out);
      case "cases" -> fillEach(form, out);
      case "arabic" ->
          print(
              () -> FormImporter.create().withFonts(fonts).strict().fill(form, data("مرحبا"), out));
      default -> {
        for (String value : List.of("x", "Ж", "東京", "مرحبا")) {
          print(() -> FormImporter.create().fill(form, data(value), out));
          print(() ->
              FormImporter.create().withFonts(fonts).flattening().fill(form, data(value), out));
        }
      }
    }
  }

  private static FormData data(String value) {
    return FormData.of(Map.of("a", value));
  }

  private static void withoutDescriptors(Path form, Path out) throws IOException {
    FormTemplate template = FormImporter.create().strict().prepare(Files.readAllBytes(form));
    template.fill(data("x"), out);
    List<InputStream> open = new ArrayList<>();
    try {
      while (true) {
        open.add(new FileInputStream(form.toFile()));
      }
    } catch (IOException full) {
      print(() -> template.dryRun(data("東京")));
    }
    for (InputStream in : open) {
      in.close();
    }
    print(() -> template.dryRun(data("東京")));
  }

  private static void print(Callable<ImportReport> job) {
    try {
      ImportReport report = job.call();
      System.out.println(report.problems().isEmpty() ? "done" : report.problems());
    } catch (Exception e) {
      System.out.println(e.toString().replace('\n', ' '));
    }
  }

  /** Fills and flattens each PDF of a folder, with the XFDF beside it or else with dates. */
  private static void fillEach(Path folder, Path out) throws IOException {
    try (Stream<Path> files = Files.list(folder)) {
      for (Path pdf : files.filter(file -> file.toString().endsWith(".pdf")).toList()) {
        Path xfdf = Path.of(pdf.toString().replace(".pdf", ".xfdf"));
        FormData data =
            Files.exists(xfdf)
                ? FormData.read(xfdf)
                : SampleData.forForm(Files.readAllBytes(pdf), () -> "1931-03-05", new Random(1));
        print(() -> FormImporter.create().fill(pdf, data, out));
        print(() -> FormImporter.create().flattening().skippingProblems().fill(pdf, data, out));
      }
    }
  }
}

package io.github.pdfdocencoding.bench;

import io.github.pdfdocencoding.pdfbox.FieldInfo;
import io.github.pdfdocencoding.pdfbox.FieldType;
import io.github.pdfdocencoding.pdfbox.FormExporter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;

/** A real form, and different records that fill each of its text fields and check boxes. */
final class Records {
  static final int COUNT = 64;

  private static final Path SHARED = Path.of("..", "shared", "forms");
  private static final Map<String, Path> FORMS = new LinkedHashMap<>();

  static {
    FORMS.put("irs-1040", SHARED.resolve("public/ustaxes-f1040.pdf"));
    FORMS.put("irs-1040sb", SHARED.resolve("public/ustaxes-f1040sb.pdf"));
    FORMS.put("ppf-627", SHARED.resolve("public/pypdfform-PPF-627.pdf"));
    FORMS.put("acrobat", SHARED.resolve("real/pdfbox-AcroFormsBasicFields.pdf"));
    FORMS.put("libreoffice", SHARED.resolve("real/qpdf-field-types.pdf"));
    FORMS.put("indesign", SHARED.resolve("real/php-pdftk-form.pdf"));
    FORMS.put("sample", Path.of("examples", "sample.pdf"));
  }

  private static final String[] LATIN = {
    "Ann Lee", "José", "O'Neil", "Müller", "Kim Park", "Smith"
  };
  private static final String[] CYRILLIC = {"Анна", "Иванов", "Пётр", "Жукова", "Олег Ким", "Юлия"};

  final byte[] form;
  final List<Map<String, String>> all = new ArrayList<>();

  /** The real forms where they are at hand, and otherwise our sample. */
  static String names() {
    return Files.isDirectory(SHARED)
        ? String.join(" ", FORMS.keySet()).replace(" sample", "")
        : "sample";
  }

  /** Two thirds of the text fields get an amount, and the others a name. */
  Records(String name, boolean cyrillic, long seed) throws IOException {
    form = Files.readAllBytes(FORMS.get(name));
    Random random = new Random(seed);
    String[] names = cyrillic ? CYRILLIC : LATIN;
    try (PDDocument document = Loader.loadPDF(form)) {
      List<FieldInfo> fields = FormExporter.describe(document);
      while (all.size() < COUNT) {
        Map<String, String> record = new LinkedHashMap<>();
        int texts = 0;
        for (FieldInfo field : fields) {
          if (field.type() == FieldType.TEXT && !field.flags().contains(FieldInfo.Flag.PASSWORD)) {
            String text =
                texts++ % 3 == 0
                    ? names[random.nextInt(names.length)]
                    : Integer.toString(random.nextInt(100_000));
            record.put(
                field.name(),
                text.substring(0, Math.min(text.length(), field.maxLength().orElse(99))));
          } else if (field.type() == FieldType.CHECK_BOX) {
            record.put(field.name(), random.nextBoolean() ? field.options().get(0).value() : "Off");
          }
        }
        all.add(record);
      }
    }
  }
}

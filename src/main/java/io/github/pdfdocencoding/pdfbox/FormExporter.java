package io.github.pdfdocencoding.pdfbox;

import static java.util.stream.Collectors.toSet;

import io.github.pdfdocencoding.forms.FieldValue;
import io.github.pdfdocencoding.forms.FormData;
import io.github.pdfdocencoding.forms.FormField;
import io.github.pdfdocencoding.pdfbox.FieldInfo.Flag;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.apache.pdfbox.pdmodel.PDDocument;

/** Reads the form of a document, which it leaves untouched. */
@SuppressWarnings("exports") // Only callers of this package need PDFBox.
public final class FormExporter {
  private FormExporter() {}

  /**
   * Returns every field with its value, except NoExport fields, push buttons and signatures. A
   * field that has no value gives {@link FieldValue#NONE}. Fields of one name give one entry, or
   * one for each value if they differ. Rich text gives its plain value.
   *
   * @param document the document
   * @return the data, in the form's order
   * @throws IOException naming the field, if its name or value is undecodable; or if the form is
   *     dynamic XFA
   */
  public static FormData export(PDDocument document) throws IOException {
    List<FormField> exported = new ArrayList<>();
    for (List<Field> namesakes : new FieldTree(document).byName.values()) {
      Set<FormField> filled = new LinkedHashSet<>();
      FormField blank = null;
      for (Field field : namesakes) {
        if (field.takesValues() && !field.has(Flag.NO_EXPORT)) {
          field.checkName();
          FormField entry = new FormField(field.name, field.value());
          if (field.isBlank(entry.value())) {
            blank = entry;
          } else {
            filled.add(entry);
          }
        }
      }
      exported.addAll(filled.isEmpty() && blank != null ? List.of(blank) : filled);
    }
    return FormData.of(exported);
  }

  /**
   * Lists every field, those that {@link #export} leaves out included.
   *
   * @param document the document
   * @return an unmodifiable list in the form's order, with fields of one name together
   * @throws IOException as {@link #export} does
   */
  public static List<FieldInfo> describe(PDDocument document) throws IOException {
    List<FieldInfo> fields = new ArrayList<>();
    for (List<Field> namesakes : new FieldTree(document).byName.values()) {
      for (Field field : namesakes) {
        field.checkName();
        fields.add(
            new FieldInfo(
                field.name,
                field.type(),
                field.value(),
                field.offers().all.stream()
                    .map(o -> new FieldInfo.Option(o.value(), o.label()))
                    .toList(),
                field.maxLength(),
                Arrays.stream(Flag.values()).filter(field::has).collect(toSet())));
      }
    }
    return List.copyOf(fields);
  }
}

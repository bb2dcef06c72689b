package io.github.pdfdocencoding.pdfbox;

import io.github.pdfdocencoding.forms.FieldValue;
import io.github.pdfdocencoding.forms.FileIds;
import io.github.pdfdocencoding.forms.FormData;
import io.github.pdfdocencoding.forms.FormField;
import io.github.pdfdocencoding.pdfbox.acroform.AcroForm;
import io.github.pdfdocencoding.pdfbox.acroform.FieldFlag;
import io.github.pdfdocencoding.pdfbox.acroform.Options;
import io.github.pdfdocencoding.pdfbox.acroform.StoredValues;
import io.github.pdfdocencoding.pdfbox.acroform.TerminalField;
import io.github.pdfdocencoding.pdfbox.cos.Document;
import java.io.IOException;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.pdfbox.pdmodel.PDDocument;

/** Reads the form of a document, which it leaves untouched. */
@SuppressWarnings("exports") // Only callers of this package need PDFBox.
public final class FormExporter {
  private FormExporter() {}

  /**
   * Returns every field with its value, except NoExport fields, password fields, push buttons and
   * signatures. A field that has no value gives {@link FieldValue#NONE}. A button gives its /Opt
   * value where that names it alone, and otherwise its state. Fields of one name give one entry, or
   * one for each value if they differ. Rich text gives its plain value.
   *
   * @param document the document
   * @return the values in the form's order, with the document's identifiers
   * @throws DocumentRefusedException if the form is dynamic XFA, or its XFA data is damaged
   * @throws IOException naming the field, if its name or value is undecodable
   */
  public static FormData export(PDDocument document) throws IOException {
    return export(document, false);
  }

  /**
   * As {@link #export(PDDocument)}, with what password fields hold.
   *
   * @param document the document
   * @return the values
   * @throws IOException as that method
   */
  public static FormData exportWithPasswordFields(PDDocument document) throws IOException {
    return export(document, true);
  }

  private static FormData export(PDDocument document, boolean passwords) throws IOException {
    AcroForm form = read(document);
    form.requireXfaValues();
    List<FormField> exported = new ArrayList<>();
    for (Map.Entry<String, List<TerminalField>> namesakes : form.byName().entrySet()) {
      List<FieldValue> values = values(namesakes.getValue(), passwords);
      for (String name : form.namesOf(namesakes.getKey())) {
        values.forEach(value -> exported.add(new FormField(name, value)));
      }
    }
    FormData data = FormData.of(exported);
    FileIds ids = Document.of(document).ids();
    return ids == null ? data : data.withIds(ids);
  }

  private static List<FieldValue> values(List<TerminalField> namesakes, boolean passwords)
      throws IOException {
    // Keyed by a string, as values could be made to collide, and cannot be sorted.
    Map<String, FieldValue> filled = new LinkedHashMap<>();
    FieldValue blank = null;
    for (TerminalField field : namesakes) {
      if (field.takesValues()
          && !field.has(FieldFlag.NO_EXPORT)
          && (passwords || !field.isPassword())) {
        StoredValues.checkName(field);
        FieldValue value = StoredValues.value(field);
        String option = field.hasStates() ? field.states().exportValue() : null;
        value = option == null ? value : new FieldValue.Text(option);
        if (field.isBlank(value)) {
          blank = value;
        } else {
          filled.putIfAbsent(value.getClass().getName() + String.join("\0", value.texts()), value);
        }
      }
    }
    return filled.isEmpty() && blank != null ? List.of(blank) : List.copyOf(filled.values());
  }

  /**
   * Lists every field, those that {@link #export(PDDocument)} leaves out included.
   *
   * @param document the document
   * @return an unmodifiable list in the form's order, with fields of one name together
   * @throws IOException as {@link #export(PDDocument)} does
   */
  public static List<FieldInfo> describe(PDDocument document) throws IOException {
    AcroForm form = read(document);
    IdentityHashMap<Options, List<FieldInfo.Option>> shared = new IdentityHashMap<>();
    List<FieldInfo> fields = new ArrayList<>();
    for (Map.Entry<String, List<TerminalField>> namesakes : form.byName().entrySet()) {
      for (TerminalField field : namesakes.getValue()) {
        StoredValues.checkName(field);
        List<FieldInfo.Option> options =
            field.hasStates()
                ? field.states().distinct().stream()
                    .map(state -> new FieldInfo.Option(state.value(), state.label()))
                    .toList()
                : shared.computeIfAbsent(field.options(), FormExporter::listed);
        for (String name : form.namesOf(namesakes.getKey())) {
          fields.add(new FieldInfo(name, field, options));
        }
      }
    }
    return List.copyOf(fields);
  }

  private static List<FieldInfo.Option> listed(Options options) {
    return options.all().stream().map(o -> new FieldInfo.Option(o.value(), o.label())).toList();
  }

  private static AcroForm read(PDDocument document) throws IOException {
    Environment.requirePdfBox();
    return AcroForm.withXfa(Document.of(document));
  }
}

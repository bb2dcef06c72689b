package io.github.pdfdocencoding.pdfbox;

import static com.google.common.truth.Truth.assertThat;
import static io.github.pdfdocencoding.forms.Data.list;
import static io.github.pdfdocencoding.forms.Data.state;
import static io.github.pdfdocencoding.forms.Data.text;
import static io.github.pdfdocencoding.pdfbox.Forms.acroForm;
import static io.github.pdfdocencoding.pdfbox.Forms.appearance;
import static io.github.pdfdocencoding.pdfbox.Forms.dictionary;
import static io.github.pdfdocencoding.pdfbox.Forms.field;
import static io.github.pdfdocencoding.pdfbox.Forms.fill;
import static io.github.pdfdocencoding.pdfbox.Forms.formWith;
import static io.github.pdfdocencoding.pdfbox.Forms.states;
import static io.github.pdfdocencoding.pdfbox.Forms.valuesOf;
import static java.util.stream.Collectors.joining;
import static org.junit.jupiter.api.Assertions.assertThrows;

import io.github.pdfdocencoding.forms.Data;
import io.github.pdfdocencoding.forms.FieldValue;
import io.github.pdfdocencoding.forms.FormData;
import io.github.pdfdocencoding.forms.FormField;
import io.github.pdfdocencoding.pdfbox.ImportReport.Outcome;
import io.github.pdfdocencoding.pdfbox.acroform.AcroForm;
import io.github.pdfdocencoding.pdfbox.cos.Cos;
import io.github.pdfdocencoding.pdfbox.cos.Document;
import java.io.IOException;
import java.util.stream.Stream;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ButtonsTest {
  private static final String RADIO = "/Ff 32768";
  private static final String UNISON = "/Ff 33587200";

  /** A field with one widget for each state. */
  private static PDDocument buttons(String entries, String states) throws IOException {
    String kids =
        Stream.of(states.split(" "))
            .map(s -> "<</AS/Off/AP<</N<</" + s + "<</BBox[0 0 9 9]/Data(0 0 9 9 re f)>>>>>>>>")
            .collect(joining());
    return formWith("<</T(b)/FT/Btn" + entries + "/Kids[" + kids + "]>>");
  }

  @ParameterizedTest
  @CsvSource({
    // The field, its states, the value, what then shows, and what is exported.
    RADIO + ", A A B, A, A Off Off, /A",
    UNISON + ", A A B, A, A A Off, /A",
    "'', A A B, A, A A Off, /A",
    RADIO + "/Opt[(x)(x)(y)], 0 1 2, x, 0 Off Off, /0",
    RADIO + "/Opt[(x)(x)(y)], 0 1 2, 1, Off 1 Off, /1",
    RADIO + "/Opt[(x)(x)(y)], 0 1 2, y, Off Off 2, y",
    UNISON + "/Opt[(x)(x)(y)], 0 1 2, x, 0 1 Off, x",
    RADIO + "/Opt[(x)(y)], A A, y, Off A, y",
    RADIO + "/Opt[(Off)()], 0 1, Off, 0 Off, /0",
    RADIO + "/Opt[(Off)()], 0 1, 1, Off 1, /1",
    "/Opt[(x)], Yes, x, Yes, x"
  })
  void picksAndExports(String entries, String names, String value, String shown, String export)
      throws IOException {
    try (PDDocument document = buttons(entries, names);
        PDDocument other = buttons(entries, names)) {
      fill(document, text("b", value));
      assertThat(states(document, "b")).isEqualTo(shown);
      FormData exported = FormExporter.export(document);
      assertThat(exported.fields())
          .containsExactly(
              export.startsWith("/") ? state("b", export.substring(1)) : text("b", export));
      assertThat(FormImporter.create().fill(document, exported).rows().get(0).outcome())
          .isEqualTo(Outcome.UNCHANGED);
      FormImporter.create().fill(other, exported);
      assertThat(states(other, "b")).isEqualTo(shown);
    }
  }

  @Test
  void aButtonThatSharesItsStateCanBeToldFromTheOther() throws IOException {
    try (PDDocument document = buttons(RADIO + "/Opt[(x)(y)]", "A A")) {
      assertThat(fill(document, text("b", "x")).rows().get(0).notes())
          .containsExactly("picks the state \"A\"");
      assertThat(fill(document, text("b", "y")).rows().get(0).outcome()).isEqualTo(Outcome.CHANGED);
      assertThrows(ImportException.class, () -> fill(document, text("b", "x"), text("b", "y")));
      assertThat(assertThrows(ImportException.class, () -> fill(document, list("b", "x", "y"))))
          .hasMessageThat()
          .endsWith("a button takes one state, but the data has a list of 2");
    }
  }

  @Test
  void aBooleanTicksABoxWhateverItsState() throws IOException {
    try (PDDocument box = buttons("", "Ja Ja");
        PDDocument several = buttons("", "A B")) {
      FormData on = Data.of(new FormField("b", FieldValue.ON));
      FormImporter.create().fill(box, on);
      assertThat(states(box, "b")).isEqualTo("Ja Ja");
      assertThrows(ImportException.class, () -> fill(box, state("b", "Yes")));
      assertThrows(ImportException.class, () -> FormImporter.create().fill(several, on));
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "/AP<</N<</On<<>>>>>>",
        "/AP<</N<</On<</BBox[0 0 9 9]/Data(q Q)>>>>>>",
        "/AP<</N<</On<</BBox[0 0 0 9]/Data(0 0 m S)>>>>>>",
        "/AP<</D<</On<<>>>>>>",
        "/AS/On/V/On/AP<</N<</BBox[0 0 9 9]/Data(0 0 m S)>>>>"
      })
  void aStateWithNoUsableAppearanceGetsOne(String entries) throws IOException {
    try (PDDocument document = formWith("<</T(b)/FT/Btn" + entries + ">>")) {
      fill(document, text("b", "On"));
      assertThat(states(document, "b")).isEqualTo("On");
      assertThat(Forms.text(Cos.at(appearance(document, "b"), COSName.getPDFName("On"))))
          .endsWith("l f");
      assertThat(Forms.text(Cos.at(appearance(document, "b"), COSName.Off))).isEmpty();
    }
  }

  @Test
  void usableAppearancesAndOddValuesAreLeftAlone() throws IOException {
    try (PDDocument document = buttons("/V/Odd", "A")) {
      COSBase before = appearance(document, "b");
      field(document, "b").widgets().get(0).dictionary().setName(COSName.AS, "A");
      fill(document, text("b", "Odd"));
      assertThat(states(document, "b")).isEqualTo("A");
      fill(document, text("b", "Off"));
      assertThat(states(document, "b")).isEqualTo("Off");
      fill(document, text("b", "A"));
      assertThat(appearance(document, "b")).isSameInstanceAs(before);
    }
  }

  @Test
  void aNamedKidIsAButtonOfItsGroup() throws IOException {
    String kids = "<</T(one)/FT/Btn/AP<</N<</1<<>>>>>>/AS/1>> <</AP<</N<</2<<>>>>>>>>";
    try (PDDocument document = formWith("<</T(r)/FT/Btn/V/1" + RADIO + "/Kids[" + kids + "]>>")) {
      fill(document, text("r", "2"));
      assertThat(states(document, "r")).isEqualTo("Off 2");
      assertThat(FormExporter.export(document).fields())
          .containsExactly(state("r", "2"), state("r.one", "2"));
      assertThat(fill(document, text("r.one", "1")).rows().get(0).notes())
          .containsExactly("names a button of \"r\"");
      assertThat(states(document, "r")).isEqualTo("1 Off");
    }
  }

  @Test
  void kidsThatRepeatTheNameAndHaveNoParentAreWidgets() throws IOException {
    String kids = "<</T(g)/AP<</N<</A<<>>>>>>>> <</T(g)/AP<</N<</B<<>>>>>>>>";
    try (PDDocument document = formWith("<</T(g)/FT/Btn/Kids[" + kids + "]>>")) {
      assertThat(valuesOf(document).keySet()).containsExactly("g.g");
      new AcroForm(Document.of(document))
          .nodes()
          .forEach(node -> node.dictionary().removeItem(COSName.PARENT));
      assertThat(valuesOf(document).keySet()).containsExactly("g");
      fill(document, text("g", "B"));
      assertThat(states(document, "g")).isEqualTo("- B");
      // Version 1 exported them under this name.
      fill(document, text("g.g", "A"));
      assertThat(states(document, "g")).isEqualTo("A Off");
    }
  }

  @Test
  void theFormMayListWidgetsWhoseParentHasNoKids() throws IOException {
    try (PDDocument document = buttons(RADIO + "/Opt[(x)(y)]", "0 1")) {
      COSDictionary parent = dictionary(document, "b");
      acroForm(document).setItem(COSName.FIELDS, parent.getItem(COSName.KIDS));
      parent.removeItem(COSName.KIDS);
      fill(document, text("b", "y"));
      assertThat(states(document, "b")).isEqualTo("Off 1");
    }
  }
}

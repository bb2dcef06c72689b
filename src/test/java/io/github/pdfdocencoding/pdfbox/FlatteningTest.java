package io.github.pdfdocencoding.pdfbox;

import static com.google.common.truth.Truth.assertThat;
import static io.github.pdfdocencoding.forms.Data.text;
import static io.github.pdfdocencoding.pdfbox.Forms.acroForm;
import static io.github.pdfdocencoding.pdfbox.Forms.catalog;
import static io.github.pdfdocencoding.pdfbox.Forms.content;
import static io.github.pdfdocencoding.pdfbox.Forms.dictionary;
import static io.github.pdfdocencoding.pdfbox.Forms.fill;
import static io.github.pdfdocencoding.pdfbox.Forms.filled;
import static io.github.pdfdocencoding.pdfbox.Forms.formWith;
import static io.github.pdfdocencoding.pdfbox.Forms.warnings;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.junit.jupiter.api.Assertions.assertThrows;

import io.github.pdfdocencoding.forms.Data;
import io.github.pdfdocencoding.forms.FormField;
import io.github.pdfdocencoding.pdfbox.ImportReport.Outcome;
import io.github.pdfdocencoding.pdfbox.cos.Cos;
import java.io.IOException;
import java.util.List;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.cos.COSArray;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSInteger;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.text.PDFTextStripper;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FlatteningTest {
  private static final FormImporter FLATTENING = FormImporter.create().flattening();
  private static final String SQUARE =
      "/AP<</N<</BBox[0 0 2 1]/Data(0 0 1 1 re f)>>>>/FT/Btn/Ff 65536/F 4";

  private static PDDocument flattened(PDDocument form, FormField... fields) throws IOException {
    return Loader.loadPDF(filled(FLATTENING, Forms.save(form), fields));
  }

  private static COSDictionary page(PDDocument document) {
    return document.getPage(0).getCOSObject();
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "q 2 0 0 2 0 0 cm q", "Q 1 0 0 1 9 9 cm 0 0 1 1 re W n"})
  void drawsWhatAViewerShowsWhateverStateThePageLeaves(String content) throws IOException {
    String fields =
        "<</T(a)/FT/Tx/MK<</R 90/BC[0]>>>> <</T(b)/FT/Btn>> <<%1$s>> <<%1$s/F 2>> <<%1$s/F 32>>"
            .formatted(SQUARE);
    try (PDDocument form = formWith(fields, "/XFA[]")) {
      page(form).setItem(COSName.CONTENTS, Cos.stream(content.getBytes(ISO_8859_1)));
      page(form).getCOSArray(COSName.ANNOTS).add(Forms.parse("<</Subtype/Link/Rect[0 0 0 0]>>"));
      acroForm(form).getCOSArray(COSName.FIELDS).remove(2);
      try (PDDocument flat = flattened(form, text("a", "Ж"), text("b", "Yes"))) {
        fill(form, text("a", "Ж"), text("b", "Yes"));
        page(form).removeItem(COSName.CONTENTS);
        assertThat(Page.of(flat, 0, 1).ink(50, 600, 300, 640)).isEqualTo(5000);
        assertThat(Page.of(flat, 0, 1).difference(Page.of(form, 0, 1))).isEqualTo(0);
        assertThat(acroForm(flat)).isNull();
        assertThat(page(flat).getCOSArray(COSName.ANNOTS).size()).isEqualTo(1);
        assertThat(Forms.everything(Forms.save(flat))).doesNotContain("Widget");
      }
    }
  }

  @Test
  void anUprightWidgetStaysUprightAndAnOptionalOneOptional() throws IOException {
    String fields =
        "<</Rect[100 100 140 120]%1$s/F 20>> <</OC<</Type/OCG/Name(x)>>%1$s>>".formatted(SQUARE);
    try (PDDocument form = formWith(fields)) {
      form.getPage(0).setRotation(90);
      Page before = Page.of(form, 0, 1);
      FLATTENING.fill(form, Data.of());
      assertThat(Page.of(form, 0, 1).difference(before)).isEqualTo(0);
      assertThat(Forms.everything(Forms.save(form))).contains("/OC/W2 BDC");
    }
  }

  @Test
  void whatTheDataLeavesAloneLooksAsItDidUnlessItsValueWouldBeLost() throws IOException {
    String shown =
        "<</BBox[0 0 250 40]/Resources<</Font<</F<</Subtype/Type1/BaseFont/Helvetica>>>>>>/Data(BT /F 9 Tf (%s)Tj ET)>>";
    String fields =
        "<</T(a)/AP<</N%s>>>> <</T(b)/V(new)/AP<</N%s>>>> <</T(c)/FT/Btn/V/Off/AS/X/AP<</N<</X%s>>>>>> <</T(d)/FT/Btn/V/X/AS/Off/AP<</N<</X%s>>>>>> <</FT/Btn/Ff 65536/F 4/Rect[0 0 9 9]/MK<</CA(a long caption)>>>>"
            .formatted(
                shown.formatted("hint"),
                shown.formatted("old"),
                shown.formatted("c"),
                shown.formatted("d"));
    try (PDDocument form = formWith(fields);
        PDDocument flat = flattened(form)) {
      assertThat(new PDFTextStripper().getText(flat).lines().toList())
          .containsExactly("hint", "new", "c", "d");
    }
  }

  @Test
  void refusesToLoseAValue() throws IOException {
    try (PDDocument form =
        formWith("<</T(a)/Rect[0 0 20 9]/V(far too long to show)>> <</T(h)/F 2/V(x)>>")) {
      assertThat(assertThrows(DocumentRefusedException.class, () -> flattened(form)))
          .hasMessageThat()
          .startsWith("field \"a\": the page would not show");
      assertThrows(
          IOException.class, () -> FLATTENING.fill(form, Data.of(text("a", Forms.NO_FONT))));
      assertThat(acroForm(form)).isNotNull();
      assertThat(warnings(FLATTENING.fill(form, Data.of(text("a", "x"), text("h", "x")))))
          .containsExactly("NOT_DRAWN h");
    }
  }

  @Test
  void aRefusedValueIsAProblemOfItsRow() throws IOException {
    try (PDDocument form = formWith("<</T(a)/Rect[0 0 20 9]>>")) {
      ImportException e =
          assertThrows(
              ImportException.class, () -> flattened(form, text("a", "far too long to show")));
      assertThat(e.report().rows().get(0).outcome()).isEqualTo(Outcome.NOT_SHOWN);
    }
  }

  @Test
  void eachStructureElementGetsTheContentThatReplacesItsWidget() throws IOException {
    try (PDDocument form =
        formWith("<</T(a)/FT/Btn/StructParent 1>> <</T(h)/F 2/StructParent 2>> <</T(u)>>")) {
      COSDictionary root =
          (COSDictionary)
              Forms.parse(
                  "<</K[<</S/P/K 0>><</S/Form/K<</Type/OBJR>>>><</S/Form/K[<</Type/OBJR>>]>>]/ParentTree<</Kids[<</Nums[]>>]>>>>");
      List<COSDictionary> elements = Cos.dictionaries(root.getItem(COSName.K));
      COSArray numbers =
          (COSArray)
              Cos.dictionaries(Cos.at(root, COSName.PARENT_TREE, COSName.KIDS))
                  .get(0)
                  .getItem(COSName.NUMS);
      for (int i = 0; i < 3; i++) {
        elements.get(i).setDirect(false);
        numbers.add(COSInteger.get(i));
        numbers.add(i == 0 ? new COSArray(List.of(elements.get(0))) : elements.get(i));
        if (i > 0) {
          ((COSDictionary) Cos.items(elements.get(i).getItem(COSName.K)).get(0))
              .setItem(COSName.OBJ, dictionary(form, i == 1 ? "a" : "h"));
        }
      }
      catalog(form).setItem(COSName.STRUCT_TREE_ROOT, root);
      page(form).setInt(COSName.STRUCT_PARENTS, 0);
      page(form)
          .setItem(
              COSName.CONTENTS,
              Forms.parse("<</Data(/P<</MCID 0>>BDC EMC /P<</MCID 1>>BDC EMC)>>"));
      try (PDDocument flat = flattened(form, text("a", "Yes"), text("u", "x"))) {
        COSBase tree = Cos.at(catalog(flat), COSName.STRUCT_TREE_ROOT);
        List<COSDictionary> after = Cos.dictionaries(Cos.at(tree, COSName.K));
        COSDictionary reference = Cos.dictionaries(after.get(1).getItem(COSName.K)).get(0);
        assertThat(reference.getInt(COSName.MCID)).isEqualTo(2);
        assertThat(reference.getCOSDictionary(COSName.PG)).isSameInstanceAs(page(flat));
        assertThat(after.get(1).getItem(COSName.A).toString())
            .containsMatch("PrintField.*cb.*checked.*on");
        assertThat(Cos.items(after.get(2).getItem(COSName.K))).isEmpty();
        COSArray pairs = (COSArray) Cos.at(tree, COSName.PARENT_TREE, COSName.NUMS);
        assertThat(pairs.size()).isEqualTo(2);
        assertThat(((COSArray) pairs.getObject(1)).getObject(2)).isSameInstanceAs(after.get(1));
        assertThat(Forms.everything(Forms.save(flat)))
            .containsMatch("(?s)/Form<</MCID 2>>BDC.*/W0 Do.*/Artifact BMC.*/W1 Do");
      }
    }
  }
}

package io.github.pdfdocencoding.pdfbox;

import static com.google.common.truth.Truth.assertThat;
import static io.github.pdfdocencoding.forms.Data.text;
import static io.github.pdfdocencoding.pdfbox.Forms.catalog;
import static io.github.pdfdocencoding.pdfbox.Forms.dictionary;
import static io.github.pdfdocencoding.pdfbox.Forms.fill;
import static io.github.pdfdocencoding.pdfbox.Forms.filled;
import static io.github.pdfdocencoding.pdfbox.Forms.formWith;
import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.pdfdocencoding.forms.Data;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Nothing of a removed form or a replaced value stays in the file. */
class LeftoversTest {
  private static final FormImporter FLATTENING = FormImporter.create().flattening();
  private static final String SCRIPT = "<</S/JavaScript/JS(this.getField('secret'))%s>>";

  /** Flattens a form whose catalog has more entries, in which /FIELD stands for a hidden field. */
  private static List<String> flattenedWith(String entries) throws IOException {
    try (PDDocument form = formWith("<</T(g)/Kids[<</T(h)/F 2/V(secret)>>]>> <</T(a)>>")) {
      COSBase field = dictionary(form, "g.h");
      catalog(form)
          .addAll(
              (COSDictionary)
                  Forms.linked(Forms.parse("<<" + entries + ">>"), Map.of("FIELD", field)));
      byte[] saved = filled(FLATTENING, Forms.save(form));
      FLATTENING.fill(form, Data.of());
      return List.of(Forms.everything(saved), Forms.everything(Forms.save(form)));
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "/OpenAction<</S/ResetForm/Fields[/FIELD]>>",
        "/Outlines<</First<</A<</S/Hide/T/FIELD>>>>>>",
        "/AA<</WC<</S/SubmitForm/Fields[(secret)]>>>>",
        "/AA<</WC<</S/Hide/T[(secret)]>>>>",
        "/Names<</Templates<</Names[(t)<</Type/Template/Annots[<</Subtype/Widget/V(secret)>>]>>]>>>>",
        "/Names<</JavaScript<</Names[(secret)<</S/JavaScript/JS<</Data(getField('a'))>>>>]>>>>",
        "/StructTreeRoot<</K<</S/Form/K<</Type/OBJR/Obj<</Subtype/Widget/V(secret)>>>>>>>>",
        "/StructTreeRoot<</ParentTree<</Nums[0/FIELD 1[/FIELD]]>>>>",
        "/PieceInfo<</X[[/FIELD]]/Y<</FT/Tx/V(secret)>>>>"
      })
  void noLinkKeepsAField(String entries) throws IOException {
    for (String all : flattenedWith(entries)) {
      assertThat(all).doesNotContainMatch("secret|Widget|getField|ResetForm");
    }
  }

  @Test
  void whatNeedsNoFormStays() throws IOException {
    String chain =
        SCRIPT.formatted(
            "/Next[<</S/URI/URI(one)>>%s<</S/URI/URI(three)>>]"
                .formatted(SCRIPT.formatted("/Next<</S/URI/URI(two)>>")));
    for (String all :
        flattenedWith(
            "/OpenAction"
                + chain
                + "/Names<</JavaScript<</Names[(a)%s(b)<</S/JavaScript/JS(app.beep)>>]>>>>"
                    .formatted(SCRIPT.formatted("")))) {
      assertThat(all).doesNotContain("secret");
      assertThat(all).containsMatch("(?s)\\(one\\).*\\(two\\).*\\(three\\)");
      assertThat(all).containsMatch("/Names ?\\[\\(b\\)");
      assertThat(all).contains("app.beep");
    }
  }

  @Test
  void aTaggedFieldKeepsItsDescription() throws IOException {
    try (PDDocument form = formWith("<</T(a)/TU(Your name)/Kids[<<>>]>>")) {
      COSBase widget = Forms.field(form, "a").widgets().get(0).dictionary();
      catalog(form)
          .setItem(
              COSName.STRUCT_TREE_ROOT,
              Forms.linked(
                  Forms.parse("<</K<</S/Form/K<</Type/OBJR/Obj/FIELD>>>>>>"),
                  Map.of("FIELD", widget)));
      assertThat(Forms.everything(filled(FLATTENING, Forms.save(form))))
          .contains("/O/PrintField/Role/tv/Desc(Your name)");
    }
  }

  @Test
  void aReplacedValueLeavesTheSameFontAsOneThatWasNeverThere() throws IOException {
    try (PDDocument form = formWith("<</T(a)/FT/Tx>> <</T(b)/FT/Tx>>")) {
      byte[] first =
          filled(FormImporter.create(), Forms.save(form), text("a", "Жук"), text("b", "куда"));
      List<byte[]> results = new ArrayList<>();
      results.add(filled(FormImporter.create(), first, text("a", "x")));
      results.add(filled(FLATTENING, first, text("a", "x")));
      try (PDDocument loaded = Loader.loadPDF(first)) {
        fill(loaded, text("a", "x"));
        results.add(Forms.save(loaded));
      }
      for (byte[] result : results) {
        // The codes follow b alone, so their order tells nothing of a.
        assertThat(Forms.everything(result)).containsMatch("<0001> ?<043A>");
        assertThat(Forms.everything(result)).doesNotContain("<0416>");
        assertThat(Documents.words(result)).isEqualTo("x куда");
      }
    }
  }

  @Test
  void aWidgetThatFlatteningDropsLeavesNoGlyph() throws IOException {
    try (PDDocument form = formWith("<</T(h)/F 2>> <</T(b)>>")) {
      byte[] first =
          filled(FormImporter.create(), Forms.save(form), text("h", "Ж"), text("b", "Я"));
      assertThat(Forms.everything(filled(FLATTENING, first))).doesNotContain("<0416>");
      byte[] skipped =
          filled(FLATTENING.skippingProblems(), Forms.save(form), text("h", "Ж"), text("b", "Я"));
      assertThat(Forms.everything(skipped)).doesNotContain("<0416>");
    }
  }

  @Test
  void replacedFreeTextLeavesNoGlyph() throws IOException {
    String note =
        "<freetext page='0' rect='0,0,99,40' name='%s'><contents>%s</contents></freetext>";
    byte[] pdf = Documents.pdf("capitals");
    for (String annotations :
        List.of(note.formatted("a", "Ж") + note.formatted("b", "Я"), note.formatted("a", "x"))) {
      ByteArrayOutputStream out = new ByteArrayOutputStream();
      AnnotationImporter.create()
          .importInto(
              pdf,
              Data.read(("<xfdf><annots>" + annotations + "</annots></xfdf>").getBytes(UTF_8)),
              out);
      pdf = out.toByteArray();
    }
    assertThat(Forms.everything(pdf)).contains("<042F>");
    assertThat(Forms.everything(pdf)).doesNotContain("<0416>");
  }
}

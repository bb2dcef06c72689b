package io.github.pdfdocencoding.pdfbox;

import static com.google.common.truth.Truth.assertThat;
import static io.github.pdfdocencoding.forms.Data.text;
import static io.github.pdfdocencoding.pdfbox.Forms.acroForm;
import static io.github.pdfdocencoding.pdfbox.Forms.content;
import static io.github.pdfdocencoding.pdfbox.Forms.dictionary;
import static io.github.pdfdocencoding.pdfbox.Forms.drawn;
import static io.github.pdfdocencoding.pdfbox.Forms.field;
import static io.github.pdfdocencoding.pdfbox.Forms.fill;
import static io.github.pdfdocencoding.pdfbox.Forms.filled;
import static io.github.pdfdocencoding.pdfbox.Forms.formWith;
import static io.github.pdfdocencoding.pdfbox.Forms.valuesOf;
import static io.github.pdfdocencoding.pdfbox.Forms.warnings;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.junit.jupiter.api.Assertions.assertThrows;

import io.github.pdfdocencoding.forms.FormField;
import io.github.pdfdocencoding.pdfbox.acroform.AcroForm;
import io.github.pdfdocencoding.pdfbox.acroform.TerminalField;
import io.github.pdfdocencoding.pdfbox.acroform.Widget;
import io.github.pdfdocencoding.pdfbox.cos.Cos;
import io.github.pdfdocencoding.pdfbox.cos.Document;
import io.github.pdfdocencoding.pdfbox.cos.Rect;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.cos.COSArray;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSStream;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The cases of the topic "drawing". Most have a widget from 20, 100 to 220, 120. */
class DrawingFaultsTest {
  @ParameterizedTest
  @CsvSource({
    "one-line-multi-line, 'Egypt 1,234.50', ''",
    "low-box, Zoë, SHRUNK a",
    "amount-too-wide, 1250000000, SHRUNK a",
    "stale-appearance, New, ''",
    "malformed-da, x, ''",
    "needs-appearances, x|kept, ''",
    "last-option, row5|row6|row7|row8, ''",
    "number-format, '$1,234.50', ''",
    "ssn-format, 000-12-3456, ''",
    "total, 40|42, RECALCULATED sum"
  })
  void shows(String name, String lines, String warnings) throws IOException {
    assertThat(String.join(",", warnings(Faults.report(name)))).isEqualTo(warnings);
    try (PDDocument document = Faults.open(name)) {
      assertThat(acroForm(document).containsKey(COSName.NEED_APPEARANCES)).isFalse();
      assertThat(drawn(document).strip().replace('\n', '|')).isEqualTo(lines);
      assertNothingIsClipped(document);
    }
  }

  /** The page must look the same once each appearance may draw past its box. */
  static void assertNothingIsClipped(PDDocument document) throws IOException {
    List<Page> clipped = new ArrayList<>();
    for (int i = 0; i < document.getNumberOfPages(); i++) {
      clipped.add(Page.of(document, i, 2));
    }
    Set<COSBase> grown = Cos.identitySet();
    for (TerminalField field : new AcroForm(Document.of(document)).fields()) {
      for (Widget widget : field.widgets()) {
        if (field.type() == FieldType.TEXT
            && widget.normalAppearance() instanceof COSStream stream
            && Forms.text(stream).contains("/Tx BMC")
            && grown.add(stream)) {
          String content = Forms.text(stream);
          Rect box = Rect.of(stream.getDictionaryObject(COSName.BBOX));
          try (OutputStream out = stream.createOutputStream(COSName.FLATE_DECODE)) {
            String clip = "q 0 0 " + box.width() + " " + box.height() + " re W n ";
            out.write((clip + content.replace("/Tx BMC", "Q /Tx BMC")).getBytes(ISO_8859_1));
          }
          stream.setItem(COSName.BBOX, wider(box));
          widget.dictionary().setItem(COSName.RECT, wider(widget.rect()));
        }
      }
    }
    for (int i = 0; i < clipped.size(); i++) {
      assertThat(Page.of(document, i, 2).difference(clipped.get(i))).isEqualTo(0);
    }
  }

  private static COSArray wider(Rect r) {
    return Cos.array(r.left() - 8, r.bottom() - 8, r.right() + 8, r.top() + 8);
  }

  @ParameterizedTest
  @CsvSource({"number-format, a, 1234.5", "ssn-format, a, 000123456", "total, sum, 42"})
  void storesThePlainValue(String name, String field, String value) throws IOException {
    try (PDDocument document = Faults.open(name)) {
      assertThat(valuesOf(document)).containsEntry(field, List.of(value));
    }
  }

  @Test
  void farTooLong() throws IOException {
    assertThat(warnings(Faults.report("far-too-long"))).containsExactly("SHORTENED a");
    try (PDDocument document = Faults.open("far-too-long")) {
      assertThat(FormExporter.export(document).fields())
          .isEqualTo(Faults.data("far-too-long").fields());
      assertThat(drawn(document)).matches("Unit 12, The .*…\n");
    }
    assertThrows(
        ImportException.class, () -> Faults.fill("far-too-long", FormImporter.create().strict()));
  }

  @ParameterizedTest
  @CsvSource({
    "underline, 100, 101, 000000",
    "underline, 100, 119.5, FFFFFF",
    "no-border, 100, 100.1, FFFFFF",
    "artwork, 205, 110, 000000"
  })
  void keepsTheLook(String name, double x, double y, String colour) throws IOException {
    try (PDDocument document = Faults.open(name)) {
      assertThat(Page.of(document).at(x, y)).isEqualTo(colour);
    }
  }

  @Test
  void aWidgetTakesNoStyleFromItsSibling() throws IOException {
    try (PDDocument document = Faults.open("sibling-style")) {
      assertThat(Forms.widgetContent(field(document, "a").widgets().get(1)))
          .containsMatch("BT 2 [0-9.]+ Td /F 10 Tf");
      assertThat(content(document, "a")).containsMatch("BT 190 [0-9.]+ Td /F 16 Tf");
    }
  }

  @Test
  void aRotatedCombIsAsLargeAsAnUprightOne() throws IOException {
    try (PDDocument rotated = Faults.open("rotated-comb");
        PDDocument upright =
            formWith("<</T(a)/FT/Tx/Ff 16777216/MaxLen 6/DA(/Helv 0 Tf)/Rect[0 0 130 18]>>")) {
      fill(upright, text("a", "123456"));
      assertThat(content(rotated, "a")).isEqualTo(content(upright, "a"));
      assertThat(Page.of(rotated).ink(20, 10, 38, 140))
          .isWithin(8)
          .of(Page.of(upright).ink(0, 0, 130, 18));
    }
  }

  @Test
  void aTickOfOurOwn() throws IOException {
    try (PDDocument document = Faults.open("tick-without-appearance")) {
      assertThat(acroForm(document).containsKey(COSName.NEED_APPEARANCES)).isFalse();
      assertThat(Page.of(document).ink(20, 100, 40, 120)).isGreaterThan(30);
    }
  }

  @Test
  void theFirstIsBolder() throws IOException {
    try (PDDocument document = Faults.open("bold-greek")) {
      Page page = Page.of(document);
      assertThat(page.ink(20, 100, 220, 120)).isGreaterThan(1.15 * page.ink(20, 40, 220, 95));
    }
  }

  @ParameterizedTest
  @CsvSource({
    "one-polish-letter, , 15000",
    "two-fonts, NotoSansThai-Regular.ttf, 30000",
    "japanese, NotoSansCJK-Regular.ttc, 30000",
    "hindi, NotoSansDevanagari-Regular.ttf, 30000",
    "arabic, NotoNaskhArabic-Regular.ttf, 30000"
  })
  void drawsAnyScriptAndEmbedsLittle(String name, String font, int growth) throws IOException {
    FormImporter strict = FormImporter.create().strict();
    FormImporter importer = font == null ? strict : strict.withFonts(Faults.noto(font));
    byte[] once = Faults.fill(name, importer);
    assertThat(once.length - Faults.form(name).length).isLessThan(growth);
    try (PDDocument document = Loader.loadPDF(once)) {
      assertThat(Page.of(document).ink(20, 100, 220, 120)).isGreaterThan(20);
      assertThat(dictionary(document, "a").getString(COSName.DA, "/Helv")).startsWith("/Helv");
      assertNothingIsClipped(document);
    }
    FormField value = Faults.data(name).fields().get(0);
    byte[] again = once;
    for (int n = 0; n < 5; n++) {
      again = filled(importer, filled(importer, again, text("a", "Жук")), value);
    }
    // The objects that the last filling dropped each leave a free entry of 20 bytes.
    assertThat(again.length).isAtMost(once.length + 200);
    assertThat(filled(importer, once, value).length).isAtMost(once.length + 200);
  }
}

package io.github.pdfdocencoding.pdfbox;

import static com.google.common.truth.Truth.assertThat;
import static io.github.pdfdocencoding.forms.Data.text;
import static io.github.pdfdocencoding.pdfbox.Forms.appearance;
import static io.github.pdfdocencoding.pdfbox.Forms.drawn;
import static io.github.pdfdocencoding.pdfbox.Forms.fill;
import static io.github.pdfdocencoding.pdfbox.Forms.filled;
import static io.github.pdfdocencoding.pdfbox.Forms.formWith;
import static io.github.pdfdocencoding.pdfbox.Forms.states;
import static io.github.pdfdocencoding.pdfbox.Forms.valuesOf;
import static io.github.pdfdocencoding.pdfbox.Forms.warnings;
import static org.junit.jupiter.api.Assertions.assertThrows;

import io.github.pdfdocencoding.forms.Data;
import io.github.pdfdocencoding.pdfbox.ImportReport.Outcome;
import java.io.IOException;
import java.util.List;
import java.util.Objects;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class XfaTest {
  private static final String FIELDS =
      "<</T(f[0])/FT/Tx/Kids[<</T(a[0])/DA(/Helv 10 Tf)%s>> <</T(b[0])>>]>>";
  private static final String A = "f[0].a[0]";
  private static final String B = "f[0].b[0]";

  /** Takes the content of the template's root subform, and of the data's record. */
  private static PDDocument form(String fields, String template, String data) throws IOException {
    return formWith(
        fields,
        "/XFA[(config)<</Data(not read)>>(template)<</Data(<template><subform name='f' locale='en_US'>%s</subform></template>)>>(datasets)<</Data(<xfa:datasets xmlns:xfa='x'><xfa:data><f>%s</f></xfa:data></xfa:datasets>)>>]"
            .formatted(template, data));
  }

  private static PDDocument formOfA(String entries, String properties, String data)
      throws IOException {
    return form(
        FIELDS.formatted(entries),
        "<field name='a'>" + properties + "</field><field name='b'/>",
        data);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      quoteCharacter = '"',
      textBlock =
          """
          <field name='a'/>;                                          <a>x</a>;          x
          <field name='a'><bind match='none'/></field>;               <a>x</a>;
          <field name='a'><bind match='dataRef' ref='$.g.v[1]'/></field>; <g><v>1</v><v>2</v></g>; 2
          <field name='a'><bind match='dataRef' ref='$record.v'/></field>; <v>1</v>;   1
          <field name='a'><bind><picture>date{MM/DD/YYYY}</picture></bind></field>; <a>03/05/2024</a>; 2024-03-05
              <field name='a'><bind><picture>date{D.M.YYYY}</picture></bind></field>; <a>3.5.2024</a>; 2024-05-03
              <field name='a'><bind><picture>date{YYYY/MM/DD}</picture></bind></field>; <a>2024/03/05</a>; 2024-03-05
              <field name='a'><bind><picture>date{D MMM YYYY}</picture></bind></field>; <a>3 May 2024</a>; 3 May 2024
              <field name='a'><bind><picture>num(de_DE){z,zz9}</picture></bind></field>; <a>1.234</a>; 1234
              <field name='a'><bind><picture>num{$z,zz9.9}</picture></bind></field>; <a>-$1,234.5</a>; -1234.5
              <field name='a'><bind match='global'/></field>;             <g><a>x</a></g>;   x
          <subform><area><field name='a'/></area></subform>;          <a>x</a>;          x
          <field name='a'/>; <a><body xmlns='http://www.w3.org/1999/xhtml'><p>so <b>rich</b></p></body></a>; so rich
          """)
  void aValueThatOnlyTheDataHoldsIsExportedAndSurvives(String template, String data, String value)
      throws IOException {
    try (PDDocument document = form(FIELDS.formatted(""), template + "<field name='b'/>", data)) {
      List<String> expected = value == null ? List.of() : List.of(value);
      assertThat(valuesOf(document)).containsEntry(A, expected);
      assertThat(warnings(fill(document, text(B, "new")))).containsExactly("XFA_REMOVED");
      assertThat(valuesOf(document)).containsEntry(A, expected);
      assertThat(drawn(document)).contains(Objects.toString(value, ""));
    }
  }

  @Test
  void repeatedRowsButtonsAndChoicesGetTheirOwnValues() throws IOException {
    String fields =
        "<</T(f[0])/Kids[<</T(r[0])/Kids[<</T(v[0])>>]>> <</T(r[1])/Kids[<</T(v[0])>>]>> <</T(box[0])/FT/Btn/AP<</N<</On<<>>>>>>>>"
            + "<</T(g[0])/FT/Btn/Ff 32768/Kids[<</AP<</N<</0<<>>>>>>>><</AP<</N<</1<<>>>>>>>>]>> <</T(c[0])/FT/Ch/Opt[[(k)(Label)]]>> <</T(b[0])>>]>>";
    String template =
        "<subform name='r'><occur max='-1'/><field name='v'/></subform><field name='box'/><field name='c'/>"
            + "<exclGroup name='g'><field><items><text>M</text></items></field><field><items><text>F</text></items></field></exclGroup>";
    try (PDDocument document =
        form(fields, template, "<r><v>1</v></r><r><v>2</v></r><box>1</box><g>F</g><c>k</c>")) {
      fill(document, text(B, "new"));
      assertThat(valuesOf(document).values())
          .containsExactly(
              List.of("1"),
              List.of("2"),
              List.of("/On"),
              List.of("/1"),
              List.of("k"),
              List.of("new"))
          .inOrder();
      assertThat(states(document, "f[0].g[0]")).endsWith(" 1");
    }
  }

  @Test
  void theDataCanClearWhatOnlyTheXfaHolds() throws IOException {
    try (PDDocument document = formOfA("", "", "<a>x</a>")) {
      fill(document, text(A, ""));
      assertThat(Forms.everything(Forms.save(document))).doesNotContain("<a>x");
      assertThat(valuesOf(document)).containsEntry(A, List.of(""));
    }
  }

  @Test
  void aFieldsOwnValueWinsAndTheOtherIsMentioned() throws IOException {
    try (PDDocument document = formOfA("/V(own)", "", "<a>other</a>")) {
      assertThat(warnings(FormImporter.create().dryRun(document, Data.of(text(A, "new")))))
          .containsExactly("XFA_REMOVED");
      assertThat(warnings(fill(document, text(B, "new"))))
          .containsExactly("XFA_REMOVED", "XFA_REMOVED " + A);
      assertThat(valuesOf(document)).containsEntry(A, List.of("own"));
    }
  }

  @Test
  void aFormattedValueKeepsItsLookOnceTheXfaIsGone() throws IOException {
    try (PDDocument document =
        formOfA("", "<format><picture>num(de_DE){z,zz9.99}</picture></format>", "")) {
      fill(document, text(A, "1234.5"));
      assertThat(
              Documents.words(
                  filled(
                      FormImporter.create().flattening(), Forms.save(document), text(A, "1234.5"))))
          .isEqualTo("1.234,50");
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "<format><picture>num{9E}</picture></format>",
        "<format><picture>num{9}</picture></format>",
        "<event activity='exit'><script>x</script></event>",
        "<validate><script>x</script></validate>"
      })
  void whatIsNotFollowedGetsAWarning(String properties) throws IOException {
    try (PDDocument document = formOfA("", properties, "")) {
      assertThat(warnings(fill(document, text(A, "12"))))
          .containsExactly("XFA_REMOVED", "SCRIPT_NOT_RUN " + A);
      assertThat(drawn(document)).isEqualTo("12\n");
    }
  }

  @Test
  void aCalculationMayLeaveAStaleTotal() throws IOException {
    try (PDDocument document = formOfA("", "<calculate><script>b * 2</script></calculate>", "")) {
      assertThat(
              FormImporter.create()
                  .flattening()
                  .dryRun(document, Data.of(text(B, "1")))
                  .problems()
                  .get(0)
                  .name())
          .isEqualTo(A);
    }
  }

  @Test
  void aBarcodeIsNeverDrawnAsText() throws IOException {
    try (PDDocument document = formOfA("", "<ui><barcode/></ui>", "")) {
      assertThat(
              FormImporter.create()
                  .flattening()
                  .dryRun(document, Data.of(text(A, "1")))
                  .rows()
                  .get(0)
                  .outcome())
          .isEqualTo(Outcome.NOT_SHOWN);
      assertThat(warnings(fill(document, text(A, "1")))).contains("NOT_DRAWN " + A);
      assertThat(appearance(document, A)).isNull();
    }
  }

  /** The box is 250 by 40, and the digit 5.56 wide. */
  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      quoteCharacter = '"',
      textBlock =
          """
          <para/>;                                                 2;      16.41
          <para marginLeft='0.5in'/>;                              36;     16.41
          <para hAlign='right' marginRight='10pt'/>;               234.44; 16.41
          <para hAlign='center'/><margin leftInset='50pt'/>;       146.22; 16.41
          <para vAlign='top' spaceAbove='5pt'/>;                   2;      26
          <para vAlign='bottom'/><margin bottomInset='4pt'/>;      2;      6.32
          <para vAlign='middle' spaceAbove='2pt' spaceBelow='8pt'/>; 2;    19.41
          <ui><textEdit><margin leftInset='2.54cm'/></textEdit></ui>; 72;  16.41
          """)
  void textStandsByItsMarginsAndAlignment(String properties, double x, double y)
      throws IOException {
    try (PDDocument document = formOfA("", properties, "")) {
      fill(document, text(A, "1"));
      assertThat(Documents.start(document, A, 0).get(0)).isWithin(0.02).of(x);
      assertThat(Documents.start(document, A, 0).get(1)).isWithin(0.02).of(y);
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          <para lineHeight='14pt'/>                  |                              | 30   | 16
          <para lineHeight='14pt' vAlign='bottom'/>  |                              | 16.32 | 2.32
          <para lineHeight='14pt' vAlign='middle'/>  |                              | 23.41 | 9.41
          <para lineHeight='14pt'/>                  | /DS(line-height:150%)        | 30   | 15
          <para/>                                    | /DS(font: 10pt/1.6 Helvetica) | 30  | 14
          <para/>                                    | /DS(line-height: 0.25in)     | 30   | 12
          <para/>                                    | /DS(line-height: 0.508cm)    | 30   | 15.6
          <para/>                                    | /DS(line-height: 5.08mm)     | 30   | 15.6
          """)
  void linesKeepTheirHeight(String properties, String entries, double first, double second)
      throws IOException {
    try (PDDocument document =
        formOfA("/Ff 4096" + Objects.toString(entries, ""), properties, "")) {
      fill(document, text(A, "1\n2"));
      assertThat(Documents.start(document, A, 0).get(1)).isWithin(0.02).of(first);
      assertThat(Documents.start(document, A, 1).get(1)).isWithin(0.02).of(second);
    }
  }

  @Test
  void oneStreamMayHoldAllThePackets() throws IOException {
    String xdp =
        "<xdp:xdp xmlns:xdp='x'><template><subform name='f' locale='xx'><field name='a'><format><picture>num{9.9}</picture></format></field></subform></template>"
            + "<localeSet><locale name='xx'><numberSymbols><numberSymbol name='decimal'>#</numberSymbol></numberSymbols></locale></localeSet></xdp:xdp>";
    try (PDDocument document = formWith(FIELDS.formatted(""), "/XFA<</Data(" + xdp + ")>>")) {
      fill(document, text(A, "1"));
      assertThat(drawn(document)).isEqualTo("1#0\n");
    }
  }

  @ParameterizedTest
  @CsvSource({"'', <a>R&D</a>, true", "<open>, <a>x</a>, true", "<open>, <a/>, false"})
  void unreadableXfaIsDamageIfItMayHoldValues(String properties, String data, boolean damage)
      throws IOException {
    try (PDDocument document = formOfA("", properties, data)) {
      if (damage) {
        assertThat(
                assertThrows(DocumentRefusedException.class, () -> fill(document, text(B, "x")))
                    .reason())
            .isEqualTo(DocumentRefusedException.Reason.DAMAGED);
        assertThrows(DocumentRefusedException.class, () -> FormExporter.export(document));
      }
      FormImporter importer =
          damage ? FormImporter.create().skippingProblems() : FormImporter.create();
      assertThat(importer.fill(document, Data.of(text(B, "x"))).toString())
          .contains("could not be read");
    }
  }

  @Test
  void aDateThatOnlyTheDataHoldsIsStoredInItsPattern() throws IOException {
    try (PDDocument document =
        formOfA("/AA<</F<</JS(AFDate_FormatEx('dd/mm/yyyy'))>>>>", "", "<a>2024-03-05</a>")) {
      fill(document, text(B, "x"));
      assertThat(valuesOf(document)).containsEntry(A, List.of("05/03/2024"));
    }
  }

  @Test
  void aPictureMayShowABlank() throws IOException {
    try (PDDocument document =
        formOfA("/V(1)", "<format><picture>null{'none'}|num{9}</picture></format>", "")) {
      fill(document, text(A, ""));
      assertThat(drawn(document)).isEqualTo("none\n");
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          <calculate><script>a = b</script></calculate><field name='b'/>                                        | true
          <field name='b'><event activity='exit'><script>f.a.rawValue = this.rawValue * 2;</script></event></field> | true
          <field name='b'><event activity='exit'><script>if (x) a.rawValue = null;</script></event></field>     | false
          <subform name='s'><calculate><script>a = 1</script></calculate><field name='a'/></subform>            | false
          """)
  void aScriptElsewhereMayCalculateAField(String others, boolean stale) throws IOException {
    try (PDDocument document = form(FIELDS.formatted(""), "<field name='a'/>" + others, "")) {
      assertThat(FormImporter.create().strict().dryRun(document, Data.of(text(B, "1"))).problems())
          .hasSize(stale ? 1 : 0);
    }
  }

  @Test
  void aListKeepsAValueThatItDoesNotOffer() throws IOException {
    try (PDDocument document =
        formOfA("/FT/Ch/Opt[(x)]", "", "<a><value>x</value><value>y</value></a>")) {
      fill(document, text(B, "new"));
      assertThat(valuesOf(document)).containsEntry(A, List.of("x", "y"));
    }
  }
}

package io.github.pdfdocencoding.forms;

import static com.google.common.truth.Truth.assertThat;
import static io.github.pdfdocencoding.forms.Data.fdf;
import static io.github.pdfdocencoding.forms.Data.fdfWith;
import static io.github.pdfdocencoding.forms.Data.fields;
import static io.github.pdfdocencoding.forms.Data.raw;
import static io.github.pdfdocencoding.forms.Data.refusal;
import static io.github.pdfdocencoding.forms.Data.text;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Files that could give a wrong value, or none, and still look like a success. */
class FaultsTest {
  private static final Path FAULTS = Path.of("src/test/resources/faults");
  private static final Charset WINDOWS = Charset.forName("windows-1252");

  private static String utf8(String text) {
    return new String(text.getBytes(UTF_8), ISO_8859_1);
  }

  @ParameterizedTest
  @CsvSource({
    "only-looks-like-utf8.fdf, „groß“",
    "space-run.xfdf, a  b",
    "headings-and-cells.xfdf, Sum~1\t2"
  })
  void casesThatAreRead(String file, String value) throws IOException {
    assertThat(FormData.read(FAULTS.resolve(file)).fields())
        .containsExactly(text("a", value.replace('~', '\n')));
  }

  @ParameterizedTest
  @CsvSource({
    "typed-in-utf8.fdf, 'field \"a\": ambiguous text: \"Zoë Müller\" in UTF-8, but \"ZoÃ« MÃ¼ller\" in PDFDoc'",
    "capital-tags.xfdf, the element \"Fields\" does not belong here",
    "value-as-attribute.xfdf, field \"a\": the attribute \"value\" does not belong here",
    "fields-beside-fdf.fdf, the key \"/Fields\" does not belong here"
  })
  void casesThatAreRefused(String file, String message) {
    assertThat(assertThrows(FormDataException.class, () -> FormData.read(FAULTS.resolve(file))))
        .hasMessageThat()
        .startsWith(message);
  }

  @Test
  void aNamedCharsetCoversUnmarkedTextOnly() throws IOException {
    assertThat(FormData.read(FAULTS.resolve("typed-in-utf8.fdf"), UTF_8).fields())
        .containsExactly(text("a", "Zoë Müller"));
    assertThat(FormData.read(fdf("<</T(\u0080)/V<FEFF0416>>>"), WINDOWS).fields())
        .containsExactly(text("€", "Ж"));
    assertThat(
            FormData.read(fdfWith("/Encoding/utf_8/Fields[<</T(a)/V<C3A9>>>]", ""), WINDOWS)
                .fields())
        .containsExactly(text("a", "é"));
  }

  @ParameterizedTest
  @CsvSource({
    "'', windows-1252, windows-1252",
    "'', UTF-8, windows-1252",
    "<?xml version='1.0' encoding='UTF-8'?>, windows-1252, windows-1252",
    "<?xml version='1.0' encoding='ISO-8859-1'?>, UTF-8, UTF-8",
    "<?xml version='1.0' encoding='ISO-8859-15'?>, ISO-8859-15, windows-1252"
  })
  void inXfdfItCountsWhereTheBytesContradictTheFile(String start, Charset saved, Charset named)
      throws IOException {
    String file = start + "<xfdf><f href='é€'/></xfdf>";
    assertThat(FormData.read(file.getBytes(saved), named).file()).hasValue("é€");
  }

  @Test
  void oneRuleDecidesForAllRawText() throws IOException {
    // The second byte of ß in UTF-8 is undefined in PDFDocEncoding.
    assertThat(refusal(fdf(utf8("<</T(a)/V(groß)>>")))).contains("\"groß\" in UTF-8");
    assertThat(refusal(fdf(utf8("<</T(é)>>")))).contains("ambiguous");
    assertThat(refusal(fdf(utf8("<</T(a)/V(" + "x".repeat(999) + "é)>>"))))
        .contains("xé\" in UTF-8");
    assertThat(
            refusal(
                fdfWith("/Fields[<</T(a)/V 2 0 R>>]", "2 0 obj<</Length 2>>stream\nÃ©\nendstream")))
        .contains("ambiguous");
    assertThat(fields(fdf("<</T(a)/V(Ã©)>><</T(b)/V(é)>>")))
        .containsExactly(text("a", "Ã©"), text("b", "é"));
    assertThat(refusal(fdf(utf8("<</T(a)/V(ß)>>") + "<</T(b)/V(é)>>")))
        .startsWith("field \"a\": byte 9F is undefined");
  }

  @Test
  void escapedTextIsNeverAmbiguous() throws IOException {
    FormData data = Data.of(text("a", "JosÃ©"));
    String versionOne =
        """
        %FDF-1.2
        %âãÏÓ
        1 0 obj
        << /FDF <<
        /Fields [
        << /T (a) /V (Jos\\303\\251) >>
        ]
        >> >>
        endobj
        trailer
        << /Root 1 0 R >>
        %%EOF
        """;
    assertThat(Data.read(raw(versionOne))).isEqualTo(data);
    assertThat(Data.read(versionOne.getBytes(UTF_8))).isEqualTo(data);
    assertThat(Data.read(Data.write(data, FormFormat.FDF))).isEqualTo(data);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "/Fields[<</T(a)/v(x)>>]",
        "/Fields[<</T(a)/Value(x)>>]",
        "/Fields[<</T(a)/Contents(x)>>]",
        "/Fields[<</T(a)/AS/Yes>>]",
        "/Fields[<</T(a)/Kids[<</t(b)/V(x)>>]>>]",
        "/Fields[<</T(a)/V(x)/Fields[<</T(b)/V(y)>>]>>]",
        "/fields[2 0 R]",
        "/T(a)/V(x)",
        "/Fields[<</T(b)>>]/Data[2 0 R]",
        "/Fields[<</T(b)>>]>>/AcroForm<</Fields[2 0 R]",
        "/Fields[]"
      })
  void aMisplacedValueInFdf(String content) {
    assertThat(refusal(fdfWith(content, "2 0 obj<</T(a)/V(x)>>")))
        .containsMatch("does not belong here|is not listed|does not set a value");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "<fields><field name='a' Value='x'><value/></field></fields>",
        "<fields><field name='a' checked='true'/></fields>",
        "<fields><field name='a'><value text='x'/></field></fields>",
        "<fields a='x'/>",
        "<fields/><value>x</value>",
        "<fields/><data><FIELD name='a'/></data>",
        "<f href='a.pdf'><fields><field name='a'/></fields></f>",
        "<annots><field name='a'/></annots>",
        "<surname>x</surname>"
      })
  void aMisplacedValueInXfdf(String content) {
    assertThat(refusal(raw("<xfdf>" + content + "</xfdf>"))).contains("does not belong here");
  }

  @Test
  void aProgramCanReadThePosition() {
    FormDataException inFdf =
        assertThrows(FormDataException.class, () -> FormData.read(fdf("(a)")));
    assertThat(inFdf.byteOffset()).hasValue(33);
    assertThat(inFdf.line()).isEmpty();
    FormDataException inXfdf =
        assertThrows(FormDataException.class, () -> FormData.read(raw("\r\r\n  <html/>")));
    assertThat(inXfdf.line()).hasValue(3);
    assertThat(inXfdf.column()).hasValue(10);
    assertThat(inXfdf.byteOffset()).isEmpty();
  }

  @Test
  void theXmlParsersMessagesAreOneShortLine() {
    String message =
        refusal(raw("<?xml version='1.0' standalone='a\nb" + "c".repeat(9999) + "'?><xfdf/>"));
    assertThat(message).startsWith("malformed XML");
    assertThat(message).doesNotContain("\n");
    assertThat(message.length()).isLessThan(300);
  }
}

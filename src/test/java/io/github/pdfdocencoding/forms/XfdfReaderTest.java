package io.github.pdfdocencoding.forms;

import static com.google.common.truth.Truth.assertThat;
import static io.github.pdfdocencoding.forms.Data.fields;
import static io.github.pdfdocencoding.forms.Data.list;
import static io.github.pdfdocencoding.forms.Data.none;
import static io.github.pdfdocencoding.forms.Data.raw;
import static io.github.pdfdocencoding.forms.Data.read;
import static io.github.pdfdocencoding.forms.Data.refusal;
import static io.github.pdfdocencoding.forms.Data.text;
import static io.github.pdfdocencoding.forms.Data.xfdf;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class XfdfReaderTest {
  @Test
  void readsEachKindOfValueInOrder() throws IOException {
    String entries =
        """
        <field name="a"><field name="b.c"><value> x&#13;&amp;<![CDATA[<]]><!-- c -->y </value></field>
          <value>own</value></field>
        <field name="l"><value>1</value><value/></field>
        <field name="e"><value/></field> <field name="n"/>
        """;
    assertThat(fields(xfdf(entries)))
        .containsExactly(
            text("a", "own"),
            text("a.b.c", " x\r&<y "),
            list("l", "1", ""),
            text("e", ""),
            none("n"))
        .inOrder();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "<xfdf xmlns='http://ns.adobe.com/xfdf/'><fields><field name='a'><value>b</value></field></fields></xfdf>",
        "<x:xfdf xmlns:x='http://ns.adobe.com/xfdf/'><x:fields><x:field name='a'><x:value>b</x:value></x:field></x:fields></x:xfdf>",
        "\r\n <?xml version='1.0'?><!-- from %FDF-1.2 --><xfdf><fields><field name='a'><value xml:space='preserve'>b</value></field></fields></xfdf>\n",
        "<?xml version='1.1'?><xfdf><fields><field name='a'><value>b</value></field></fields></xfdf>",
      })
  void readsFilesAsSoftwareWritesThem(String file) throws IOException {
    FormData data = read(raw(file));
    assertThat(data.fields()).containsExactly(text("a", "b"));
    assertThat(data.ignored()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({
    "UTF-8, UTF-8, true",
    "UTF-8, UTF-16, false",
    "UTF-8, windows-1252, true",
    "UTF-16LE, UTF-8, true",
    "UTF-16BE, UTF-8, true",
    "UTF-16LE, UTF-16, false",
    "UTF-16BE, UTF-16, false",
    "windows-1252, ISO-8859-1, false",
    "windows-1252, windows-1252, false"
  })
  void howAnEditorSavedItMakesNoDifference(Charset saved, String declared, boolean mark)
      throws IOException {
    String file =
        (mark ? "\uFEFF" : "")
            + "<?xml version='1.0' encoding='%s'?>\n<xfdf><fields><field name='€'><value>é\n•</value></field></fields></xfdf>"
                .formatted(declared);
    for (String lineEnd : new String[] {"\n", "\r\n", "\r"}) {
      assertThat(fields(file.replace("\n", lineEnd).getBytes(saved)))
          .containsExactly(text("€", "é\n•"));
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "<body xfa:spec='2'><p>A<b>d</b> <i>a</i></p><p/><p>x<br/>y<br/></p></body> | Ad a~~x~y",
        "~  <body>~    <p>~      one~      <b>two</b>~    </p>~    <p> 3 </p>~  </body>~ | 'one two~ 3 '",
        "&lt;body>&lt;p>a &amp;amp; b&lt;/p>&lt;/body> | a & b",
        "<p><span style='xfa-spacerun: yes'>&#160;<b>&#160;</b></span>a&#160;b</p> | '  a\u00A0b'",
        "<table>~ <tr>~  <th>1</th>~  <td/>~  <td>3</td>~ </tr>~ <tr><td><p>4</p></td><td><p>5</p></td></tr></table>x | 1\t\t3~4~5~x",
        "<html><head><style>p {}</style></head><body><H2>a</H2>b<hr/>c</body></html> | a~b~c",
        "a &lt; b~c | a < b~c",
      })
  void richTextGivesItsPlainText(String rich, String plain) throws IOException {
    String element = "<value-richtext>" + rich.replace('~', '\n') + "</value-richtext>";
    FormData data =
        read(
            xfdf(
                "<field name='a'>"
                    + element
                    + "</field><field name='b'>"
                    + element
                    + "<value>v</value></field>"));
    assertThat(data.fields()).containsExactly(text("a", plain.replace('~', '\n')), text("b", "v"));
    assertThat(data.ignored()).containsExactly(IgnoredContent.RICH_TEXT_FORMATTING);
  }

  @Test
  void saysWhatElseWasThere() throws IOException {
    FormData data =
        read(
            raw(
                "<xfdf><f href='a.pdf'/><ids/><annots><text/></annots><javascript>x</javascript></xfdf>"));
    assertThat(data.file()).hasValue("a.pdf");
    assertThat(data.ignored()).containsExactly(IgnoredContent.ANNOTATIONS, IgnoredContent.SCRIPTS);
    assertThat(read(raw("<xfdf><annots/></xfdf>")).ignored()).isEmpty();
    assertThat(read(xfdf("<field name='a' type='b'/>")).ignored())
        .containsExactly(IgnoredContent.OTHER);
  }

  @Test
  void editedValuesCountForMoreThanOurHint() throws IOException {
    assertThat(
            fields(xfdf("<field name='a'><value>x</value><?pdfdocencoding empty-list?></field>")))
        .containsExactly(list("a", "x"));
    assertThat(
            fields(
                xfdf(
                    "<field name='a'><value>x</value><value>y</value><?pdfdocencoding state?></field>")))
        .containsExactly(list("a", "x", "y"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          <field name='a'>b</field> | field "a": text outside <value>: "b"
          <field name='a'><Value>b</Value></field> | field "a": the element "Value" does not belong here
          <field name='a'><value><b>x</b></value></field> | field "a": the element "b" does not belong here
          <field name='a'><field/></field> | field "a": a field has no name attribute
          </fields><Fields><field name='a'/></Fields><fields> | the element "Fields" does not belong here
          </fields><field name='a'/><fields> | the element "field" does not belong here
          <field name='a'><value>é</value></field> | field "a": the file is not valid UTF-8; save it as UTF-8 or declare its encoding. Found byte E9 at byte offset 39
          """)
  void namesTheFieldTheCauseAndThePosition(String entries, String message) {
    String refusal = refusal(raw("\n<xfdf><fields>\n" + entries + "</fields></xfdf>"));
    assertThat(refusal).startsWith(message);
    assertThat(refusal).containsMatch(" at (line 3, column \\d+|byte offset 39)$");
  }

  @Test
  void refusesMalformedXmlAndOtherDocuments() {
    assertThat(refusal(xfdf("\n<field name='a'><value>R&D </value></field>")))
        .matches("field \"a\": malformed XML: .* at line 2, column 27");
    assertThat(refusal(raw("<html/>")))
        .isEqualTo("not XFDF: the root element is \"html\" at line 1, column 8");
    assertThat(refusal(raw("<xfdf/><xfdf/>"))).contains("malformed XML");
    assertThat(refusal(raw("<?xml version='1.0' encoding='x y'?><xfdf/>")))
        .contains("unknown encoding");
    assertThat(refusal(raw("<?xml version='1.0' encoding='windows-1252'?><xfdf>\u0081</xfdf>")))
        .contains("not valid windows-1252");
  }

  @Test
  void utf8UnderASingleByteDeclarationIsAmbiguous() {
    String file = "<?xml version='1.0' encoding='ISO-8859-1'?><xfdf><f href='é'/></xfdf>";
    assertThat(refusal(file.getBytes(UTF_8)))
        .contains("looks saved as UTF-8 but declares ISO-8859-1");
  }

  @Test
  void refusesEveryTruncation() {
    byte[] whole = xfdf("<field name='a'><value>é</value></field>");
    for (int length = 1; length < whole.length; length++) {
      assertThat(refusal(Arrays.copyOf(whole, length))).containsMatch("line 1|byte offset");
    }
  }

  @Test
  void neverReadsAnExternalEntity(@TempDir Path folder) throws IOException {
    Path secret = Files.writeString(folder.resolve("secret"), "hidden");
    String file =
        "<!DOCTYPE xfdf [<!ENTITY e SYSTEM '%s'>]><xfdf><fields><field name='a'><value>&e;</value></field></fields></xfdf>";
    assertThat(refusal(raw(file.formatted(secret.toUri()))))
        .startsWith("a DOCTYPE is not allowed at line 1");
  }
}

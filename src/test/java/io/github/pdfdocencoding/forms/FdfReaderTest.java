package io.github.pdfdocencoding.forms;

import static com.google.common.truth.Truth.assertThat;
import static io.github.pdfdocencoding.forms.Data.fdf;
import static io.github.pdfdocencoding.forms.Data.fdfWith;
import static io.github.pdfdocencoding.forms.Data.fields;
import static io.github.pdfdocencoding.forms.Data.list;
import static io.github.pdfdocencoding.forms.Data.none;
import static io.github.pdfdocencoding.forms.Data.raw;
import static io.github.pdfdocencoding.forms.Data.read;
import static io.github.pdfdocencoding.forms.Data.refusal;
import static io.github.pdfdocencoding.forms.Data.state;
import static io.github.pdfdocencoding.forms.Data.text;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Arrays;
import java.util.zip.DeflaterOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class FdfReaderTest {
  private static final String BODY = "1 0 obj<</FDF<</Fields[<</T(a)/V(b)>>]>>>>";
  private static final String TRAILER = "trailer<</Root 1 0 R>>";

  static String flateStream(int number, byte[] content) throws IOException {
    ByteArrayOutputStream packed = new ByteArrayOutputStream();
    try (OutputStream out = new DeflaterOutputStream(packed)) {
      out.write(content);
    }
    return "%d 0 obj<</Filter[/FlateDecode]/Length %d>>stream\n%s\nendstream endobj\n"
        .formatted(number, packed.size(), packed.toString(ISO_8859_1));
  }

  @Test
  void readsEachKindOfValueInOrder() throws IOException {
    String entries =
        """
        <</V(\\200)/T<A0>>> <</T(s)/V/#C3#A9t#c3#a9>> <</T(l)/V[(x)/y 7]>> <</T(n)>> <</T(z)/V null>>
        <</T(e)/V/>> <</T(k)/V -01.50>> <</T(h)/V/a#b#4>> <</T(o)/V/#E9#80>> null <<>>
        """;
    assertThat(fields(fdf(entries)))
        .containsExactly(
            text("€", "•"),
            state("s", "été"),
            list("l", "x", "y", "7"),
            none("n"),
            none("z"),
            state("e", ""),
            text("k", "-01.50"),
            state("h", "a#b#4"),
            state("o", "é•"))
        .inOrder();
  }

  @Test
  void joinsTheNamesOfKids() throws IOException {
    String entries =
        "<</Kids[<</T(b.c)/V(1)>><</Kids[<</T(d)/V(2)>>]>>]/T(a)/V(0)>>"
            + "<</T(w)/Kids[<</V(3)>>]>> <</T(x)/Kids[<<>><<>>]>>";
    assertThat(fields(fdf(entries)))
        .containsExactly(
            text("a", "0"), text("a.b.c", "1"), text("a.d", "2"), text("w", "3"), none("x"))
        .inOrder();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "%FDF-1.2\r" + BODY + "\rendobj\r" + TRAILER + "\r%%EOF\r",
        "%FDF-2.0 " + BODY + " endobj " + TRAILER + " %%EOF",
        "%FDF-1.2\r\n%a (comment\r\n" + BODY + TRAILER,
        "ï»¿\n\n%FDF-1.2\n" + BODY + "endobj " + TRAILER + "\n%%EOF\n\u001A",
        "<br /><b>Notice</b>: x\n%FDF-1.2\n" + BODY + TRAILER + "\n%%EOF\n<html></html>\0",
        "%FDF-1.2\n"
            + BODY
            + "endobj\nxref\n0 2\n0000000000 65535 f \n0000000009 00000 n \n"
            + TRAILER
            + "\nstartxref\n58\n%%EOF",
        "%FDF-1.2\n1 0 obj<</FDF<</Fields[]>>>>endobj "
            + TRAILER
            + "\n%%EOF\n"
            + BODY
            + "endobj "
            + TRAILER,
        "%FDF-1.2\n1 0 obj<</FDF 2 0 R>>endobj 2 0 obj<</Fie#6Cds%c\n[<</T(a)/V 3%c\n0 R>>]>> 3 0 obj 4 0 R 4 0 obj(b)"
            + TRAILER,
      })
  void readsFilesAsSoftwareWritesThem(String file) throws IOException {
    assertThat(fields(raw(file))).containsExactly(text("a", "b"));
  }

  @Test
  void readsValuesInStreams() throws IOException {
    String objects =
        "2 0 obj<</Length 11>>stream\r\n\u0080endstream\r\r\nendstream endobj\n"
            + "3 0 obj<</Length 5 0 R>>stream\nxy\nendstream endobj 5 0 obj 2 endobj\n"
            + flateStream(4, "Име".getBytes(UTF_16));
    assertThat(
            fields(
                fdfWith("/Fields[<</T(a)/V 2 0 R>><</T(b)/V 3 0 R>><</T(c)/V 4 0 R>>]", objects)))
        .containsExactly(text("a", "•endstream\r"), text("b", "xy"), text("c", "Име"));
  }

  @ParameterizedTest
  @CsvSource({
    "PDFDocEncoding, 80, •",
    "utf_8, E282AC, €",
    "utf_16, 0416, Ж",
    "Shift_JIS, 938C8740, 東①",
    "Shift-JIS, 938C, 東",
    "BigFive, AA46, 東",
    "GBK, B6AB, 东",
    "UHC, C7D1, 한",
    "Shift_JIS, FEFF0416, Ж"
  })
  void theEncodingKeyCoversUnmarkedNamesAndValues(String key, String hex, String text)
      throws IOException {
    String content = "/Fields[<</T<%s>/V<%s>>>]/Encoding/%s".formatted(hex, hex, key);
    assertThat(fields(fdfWith(content, ""))).containsExactly(text(text, text));
  }

  @ParameterizedTest
  @CsvSource({
    "/F(a.pdf), a.pdf",
    "/F(\\303\\251.pdf), é.pdf",
    "/F(\\351.pdf), é.pdf",
    "/F(x)/UF<FEFF0416>, Ж",
    "/F<</Type/Filespec/F(a.pdf)>>, a.pdf"
  })
  void readsTheFileReference(String content, String file) throws IOException {
    assertThat(read(fdfWith(content, "")).file()).hasValue(file);
  }

  @Test
  void richTextCountsOnlyWhereThereIsNoValue() throws IOException {
    String rich = "/RV(<?xml version='1.0'?><body><p>Zo<b>\\303\\253</b></p><p>x</p></body>)";
    FormData data = read(fdf("<</T(a)" + rich + ">><</T(b)/V(v)" + rich + ">>"));
    assertThat(data.fields()).containsExactly(text("a", "Zoë\nx"), text("b", "v"));
    assertThat(data.ignored()).containsExactly(IgnoredContent.RICH_TEXT_FORMATTING);
  }

  @ParameterizedTest
  @CsvSource({
    "/Annots[<<>>], ANNOTATIONS",
    "/Pages[<<>>], PAGES",
    "/JavaScript<</Before(x)>>, SCRIPTS",
    "/Fields[<</T(a)/AA<</K<<>>>>>>], SCRIPTS",
    "/Fields[<</T(a)/SetFf 1>>], FIELD_SETTINGS",
    "/Status(ok), OTHER",
    "/Fields[<</T(a)/TU(x)/AAPL:Own(y)>>], OTHER",
    "/Fields[<</T(a)/V(x)/Note(y)>>], OTHER",
  })
  void saysWhatElseWasThere(String content, IgnoredContent expected) throws IOException {
    assertThat(read(fdfWith(content + "/ID[<00><00>]", "")).ignored()).containsExactly(expected);
    assertThat(read(fdfWith("/Annots[]", "")).ignored()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          <</T(a)/V(x\u009F)>> | field "a": byte 9F is undefined in PDFDocEncoding at byte offset 44
          <</T(a)/V<78AD>>> | field "a": byte AD is undefined in PDFDocEncoding, 1 bytes into the text at byte offset 42
          <</T(a)/Kids[<</T(\u009F)>>]>> | field "a": byte 9F is undefined in PDFDocEncoding at byte offset 51
          <</T(a)/V 9 0 R>> | field "a": object 9 is missing: dangling reference at byte offset 43
          <</T(a)/Kids[<</T(b)/V<4G>>>]>> | field "a.b": byte 47 is not a hexadecimal digit at byte offset 57
          <</T(a)/V(1)/V(2)>> | field "a": a dictionary has /V twice at byte offset 45
          <</T(a)/V true>> | field "a": a value must be text or a name, not a boolean at byte offset 43
          <</T(a)/V/Yes please>> | field "a": expected a key or >> but found "please>>]>>>" at byte offset 47
          <</V(x)>> | a value has no /T to name its field at byte offset 33
          <</T/a>> | /T must be a string, not a name at byte offset 37
          (a) | a field must be a dictionary, not a string at byte offset 33
          """)
  void namesTheFieldTheCauseAndTheOffset(String entries, String message) {
    assertThat(refusal(fdf(entries))).isEqualTo(message);
  }

  @Test
  void refusesEveryTruncation() {
    byte[] whole = fdf("<</T(a)/V(b)>><</T(c)/V<41>>>");
    int complete = whole.length - "\n%%EOF\n".length();
    for (int length = 0; length < complete; length++) {
      assertThat(refusal(Arrays.copyOf(whole, length))).contains("byte offset");
    }
    assertThat(assertThrows(FormDataException.class, () -> read(Arrays.copyOf(whole, 56))).field())
        .hasValue("c");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "2 0 obj<</Length 1>>stream abc endstream | /Length is missing or false",
        "2 0 obj<</Length 999999999>>stream abc endstream | /Length is false",
        "2 0 obj<</Length 9>>stream abc endstream 3 0 obj<</Length 1>>stream x endstream | /Length is missing or false",
        "2 0 obj<</Length 2 0 R>>stream abc endstream | /Length is missing or false",
        "2 0 obj<</Length 3/Filter/LZWDecode>>stream abc endstream | LZWDecode",
        "2 0 obj<</Length 3/Filter/FlateDecode>>stream abc endstream | damaged Flate",
        "2 0 obj 3 0 R 3 0 obj 2 0 R | cycle",
      })
  void refusesDamagedObjects(String objects, String cause) {
    assertThat(refusal(fdfWith("/Fields[<</T(a)/V 2 0 R>>]", objects))).contains(cause);
  }

  @Test
  void refusesWhatItWouldMisread() {
    String file = "%FDF-1.2\n" + BODY + TRAILER + "\n%%EOF\n";
    assertThat(refusal(raw(file + file))).contains("a second FDF file");
    assertThat(refusal(raw(file.strip() + file))).contains("a second FDF file");
    assertThat(refusal(raw(file + BODY))).contains("cut short");
    assertThat(refusal(raw(file.replace("/Root", "/Encrypt<<>>/Root")))).contains("encrypted");
    assertThat(refusal(raw(file.replace("/FDF", "/Pages")))).contains("/FDF is missing");
    assertThat(refusal(file.getBytes(UTF_16))).contains("saved as UTF-16");
    assertThat(refusal(fdfWith("/Encoding/EBCDIC", ""))).contains("unknown /Encoding");
    assertThat(refusal(fdfWith("/Encoding/utf_8/Fields[<</T(a)/V(é)>>]", "")))
        .contains("not valid UTF-8");
    assertThat(refusal(raw("%PDF-1.7"))).contains("this is a PDF");
    assertThat(refusal(raw("name,value"))).contains("neither FDF nor XFDF");
  }

  @Test
  void acceptsSurplusClosingBrackets() throws IOException {
    String body = "1 0 obj<</FDF<</Fields[<</T(a)/V(b)>>]>>/ID[<01><02>]>> >>>>endobj ";
    FormData data = read(raw("%FDF-1.2\n" + body + TRAILER + ">>"));
    assertThat(data.fields()).containsExactly(text("a", "b"));
    assertThat(data.ids()).hasValue(FileIds.of(new byte[] {1}, new byte[] {2}));
  }
}

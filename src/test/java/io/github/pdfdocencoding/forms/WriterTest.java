package io.github.pdfdocencoding.forms;

import static com.google.common.truth.Truth.assertThat;
import static io.github.pdfdocencoding.forms.Data.list;
import static io.github.pdfdocencoding.forms.Data.none;
import static io.github.pdfdocencoding.forms.Data.read;
import static io.github.pdfdocencoding.forms.Data.state;
import static io.github.pdfdocencoding.forms.Data.text;
import static io.github.pdfdocencoding.forms.Data.write;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.fdf.FDFDocument;
import org.apache.pdfbox.pdmodel.fdf.FDFField;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class WriterTest {
  private static final FormData SAMPLE =
      Data.of(
              text("a.• €", " (x)\r<&> "),
              state("a.s", "é #"),
              list("Ж", "1", "2"),
              list("l", "1"),
              list("e"),
              none("n"))
          .withFile("é.pdf");

  /** Users have stored files like these two, so every later release must read them the same. */
  private static final String FDF =
      """
      %FDF-1.2
      %âãÏÓ
      1 0 obj
      << /FDF <<
      /F <FEFF00E9002E007000640066>
      /Fields [
      << /T (a) /Kids [
      << /T (\\200 \\240) /V ( \\(x\\)\\r<&> ) >>
      << /T (s) /V /#C3#A9#20#23 >>
      ] >>
      << /T <FEFF0416> /V [(1)(2)] >>
      << /T (l) /V [(1)] >>
      << /T (e) /V [] >>
      << /T (n) >>
      ]
      >> >>
      endobj
      trailer
      << /Root 1 0 R >>
      %%EOF
      """;

  private static final String XFDF =
      """
      <?xml version="1.0" encoding="UTF-8"?>
      <xfdf xmlns="http://ns.adobe.com/xfdf/" xml:space="preserve">
      <f href="é.pdf"/>
      <fields>
      <field name="a">
      <field name="• €"><value> (x)&#13;&lt;&amp;&gt; </value></field>
      <field name="s"><value>é #</value><?pdfdocencoding state?></field>
      </field>
      <field name="Ж"><value>1</value><value>2</value></field>
      <field name="l"><value>1</value><?pdfdocencoding list?></field>
      <field name="e"><value></value><?pdfdocencoding empty-list?></field>
      <field name="n"></field>
      </fields>
      </xfdf>
      """;

  private static final List<String> PIECES =
      List.of(
          "a", "a", "b", ".", ".", " ", "•", "†", "€", "“", "ž", "ﬁ", "é", "e\u0301", "Ж", "č", "東",
          "😀", "\r", "\n", "\r\n", "\t", "(", ")", "\\", "<", ">", "&", "\"", "'", "]]>", "?>",
          "#", "#41", "/", "%", "þÿ", "ÿþ", "ï»¿", "\uFEFF", "\uFFFD", "\u00A0", "\u00AD", "\u007F",
          "\u0085", "\u2028", "%FDF-", "endobj");

  @Test
  void writesTheseExactBytes() throws IOException {
    assertThat(new String(write(SAMPLE, FormFormat.FDF), ISO_8859_1)).isEqualTo(FDF);
    assertThat(new String(write(SAMPLE, FormFormat.XFDF), UTF_8)).isEqualTo(XFDF);
  }

  @Test
  void readsWhatVersionOneWrote() throws IOException {
    assertThat(read(FDF.getBytes(ISO_8859_1))).isEqualTo(SAMPLE);
    assertThat(read(XFDF.getBytes(UTF_8))).isEqualTo(SAMPLE);
  }

  @ParameterizedTest
  @EnumSource
  void pdfBoxReadsOurFiles(FormFormat format) throws IOException {
    var in =
        new ByteArrayInputStream(
            write(Data.of(text("Ж.• €", " (x)\r<&> "), state("s", "On"), text("č", "č")), format));
    try (FDFDocument document =
        format == FormFormat.FDF ? Loader.loadFDF(in) : Loader.loadXFDF(in)) {
      List<FDFField> fields = document.getCatalog().getFDF().getFields();
      FDFField kid = fields.get(0).getKids().get(0);
      assertThat(
              List.of(
                  fields.get(0).getPartialFieldName(),
                  kid.getPartialFieldName(),
                  kid.getValue(),
                  fields.get(1).getValue(),
                  fields.get(2).getValue()))
          .containsExactly("Ж", "• €", " (x)\r<&> ", "On", "č")
          .inOrder();
    }
  }

  @Property(tries = 600, seed = "10")
  void readsBackEqual(@ForAll long seed, @ForAll FormFormat format) throws IOException {
    Random random = new Random(seed);
    List<FormField> fields = new ArrayList<>();
    for (int i = random.nextInt(12); i > 0; i--) {
      String name =
          List.of("", "p.", "p.q.", "r.".repeat(120)).get(random.nextInt(4)) + any(random);
      fields.add(
          switch (random.nextInt(5)) {
            case 0 -> none(name);
            case 1 -> state(name, any(random));
            case 2 ->
                list(
                    name,
                    Stream.generate(() -> any(random))
                        .limit(random.nextInt(3))
                        .toArray(String[]::new));
            default -> text(name, any(random).repeat(random.nextInt(20) == 0 ? 3000 : 1));
          });
    }
    FormData data =
        random.nextBoolean() ? FormData.of(fields) : FormData.of(fields).withFile(any(random));
    FormData again = read(write(data, format));
    assertThat(again).isEqualTo(data);
    assertThat(again.hashCode()).isEqualTo(data.hashCode());
    assertThat(again.ignored()).isEmpty();
  }

  private static String any(Random random) {
    StringBuilder text = new StringBuilder();
    for (int i = random.nextInt(6); i > 0; i--) {
      text.append(PIECES.get(random.nextInt(PIECES.size())));
    }
    return text.toString();
  }

  @Test
  void fdfKeepsControlCodesAndTheBytesOfAState() throws IOException {
    FormData data =
        Data.of(
            text("\0", "\1\u001B\uFFFF"),
            new FormField("s", FieldValue.State.ofBytes(new byte[] {(byte) 0xE9})));
    byte[] file = write(data, FormFormat.FDF);
    assertThat(read(file)).isEqualTo(data);
    assertThat(new String(file, ISO_8859_1)).contains("/V /#E9 ");
  }

  @Test
  void aStateRefusesWhatNoNameCanHold() {
    assertThrows(IllegalArgumentException.class, () -> FieldValue.State.of("\0"));
    assertThrows(IllegalArgumentException.class, () -> FieldValue.State.of("\uD800"));
  }

  @ParameterizedTest
  @CsvSource({
    "XFDF, 1, XML forbids U+0001 at char index 1",
    "XFDF, 65535, XML forbids U+FFFF at char index 1",
    "XFDF, 56320, XML forbids U+DC00 at char index 1",
    "FDF, 55296, lone surrogate U+D800 at char index 1"
  })
  void refusesWhatTheFormatCannotHoldAndWritesNothing(
      FormFormat format, int c, String cause, @TempDir Path folder) throws IOException {
    FormData data = FormData.of(Map.of("a.b", "x" + (char) c));
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    assertThat(assertThrows(FormDataException.class, () -> data.write(out, format)))
        .hasMessageThat()
        .isEqualTo("field \"a.b\": " + format + " cannot hold this text: " + cause);
    assertThat(out.size()).isEqualTo(0);

    Path file = Files.writeString(folder.resolve("data"), "old");
    assertThrows(FormDataException.class, () -> data.write(file, format));
    assertThat(Files.readString(file)).isEqualTo("old");
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void replacingAFileKeepsItsPermissionsAndLinks(@TempDir Path folder) throws IOException {
    Path file = Files.createFile(folder.resolve("data.xfdf"));
    Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rw-r-----"));
    Path link = Files.createSymbolicLink(folder.resolve("link"), file);
    SAMPLE.write(link, FormFormat.FDF);
    assertThat(FormData.read(file)).isEqualTo(SAMPLE);
    assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
        .isEqualTo("rw-r-----");
    assertThat(folder.toFile().list()).asList().containsExactly("data.xfdf", "link");
  }
}

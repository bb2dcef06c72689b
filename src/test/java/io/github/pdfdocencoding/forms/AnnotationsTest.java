package io.github.pdfdocencoding.forms;

import static com.google.common.truth.Truth.assertThat;
import static io.github.pdfdocencoding.forms.Data.fdfWith;
import static io.github.pdfdocencoding.forms.Data.read;
import static io.github.pdfdocencoding.forms.Data.refusal;
import static io.github.pdfdocencoding.forms.Data.write;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import io.github.pdfdocencoding.forms.Annotation.Kind;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.OffsetDateTime;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.zip.DeflaterOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class AnnotationsTest {
  private static final Path KINDS = Path.of("src/test/resources/annotations/kinds.xfdf");
  private static final Rectangle BOX = new Rectangle(10, 10, 90, 30);
  private static final String AT = " page='0' rect='0,0,9,9' ";

  private static byte[] annots(String elements) {
    return ("<xfdf><fields><field name='a'><value>1</value></field></fields>\n<annots>"
            + elements
            + "</annots></xfdf>")
        .getBytes(UTF_8);
  }

  private static String fdfOf(FormData data) throws IOException {
    return new String(write(data, FormFormat.FDF), ISO_8859_1);
  }

  @Test
  void listsAReview() throws IOException {
    FormData data = FormData.read(KINDS);
    assertThat(data.ignored()).isEmpty();
    assertThat(data.annotations().stream().map(Annotation::kind).distinct().toList())
        .containsExactlyElementsIn(Kind.values());
    AnnotationThread thread = data.threads().get(0);
    Annotation note = thread.comment();
    assertThat(note.rectangle()).isEqualTo(new Rectangle(44, 764, 20, 740));
    assertThat(note.author()).hasValue("Reviewer 1");
    assertThat(note.contents()).hasValue("Is this <right>?\nZweite Größe €");
    assertThat(note.richContents().orElseThrow()).contains("<p>Is <b>this</b> &lt;right&gt;?</p>");
    assertThat(note.modified()).hasValue(OffsetDateTime.parse("2026-01-02T03:04:05+02:00"));
    assertThat(note.created()).hasValue(OffsetDateTime.parse("2026-01-01T00:00Z"));
    assertThat(note.color()).hasValue(0xFFD100);
    assertThat(thread.replies()).containsExactly(data.annotations().get(1));
    assertThat(thread.reviewState()).hasValue("Accepted");
    Annotation file =
        data.filterThreads(a -> a.kind() == Kind.FILE_ATTACHMENT).annotations().get(0);
    assertThat(file.attachmentName()).hasValue("hi.txt");
    assertThat(file.attachment().orElseThrow()).isEqualTo("Hi!".getBytes(UTF_8));
    assertThat(data.filterThreads(a -> a.kind() == Kind.CARET).annotations()).hasSize(2);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "/IRT (note)",
        "/RT /Group",
        "/L [345 640 545 680 ]",
        "/LE [/ClosedArrow /Circle ]",
        "/LE /OpenArrow",
        "/LL 15 /LLE 4 /LLO 2",
        "/Cap true",
        "/Q 1",
        "/F 6",
        "/Sy /None",
        "/BS << /D [6 3 ] /S /D /W 3 >>",
        "/BE << /I 2 /S /C >>",
        "/E /muLaw",
        "/Repeat true",
        "/InkList [[25 425 50 490 80 430 ] [105 460 ] ]",
        "/Subtype /text#2Fplain",
        "/Open true"
      })
  void fdfHasTheStandardsKeys(String entry) throws IOException {
    assertThat(fdfOf(FormData.read(KINDS))).contains(entry);
  }

  @Test
  void damagedFilesAreRefusedOrSurviveBothFormats() throws IOException {
    Random random = new Random(5);
    byte[] fdf = write(FormData.read(KINDS), FormFormat.FDF);
    for (byte[] whole : List.of(Files.readAllBytes(KINDS), fdf)) {
      AnyInput.check(whole);
      for (int i = 0; i < Integer.getInteger("damage", 400); i++) {
        byte[] file = whole.clone();
        file[random.nextInt(file.length)] = file[random.nextInt(file.length)];
        AnyInput.check(file);
      }
    }
  }

  @Test
  void whatIsBuiltReadsBackEqual() throws IOException {
    Random random = new Random(7);
    String[] pieces = {
      "<p>", "&", "\r", "\n", ")", "\\", "é", "Ã©", "😀", " ", "]]>", "?>", "#41", "þÿ"
    };
    Supplier<String> text =
        () ->
            random.ints(4, 0, pieces.length).mapToObj(i -> pieces[i]).collect(joining("", "", "x"));
    List<Annotation> all = new ArrayList<>();
    for (int i = 0; i < 600; i++) {
      Kind kind = List.of(Kind.values()).get(random.nextInt(Kind.values().length));
      float n = (float) (random.nextGaussian() * Math.pow(10, random.nextInt(12) - 6));
      AnnotationBuilder builder =
          Annotation.builder(
                  kind == Kind.SOUND ? Kind.TEXT : kind, i % 3, new Rectangle(n, 1, 2, -n))
              .author(text.get())
              .contents(text.get())
              .icon(text.get())
              .color(random.nextInt())
              .opacity(random.nextFloat())
              .modified(OffsetDateTime.parse("2026-05-06T07:08:09-03:30"));
      switch (kind) {
        case LINE, POLYGON, POLYLINE, INK -> builder.points(n, 2, 3, n / 7);
        case FILE_ATTACHMENT -> builder.attachment(text.get(), text.get().getBytes(UTF_8));
        case CARET -> builder.richContents("x" + text.get());
        default -> {}
      }
      all.add(builder.build());
      all.add(all.get(all.size() - 1).reply(text.get()).build());
    }
    FormData data = Data.of(Data.text("a", "b")).withAnnotations(all);
    for (FormFormat format : FormFormat.values()) {
      FormData again = read(write(data, format));
      assertThat(again.annotations()).containsExactlyElementsIn(all).inOrder();
      assertThat(again.ignored()).isEmpty();
      assertThat(again.annotations().get(0).modified().orElseThrow().toString())
          .isEqualTo("2026-05-06T07:08:09-03:30");
    }
  }

  @Test
  void mergingReplacesNamesakesOnThePage() throws IOException {
    Annotation first = Annotation.builder(Kind.TEXT, 0, BOX).name("n").contents("old").build();
    Annotation edited = first.toBuilder().contents("new").build();
    Annotation elsewhere = Annotation.builder(Kind.TEXT, 1, BOX).name("n").build();
    FormData theirs = Data.of().withAnnotations(List.of(elsewhere, edited));
    assertThat(Data.of().withAnnotations(List.of(first)).mergeAnnotations(theirs).annotations())
        .containsExactly(edited, elsewhere)
        .inOrder();
    FormData unnamed = read(annots(("<text" + AT + "/>").repeat(2)));
    assertThat(unnamed.mergeAnnotations(unnamed).annotations()).hasSize(2);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      value = {
        "<text rect='0,0,9,9'/>|page",
        "<text page='-1' rect='0,0,9,9'/>|page",
        "<text page='0'/>|no rect",
        "<text page='0' rect='1,2'/>|2 numbers",
        "<text page='0' rect='0,0,9,1e99'/>|out of range",
        "<text page='0' rect='0,0,9,9' color='red'><contents>x</contents></text>|colour",
        "<line page='0' rect='0,0,9,9' start='1,1'/>|no end",
        "<fileattachment page='0' rect='0,0,9,9' file='/etc/hosts'/>|no data",
        "<stamp page='0' rect='0,0,9,9'><appearance>AAAA</appearance></stamp>|malformed XML"
      })
  void aMalformedOneIsReportedAndTheRestIsRead(String element, String cause) throws IOException {
    FormData data = read(annots(element + "<circle" + AT + "/>"));
    assertThat(data.toMap()).containsExactly("a", "1");
    assertThat(data.annotations()).hasSize(1);
    assertThat(data.ignored()).contains(IgnoredContent.ANNOTATIONS);
    assertThat(data.annotationErrors().get(0).getMessage()).contains(cause);
    assertThat(data.annotationErrors().get(0).line().isPresent()).isTrue();
  }

  @Test
  void aMalformedOneInFdfHasItsOffset() throws IOException {
    byte[] file = fdfWith("/Fields[<</T(a)/V(1)>>]/Annots[<</Subtype/Text/Page 0>> 9 0 R]", "");
    FormData data = read(file);
    assertThat(data.toMap()).containsExactly("a", "1");
    String text = new String(file, ISO_8859_1);
    assertThat(data.annotationErrors().stream().map(e -> e.byteOffset().orElseThrow()).toList())
        .containsExactly(text.indexOf("<</Subtype"), text.indexOf("9 0 R"));
  }

  @Test
  void nothingActiveIsCarried() throws IOException {
    String action = "<</S/JavaScript/JS(evil)>>";
    FormData data =
        read(
            fdfWith(
                "/Annots[<</Subtype/Link/Page 0/A<</URI(evil)>>>><</Subtype/Stamp/Page 0/Rect[0 0 9 9]"
                    + "/AP<</N 2 0 R>>/A"
                    + action
                    + "/RC(<body onload='evil'><script>evil</script><p style='background:url(evil)'>"
                    + "<a href='evil'>kept</a><img src='evil'/></p></body>)>>]",
                "2 0 obj<</BBox[0 0 9 9]/F(evil)/Ref<</F(evil)>>/AA<</O"
                    + action
                    + ">>/Resources<</XObject<</Self 2 0 R>>/Properties<</A"
                    + action
                    + ">>>>/Length 3>>stream\nq Q\nendstream endobj"));
    assertThat(data.annotations().get(0).contents()).hasValue("kept");
    assertThat(data.ignored()).containsAtLeast(IgnoredContent.ANNOTATIONS, IgnoredContent.SCRIPTS);
    assertThat(fdfOf(data)).contains("q Q");
    assertThat(fdfOf(data)).doesNotContainMatch("evil|JavaScript|Link");
  }

  @Test
  void readsTheChangesOfWebViewers() throws IOException {
    String one =
        "<freetext"
            + AT
            + "name='n' IT='FreeTextCallout' TextColor='#FF0000' dashes='' width='null'><contents>%s</contents></freetext>";
    String file = "<xfdf><add>" + one + "</add><modify>" + one + "</modify><delete/></xfdf>";
    FormData data = read(file.formatted("old", "new").getBytes(UTF_8));
    assertThat(data.annotations()).hasSize(1);
    assertThat(fdfOf(data)).contains("/Contents (new) /DS (color:#FF0000;) /IT /FreeTextCallout");
  }

  @Test
  void anEditedFileLosesTheOldAppearance() throws IOException {
    FormData data =
        read(
            fdfWith(
                "/Annots[<</Subtype/FreeText/Page 0/Rect[0 0 9 9]/Contents(old)/AP<</N 2 0 R>>>>]",
                "2 0 obj<</Length 7/BBox[0 0 9 9]>>stream\n(old)Tj\nendstream endobj"));
    String xfdf = new String(write(data, FormFormat.XFDF), UTF_8);
    assertThat(fdfOf(read(xfdf.getBytes(UTF_8)))).contains("(old)Tj");
    assertThat(fdfOf(read(xfdf.replace(">old<", ">new<").getBytes(UTF_8)))).doesNotContain("old");
  }

  @Test
  void cyclesAndWhatIsOverALimitAreRefused() throws IOException {
    assertThat(
            refusal(
                annots(
                    "<text"
                        + AT
                        + "name='a' inreplyto='b'/><text"
                        + AT
                        + "name='b' inreplyto='a'/>")))
        .containsMatch("cycle at line 2");
    assertThat(
            refusal(
                fdfWith(
                    "/Annots[2 0 R]",
                    "2 0 obj<</Subtype/Text/Page 0/Rect[0 0 1 1]/IRT 2 0 R>>endobj")))
        .containsMatch("cycle at byte");
    assertThat(refusal(annots("<text/>".repeat(200_001)))).contains("200,000 annotations");
    assertThat(
            refusal(
                annots(
                    "<polygon"
                        + AT
                        + "><vertices>"
                        + "1,1;".repeat(1_000_001)
                        + "</vertices></polygon>")))
        .contains("in one list");
    ByteArrayOutputStream zeros = new ByteArrayOutputStream();
    try (OutputStream out = new DeflaterOutputStream(zeros)) {
      for (int i = 0; i <= 64; i++) {
        out.write(new byte[1 << 20]);
      }
    }
    String data =
        "<data mode='raw' encoding='hex' filter='FlateDecode'>"
            + HexFormat.of().formatHex(zeros.toByteArray());
    assertThat(refusal(annots("<sound" + AT + ">" + data + "</data></sound>")))
        .contains("inflated");
  }
}

package io.github.pdfdocencoding.pdfbox;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.github.pdfdocencoding.PdfTextString;
import io.github.pdfdocencoding.forms.AnyInput;
import io.github.pdfdocencoding.forms.Data;
import io.github.pdfdocencoding.forms.FormData;
import io.github.pdfdocencoding.forms.FormFormat;
import io.github.pdfdocencoding.pdfbox.AnnotationReport.Outcome;
import io.github.pdfdocencoding.pdfbox.cos.Cos;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.cos.COSArray;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSNumber;
import org.apache.pdfbox.cos.COSStream;
import org.apache.pdfbox.cos.COSString;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.fdf.FDFDocument;
import org.junit.jupiter.api.Test;
import org.w3c.dom.Element;
import org.w3c.dom.NamedNodeMap;
import org.w3c.dom.NodeList;

/** Commented PDFs that other software wrote, some with Acrobat's own export beside them. */
class RealAnnotationsTest {
  private static final Path FOLDER = Path.of("..", "shared", "annotations");

  private static List<Path> files(String extension) throws IOException {
    assumeTrue(Files.isDirectory(FOLDER), FOLDER + " is absent");
    try (Stream<Path> all = Files.list(FOLDER)) {
      List<Path> found = all.filter(file -> file.toString().endsWith(extension)).sorted().toList();
      assertThat(found).isNotEmpty();
      return found;
    }
  }

  private static Path acrobats(Path pdf) {
    return Path.of(pdf.toString().replace(".pdf", ".xfdf"));
  }

  @Test
  void dataSurvivesBothFormats() throws IOException {
    for (Path file : files("fdf")) {
      assertThat(FormData.read(file).annotations()).isNotEmpty();
      assertWithMessage("%s", file).that(FormData.read(file).ignored()).isEmpty();
      AnyInput.check(Files.readAllBytes(file));
    }
  }

  @Test
  void importingGivesBackTheDictionaries() throws IOException {
    for (Path file : files(".pdf")) {
      byte[] pdf = Files.readAllBytes(file);
      List<FormData> sources = new ArrayList<>();
      for (FormFormat format : FormFormat.values()) {
        sources.add(Data.read(Data.write(Reviews.exported(pdf), format)));
      }
      if (Files.exists(acrobats(file))) {
        sources.add(FormData.read(acrobats(file)));
      }
      for (FormData data : sources) {
        assertWithMessage("%s", file)
            .that(Reviews.outcomes(pdf, data))
            .doesNotContain(Outcome.ADDED);
        try (PDDocument original = Loader.loadPDF(pdf);
            PDDocument bare = Loader.loadPDF(pdf)) {
          bare.getPages().forEach(page -> page.getCOSObject().removeItem(COSName.ANNOTS));
          try (PDDocument result = Loader.loadPDF(Reviews.imported(Reviews.save(bare), data))) {
            compare(
                file + " ",
                new COSArray(Reviews.dictionaries(original)),
                new COSArray(Reviews.dictionaries(result)));
          }
        }
      }
    }
  }

  private static void compare(String path, COSBase wanted, COSBase found) throws IOException {
    assertWithMessage(path).that(found).isNotNull();
    if (wanted instanceof COSDictionary a && found instanceof COSDictionary b) {
      for (COSName key : a.keySet()) {
        if (key.getName().equals("IRT")) {
          compare(path + "/IRT", Cos.at(a, key, COSName.RECT), Cos.at(b, key, COSName.RECT));
        } else if (!key.getName().matches("P|Parent|AP|Length")) {
          compare(
              path + "/" + key.getName(), a.getDictionaryObject(key), b.getDictionaryObject(key));
        }
      }
      assertWithMessage(path)
          .that(
              b.keySet().stream()
                  .filter(key -> !a.containsKey(key))
                  .map(COSName::getName)
                  .filter(key -> !key.matches("P|AP|NM|Contents|F"))
                  .toList())
          .isEmpty();
      if (a instanceof COSStream stream) {
        assertThat(Cos.read((COSStream) b, 1 << 20)).isEqualTo(Cos.read(stream, 1 << 20));
      }
    } else if (wanted instanceof COSArray a && found instanceof COSArray b) {
      assertWithMessage(path).that(b.size()).isEqualTo(a.size());
      for (int i = 0; i < a.size(); i++) {
        compare(path + "[" + i + "]", a.getObject(i), b.getObject(i));
      }
    } else if (wanted instanceof COSNumber a && found instanceof COSNumber b) {
      assertWithMessage(path).that(b.floatValue()).isWithin(0.003f).of(a.floatValue());
    } else if (wanted instanceof COSString a && found instanceof COSString b) {
      assertWithMessage(path).that(text(b)).isEqualTo(text(a));
    } else {
      assertWithMessage(path).that(found).isEqualTo(wanted);
    }
  }

  /** XML keeps neither the spaces in a tag nor how a character was spelt. */
  private static String text(COSString string) {
    return PdfTextString.decode(string.getBytes()).replaceAll("\" +", "\"").replace("&#46;", ".");
  }

  @Test
  void ourXfdfAgreesWithAcrobatsAndPdfBoxReadsIt() throws Exception {
    for (Path file : files(".pdf")) {
      FormData data = Reviews.exported(Files.readAllBytes(file));
      byte[] ours = Data.write(data, FormFormat.XFDF);
      try (FDFDocument read = Loader.loadXFDF(new ByteArrayInputStream(ours))) {
        assertThat(read.getCatalog().getFDF().getAnnotations()).hasSize(data.annotations().size());
      }
      if (Files.exists(acrobats(file))) {
        Map<String, String> theirs = attributes(Files.readAllBytes(acrobats(file)));
        Map<String, String> mine = attributes(ours);
        assertThat(mine.keySet()).containsExactlyElementsIn(theirs.keySet());
        theirs.forEach((key, value) -> agree(file + " " + key, value, mine.get(key)));
      }
    }
  }

  private static void agree(String what, String theirs, String ours) {
    if (theirs.equals(ours) || !theirs.matches("[-\\d.,]+")) {
      assertWithMessage(what).that(ours).isEqualTo(theirs);
      return;
    }
    Function<String, double[]> numbers =
        text -> Stream.of(text.split(",", -1)).mapToDouble(Double::parseDouble).toArray();
    assertWithMessage(what)
        .that(numbers.apply(ours))
        .usingTolerance(0.001)
        .containsExactly(numbers.apply(theirs))
        .inOrder();
  }

  /** Each attribute of each element in annots, by the name of its annotation. */
  private static Map<String, String> attributes(byte[] xfdf) throws Exception {
    Element annots =
        (Element)
            DocumentBuilderFactory.newInstance()
                .newDocumentBuilder()
                .parse(new ByteArrayInputStream(xfdf))
                .getElementsByTagName("annots")
                .item(0);
    NodeList elements = annots.getElementsByTagName("*");
    Map<String, String> all = new HashMap<>();
    String name = "";
    for (int i = 0; i < elements.getLength(); i++) {
      Element element = (Element) elements.item(i);
      name = element.hasAttribute("name") ? element.getAttribute("name") : name;
      all.put(name + " " + element.getTagName(), "");
      NamedNodeMap own = element.getAttributes();
      for (int j = 0; j < own.getLength(); j++) {
        all.put(
            name + " " + element.getTagName() + " " + own.item(j).getNodeName(),
            own.item(j).getNodeValue());
      }
    }
    return all;
  }
}

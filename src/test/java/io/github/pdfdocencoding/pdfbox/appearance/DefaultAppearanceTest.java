package io.github.pdfdocencoding.pdfbox.appearance;

import static com.google.common.truth.Truth.assertThat;
import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.github.pdfdocencoding.PdfTextEncoding;
import io.github.pdfdocencoding.PdfTextString;
import io.github.pdfdocencoding.pdfbox.cos.Syntax;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSString;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DefaultAppearanceTest {
  private static DefaultAppearance parse(String operators) {
    return DefaultAppearance.of(new COSString(operators.getBytes(ISO_8859_1)));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      textBlock =
          """
          /Helv 10 Tf 0 g;                 Helv;      10;  0 g
          .5 g/F#201 9.5Tf;                F 1;       9.5; 0.5 g
          //Helvetica 12 Tf 1 0 0 rg;      Helvetica; 12;  1 0 0 rg
          12 Tf;                           ;          12;  0 g
          /A Tf 0 1 rg;                    A;         0;   0 g
          /A 8;                            A;         8;   0 g
          /A -8 Tf 0 0 2 -1 k;             A;         8;   0 0 1 0 k
          /A 1 Tf 9 0 0 7 0 0 Tm;          A;         7;   0 g
          /A 3 Tf 0 0 0 0 0 0 Tm 1 2 sc;   A;         3;   0 g
          /A 1 Tf /B 2 Tf /C cs 1 0 1 scn; B;         2;   1 0 1 rg
          /A 99999 Tf 7 1 g 0 G;           A;         10000; 1 g
          [)( 3 0 d;                       ;          0;   0 g
          """)
  void readsWhatItCan(String operators, String font, float size, String colour) {
    DefaultAppearance parsed = parse(operators);
    assertThat(parsed.font()).isEqualTo(font == null ? null : COSName.getPDFName(font));
    assertThat(parsed.size()).isEqualTo(size);
    assertThat(parsed.colour().components()).hasLength(colour.split(" ", -1).length - 1);
    Syntax content = new Syntax(9);
    Palette.ANY.fill(parsed.colour(), content);
    assertThat(new String(content.toBytes(), ISO_8859_1)).isEqualTo(colour + "\n");
  }

  @Test
  void spacingIsInEm() {
    assertThat(parse("/A 8 Tf 2 Tc 4 Tw 50 Tz 16 TL").spacing())
        .isEqualTo(new Spacing(0.25f, 0.5f, 0.5f, 2));
    assertThat(parse("/A 0 Tf 3 Tc 0 Tz -1 TL").spacing()).isEqualTo(new Spacing(0.25f, 0, 1, 0));
  }

  @Test
  void mayBeUtf16OrMissing() {
    byte[] wide = PdfTextString.encode("/A 8 Tf", PdfTextEncoding.UTF_16BE);
    assertThat(DefaultAppearance.of(new COSString(wide)).size()).isEqualTo(8);
    assertThat(DefaultAppearance.of(null).font()).isNull();
  }
}

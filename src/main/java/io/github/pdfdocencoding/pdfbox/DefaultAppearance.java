package io.github.pdfdocencoding.pdfbox;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.pdfbox.cos.COSFloat;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSString;
import org.apache.pdfbox.pdfparser.PDFStreamParser;

/**
 * A /DA string, taken apart so that its font can be replaced.
 *
 * @param size 0 for "fit the box"
 * @param rest the other operators, such as the colour
 */
record DefaultAppearance(COSName font, float size, String rest) {
  private static final Pattern SET_FONT =
      Pattern.compile("(/[^\\s/]*+)\\s++([+-]?(?:\\d++\\.?\\d*+|\\.\\d++))\\s*+Tf");

  static DefaultAppearance parse(String operators) throws IOException {
    Matcher setFont = SET_FONT.matcher(operators);
    if (!setFont.find()) {
      return new DefaultAppearance(COSName.HELV, 0, operators.strip());
    }
    COSName font =
        (COSName) new PDFStreamParser(setFont.group(1).getBytes(ISO_8859_1)).parseNextToken();
    return new DefaultAppearance(
        font, Float.parseFloat(setFont.group(2)), setFont.replaceAll("").strip());
  }

  COSString with(COSName otherFont, float otherSize) throws IOException {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    otherFont.writePDF(out);
    out.write(' ');
    new COSFloat(otherSize).writePDF(out);
    out.write((" Tf " + rest).getBytes(ISO_8859_1));
    return new COSString(out.toByteArray());
  }
}

package io.github.pdfdocencoding.pdfbox.appearance;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.github.pdfdocencoding.PdfTextEncoding;
import io.github.pdfdocencoding.PdfTextString;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSString;
import org.apache.pdfbox.pdfparser.PDFStreamParser;
import org.jspecify.annotations.Nullable;

/**
 * What a /DA string sets. Whatever makes no sense in it is passed over, as viewers do.
 *
 * @param font null if it names none
 * @param size 0 for "fit the box"
 * @param colour of the text
 */
public record DefaultAppearance(
    @Nullable COSName font, float size, Colour colour, Spacing spacing) {
  private static final Pattern TOKEN =
      Pattern.compile("/[^\\s/\\[\\]()<>]*+|[+-]?(?:\\d++\\.?\\d*+|\\.\\d++)|[A-Za-z]++");

  /** Reads a /DA entry, which may be missing. */
  public static DefaultAppearance of(@Nullable COSBase entry) {
    byte[] bytes = entry instanceof COSString string ? string.getBytes() : new byte[0];
    Reader reader = new Reader();
    Matcher tokens =
        TOKEN.matcher(
            PdfTextString.encodingOf(bytes) == PdfTextEncoding.PDF_DOC
                ? new String(bytes, ISO_8859_1)
                : PdfTextString.decode(bytes));
    while (tokens.find()) {
      reader.take(tokens.group());
    }
    return reader.result();
  }

  private static final class Reader {
    private final List<Float> numbers = new ArrayList<>();
    private @Nullable String name;
    private @Nullable String font;
    private float size;
    private float magnification = 1;
    private Colour colour = Colour.NONE;
    private float characters;
    private float words;
    private float scale = 1;
    private float leading;

    void take(String token) {
      char first = token.charAt(0);
      if (first == '/') {
        name = token;
      } else if (Character.isLetter(first)) {
        apply(token);
        numbers.clear();
        name = null;
      } else {
        numbers.add(Math.max(-10_000, Math.min(Float.parseFloat(token), 10_000)));
      }
    }

    private void apply(String operator) {
      switch (operator) {
        case "Tf" -> {
          font = name;
          size = Math.abs(last(1));
        }
        case "g" -> colour(1);
        case "rg" -> colour(3);
        case "k" -> colour(4);
        case "sc", "scn" -> colour(numbers.size());
        case "Tc" -> characters = last(1);
        case "Tw" -> words = last(1);
        case "Tz" -> scale = last(1) > 0 ? last(1) / 100 : 1;
        case "TL" -> leading = Math.max(0, last(1));
        case "Tm" -> magnification = last(3) > 0 ? last(3) : 1;
        default -> {}
      }
    }

    private float last(int back) {
      return numbers.size() < back ? 0 : numbers.get(numbers.size() - back);
    }

    private void colour(int count) {
      if (numbers.size() >= count) {
        float[] components = new float[count];
        for (int i = 0; i < count; i++) {
          components[i] = last(count - i);
        }
        colour = Colour.of(components);
      }
    }

    DefaultAppearance result() {
      if (font == null && name != null) {
        apply("Tf");
      }
      float points = size * magnification;
      float em = size > 0 ? size : TextStyle.USUAL_SIZE;
      return new DefaultAppearance(
          font == null ? null : resourceName(font),
          points,
          colour.isNone() ? Colour.BLACK : colour,
          new Spacing(characters / em, words / em, scale, leading / em));
    }

    private static @Nullable COSName resourceName(String token) {
      try {
        return (COSName) new PDFStreamParser(token.getBytes(ISO_8859_1)).parseNextToken();
      } catch (IOException e) {
        return null;
      }
    }
  }
}

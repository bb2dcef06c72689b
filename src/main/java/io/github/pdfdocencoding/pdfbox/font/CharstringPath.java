package io.github.pdfdocencoding.pdfbox.font;

import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.apache.fontbox.cff.CFFCIDFont;
import org.apache.fontbox.cff.CFFFont;
import org.apache.fontbox.cff.CFFType1Font;
import org.apache.fontbox.cff.CharStringCommand;
import org.apache.fontbox.cff.Type2CharStringParser;
import org.apache.pdfbox.pdmodel.font.encoding.StandardEncoding;
import org.jspecify.annotations.Nullable;

/**
 * Follows the path operators of a Type 2 charstring that FontBox has parsed. FontBox's own path is
 * made of AWT classes, which text that needs no shaping must do without.
 */
final class CharstringPath {
  private final Outline outline = new Outline();
  private final float[] stack = new float[513];
  private int count;
  private float x;
  private float y;

  private CharstringPath() {}

  /** Returns a glyph's outline, in the font's own units. */
  static Outline of(CFFFont font, int gid) throws IOException {
    try {
      return new CharstringPath().follow(font, gid);
    } catch (StackOverflowError e) {
      throw new IOException("a charstring calls itself", e);
    }
  }

  private Outline follow(CFFFont font, int gid) throws IOException {
    Map<String, Object> privateDict =
        font instanceof CFFCIDFont cid
            ? cid.getPrivDicts().get(cid.getFdSelect().getFDIndex(gid))
            : ((CFFType1Font) font).getPrivateDict();
    List<Object> tokens =
        new Type2CharStringParser("")
            .parse(
                font.getCharStringBytes().get(gid),
                font.getGlobalSubrIndex().toArray(new byte[0][]),
                (byte[][]) privateDict.get("Subrs"),
                "");
    for (Object token : tokens) {
      if (token instanceof Number number) {
        stack[count++] = number.floatValue();
      } else if (((CharStringCommand) token).getType2KeyWord()
          == CharStringCommand.Type2KeyWord.ENDCHAR) {
        if (count >= 4 && font instanceof CFFType1Font named) {
          outline.append(component(named, stack[count - 2]), 0, 0);
          outline.append(component(named, stack[count - 1]), stack[count - 4], stack[count - 3]);
        }
        break;
      } else {
        apply(((CharStringCommand) token).getType2KeyWord());
        count = 0;
      }
    }
    return outline;
  }

  /** The base or the accent of a glyph that endchar builds from two. */
  private static Outline component(CFFType1Font font, float code) throws IOException {
    return new CharstringPath()
        .follow(font, font.nameToGID(StandardEncoding.INSTANCE.getName((int) code)));
  }

  /** Moves count from the top of the stack, as the glyph's width may lie beneath. */
  private void apply(CharStringCommand.@Nullable Type2KeyWord operator) throws IOException {
    if (operator == null) {
      return;
    }
    float[] s = stack;
    switch (operator) {
      case HSTEM, VSTEM, HSTEMHM, VSTEMHM, HINTMASK, CNTRMASK -> {}
      case RMOVETO -> move(s[count - 2], s[count - 1]);
      case HMOVETO -> move(s[count - 1], 0);
      case VMOVETO -> move(0, s[count - 1]);
      case RLINETO -> lines(0, count);
      case HLINETO -> alternatingLines(true);
      case VLINETO -> alternatingLines(false);
      case RRCURVETO, FLEX -> curves(0, count);
      case RCURVELINE -> {
        curves(0, count - 2);
        lines(count - 2, count);
      }
      case RLINECURVE -> {
        lines(0, count - 6);
        curves(count - 6, count);
      }
      case HHCURVETO -> {
        for (int i = count % 2; i + 4 <= count; i += 4) {
          curve(s[i], i == 1 ? s[0] : 0, s[i + 1], s[i + 2], s[i + 3], 0);
        }
      }
      case VVCURVETO -> {
        for (int i = count % 2; i + 4 <= count; i += 4) {
          curve(i == 1 ? s[0] : 0, s[i], s[i + 1], s[i + 2], 0, s[i + 3]);
        }
      }
      case HVCURVETO -> alternatingCurves(true);
      case VHCURVETO -> alternatingCurves(false);
      case HFLEX -> {
        curve(s[0], 0, s[1], s[2], s[3], 0);
        curve(s[4], 0, s[5], -s[2], s[6], 0);
      }
      case HFLEX1 -> {
        curve(s[0], s[1], s[2], s[3], s[4], 0);
        curve(s[5], 0, s[6], s[7], s[8], -(s[1] + s[3] + s[7]));
      }
      case FLEX1 -> {
        float dx = s[0] + s[2] + s[4] + s[6] + s[8];
        float dy = s[1] + s[3] + s[5] + s[7] + s[9];
        boolean level = Math.abs(dx) > Math.abs(dy);
        curves(0, 6);
        curve(s[6], s[7], s[8], s[9], level ? s[10] : -dx, level ? -dy : s[10]);
      }
      default -> throw new IOException("a charstring uses " + operator);
    }
  }

  private void move(float dx, float dy) {
    x += dx;
    y += dy;
    outline.moveTo(x, y);
  }

  private void line(float dx, float dy) {
    x += dx;
    y += dy;
    outline.lineTo(x, y);
  }

  private void lines(int from, int to) {
    for (int i = from; i + 2 <= to; i += 2) {
      line(stack[i], stack[i + 1]);
    }
  }

  private void alternatingLines(boolean levelFirst) {
    for (int i = 0; i < count; i++) {
      boolean level = levelFirst == (i % 2 == 0);
      line(level ? stack[i] : 0, level ? 0 : stack[i]);
    }
  }

  private void curve(float... deltas) {
    for (int i = 0; i < 6; i += 2) {
      x += deltas[i];
      y += deltas[i + 1];
      outline.curvePoint(x, y);
    }
  }

  private void curves(int from, int to) {
    for (int i = from; i + 6 <= to; i += 6) {
      curve(Arrays.copyOfRange(stack, i, i + 6));
    }
  }

  private void alternatingCurves(boolean levelFirst) {
    float[] s = stack;
    for (int i = 0; i + 4 <= count; i += 4) {
      float last = count - i == 5 ? s[i + 4] : 0;
      if (levelFirst == (i % 8 == 0)) {
        curve(s[i], 0, s[i + 1], s[i + 2], last, s[i + 3]);
      } else {
        curve(0, s[i], s[i + 1], s[i + 2], s[i + 3], last);
      }
    }
  }
}

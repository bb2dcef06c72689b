package io.github.pdfdocencoding.pdfbox.font;

import java.text.Bidi;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Turns the lines of one value into glyphs: runs of one font and direction, in visual order. */
final class LineShaper implements Shaper {
  /**
   * The JDK's Bidi is quadratic in open brackets, and overflows at 32,768. No page is this wide.
   */
  private static final int LONGEST_BIDI = 4096;

  private final FieldTypeface typeface;
  private final String value;

  /** The field's own font, if that draws the value with one glyph for each char. */
  private final @Nullable ResidentFont plain;

  private @Nullable FontChoice choice;

  LineShaper(FieldTypeface typeface, String value) {
    this.typeface = typeface;
    this.value = value;
    ResidentFont own = typeface.own.first;
    this.plain = own != null && isPlain(own, value) ? own : null;
  }

  private static boolean isPlain(ResidentFont font, String value) {
    for (int i = 0; i < value.length(); i++) {
      char c = value.charAt(i);
      if (c >= ' ' && (!Characters.isPlain(c) || font.glyph(c) == null)) {
        return false;
      }
    }
    return true;
  }

  private FontChoice choice() {
    if (choice == null) {
      choice = new FontChoice(typeface, value);
    }
    return choice;
  }

  @Override
  public int missing() {
    return plain != null ? -1 : choice().missing();
  }

  @Override
  public List<String> substitutes() {
    if (plain != null && typeface.own.includes(plain)) {
      return List.of();
    }
    List<String> names = new ArrayList<>(2);
    for (GlyphSource font : choice().used) {
      if (!typeface.own.includes(font) && !names.contains(font.name)) {
        names.add(font.name);
      }
    }
    return List.copyOf(names);
  }

  @Override
  public String ellipsis() {
    boolean found = typeface.own.find(new int[] {Characters.ELLIPSIS}, 0, 1) != null;
    for (int i = 0; !found && plain == null && i < choice().used.size(); i++) {
      found = choice().used.get(i).glyph(Characters.ELLIPSIS) != null;
    }
    return found ? "…" : "...";
  }

  @Override
  public TextLine shape(String line, boolean rightToLeft) {
    Line glyphs = plain != null && !rightToLeft ? shapePlain(plain, line) : null;
    if (glyphs != null) {
      return glyphs;
    }
    FontChoice chosen = choice();
    boolean whole = line.equals(value);
    int[] text = whole ? chosen.text : Characters.prepare(line);
    return shapeRuns(text, whole ? chosen.fonts : chosen.assign(text), levels(text, rightToLeft));
  }

  private static @Nullable Line shapePlain(ResidentFont font, String text) {
    Line line = new Line(text.length());
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      Glyph glyph = Characters.isPlain(c) ? font.glyph(c) : null;
      if (glyph == null) {
        return null;
      }
      line.add(glyph);
    }
    return line;
  }

  /** Returns the embedding level of each character (UAX #9). */
  private static byte[] levels(int[] text, boolean rightToLeft) {
    byte[] levels = new byte[text.length];
    int plain = 0;
    while (plain < text.length && Characters.isPlain(text[plain])) {
      plain++;
    }
    if (!rightToLeft && plain == text.length) {
      return levels;
    }
    for (int start = 0; start < text.length; start += LONGEST_BIDI) {
      int count = Math.min(LONGEST_BIDI, text.length - start);
      Bidi bidi =
          new Bidi(
              new String(text, start, count),
              rightToLeft ? Bidi.DIRECTION_RIGHT_TO_LEFT : Bidi.DIRECTION_LEFT_TO_RIGHT);
      for (int i = start, at = 0; i < start + count; at += Character.charCount(text[i++])) {
        // A joiner has no level of its own, and must stay in its word's run.
        levels[i] =
            i > 0 && Characters.isJoiner(text[i]) ? levels[i - 1] : (byte) bidi.getLevelAt(at);
      }
    }
    return levels;
  }

  private static Line shapeRuns(int[] text, @Nullable GlyphSource[] fonts, byte[] levels) {
    List<int[]> spans = new ArrayList<>(4);
    for (int start = 0, end; start < text.length; start = end) {
      end = start + 1;
      while (end < text.length && fonts[end] == fonts[start] && levels[end] == levels[start]) {
        end++;
      }
      spans.add(new int[] {start, end});
    }
    int[][] runs = spans.toArray(new int[0][]);
    if (runs.length > 1) {
      byte[] runLevels = new byte[runs.length];
      for (int i = 0; i < runs.length; i++) {
        runLevels[i] = levels[runs[i][0]];
      }
      Bidi.reorderVisually(runLevels, 0, runs, 0, runs.length);
    }
    Line line = new Line(text.length);
    for (int[] run : runs) {
      GlyphSource font = fonts[run[0]];
      if (font != null) {
        addRun(line, font, text, run[0], run[1], levels[run[0]] % 2 != 0);
      }
    }
    return line;
  }

  private static void addRun(
      Line line, GlyphSource font, int[] text, int from, int to, boolean rightToLeft) {
    if (font instanceof FaceFont face && wantsShaping(text, from, to) && face.canShape()) {
      face.shape(
          Arrays.stream(text, from, to)
              .filter(c -> !Characters.isIgnorable(c) || Characters.isJoiner(c))
              .toArray(),
          rightToLeft,
          line);
      return;
    }
    for (int i = from; i < to; i++) {
      int c = text[rightToLeft ? from + to - 1 - i : i];
      Glyph glyph = Characters.isIgnorable(c) ? null : font.glyph(c);
      if (glyph != null) {
        line.add(rightToLeft ? mirrored(glyph) : glyph);
      }
    }
  }

  /** A variation selector after an ideograph picks the form in which a name is written. */
  private static boolean wantsShaping(int[] text, int from, int to) {
    for (int i = from; i < to; i++) {
      if (Characters.isIgnorable(text[i])
          ? i > from
              && Characters.isVariationSelector(text[i])
              && Character.isIdeographic(text[i - 1])
          : Characters.needsShaping(text[i])) {
        return true;
      }
    }
    return false;
  }

  /** In an embedded font, the mirror image still extracts as the character that was given. */
  private static Glyph mirrored(Glyph glyph) {
    Glyph image = glyph.font.glyph(Characters.mirror(glyph.codePoint));
    return image == null || image.codePoint == glyph.codePoint
        ? glyph
        : new Glyph(glyph.font, glyph.codePoint, image.width, image.ink, image.bytes);
  }
}

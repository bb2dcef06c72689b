package io.github.pdfdocencoding.pdfbox.appearance;

import io.github.pdfdocencoding.pdfbox.font.Shaper;
import io.github.pdfdocencoding.pdfbox.font.TextLine;
import java.text.BreakIterator;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Breaks one paragraph into lines, at any number of widths, and measures each word once. */
final class Paragraph {
  /** A part of a paragraph, without the spaces after it. */
  record Line(Paragraph paragraph, int start, TextLine shaped) {}

  /** Where a line may end, with the width in em since the last such place. */
  private record Word(int end, float advance, float trimmed) {}

  final String text;
  final boolean rightToLeft;

  private final TextStyle style;
  private final Shaper shaper;
  private final TextLine whole;
  private final List<Word> words = new ArrayList<>();

  Paragraph(String text, TextStyle style, Shaper shaper) {
    this.text = text.stripTrailing();
    this.rightToLeft = Lines.isRightToLeft(text);
    this.style = style;
    this.shaper = shaper;
    this.whole = shaper.shape(this.text, rightToLeft);
  }

  /** Adds its lines at a width in em, but stops once there are more than {@code most} in all. */
  void wrap(float width, List<Line> lines, int most) {
    if (text.isEmpty() || style.inkWidth(whole) <= width) {
      lines.add(new Line(this, 0, whole));
      return;
    }
    if (words.isEmpty()) {
      findWords();
    }
    int start = 0;
    int end = 0;
    float used = 0;
    for (int i = 0; i < words.size() && lines.size() <= most; i++) {
      Word word = words.get(i);
      // A word that no line can hold breaks between its characters.
      for (Word piece : word.trimmed > width ? characters(end, word.end) : List.of(word)) {
        if (end > start && piece.trimmed > 0 && used + piece.trimmed > width) {
          lines.add(line(start, end));
          start = end;
          used = 0;
        }
        used += piece.advance;
        end = piece.end;
      }
    }
    lines.add(line(start, end));
  }

  private Line line(int start, int end) {
    return new Line(
        this, start, shaper.shape(text.substring(start, end).stripTrailing(), rightToLeft));
  }

  private void findWords() {
    // Thai has no spaces, and the JDK uses its dictionary only under that locale.
    boolean thai = text.chars().anyMatch(c -> c >= 0xE00 && c < 0xE80);
    BreakIterator breaks =
        BreakIterator.getLineInstance(thai ? Locale.forLanguageTag("th") : Locale.ROOT);
    breaks.setText(text);
    for (int start = 0, end = breaks.next(); end != BreakIterator.DONE; end = breaks.next()) {
      words.add(measure(start, end));
      start = end;
    }
  }

  private List<Word> characters(int start, int end) {
    List<Word> characters = new ArrayList<>();
    int from = start;
    for (int offset : Lines.graphemeEnds(text.substring(start, end))) {
      characters.add(measure(from, start + offset));
      from = start + offset;
    }
    return characters;
  }

  private Word measure(int start, int end) {
    String word = text.substring(start, end);
    String trimmed = word.stripTrailing();
    TextLine shaped = shaper.shape(word, rightToLeft);
    TextLine bare = trimmed.length() < word.length() ? shaper.shape(trimmed, rightToLeft) : shaped;
    return new Word(end, style.advance(shaped), style.inkWidth(bare));
  }
}

package io.github.pdfdocencoding.pdfbox.font;

import java.lang.Character.UnicodeScript;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Which font draws which part of one value. Each word takes the first font that has all of it.
 * Where that gives the words of one script several fonts, and one of these can draw them all, it
 * does: a name should not change font midway. In a long text, a few words do not displace the rest.
 */
final class FontChoice {
  /** A font keeps its words if no more than one in this many needs another. */
  private static final int FEW = 5;

  private final FieldTypeface typeface;
  private final HanRegion region;

  /** The value, and the font of each of its characters. */
  final int[] text;

  final @Nullable GlyphSource[] fonts;

  /** The fonts that draw some of the value. */
  final List<GlyphSource> used = new ArrayList<>(4);

  private final List<Script> scripts = new ArrayList<>(2);
  private int missing = -1;

  FontChoice(FieldTypeface typeface, String value) {
    this.typeface = typeface;
    this.region = new HanRegion(value);
    this.text = Characters.prepare(value);
    for (int start = 0, end; start < text.length; start = end) {
      UnicodeScript script = Characters.script(text[start]);
      end = wordEnd(text, start, script);
      if (script != UnicodeScript.COMMON && !Characters.isIgnorable(text[start])) {
        script(script).add(start, end, typeface.find(text, start, end, region));
      }
    }
    for (Script script : scripts) {
      script.settle();
      if (script.font != null && !used.contains(script.font)) {
        used.add(script.font);
      }
    }
    fonts = assign(text, true);
  }

  int missing() {
    return missing;
  }

  /** Returns the end of a run of letters of one script, or of one other character and its marks. */
  private static int wordEnd(int[] text, int start, UnicodeScript script) {
    if (Characters.isIgnorable(text[start])) {
      return start + 1;
    }
    int end = Characters.clusterEnd(text, start);
    while (script != UnicodeScript.COMMON
        && end < text.length
        && Characters.script(text[end]) == script) {
      end = Characters.clusterEnd(text, end);
    }
    return end;
  }

  private Script script(UnicodeScript name) {
    Script script = known(name);
    if (script == null) {
      script = new Script(name);
      scripts.add(script);
    }
    return script;
  }

  private @Nullable Script known(UnicodeScript name) {
    for (Script script : scripts) {
      if (script.name == name) {
        return script;
      }
    }
    return null;
  }

  private @Nullable GlyphSource fontOf(UnicodeScript name) {
    Script script = known(name);
    return script == null ? null : script.font;
  }

  /** Returns the font of each character of part of the value; null where nothing is drawn. */
  @Nullable GlyphSource[] assign(int[] part) {
    return assign(part, false);
  }

  private @Nullable GlyphSource[] assign(int[] part, boolean whole) {
    @Nullable GlyphSource[] assigned = new GlyphSource[part.length];
    GlyphSource ofLastWord = null;
    for (int start = 0, end; start < part.length; start = end) {
      UnicodeScript script = Characters.script(part[start]);
      end = wordEnd(part, start, script);
      if (Characters.isIgnorable(part[start])) {
        // It draws nothing, and should not part a run.
        assigned[start] = start > 0 ? assigned[start - 1] : null;
        continue;
      }
      GlyphSource font;
      if (script == UnicodeScript.COMMON) {
        font = forNeutral(part, start, end, ofLastWord);
      } else {
        font = forWord(part, start, end, script);
        ofLastWord = font;
      }
      if (font != null) {
        put(assigned, start, end, font, whole);
      } else {
        assignPiecemeal(part, start, end, assigned, whole);
      }
    }
    return assigned;
  }

  private @Nullable GlyphSource forWord(int[] part, int start, int end, UnicodeScript script) {
    GlyphSource font = fontOf(script);
    return font != null && font.covers(part, start, end)
        ? font
        : typeface.find(part, start, end, region);
  }

  /** Digits and punctuation go with the Latin letters, and a space with the word before it. */
  private @Nullable GlyphSource forNeutral(
      int[] part, int start, int end, @Nullable GlyphSource ofLastWord) {
    boolean fitsLast = ofLastWord != null && ofLastWord.covers(part, start, end);
    if (fitsLast && part[start] == ' ') {
      return ofLastWord;
    }
    GlyphSource font = fontOf(UnicodeScript.LATIN);
    if (font == null || !font.covers(part, start, end)) {
      font = typeface.own.find(part, start, end);
    }
    if (font != null || fitsLast) {
      return font != null ? font : ofLastWord;
    }
    for (GlyphSource other : used) {
      if (other.covers(part, start, end)) {
        return other;
      }
    }
    return typeface.find(part, start, end, region);
  }

  /** No font has the whole word. A letter and its marks cannot be parted, as marks need placing. */
  private void assignPiecemeal(
      int[] part, int from, int to, @Nullable GlyphSource[] assigned, boolean whole) {
    for (int start = from, end; start < to; start = end) {
      end = Characters.clusterEnd(part, start);
      GlyphSource font = typeface.find(part, start, end, region);
      if (font != null) {
        put(assigned, start, end, font, whole);
      } else if (whole && missing < 0) {
        int drawn = start;
        while (drawn < end - 1 && typeface.find(part, start, drawn + 1, region) != null) {
          drawn++;
        }
        missing = part[drawn];
      }
    }
  }

  private void put(
      @Nullable GlyphSource[] assigned, int start, int end, GlyphSource font, boolean whole) {
    Arrays.fill(assigned, start, end, font);
    if (whole && !used.contains(font)) {
      used.add(font);
    }
  }

  /** The value's words in one script. */
  private final class Script {
    final UnicodeScript name;

    /** The font for all of them, or null if each takes its own. */
    @Nullable GlyphSource font;

    private final List<int[]> words = new ArrayList<>(4);
    private final List<@Nullable GlyphSource> choices = new ArrayList<>(4);

    Script(UnicodeScript name) {
      this.name = name;
    }

    void add(int start, int end, @Nullable GlyphSource choice) {
      words.add(new int[] {start, end});
      choices.add(choice);
    }

    void settle() {
      if (Collections.frequency(choices, choices.get(0)) == choices.size()) {
        font = choices.get(0);
        return;
      }
      for (GlyphSource candidate : new LinkedHashSet<>(choices)) {
        if (candidate != null && coversAll(candidate)) {
          int displaced = choices.size() - Collections.frequency(choices, candidate);
          font = displaced < (FEW - 1) * (choices.size() - displaced) ? candidate : null;
          return;
        }
      }
    }

    private boolean coversAll(GlyphSource candidate) {
      for (int[] word : words) {
        if (!candidate.covers(text, word[0], word[1])) {
          return false;
        }
      }
      return true;
    }
  }
}

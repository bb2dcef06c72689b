package io.github.pdfdocencoding.pdfbox.font;

import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** A font that text can be shown in. Any thread may use it. */
abstract sealed class GlyphSource permits ResidentFont, FaceFont, StoredSubset {
  private static final byte[] ABSENT = {};

  final String name;

  /** Each slot holds the last character that fell into it. A race costs only a second look. */
  private final @Nullable Glyph[] cache;

  /** Takes the size of the cache, a power of two. */
  GlyphSource(String name, int slots) {
    this.name = name;
    this.cache = new Glyph[slots];
  }

  /** Finds a character's glyph, or returns null. */
  abstract @Nullable Glyph load(int c) throws IOException;

  /** Whether this font can join, reorder and position glyphs. May load AWT. */
  boolean canShape() {
    return false;
  }

  /** Returns the glyph for a character, or for one that looks the same, or null. */
  @SuppressWarnings("ReferenceEquality") // ABSENT is a mark, known by identity.
  final @Nullable Glyph glyph(int c) {
    int slot = c & (cache.length - 1);
    Glyph glyph = cache[slot];
    if (glyph == null || glyph.codePoint != c) {
      glyph = find(c);
      cache[slot] = glyph;
    }
    return glyph.bytes == ABSENT ? null : glyph;
  }

  private Glyph find(int c) {
    Glyph glyph = visible(c);
    if (glyph == null && Characters.lookalike(c) != c) {
      glyph = visible(Characters.lookalike(c));
    }
    return glyph == null
        ? new Glyph(this, c, 0, Ink.NONE, ABSENT)
        : new Glyph(this, c, glyph.width, glyph.ink, glyph.bytes);
  }

  /** A subset often keeps the codes and widths of the glyphs that it has emptied. */
  private @Nullable Glyph visible(int c) {
    try {
      Glyph glyph = load(c);
      return glyph != null && (Characters.isBlank(c) ? glyph.width > 0 : !glyph.ink.isEmpty())
          ? glyph
          : null;
    } catch (FontAccessException passing) {
      throw passing;
    } catch (IOException | RuntimeException damaged) {
      return null;
    }
  }

  /** Whether this font can draw all of a stretch of text as it should look. */
  final boolean covers(int[] text, int from, int to) {
    boolean shaped = false;
    for (int i = from; i < to; i++) {
      int c = text[i];
      if (!Characters.isIgnorable(c)) {
        if (glyph(c) == null) {
          return false;
        }
        shaped |= Characters.needsShaping(c);
      }
    }
    return !shaped || canShape();
  }
}

package io.github.pdfdocencoding.pdfbox.font;

/** A line of glyphs, for {@link FontEmbedding#show}. Lengths are in em. */
public interface TextLine {
  /** Returns the advance. */
  float width();

  /** Returns how far the ink reaches above the baseline. */
  float top();

  /** Returns how far it reaches below: zero or less. */
  float bottom();

  /** Returns how far it overhangs the start of the advance: zero or more. */
  float left();

  /** Returns how far it overhangs the end of the advance: zero or more. */
  float right();

  /** Returns how many times character spacing (Tc) takes effect. */
  int glyphs();

  /** Returns how many times word spacing (Tw) takes effect. */
  int spaces();
}

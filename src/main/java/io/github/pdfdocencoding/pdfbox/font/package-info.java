/** Fonts: finding one for each character, shaping text, and embedding the glyphs used. */
@NullMarked
package io.github.pdfdocencoding.pdfbox.font;

import org.jspecify.annotations.NullMarked;

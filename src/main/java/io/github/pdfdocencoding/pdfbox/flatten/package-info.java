/** Draws the widgets into the pages, and removes the form. */
@NullMarked
package io.github.pdfdocencoding.pdfbox.flatten;

import org.jspecify.annotations.NullMarked;

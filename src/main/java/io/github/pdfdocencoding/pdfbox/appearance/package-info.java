/** What a widget shows: pure layout, borders and the content stream. */
@NullMarked
package io.github.pdfdocencoding.pdfbox.appearance;

import org.jspecify.annotations.NullMarked;

/** What a document permits, what it has lost, and the one place that saves. */
@NullMarked
package io.github.pdfdocencoding.pdfbox.output;

import org.jspecify.annotations.NullMarked;

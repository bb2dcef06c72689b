/**
 * What Acrobat's standard format, calculate and validate scripts do, without running JavaScript.
 * Strings go in and strings come out. The module does not export this package.
 */
@NullMarked
package io.github.pdfdocencoding.pdfbox.format;

import org.jspecify.annotations.NullMarked;

/** Data and a form in, a plan of typed changes out; and how those are stored. */
@NullMarked
package io.github.pdfdocencoding.pdfbox.fill;

import org.jspecify.annotations.NullMarked;

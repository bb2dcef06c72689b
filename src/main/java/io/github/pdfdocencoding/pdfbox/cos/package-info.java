/** PDF objects: reading them, changing them without touching them, and their syntax. */
@NullMarked
package io.github.pdfdocencoding.pdfbox.cos;

import org.jspecify.annotations.NullMarked;

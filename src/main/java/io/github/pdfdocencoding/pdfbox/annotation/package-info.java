/** Annotations to and from the pages of a document. Not exported. */
@NullMarked
package io.github.pdfdocencoding.pdfbox.annotation;

import org.jspecify.annotations.NullMarked;

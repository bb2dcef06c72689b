/**
 * Fills and exports the form of a PDFBox 3 document: see {@link
 * io.github.pdfdocencoding.pdfbox.FormImporter} and {@link
 * io.github.pdfdocencoding.pdfbox.FormExporter}. For comments, see {@link
 * io.github.pdfdocencoding.pdfbox.AnnotationImporter} and {@link
 * io.github.pdfdocencoding.pdfbox.AnnotationExporter}.
 *
 * <p>Programs that use this package add PDFBox themselves. No method takes or returns null.
 */
@NullMarked
package io.github.pdfdocencoding.pdfbox;

import org.jspecify.annotations.NullMarked;

/**
 * PDF text as ISO 32000 defines it.
 *
 * <ul>
 *   <li>{@link io.github.pdfdocencoding.PdfTextString} reads and writes whole text strings, such as
 *       a title or a field name. Start here.
 *   <li>{@link io.github.pdfdocencoding.PdfDocEncoding} is the single-byte charset alone.
 *   <li>{@link io.github.pdfdocencoding.PdfStringSyntax} converts between bytes and the {@code
 *       (literal)} or {@code <hex>} tokens of a PDF file.
 * </ul>
 *
 * <p>No method takes or returns null unless it says so. Static methods are safe for concurrent use.
 */
@NullMarked
package io.github.pdfdocencoding;

import org.jspecify.annotations.NullMarked;

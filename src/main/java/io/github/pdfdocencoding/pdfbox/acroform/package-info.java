/** The form as read: fields, widgets with their pages, options, flags and inheritance. */
@NullMarked
package io.github.pdfdocencoding.pdfbox.acroform;

import org.jspecify.annotations.NullMarked;

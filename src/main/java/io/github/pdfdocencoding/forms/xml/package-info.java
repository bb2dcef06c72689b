/** Reads XML within our limits, for XFDF and for rich text in either format. Not exported. */
@NullMarked
package io.github.pdfdocencoding.forms.xml;

import org.jspecify.annotations.NullMarked;

/** Reads and writes XFDF (ISO 19444-1). Not exported. */
@NullMarked
package io.github.pdfdocencoding.forms.xfdf;

import org.jspecify.annotations.NullMarked;

/** What annotations hold, and how that maps to XFDF and to PDF dictionaries. Not exported. */
@NullMarked
package io.github.pdfdocencoding.forms.annotation;

import org.jspecify.annotations.NullMarked;

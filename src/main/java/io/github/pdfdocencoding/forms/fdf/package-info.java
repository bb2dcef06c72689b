/** Reads and writes FDF (ISO 32000-2 12.7.8). Not exported. */
@NullMarked
package io.github.pdfdocencoding.forms.fdf;

import org.jspecify.annotations.NullMarked;

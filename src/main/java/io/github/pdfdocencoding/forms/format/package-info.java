/** What the readers and writers of both formats share. Not exported. */
@NullMarked
package io.github.pdfdocencoding.forms.format;

import org.jspecify.annotations.NullMarked;

/**
 * Form data in FDF and XFDF, with the JDK alone. Start at {@link
 * io.github.pdfdocencoding.forms.FormData}.
 *
 * <p>XFDF, and FDF fields that have only rich text, need the module {@code java.xml}. No method
 * takes or returns null, and every type but the builder is immutable.
 */
@NullMarked
package io.github.pdfdocencoding.forms;

import org.jspecify.annotations.NullMarked;

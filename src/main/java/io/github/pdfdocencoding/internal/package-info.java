/** Shared by the form packages. The module does not export it, and it may change in any release. */
@NullMarked
package io.github.pdfdocencoding.internal;

import org.jspecify.annotations.NullMarked;

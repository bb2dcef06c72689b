package io.github.pdfdocencoding;

import java.nio.charset.Charset;
import java.nio.charset.spi.CharsetProvider;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Lets {@link Charset#forName} find the charset. It is public for the service loader; programs use
 * {@link PdfDocEncoding#INSTANCE}.
 */
public final class PdfDocEncodingProvider extends CharsetProvider {
  /** Does nothing, since the JDK makes a new provider whenever its charset cache misses. */
  public PdfDocEncodingProvider() {}

  @Override
  public Iterator<Charset> charsets() {
    return List.of(PdfDocEncoding.INSTANCE).iterator();
  }

  @Override
  @SuppressWarnings("exports") // Callers must not need JSpecify to compile.
  public @Nullable Charset charsetForName(String name) {
    return name.equalsIgnoreCase(PdfDocEncoding.NAME) || name.equalsIgnoreCase(PdfDocEncoding.ALIAS)
        ? PdfDocEncoding.INSTANCE
        : null;
  }
}

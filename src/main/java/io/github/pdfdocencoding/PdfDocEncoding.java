package io.github.pdfdocencoding;

import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CharsetEncoder;

/**
 * The single-byte charset of ISO 32000 Annex D.2, named {@code PDFDocEncoding} with the alias
 * {@code x-PDFDocEncoding}.
 *
 * <p>The charset never looks at a byte order mark. For a whole PDF text string, which may be UTF-16
 * or UTF-8, use {@link PdfTextString}.
 *
 * <p>It equals ISO-8859-1 except that bytes 18 to 1F are accents, 80 to 9E are typographic
 * characters, A0 is the Euro sign, and 7F, 9F and AD are undefined. So it does not contain
 * US-ASCII, and U+00A0, U+00AD and U+FFFD cannot be encoded. Bytes below 18 pass through as the
 * control codes of the same value.
 *
 * <p>The coders report these errors, with the input positioned at the offender:
 *
 * <ul>
 *   <li>an undefined byte, or a character with no byte: unmappable, length 1;
 *   <li>a surrogate pair: unmappable, length 2;
 *   <li>a lone surrogate: malformed, length 1. A high surrogate that ends the input is left for the
 *       next call.
 * </ul>
 *
 * <p>As with any charset, {@code new String} replaces errors with U+FFFD and {@code getBytes} with
 * {@code ?}. The charset is safe for concurrent use; its coders are not.
 */
public final class PdfDocEncoding extends Charset {
  static final String NAME = "PDFDocEncoding";
  static final String ALIAS = "x-PDFDocEncoding";

  /**
   * The one instance. Unlike {@link Charset#forName}, which sees only the system class loader, it
   * works in every deployment.
   */
  public static final Charset INSTANCE = new PdfDocEncoding();

  // Jar minimisers keep the services file but drop classes that no code names, and a dangling
  // entry breaks every provider lookup in the JVM. Naming the provider here keeps it.
  @SuppressWarnings("unused")
  private static final Class<?> PROVIDER = PdfDocEncodingProvider.class;

  private PdfDocEncoding() {
    super(NAME, new String[] {ALIAS});
  }

  @Override
  public boolean contains(Charset other) {
    // Not by class, since the boot class path may hold a second copy of this one, and not by name,
    // which PDFBox 1.8 gives to a different table.
    return other.aliases().contains(ALIAS);
  }

  @Override
  public CharsetDecoder newDecoder() {
    return new PdfDocDecoder(this);
  }

  @Override
  public CharsetEncoder newEncoder() {
    return new PdfDocEncoder(this);
  }
}

package io.github.pdfdocencoding.forms;

import java.util.Arrays;
import java.util.HexFormat;
import org.jspecify.annotations.Nullable;

/** The file identifiers of a PDF (ISO 32000-2 14.4): /ID in PDF and FDF, and ids in XFDF. */
public final class FileIds {
  private final byte[] original;
  private final byte[] modified;

  private FileIds(byte[] original, byte[] modified) {
    this.original = original;
    this.modified = modified;
  }

  /**
   * Makes identifiers from copies of two byte strings.
   *
   * @param original the first, which a document keeps for life
   * @param modified the second, which changes when the document does
   * @return the identifiers
   */
  public static FileIds of(byte[] original, byte[] modified) {
    return new FileIds(original.clone(), modified.clone());
  }

  /** {@return a copy of the identifier that the document got when it was made} */
  public byte[] original() {
    return original.clone();
  }

  /** {@return a copy of the identifier that the document got when it was last saved} */
  public byte[] modified() {
    return modified.clone();
  }

  @Override
  @SuppressWarnings("exports") // Callers must not need JSpecify to compile.
  public boolean equals(@Nullable Object other) {
    return other instanceof FileIds that
        && Arrays.equals(original, that.original)
        && Arrays.equals(modified, that.modified);
  }

  @Override
  public int hashCode() {
    return 31 * Arrays.hashCode(original) + Arrays.hashCode(modified);
  }

  @Override
  public String toString() {
    HexFormat hex = HexFormat.of().withUpperCase();
    return "[<" + hex.formatHex(original) + "> <" + hex.formatHex(modified) + ">]";
  }
}

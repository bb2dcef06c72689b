package io.github.pdfdocencoding.pdfbox.output;

import io.github.pdfdocencoding.pdfbox.cos.Cos;
import io.github.pdfdocencoding.pdfbox.cos.Encryption;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSStream;
import org.jspecify.annotations.Nullable;

/**
 * An object with a number. Only {@link ObjectGraph} and {@link Saver} change one, while they are
 * made.
 */
final class IndirectObject {
  final COSBase value;

  /** Its place in the graph, or -1 if one saving has added it. */
  final int index;

  private final boolean mayCompress;

  int number;
  int generation;

  /** What it refers to, as it stands in the document. */
  IndirectObject[] references = {};

  /** Whether it differs from the file that was loaded. */
  boolean modified;

  /** An object stream that holds it and is ready to copy. */
  @Nullable ObjectStream home;

  /** Its syntax if that is kept: bare if it can go in an object stream, else from obj to endobj. */
  byte @Nullable [] syntax;

  /** A stream's stored data if that is kept, as only one thread can read it from the document. */
  byte @Nullable [] data;

  IndirectObject(COSBase value, int index) {
    this.value = value;
    this.index = index;
    this.mayCompress =
        !(value instanceof COSStream)
            && !Encryption.isSignature(value)
            && !COSName.CATALOG.equals(Cos.at(value, COSName.TYPE));
  }

  /**
   * ISO 32000-2 7.5.7. A signature stays out too, as validators look for its bytes, and so does the
   * catalog, which Adobe Reader does not find in an encrypted stream.
   */
  boolean isCompressible() {
    return generation == 0 && mayCompress;
  }
}

package io.github.pdfdocencoding.pdfbox.output;

import java.io.IOException;
import java.security.SecureRandom;
import java.util.Objects;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSStream;
import org.apache.pdfbox.cos.COSString;
import org.apache.pdfbox.pdmodel.encryption.PDEncryption;
import org.apache.pdfbox.pdmodel.encryption.SecurityHandler;
import org.jspecify.annotations.Nullable;

/**
 * Encrypts with the key that opened the document. Its encryption dictionary and first identifier
 * stay as they are, and so do both passwords and the permissions. It leaves clear exactly what
 * PDFBox did not decrypt.
 */
final class Encryption {
  static final Encryption NONE = new Encryption(null, false, false);

  private final @Nullable SecurityHandler<?> handler;
  private final boolean strings;
  private final boolean streams;

  private Encryption(@Nullable SecurityHandler<?> handler, boolean strings, boolean streams) {
    this.handler = handler;
    this.strings = strings;
    this.streams = streams;
  }

  static Encryption of(@Nullable PDEncryption dictionary) throws IOException {
    if (dictionary == null) {
      return NONE;
    }
    boolean filters = dictionary.getVersion() >= 4;
    SecurityHandler<?> handler = dictionary.getSecurityHandler();
    // PDFBox would seed a new one for each string.
    handler.setCustomSecureRandom(new SecureRandom());
    return new Encryption(
        handler,
        !filters || !COSName.IDENTITY.equals(dictionary.getStringFilterName()),
        !filters || !COSName.IDENTITY.equals(dictionary.getStreamFilterName()));
  }

  static boolean isSignature(COSBase object) {
    return object instanceof COSDictionary dictionary
        && (dictionary.containsKey(COSName.BYTERANGE)
            || COSName.SIG.equals(dictionary.getCOSName(COSName.TYPE)));
  }

  /** Whether the strings in an entry are stored clear. */
  boolean spares(COSDictionary dictionary, COSName key) {
    return strings
        && (dictionary.containsKey(COSName.CF)
            || (dictionary instanceof COSStream stream && !covers(stream))
            || (key.equals(COSName.CONTENTS) && isSignature(dictionary)));
  }

  private boolean covers(@Nullable COSStream stream) {
    return streams
        && handler != null
        && (stream == null
            || handler.isDecryptMetadata()
            || !COSName.METADATA.equals(stream.getCOSName(COSName.TYPE)));
  }

  byte[] string(byte[] clear, int number, int generation) throws IOException {
    return strings ? encrypt(clear, number, generation) : clear;
  }

  byte[] stream(byte[] clear, @Nullable COSStream stream, int number, int generation)
      throws IOException {
    return covers(stream) ? encrypt(clear, number, generation) : clear;
  }

  /** Strings and streams share one algorithm, and the handler has state. */
  private synchronized byte[] encrypt(byte[] clear, int number, int generation) throws IOException {
    COSString data = new COSString(clear);
    Objects.requireNonNull(handler).encryptString(data, number, generation);
    return data.getBytes();
  }
}

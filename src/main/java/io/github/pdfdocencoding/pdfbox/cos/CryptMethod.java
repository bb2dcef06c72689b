package io.github.pdfdocencoding.pdfbox.cos;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.security.GeneralSecurityException;
import java.security.MessageDigest;
import java.security.SecureRandom;
import java.util.Arrays;
import javax.crypto.Cipher;
import javax.crypto.CipherInputStream;
import javax.crypto.spec.IvParameterSpec;
import javax.crypto.spec.SecretKeySpec;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSName;
import org.jspecify.annotations.Nullable;

/** How a crypt filter encrypts (ISO 32000-2 7.6.3). */
enum CryptMethod {
  NONE,
  RC4,
  AES;

  private static final int BLOCK = 16;

  /** Reads a crypt filter's /CFM. */
  static CryptMethod of(@Nullable COSBase name) {
    return COSName.AESV2.equals(name) || COSName.AESV3.equals(name)
        ? AES
        : name == null || COSName.NONE.equals(name) ? NONE : RC4;
  }

  /** Returns the key of one object. A file key of 256 bits serves for all as it is. */
  byte[] objectKey(byte[] fileKey, long number, int generation) {
    if (fileKey.length == 32) {
      return fileKey;
    }
    MessageDigest md5;
    try {
      md5 = MessageDigest.getInstance("MD5");
    } catch (GeneralSecurityException e) {
      throw new IllegalStateException("this JVM lacks MD5, which opened the document", e);
    }
    md5.update(fileKey);
    for (int shift = 0; shift < 40; shift += 8) {
      md5.update((byte) (((number & 0xFFFFFF) | (long) generation << 24) >> shift));
    }
    md5.update((this == AES ? "sAlT" : "").getBytes(ISO_8859_1));
    return Arrays.copyOf(md5.digest(), Math.min(fileKey.length + 5, BLOCK));
  }

  byte[] encrypt(byte[] clear, byte[] key, SecureRandom random) throws IOException {
    byte[] vector = new byte[vectorLength()];
    random.nextBytes(vector);
    try {
      byte[] data = cipher(Cipher.ENCRYPT_MODE, key, vector).doFinal(clear);
      return ByteBuffer.allocate(vector.length + data.length).put(vector).put(data).array();
    } catch (GeneralSecurityException e) {
      throw new IOException("this JVM cannot encrypt with " + this, e);
    }
  }

  InputStream decrypt(InputStream encrypted, byte[] key) throws IOException {
    byte[] vector = encrypted.readNBytes(vectorLength());
    try {
      return vector.length < vectorLength()
          ? new ByteArrayInputStream(vector)
          : new CipherInputStream(encrypted, cipher(Cipher.DECRYPT_MODE, key, vector));
    } catch (GeneralSecurityException e) {
      throw new IOException("this JVM cannot decrypt " + this, e);
    }
  }

  private int vectorLength() {
    return this == AES ? BLOCK : 0;
  }

  private Cipher cipher(int mode, byte[] key, byte[] vector) throws GeneralSecurityException {
    Cipher cipher = Cipher.getInstance(this == AES ? "AES/CBC/PKCS5Padding" : "RC4");
    cipher.init(
        mode, new SecretKeySpec(key, name()), this == AES ? new IvParameterSpec(vector) : null);
    return cipher;
  }
}

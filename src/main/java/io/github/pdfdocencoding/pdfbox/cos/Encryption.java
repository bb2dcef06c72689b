package io.github.pdfdocencoding.pdfbox.cos;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.security.SecureRandom;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.pdfbox.cos.COSArray;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSObjectKey;
import org.apache.pdfbox.cos.COSStream;
import org.apache.pdfbox.cos.COSString;
import org.apache.pdfbox.pdmodel.encryption.PDEncryption;
import org.jspecify.annotations.Nullable;

/**
 * A document's crypt filters (ISO 32000-2 7.6.6), with the key that opened it. Its encryption
 * dictionary and first identifier stay as they are, and so do both passwords and the permissions.
 * Any thread may use it.
 */
public final class Encryption {
  /** Leaves everything clear. */
  public static final Encryption NONE = new Encryption(new COSDictionary(), new byte[0]);

  private final byte[] fileKey;
  private final int revision;
  private final boolean coversMetadata;
  private final Map<COSBase, CryptMethod> filters = new HashMap<>();
  private final CryptMethod strings;
  private final CryptMethod streams;
  private final CryptMethod embeddedFiles;

  private Encryption(COSDictionary dictionary, byte[] fileKey) {
    this.fileKey = fileKey;
    revision = dictionary.getInt(COSName.R, 0);
    boolean named = dictionary.getInt(COSName.V, 0) >= 4;
    coversMetadata = !named || dictionary.getBoolean(COSName.ENCRYPT_META_DATA, true);
    if (dictionary.getDictionaryObject(COSName.CF) instanceof COSDictionary all) {
      all.forEach(
          (name, its) -> filters.put(name, CryptMethod.of(Cos.at(Cos.resolve(its), COSName.CFM))));
    }
    filters.put(COSName.IDENTITY, CryptMethod.NONE);
    CryptMethod usual = named || dictionary.size() == 0 ? CryptMethod.NONE : CryptMethod.RC4;
    strings = named ? filter(dictionary.getDictionaryObject(COSName.STR_F), usual) : usual;
    streams = named ? filter(dictionary.getDictionaryObject(COSName.STM_F), usual) : usual;
    embeddedFiles = named ? filter(dictionary.getDictionaryObject("EFF"), streams) : usual;
  }

  static Encryption of(@Nullable PDEncryption dictionary, byte[] fileKey) {
    return dictionary == null ? NONE : new Encryption(dictionary.getCOSObject(), fileKey);
  }

  private CryptMethod filter(@Nullable COSBase name, CryptMethod otherwise) {
    return filters.getOrDefault(name, otherwise);
  }

  /** Returns the revision of the security handler, or 0. */
  public int revision() {
    return revision;
  }

  /** Whether an object is a signature dictionary. */
  public static boolean isSignature(COSBase object) {
    return object instanceof COSDictionary dictionary
        && (dictionary.containsKey(COSName.BYTERANGE)
            || COSName.SIG.equals(dictionary.getCOSName(COSName.TYPE)));
  }

  /** Whether the strings in an entry are stored clear. */
  public static boolean spares(COSDictionary dictionary, COSName key) {
    return key.equals(COSName.CONTENTS) && isSignature(dictionary);
  }

  private CryptMethod methodOf(COSStream stream) {
    List<COSBase> names = Cos.items(stream.getItem(COSName.FILTER));
    if (!names.isEmpty() && COSName.CRYPT.equals(Cos.resolve(names.get(0)))) {
      List<COSBase> parameters = Cos.items(stream.getItem(COSName.DECODE_PARMS));
      COSBase first = parameters.isEmpty() ? null : Cos.resolve(parameters.get(0));
      return filter(Cos.at(first, COSName.NAME), CryptMethod.NONE);
    }
    return COSName.EMBEDDED_FILE.equals(stream.getCOSName(COSName.TYPE))
        ? embeddedFiles
        : usualMethodOf(stream);
  }

  private CryptMethod usualMethodOf(COSStream stream) {
    return coversMetadata || !COSName.METADATA.equals(stream.getCOSName(COSName.TYPE))
        ? streams
        : CryptMethod.NONE;
  }

  /** Whether a stream is exempt from the usual crypt filter, which PDFBox applies regardless. */
  public boolean isGarbledByPdfBox(COSStream stream) {
    return this != NONE && stream.getKey() != null && methodOf(stream) != usualMethodOf(stream);
  }

  /** Decrypts an object that has just been parsed, and returns what takes its place. */
  COSBase decrypt(COSBase object, COSObjectKey key) {
    if (object instanceof COSString string && strings != CryptMethod.NONE) {
      try (InputStream in =
          strings.decrypt(
              new ByteArrayInputStream(string.getBytes()),
              strings.objectKey(fileKey, key.getNumber(), key.getGeneration()))) {
        return new COSString(in.readAllBytes());
      } catch (IOException e) {
        return string; // Some programs leave a string clear, and viewers take it as it is.
      }
    } else if (object instanceof COSArray array) {
      for (int i = 0; i < array.size(); i++) {
        if (array.get(i) != null) {
          array.set(i, decrypt(array.get(i), key));
        }
      }
    } else if (object instanceof COSDictionary dictionary) {
      for (Map.Entry<COSName, COSBase> entry : dictionary.entrySet()) {
        if (!spares(dictionary, entry.getKey())) {
          entry.setValue(decrypt(entry.getValue(), key));
        }
      }
    }
    return object instanceof COSStream stream && methodOf(stream) != CryptMethod.NONE
        ? new EncryptedStream(stream, key)
        : object;
  }

  /** Encrypts a string of an object. */
  public byte[] string(byte[] clear, int number, int generation) throws IOException {
    return encrypt(strings, clear, number, generation);
  }

  /** Encrypts the data of a stream, or of an object stream if none is given. */
  public byte[] stream(byte[] clear, @Nullable COSStream stream, int number, int generation)
      throws IOException {
    return encrypt(stream == null ? streams : methodOf(stream), clear, number, generation);
  }

  private byte[] encrypt(CryptMethod method, byte[] clear, int number, int generation)
      throws IOException {
    return method == CryptMethod.NONE
        ? clear
        : method.encrypt(clear, method.objectKey(fileKey, number, generation), Vectors.RANDOM);
  }

  /**
   * Returns a stream whose raw data can be copied into a file as that of an object, or null if the
   * data has to be encrypted first.
   */
  public @Nullable COSStream readyToCopy(COSStream stream, int number, int generation) {
    if (stream instanceof EncryptedStream loaded) {
      return new COSObjectKey(number, generation).equals(loaded.getKey()) ? loaded.stored : null;
    }
    return this == NONE || methodOf(stream) == CryptMethod.NONE ? stream : null;
  }

  /** Only a document that is encrypted pays for starting this. */
  private static final class Vectors {
    static final SecureRandom RANDOM = new SecureRandom();
  }

  /** A stream that is decrypted only as it is read, so that one that is only copied never is. */
  private final class EncryptedStream extends COSStream {
    final COSStream stored;

    EncryptedStream(COSStream stored, COSObjectKey key) {
      this.stored = stored;
      addAll(stored);
      setKey(key);
    }

    @Override
    public boolean hasData() {
      return stored.hasData();
    }

    @Override
    public InputStream createRawInputStream() throws IOException {
      CryptMethod method = methodOf(stored);
      return method.decrypt(
          stored.createRawInputStream(),
          method.objectKey(fileKey, getKey().getNumber(), getKey().getGeneration()));
    }
  }
}

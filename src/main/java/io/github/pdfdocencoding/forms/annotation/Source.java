package io.github.pdfdocencoding.forms.annotation;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.pdfdocencoding.PdfStringException;
import io.github.pdfdocencoding.PdfTextString;
import io.github.pdfdocencoding.forms.format.ByteStrings;
import io.github.pdfdocencoding.forms.format.Refusal;
import java.util.Collection;
import java.util.List;

/** An object of an FDF file or a PDF (ISO 32000-2 7.3), whose references are followed on demand. */
public interface Source {
  /** The types of object. */
  enum Type {
    NULL,
    BOOLEAN,
    NUMBER,
    NAME,
    STRING,
    ARRAY,
    DICTIONARY,
    STREAM
  }

  Type type();

  /** Returns what is equal for all views of one object, and for no other. */
  Object identity();

  /** Returns the keys of a dictionary or stream, with a char for each byte; else none. */
  Collection<String> keys() throws Malformed, Refusal;

  /** Returns the value of a key, or the null object. */
  Source get(String key) throws Malformed, Refusal;

  /** Returns the items of an array; else none. */
  List<? extends Source> items() throws Malformed, Refusal;

  /** Returns a number, or 1 for true and 0 for false. */
  double number() throws Malformed, Refusal;

  /** Returns a name, a string, or a stream as it is stored. The array must not be changed. */
  byte[] bytes() throws Malformed, Refusal;

  /** Decodes a text string or a text stream, which is XML if {@code rich}. */
  default String text(boolean rich) throws Malformed, Refusal {
    byte[] bytes = type() == Type.STREAM ? Streams.decode(Streams.plain(this)) : bytes();
    if (rich && ByteStrings.isXmlInUtf8(bytes)) {
      return new String(bytes, UTF_8);
    }
    try {
      return PdfTextString.decodeStrict(bytes);
    } catch (PdfStringException e) {
      throw new Malformed(String.valueOf(e.getMessage()));
    }
  }

  /** Gives a refusal this object's position, where objects have one. */
  default Refusal locate(Refusal refusal) {
    return refusal;
  }

  default boolean isNull() {
    return type() == Type.NULL;
  }

  /** Returns a name with a char for each byte, or the empty text for anything else. */
  default String name() throws Malformed, Refusal {
    return type() == Type.NAME ? new String(bytes(), ISO_8859_1) : "";
  }
}

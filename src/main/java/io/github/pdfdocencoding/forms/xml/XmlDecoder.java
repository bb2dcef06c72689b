package io.github.pdfdocencoding.forms.xml;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.pdfdocencoding.forms.format.ByteStrings;
import io.github.pdfdocencoding.forms.format.Refusal;
import io.github.pdfdocencoding.internal.Quote;
import java.io.Reader;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CoderResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The characters of an XML file. Given bytes, the JDK's parser would replace undecodable ones in
 * most encodings, and would believe a declaration that an editor's byte order mark contradicts.
 */
public final class XmlDecoder extends Reader {
  private static final Pattern DECLARED =
      Pattern.compile("\\s*+<\\?xml[^>]*?encoding\\s*=\\s*[\"']([^\"']*)");

  private final ByteBuffer in;
  private final CharsetDecoder decoder;

  /** Holds what did not fit the caller's array, such as half of a surrogate pair. */
  private final CharBuffer chars;

  /** A named charset counts where the bytes contradict what the file says or XML assumes. */
  public XmlDecoder(byte[] bytes, @Nullable Charset named) throws Refusal {
    in = ByteBuffer.wrap(bytes);
    decoder = charset(bytes, named).newDecoder();
    chars = CharBuffer.allocate(Math.min(bytes.length + 2, 8192)).flip();
  }

  private static Charset charset(byte[] bytes, @Nullable Charset named) throws Refusal {
    String start = new String(bytes, 0, Math.min(bytes.length, 200), ISO_8859_1);
    if (start.startsWith("þÿ") || start.startsWith("\0")) {
      return UTF_16BE;
    }
    if (start.startsWith("ÿþ") || start.startsWith("\0", 1)) {
      return UTF_16LE;
    }
    Charset charset = declared(start);
    ByteBuffer all = ByteBuffer.wrap(bytes);
    boolean singleByte = charset.canEncode() && charset.newEncoder().maxBytesPerChar() == 1;
    if (singleByte && ByteStrings.isMultiByteUtf8(all)) {
      if (named != null) {
        return named;
      }
      throw new Refusal(
              "the file looks saved as UTF-8 but declares " + charset + "; correct the declaration")
          .atLine(1, 1);
    }
    // Editors mean windows-1252 by Latin-1, where its quotes and Euro sign would be control codes.
    charset = charset.equals(ISO_8859_1) ? Charset.forName("windows-1252") : charset;
    return named == null || start.startsWith("ï»¿") || ByteStrings.isValid(all, charset)
        ? charset
        : named;
  }

  private static Charset declared(String start) throws Refusal {
    Matcher declared = DECLARED.matcher(start);
    // A declaration that can be read a byte at a time is not in UTF-16, whatever it says.
    if (!declared.lookingAt() || declared.group(1).matches("(?i)utf-?16.*")) {
      return UTF_8;
    }
    try {
      return Charset.forName(declared.group(1));
    } catch (IllegalArgumentException e) {
      throw new Refusal("unknown encoding " + Quote.of(declared.group(1))).atLine(1, 1);
    }
  }

  @Override
  public int read(char[] out, int offset, int length) throws Refusal {
    if (!chars.hasRemaining()) {
      // The text before a bad byte goes first, so that the parser can name the field.
      CoderResult result = decoder.decode(in, chars.clear(), true);
      if (!chars.flip().hasRemaining()) {
        if (result.isError()) {
          throw undecodable();
        }
        return -1;
      }
    }
    int count = Math.min(length, chars.remaining());
    chars.get(out, offset, count);
    return count;
  }

  private Refusal undecodable() {
    return Refusal.atByte(
        in.position(),
        String.format(
            "the file is not valid %s; save it as UTF-8 or declare its encoding. Found byte %02X",
            decoder.charset().name(), in.get(in.position())));
  }

  @Override
  public void close() {}
}

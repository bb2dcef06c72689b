package io.github.pdfdocencoding.forms;

import static io.github.pdfdocencoding.forms.FdfTape.ABSENT;
import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.pdfdocencoding.PdfStringException;
import io.github.pdfdocencoding.PdfTextEncoding;
import io.github.pdfdocencoding.PdfTextString;
import io.github.pdfdocencoding.forms.FdfTape.Kind;
import io.github.pdfdocencoding.internal.Quote;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.UnsupportedCharsetException;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Decodes the strings and streams of one FDF file, strictly. */
final class FdfText {
  private final FdfObjects objects;
  private final FdfTape tape;

  /** For text with no mark, or null for PDFDocEncoding. */
  private final @Nullable Charset unmarked;

  private final boolean savedAsUtf8;

  /** Takes the value of the /Encoding key, which may be absent. */
  FdfText(FdfObjects objects, int header, int encoding) throws FormDataException {
    this.objects = objects;
    this.tape = objects.tape;
    this.unmarked = encoding == ABSENT ? null : charset(tape, encoding);
    this.savedAsUtf8 = wasSavedAsUtf8(tape.bytes, header);
  }

  /** ISO 32000-2 table 246. The Asian ones are Acrobat's, which are the Windows code pages. */
  private static @Nullable Charset charset(FdfTape tape, int encoding) throws FormDataException {
    String name = tape.key(encoding);
    try {
      return switch (name.toLowerCase(Locale.ROOT).replace("_", "").replace("-", "")) {
        case "pdfdocencoding" -> null;
        case "utf8" -> UTF_8;
        case "utf16" -> UTF_16BE;
        case "shiftjis" -> Charset.forName("windows-31j");
        case "bigfive" -> Charset.forName("x-windows-950");
        case "gbk" -> Charset.forName("GBK");
        case "uhc" -> Charset.forName("x-windows-949");
        default -> throw tape.error(encoding, "unknown /Encoding " + Quote.of(name));
      };
    } catch (UnsupportedCharsetException e) {
      throw tape.error(encoding, "this Java runtime needs jdk.charsets for the /Encoding " + name);
    }
  }

  /** A text editor leaves its mark before the header, or rewrites the binary comment after it. */
  private static boolean wasSavedAsUtf8(byte[] bytes, int header) {
    FdfLexer lexer = new FdfLexer(bytes, header + 1);
    lexer.skipRegular();
    lexer.skipSpace();
    int comment = lexer.at;
    return ByteStrings.startsWith(bytes, 0, "ï»¿")
        || ByteStrings.startsWith(bytes, comment, "%Ã¢Ã£")
        || ByteStrings.startsWith(bytes, comment, "%ï¿½");
  }

  /** Whether {@link #decode} takes this value. */
  boolean isText(int value) {
    return tape.kind(value) == Kind.STRING || tape.streamData(value) != ABSENT;
  }

  String decode(int value) throws FormDataException {
    return decode(bytes(value), value);
  }

  private String decode(byte[] bytes, int value) throws FormDataException {
    if (PdfTextString.encodingOf(bytes) == PdfTextEncoding.PDF_DOC) {
      if (unmarked != null) {
        return decodeAs(unmarked, bytes, value);
      }
      if (savedAsUtf8 && isRawUtf8(value)) {
        throw tape.error(
            value,
            "the file was saved as UTF-8, but FDF without /Encoding /utf_8 is PDFDocEncoding:"
                + " add that key or use the original file; ambiguous text");
      }
    }
    try {
      return PdfTextString.decodeStrict(bytes);
    } catch (PdfStringException e) {
      throw error(value, bytes, e.position(), e.reason());
    }
  }

  /** Rich text is XML, so it is UTF-8 if it says so, whatever the file's other strings are. */
  String decodeRichText(int value) throws FormDataException {
    byte[] bytes = bytes(value);
    boolean xmlInUtf8 =
        ByteStrings.startsWith(bytes, 0, "<?xml")
            && ByteStrings.isMultiByteUtf8(bytes, 0, bytes.length);
    return xmlInUtf8 ? new String(bytes, UTF_8) : decode(bytes, value);
  }

  /** A file specification is a byte string (7.11.2), though some programs write a text string. */
  String decodeFile(int value) throws FormDataException {
    byte[] bytes = bytes(value);
    boolean marked = PdfTextString.encodingOf(bytes) != PdfTextEncoding.PDF_DOC;
    return marked ? decode(bytes, value) : ByteStrings.decode(bytes);
  }

  private byte[] bytes(int value) throws FormDataException {
    byte[] bytes =
        tape.kind(value) == Kind.STRING ? tape.string(value) : objects.streamBytes(value);
    if (bytes.length > Limits.VALUE_BYTES) {
      Limits.checkValueLength(bytes.length);
    }
    return bytes;
  }

  private boolean isRawUtf8(int value) {
    int raw = tape.kind(value) == Kind.STRING ? value : tape.streamData(value);
    return ByteStrings.isMultiByteUtf8(tape.bytes, tape.offset(raw), tape.link(raw));
  }

  private String decodeAs(Charset charset, byte[] bytes, int value) throws FormDataException {
    ByteBuffer in = ByteBuffer.wrap(bytes);
    try {
      return charset.newDecoder().decode(in).toString();
    } catch (CharacterCodingException e) {
      throw error(value, bytes, in.position(), "text is not valid " + charset.name());
    }
  }

  /** Gives the offender's own offset where no escape has moved it. */
  private FormDataException error(int value, byte[] bytes, int index, String reason) {
    int start = tape.offset(value);
    return tape.kind(value) == Kind.STRING && tape.link(value) - start == bytes.length + 2
        ? FormDataException.atByte(start + 1 + index, reason)
        : FormDataException.atByte(start, reason + ", " + index + " bytes into the text");
  }
}

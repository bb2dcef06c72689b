package io.github.pdfdocencoding;

import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Streams a text string by cutting it where a cut changes nothing and decoding each piece. */
final class TextStringReader extends Reader {
  /**
   * A smaller one is no faster: two synchronised reads of the stream lead a short string's cost.
   */
  private static final int FIRST_CAPACITY = 128;

  private static final int FULL_CAPACITY = 8192;

  private final InputStream in;
  private @Nullable PdfTextEncoding encoding;
  private @Nullable ArrayDecoder bulk;
  private boolean ended;
  private boolean closed;

  /** Bytes not yet decoded. Most strings are short, so the buffer starts small. */
  private byte[] bytes = new byte[FIRST_CAPACITY];

  private int byteCount;

  /** Decoded text that may yet turn out to start a language escape. */
  private String held = "";

  private String piece = "";
  private int pieceAt;

  TextStringReader(InputStream in) {
    this.in = Objects.requireNonNull(in);
  }

  @Override
  public int read() throws IOException {
    return fill(true) ? piece.charAt(pieceAt++) : -1;
  }

  @Override
  public int read(char[] out, int offset, int length) throws IOException {
    Objects.checkFromIndexSize(offset, length, out.length);
    if (length == 0) {
      return 0;
    }
    if (encoding == PdfTextEncoding.PDF_DOC && isStreamingInBulk()) {
      return readDirectly(out, offset, length);
    }
    if (!fill(true)) {
      return -1;
    }
    int count = Math.min(length, piece.length() - pieceAt);
    piece.getChars(pieceAt, pieceAt + count, out, offset);
    pieceAt += count;
    return count;
  }

  private boolean isStreamingInBulk() {
    return bytes.length == FULL_CAPACITY && pieceAt == piece.length() && !ended && !closed;
  }

  /** With a char for each byte and no escapes, nothing needs holding between calls. */
  private int readDirectly(char[] out, int offset, int length) throws IOException {
    if (bulk == null) {
      bulk = new ArrayDecoder(SpecialBytes.forStream());
    }
    int count = in.read(bytes, 0, Math.min(length, bytes.length));
    ended = count < 0;
    return ended ? -1 : bulk.inBulk(bytes, 0, out, offset, count, CodeTable.UNDEFINED);
  }

  @Override
  public boolean ready() throws IOException {
    return fill(false);
  }

  @Override
  public void close() throws IOException {
    if (!closed) {
      closed = true;
      in.close();
    }
  }

  /** Decodes until there is a char to return, and tells whether there is. */
  private boolean fill(boolean mayBlock) throws IOException {
    if (closed) {
      throw new IOException("Stream closed");
    }
    while (pieceAt == piece.length()) {
      if (ended || (!mayBlock && in.available() == 0)) {
        return false;
      }
      int count = in.read(bytes, byteCount, bytes.length - byteCount);
      ended = count < 0;
      byteCount += Math.max(count, 0);
      if (byteCount > 0 || !held.isEmpty()) {
        decodePiece();
      }
    }
    return true;
  }

  private void decodePiece() {
    int from = 0;
    if (encoding == null) {
      if (!ended && PdfTextEncoding.mayBecomeMark(bytes, byteCount)) {
        return;
      }
      encoding = PdfTextEncoding.of(bytes, 0, byteCount);
      from = encoding.markLength;
    }
    int to = ended ? byteCount : TextStringDecoder.settledEnd(encoding, bytes, from, byteCount);
    String text = TextStringDecoder.body(encoding, bytes, from, to);
    piece = encoding == PdfTextEncoding.PDF_DOC ? text : unescape(text, encoding);
    pieceAt = 0;

    if (byteCount == bytes.length && bytes.length < FULL_CAPACITY) {
      bytes = Arrays.copyOf(bytes, FULL_CAPACITY);
    }
    byteCount -= to;
    System.arraycopy(bytes, to, bytes, 0, byteCount);
  }

  private String unescape(String decoded, PdfTextEncoding unicode) {
    LanguageEscapes escapes = LanguageEscapes.in(unicode);
    String text = held.isEmpty() ? decoded : held + decoded;
    int settled = ended ? text.length() : escapes.settledLength(text);
    held = text.substring(settled);
    return escapes.remove(text.substring(0, settled));
  }
}

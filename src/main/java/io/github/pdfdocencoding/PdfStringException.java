package io.github.pdfdocencoding;

/** Bytes that are no valid string, or text that cannot be written as one, and where that shows. */
public final class PdfStringException extends IllegalArgumentException {
  private static final long serialVersionUID = 1L;

  /** The cause, in words. */
  private final String reason;

  /** The byte offset or char index. */
  private final int position;

  private PdfStringException(String reason, String unit, int position) {
    super(reason + " at " + unit + " " + position);
    this.reason = reason;
    this.position = position;
  }

  static PdfStringException atByte(int offset, String reason) {
    return new PdfStringException(reason, "byte offset", offset);
  }

  static PdfStringException atChar(int index, String reason) {
    return new PdfStringException(reason, "char index", index);
  }

  /** {@return the cause without the position, such as "byte 9F is undefined in PDFDocEncoding"} */
  public String reason() {
    return reason;
  }

  /** {@return the offender's byte offset when reading, or its char index when writing} */
  public int position() {
    return position;
  }
}

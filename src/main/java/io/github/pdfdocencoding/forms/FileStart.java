package io.github.pdfdocencoding.forms;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.github.pdfdocencoding.forms.format.Refusal;
import java.util.regex.Pattern;

/** Tells FDF from XFDF by how a file starts. */
final class FileStart {
  private static final int WINDOW = 4096;

  /** After any byte order mark. NULs are the other halves of UTF-16. */
  private static final String LEAD = "(ï»¿|þÿ|ÿþ)?[\\s\\x00]*+";

  private static final Pattern MARKUP = Pattern.compile(LEAD + "(<|\\z)");
  private static final Pattern XML = Pattern.compile("<(\\?|!--|(\\w+:)?xfdf)");

  private FileStart() {}

  /** Returns the offset of the FDF header, or -1 for XML. Throws if the file is neither. */
  static int fdfHeader(byte[] bytes) throws Refusal {
    String start = new String(bytes, 0, Math.min(bytes.length, WINDOW), ISO_8859_1);
    int header = start.indexOf("%FDF-");
    if (header == 0) {
      return header;
    }
    if (start.startsWith("%PDF-") || bytes.length == 0) {
      throw Refusal.atByte(
          0,
          bytes.length == 0
              ? "the file is empty"
              : "this is a PDF, not FDF or XFDF: see its header");
    }
    boolean markup = MARKUP.matcher(start).lookingAt();
    // XFDF may mention the header, and a web server's HTML warning may come before a real one.
    if (header > 0 && !(markup && XML.matcher(start).region(0, header).find())) {
      return header;
    }
    if (markup) {
      return -1;
    }
    throw Refusal.atByte(
        0,
        start.replace("\0", "").contains("%FDF-")
            ? "FDF is binary, but this file was saved as UTF-16 text"
            : "neither FDF nor XFDF: expected %FDF- or XML");
  }
}

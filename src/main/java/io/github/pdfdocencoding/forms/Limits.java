package io.github.pdfdocencoding.forms;

import java.util.Locale;

/**
 * The limits on one file, and what it has used of them. Together they keep reading within a 512 MB
 * heap. Writers count in the same way, so they write nothing that the readers refuse.
 */
final class Limits {
  static final int BYTES = 64 << 20;
  static final int ENTRIES = 1_000_000;
  static final int FIELD_DEPTH = 100;
  static final int SYNTAX_DEPTH = 256;
  static final int NAME_CHARS = 65_536;
  static final int VALUE_CHARS = 10_000_000;
  static final int TOTAL_CHARS = 64_000_000;

  /** The most that a value within its limit takes in any encoding. */
  static final int VALUE_BYTES = 3 * VALUE_CHARS + 3;

  private int entries;
  private int chars;

  static void check(long used, int limit, String unit) throws FormDataException {
    if (used > limit) {
      throw new FormDataException(
          String.format(Locale.ROOT, "over the limit of %,d %s", limit, unit));
    }
  }

  static void checkFileSize(long bytes) throws FormDataException {
    check(bytes, BYTES, "bytes in a file");
  }

  static void checkPdfName(int bytes) throws FormDataException {
    check(bytes, 1_000_000, "bytes in a PDF name");
  }

  static void checkValueLength(long length) throws FormDataException {
    check(length, VALUE_CHARS, "characters in a value");
  }

  /** Counts a field or a parent of fields, at a depth from 1. */
  void node(int nameLength, int depth) throws FormDataException {
    check(depth, FIELD_DEPTH, "levels of fields");
    check(nameLength, NAME_CHARS, "characters in a name");
    entry();
    text(nameLength);
  }

  /** Counts a node or an item of a list. */
  void entry() throws FormDataException {
    check(++entries, ENTRIES, "fields, parents and list items");
  }

  String value(String value) throws FormDataException {
    checkValueLength(value.length());
    text(value.length());
    return value;
  }

  String file(String file) throws FormDataException {
    check(file.length(), NAME_CHARS, "characters in a file reference");
    return file;
  }

  private void text(int length) throws FormDataException {
    chars += length;
    check(chars, TOTAL_CHARS, "characters in all full names and values");
  }
}

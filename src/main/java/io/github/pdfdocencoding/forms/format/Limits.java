package io.github.pdfdocencoding.forms.format;

import io.github.pdfdocencoding.forms.FileIds;
import java.util.Locale;

/**
 * The limits on one file, and what it has used of them. Together they keep reading within a 512 MB
 * heap. Writers count in the same way, so they write nothing that the readers refuse.
 */
public final class Limits {
  public static final int BYTES = 64 << 20;
  public static final int ENTRIES = 1_000_000;
  public static final int FIELD_DEPTH = 100;
  public static final int SYNTAX_DEPTH = 256;
  public static final int NAME_CHARS = 65_536;
  public static final int VALUE_CHARS = 10_000_000;
  public static final int TOTAL_CHARS = 64_000_000;

  /** The longest value in UTF-16. Decoding takes several times as much for a moment. */
  public static final int VALUE_BYTES = 2 * VALUE_CHARS + 2;

  private int entries;
  private int chars;

  public static void check(long used, int limit, String unit) throws Refusal {
    if (used > limit) {
      throw Refusal.ofLimit(String.format(Locale.ROOT, "over the limit of %,d %s", limit, unit));
    }
  }

  public static void checkFileSize(long bytes) throws Refusal {
    check(bytes, BYTES, "bytes in a file");
  }

  public static void checkPdfName(int bytes) throws Refusal {
    check(bytes, 1_000_000, "bytes in a PDF name");
  }

  public static void checkValueLength(long length) throws Refusal {
    check(length, VALUE_CHARS, "characters in a value");
  }

  /** Lower than for other values, as the markup is copied several times on its way to text. */
  public static void checkRichTextLength(long length) throws Refusal {
    check(length, 2_000_000, "characters in a value of rich text");
  }

  /** Counts a field or a parent of fields, at a depth from 1. */
  public void node(int nameLength, int depth) throws Refusal {
    check(depth, FIELD_DEPTH, "levels of fields");
    check(nameLength, NAME_CHARS, "characters in a name");
    entry();
    text(nameLength);
  }

  /** Counts a node or an item of a list. */
  public void entry() throws Refusal {
    check(++entries, ENTRIES, "fields, parents and list items");
  }

  public String value(String value) throws Refusal {
    checkValueLength(value.length());
    text(value.length());
    return value;
  }

  public String file(String file) throws Refusal {
    check(file.length(), NAME_CHARS, "characters in a file reference");
    return file;
  }

  public FileIds ids(FileIds ids) throws Refusal {
    check(
        Math.max(ids.original().length, ids.modified().length),
        NAME_CHARS,
        "bytes in a file identifier");
    return ids;
  }

  private void text(int length) throws Refusal {
    chars += length;
    check(chars, TOTAL_CHARS, "characters in all full names and values");
  }
}

package io.github.pdfdocencoding.forms;

import java.io.IOException;

/** What must hold for any bytes at all. */
public final class AnyInput {
  private AnyInput() {}

  /** They are refused with a position, or read as data that survives both formats. */
  public static void check(byte[] file) throws IOException {
    FormData data;
    try {
      data = Data.read(file);
    } catch (FormDataException e) {
      if (e.byteOffset().isPresent() == e.line().isPresent()) {
        throw new AssertionError("no position, or two", e);
      }
      if (!e.getMessage().matches("[^\\p{Cc}\\p{Zl}\\p{Zp}]{1,5000}")) {
        throw new AssertionError("not one bounded line", e);
      }
      return;
    }
    for (FormFormat format : FormFormat.values()) {
      byte[] written;
      try {
        written = Data.write(data, format);
      } catch (FormDataException e) {
        if (e.getMessage().contains("cannot hold")) {
          continue;
        }
        throw e;
      }
      FormData again = Data.read(written);
      if (!again.equals(data) || !again.ids().equals(data.ids())) {
        throw new AssertionError(format + " altered " + data);
      }
    }
  }
}

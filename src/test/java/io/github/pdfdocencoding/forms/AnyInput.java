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
      if (!e.getMessage().matches("(?s).* at (line|byte offset) \\d+")) {
        throw new AssertionError("no position", e);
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
      if (!Data.read(written).equals(data)) {
        throw new AssertionError(format + " altered " + data);
      }
    }
  }
}

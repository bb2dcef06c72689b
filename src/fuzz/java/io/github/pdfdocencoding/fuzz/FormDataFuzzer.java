package io.github.pdfdocencoding.fuzz;

import io.github.pdfdocencoding.forms.AnyInput;
import java.io.IOException;

/** Jazzer's entry point. The first bytes of an input decide which reader it reaches. */
public final class FormDataFuzzer {
  private FormDataFuzzer() {}

  public static void fuzzerTestOneInput(byte[] file) throws IOException {
    AnyInput.check(file);
  }
}

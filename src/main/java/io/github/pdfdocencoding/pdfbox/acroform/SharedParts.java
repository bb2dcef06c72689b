package io.github.pdfdocencoding.pdfbox.acroform;

import io.github.pdfdocencoding.pdfbox.cos.Cos;
import java.util.IdentityHashMap;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSName;
import org.jspecify.annotations.Nullable;

/** Reads once what thousands of fields may share. */
final class SharedParts {
  private final IdentityHashMap<COSBase, Options> options = new IdentityHashMap<>();
  private final IdentityHashMap<COSBase, Script> scripts = new IdentityHashMap<>();

  synchronized Options options(@Nullable COSBase array) {
    return options.computeIfAbsent(array, Options::new);
  }

  synchronized Script script(@Nullable COSBase action) {
    COSBase source = Cos.at(action, COSName.JS);
    if (source == null) {
      return Script.NONE;
    }
    return Cos.at(action, COSName.NEXT) != null
        ? Script.CUSTOM
        : scripts.computeIfAbsent(source, Script::read);
  }
}

package io.github.pdfdocencoding.pdfbox.format;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The masks of {@code AFSpecial_Format}. A value must fill its mask, with nothing left over. */
final class Specials {
  static final int LAST = 3;

  private static final String GAP = "[-. ]?";

  /** For each kind, the shapes of its values and how each is written. */
  private static final List<List<Mask>> KINDS =
      List.of(
          List.of(new Mask("$1", "(\\d{5})")),
          List.of(new Mask("$1-$2", "(\\d{5})", "(\\d{4})")),
          List.of(
              new Mask("$1-$2", "(\\d{3})", "(\\d{4})"),
              new Mask("($1) $2-$3", "(\\d{3})", "(\\d{3})", "(\\d{4})"),
              new Mask("($1) $2-$3", "\\((\\d{3})\\)", "(\\d{3})", "(\\d{4})")),
          List.of(new Mask("$1-$2-$3", "(\\d{3})", "(\\d{2})", "(\\d{4})")));

  private Specials() {}

  static @Nullable String format(int kind, String value) {
    for (Mask mask : KINDS.get(kind)) {
      Matcher matcher = mask.shape.matcher(value);
      if (matcher.matches()) {
        return matcher.replaceFirst(mask.template);
      }
    }
    return null;
  }

  private static final class Mask {
    final String template;
    final Pattern shape;

    Mask(String template, String... groups) {
      this.template = template;
      shape = Pattern.compile(String.join(GAP, groups));
    }
  }
}

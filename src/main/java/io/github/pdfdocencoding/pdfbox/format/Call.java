package io.github.pdfdocencoding.pdfbox.format;

import java.math.BigDecimal;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** A JavaScript call whose arguments are literals: strings, numbers, booleans or arrays. */
final class Call {
  private final String name;
  private final List<Object> arguments;

  Call(String name, List<Object> arguments) {
    this.name = name;
    this.arguments = arguments;
  }

  /** The call that makes up the whole script, or null. */
  static @Nullable Call only(String script) {
    List<Call> calls = CallParser.parse(script);
    return calls != null && calls.size() == 1 ? calls.get(0) : null;
  }

  String name() {
    return name;
  }

  /** The argument, or null if it is omitted. */
  @Nullable Object get(int index) {
    return index < arguments.size() ? arguments.get(index) : null;
  }

  /** The argument if it is a number, quoted or not. */
  @Nullable BigDecimal number(int index) {
    Object argument = get(index);
    if (argument instanceof String text) {
      return Decimals.plain(text);
    }
    return argument instanceof BigDecimal number ? number : null;
  }

  /** The argument if it is a whole number from 0 to {@code max}, 0 if it is omitted, or else -1. */
  int choice(int index, int max) {
    Object argument = get(index);
    if (argument == null || argument instanceof Boolean) {
      return flag(index) ? 1 : 0;
    }
    BigDecimal number = number(index);
    if (number == null) {
      return -1;
    }
    int choice = number.intValue();
    return BigDecimal.valueOf(choice).compareTo(number) == 0 && choice >= 0 && choice <= max
        ? choice
        : -1;
  }

  /** Whether JavaScript takes the argument for true. */
  boolean flag(int index) {
    Object argument = get(index);
    if (argument instanceof BigDecimal number) {
      return number.signum() != 0;
    }
    return argument != null && !argument.equals(false) && !argument.equals("");
  }

  /** Writes a call as a script, on one line. */
  static String write(String name, Object... arguments) {
    StringJoiner script = new StringJoiner(", ", name + "(", ")");
    for (Object argument : arguments) {
      script.add(argument instanceof String text ? quote(text) : argument.toString());
    }
    return script.toString();
  }

  private static String quote(String text) {
    StringBuilder quoted = new StringBuilder("\"");
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (Character.isISOControl(c) || Tokens.endsLine(c)) {
        quoted.append(String.format(Locale.ROOT, "\\u%04x", (int) c));
      } else {
        quoted.append(c == '"' || c == '\\' ? "\\" : "").append(c);
      }
    }
    return quoted.append('"').toString();
  }
}

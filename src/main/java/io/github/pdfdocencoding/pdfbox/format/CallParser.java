package io.github.pdfdocencoding.pdfbox.format;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads a script that is nothing but calls with literal arguments, in one pass. */
final class CallParser {
  private final Tokens tokens;

  private CallParser(String script) {
    tokens = new Tokens(script);
  }

  /** The script's calls in order, or null if it holds anything else. */
  static @Nullable List<Call> parse(String script) {
    return new CallParser(script).calls();
  }

  private @Nullable List<Call> calls() {
    List<Call> calls = new ArrayList<>();
    while (!tokens.isAtEnd()) {
      if (!tokens.token(";")) {
        String name = word();
        List<Object> arguments = !name.isEmpty() && tokens.token("(") ? list(")", true) : null;
        if (arguments == null) {
          return null;
        }
        calls.add(new Call(name, arguments));
      }
    }
    return calls;
  }

  /** Arrays cannot hold arrays here, which bounds the recursion. */
  private @Nullable List<Object> list(String close, boolean ofArguments) {
    List<Object> items = new ArrayList<>();
    while (!tokens.token(close)) {
      Object item = ofArguments ? argument() : tokens.string();
      if (item == null) {
        return null;
      }
      items.add(item);
      if (!tokens.token(",")) {
        return tokens.token(close) ? items : null;
      }
    }
    return items;
  }

  private @Nullable Object argument() {
    if (tokens.token("[")) {
      return list("]", false);
    }
    String word = word();
    return switch (word) {
      case "" -> tokens.string();
      case "true" -> true;
      case "false" -> false;
      case "new" -> word().equals("Array") ? array() : null;
      case "Array" -> array();
      default -> Tokens.number(word);
    };
  }

  private @Nullable List<Object> array() {
    return tokens.token("(") ? list(")", false) : null;
  }

  /** A name or a number; empty if neither comes next. */
  private String word() {
    return tokens.word("_.+-");
  }
}

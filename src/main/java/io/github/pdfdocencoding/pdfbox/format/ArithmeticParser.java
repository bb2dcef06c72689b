package io.github.pdfdocencoding.pdfbox.format;

import io.github.pdfdocencoding.pdfbox.format.Arithmetic.Operation;
import io.github.pdfdocencoding.pdfbox.format.Arithmetic.Step;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Reads a script that sets its field to arithmetic on the values of others, perhaps by way of
 * variables. Acrobat stores its simplified field notation as such a script, after a comment.
 */
final class ArithmeticParser {
  private static final int DEEPEST = 100;

  /** The script holds something other than arithmetic. */
  private static final class NotArithmetic extends Exception {
    private static final long serialVersionUID = 1L;
  }

  private final Tokens tokens;
  private final List<String> operands = new ArrayList<>();
  private final List<BigDecimal> constants = new ArrayList<>();
  private final List<Step> steps = new ArrayList<>();
  private final Map<String, Integer> variables = new HashMap<>();
  private int depth;
  private int result = -1;

  private ArithmeticParser(String script) {
    tokens = new Tokens(script);
  }

  /** Returns null unless the script is only arithmetic, on at least one field. */
  static @Nullable Arithmetic parse(String script) {
    ArithmeticParser parser = new ArithmeticParser(script);
    try {
      while (!parser.tokens.isAtEnd()) {
        if (!parser.tokens.token(";")) {
          parser.statement();
        }
      }
    } catch (NotArithmetic e) {
      return null;
    }
    return parser.result < 0 || parser.operands.isEmpty()
        ? null
        : new Arithmetic(
            List.copyOf(parser.operands), parser.constants, parser.steps, parser.result);
  }

  private void statement() throws NotArithmetic {
    String word = word();
    if (word.equals("event.value")) {
      require(tokens.token("="));
      result = usable(sum());
      return;
    }
    boolean declares = word.equals("var") || word.equals("let") || word.equals("const");
    do {
      String name = declares ? word() : word;
      require(name.matches("[\\p{L}_$][^.]*+") && tokens.token("="));
      variables.put(name, sum());
    } while (declares && tokens.token(","));
  }

  private int sum() throws NotArithmetic {
    int sum = product();
    while (true) {
      if (sign("+")) {
        int next = product();
        // With a string, JavaScript would join and not add.
        require(!isText(sum) && !isText(next));
        sum = combine(Operation.ADD, sum, next);
      } else if (sign("-")) {
        sum = combine(Operation.SUBTRACT, sum, product());
      } else {
        return sum;
      }
    }
  }

  private boolean sign(String sign) throws NotArithmetic {
    require(!tokens.token(sign + sign));
    return tokens.token(sign);
  }

  private int product() throws NotArithmetic {
    int product = factor();
    while (true) {
      if (tokens.token("*")) {
        product = combine(Operation.MULTIPLY, product, factor());
      } else if (tokens.token("/")) {
        product = combine(Operation.DIVIDE, product, factor());
      } else if (tokens.token("%")) {
        product = combine(Operation.REMAINDER, product, factor());
      } else {
        return product;
      }
    }
  }

  private int factor() throws NotArithmetic {
    require(++depth < DEEPEST);
    int factor;
    if (sign("-")) {
      factor = combine(Operation.SUBTRACT, constant(BigDecimal.ZERO), factor());
    } else if (sign("+")) {
      factor = convert(Operation.NUMBER, factor());
    } else {
      factor = term(word());
    }
    depth--;
    return factor;
  }

  private int term(String word) throws NotArithmetic {
    return switch (word) {
      case "" -> parenthesised();
      case "Number" -> convert(Operation.NUMBER, parenthesised());
      case "parseFloat" -> convert(Operation.PARSE_FLOAT, parenthesised());
      case "AFMakeNumber" -> convert(Operation.MAKE_NUMBER, parenthesised());
      case "getField", "this.getField" -> field();
      default -> {
        BigDecimal number = Tokens.number(word);
        if (number != null) {
          yield constant(number);
        }
        int dot = word.contains(".") ? word.indexOf('.') : word.length();
        int variable = variables.getOrDefault(word.substring(0, dot), -1);
        require(variable >= 0);
        yield dot == word.length() ? variable : property(variable, word.substring(dot + 1));
      }
    };
  }

  private int parenthesised() throws NotArithmetic {
    require(tokens.token("("));
    int inner = sum();
    require(tokens.token(")"));
    return inner;
  }

  private int field() throws NotArithmetic {
    String name = tokens.token("(") ? tokens.string() : null;
    if (name == null || !tokens.token(")")) {
      throw new NotArithmetic();
    }
    operands.add(name);
    int field = add(new Step(Operation.FIELD, operands.size() - 1, 0));
    return tokens.token(".") ? property(field, word()) : field;
  }

  private int property(int field, String name) throws NotArithmetic {
    require(steps.get(field).operation() == Operation.FIELD && name.matches("value(AsString)?"));
    Operation read = name.equals("value") ? Operation.VALUE : Operation.VALUE_AS_STRING;
    return add(new Step(read, steps.get(field).left(), 0));
  }

  private String word() {
    return tokens.word("_$.");
  }

  private int constant(BigDecimal number) {
    constants.add(number);
    return add(new Step(Operation.CONSTANT, constants.size() - 1, 0));
  }

  private int convert(Operation operation, int argument) throws NotArithmetic {
    return combine(operation, argument, argument);
  }

  private int combine(Operation operation, int left, int right) throws NotArithmetic {
    return add(new Step(operation, usable(left), usable(right)));
  }

  private int usable(int step) throws NotArithmetic {
    require(steps.get(step).operation() != Operation.FIELD);
    return step;
  }

  private boolean isText(int step) {
    return steps.get(step).operation() == Operation.VALUE_AS_STRING;
  }

  private int add(Step step) {
    steps.add(step);
    return steps.size() - 1;
  }

  private static void require(boolean condition) throws NotArithmetic {
    if (!condition) {
      throw new NotArithmetic();
    }
  }
}

package io.github.pdfdocencoding.pdfbox.cos;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.apache.pdfbox.contentstream.operator.Operator;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.pdfparser.PDFStreamParser;
import org.apache.pdfbox.pdmodel.PDPage;
import org.jspecify.annotations.Nullable;

/** Steps through a content stream with PDFBox's parser, and tells where each operation stands. */
public final class Operations {
  private static final Set<String> SHOWING = Set.of("Tj", "TJ", "'", "\"");

  private static final Set<String> PAINTING =
      Set.of("f", "F", "f*", "B", "B*", "b", "b*", "S", "s", "sh", "BI");

  private final Parser parser;
  private final List<COSBase> operands = new ArrayList<>();
  private String operator = "";
  private int start;
  private int end;
  private boolean breaksOff;

  /** Starts before the first operation. */
  public Operations(byte[] content) {
    parser = new Parser(content);
  }

  /** Starts before a page's first operation, and decodes its content only as far as it has read. */
  public Operations(Page page) throws IOException {
    parser = new Parser(new PDPage(page.dictionary()));
  }

  /** Moves on, and returns false at the end. */
  public boolean next() throws IOException {
    operands.clear();
    start = end;
    for (Object token = parser.parseNextToken(); token != null; token = parser.parseNextToken()) {
      if (token instanceof Operator found) {
        operator = found.getName();
        end = parser.position();
        return true;
      }
      operands.add((COSBase) token);
    }
    return false;
  }

  /** As {@link #next}, but steps over what cannot be parsed, as viewers do. */
  public boolean nextReadable() throws IOException {
    while (true) {
      int before = parser.position();
      try {
        if (next()) {
          breaksOff = operator.equals("BI") && parser.isAtEnd() && !parser.endsWith("EI");
          end = breaksOff ? start : end;
          return !breaksOff;
        }
        breaksOff |= !operands.isEmpty();
      } catch (IOException e) {
        breaksOff = true;
      }
      if (parser.isAtEnd()) {
        return false;
      }
      parser.skipPast(before);
    }
  }

  /** Whether the content ended within an operation, which could swallow whatever comes next. */
  public boolean breaksOff() {
    return breaksOff;
  }

  /** Whether an operator paints a path, a shading or an inline image. */
  public static boolean paints(String operator) {
    return PAINTING.contains(operator);
  }

  /** Whether it shows text. */
  public boolean showsText() {
    return SHOWING.contains(operator);
  }

  /** Takes the bytes up to a position as a part of this operation, without parsing them. */
  public void extendTo(int position) throws IOException {
    parser.seek(position);
    end = position;
  }

  /** Returns 1 if it begins marked content, -1 if it ends some, and otherwise 0. */
  public int markedContentStep() {
    return operator.equals("BMC") || operator.equals("BDC") ? 1 : operator.equals("EMC") ? -1 : 0;
  }

  /** Returns the operator. */
  public String operator() {
    return operator;
  }

  /** Returns the operands, until the next step. */
  public List<COSBase> operands() {
    return operands;
  }

  /** Returns an operand, if there are that many. */
  public @Nullable COSBase operand(int index) {
    return index < operands.size() ? operands.get(index) : null;
  }

  /** Returns where the operation before ended. */
  public int start() {
    return start;
  }

  /** Returns where this one ends. */
  public int end() {
    return end;
  }

  private static final class Parser extends PDFStreamParser {
    Parser(byte[] content) {
      super(content);
    }

    Parser(PDPage page) throws IOException {
      super(page);
    }

    /** PDFBox would close the content at the first fault, and at its end. */
    @Override
    public void close() {}

    boolean isAtEnd() throws IOException {
      return source.isEOF();
    }

    boolean endsWith(String text) throws IOException {
      source.rewind(text.length());
      return readString().equals(text);
    }

    void skipPast(int position) throws IOException {
      if (position() == position) {
        source.read();
      }
    }

    void seek(int position) throws IOException {
      source.seek(position);
    }

    int position() throws IOException {
      return (int) source.getPosition();
    }
  }
}

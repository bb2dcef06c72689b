package io.github.pdfdocencoding.forms.fdf;

import static io.github.pdfdocencoding.forms.fdf.FdfTape.ABSENT;

import io.github.pdfdocencoding.PdfTextString;
import io.github.pdfdocencoding.forms.fdf.FdfTape.Kind;
import io.github.pdfdocencoding.forms.format.ByteStrings;
import io.github.pdfdocencoding.forms.format.Limits;
import io.github.pdfdocencoding.forms.format.Refusal;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/** Puts a whole FDF file on a tape, from start to end. FDF needs no cross-reference table. */
final class FdfParser {
  private final byte[] in;
  private final FdfLexer lexer;
  private final FdfTape tape;
  private final LongStream.Builder objects = LongStream.builder();

  private FdfParser(byte[] in, int header) {
    this.in = in;
    this.lexer = new FdfLexer(in, header + "%FDF-".length());
    this.tape = new FdfTape(in);
  }

  static FdfFile parse(byte[] in, int header) throws Refusal {
    FdfParser parser = new FdfParser(in, header);
    int trailer;
    try {
      trailer = parser.file();
    } catch (Refusal e) {
      throw e.atByte(parser.lexer.at);
    }
    return new FdfFile(
        parser.tape,
        parser.objects.build().sorted().toArray(),
        trailer,
        parser.lexer.rawBeyondAscii);
  }

  /** Returns the last trailer. */
  private int file() throws Refusal {
    // Only the version, as some programs write the whole file on one line.
    lexer.skipRegular();
    int trailer = ABSENT;
    while (nextSection() != FdfLexer.END) {
      if (lexer.take("trailer")) {
        if (lexer.peek() != '<') {
          throw lexer.expected("the trailer's dictionary");
        }
        trailer = tape.size();
        value(1);
        skipSurplusBrackets();
      } else if (lexer.take("xref") || lexer.take("startxref")) {
        while (lexer.takeCount() >= 0) {
          lexer.take(" n");
          lexer.take(" f");
        }
      } else if (trailer != ABSENT && isOnlyJunkLeft()) {
        break;
      } else {
        object();
        // An incremental update counts only once its own trailer has come.
        trailer = ABSENT;
      }
    }
    if (trailer == ABSENT) {
      throw lexer.expected("a trailer");
    }
    return trailer;
  }

  /** As {@link FdfLexer#peek}, but refuses a second file, whose objects would replace these. */
  private int nextSection() throws Refusal {
    for (lexer.skipSpace(); ByteStrings.startsWith(in, lexer.at, "%"); lexer.skipSpace()) {
      int start = lexer.at;
      if (lexer.take("%FDF-") || lexer.take("%%EOF%FDF-")) {
        throw Refusal.atByte(start, "a second FDF file starts");
      }
      lexer.skipLine();
    }
    return lexer.peek();
  }

  /** Web servers and DOS editors append things. */
  private boolean isOnlyJunkLeft() {
    return !Character.isDigit(in[lexer.at]) && ByteStrings.indexOf(in, lexer.at, " obj") < 0;
  }

  private void object() throws Refusal {
    int start = lexer.at;
    int number = lexer.takeCount();
    if (number < 0 || lexer.takeCount() < 0 || !lexer.takeKeyword("obj")) {
      lexer.at = lexer.peek() == FdfLexer.END ? in.length : start;
      throw lexer.expected("an object or a trailer");
    }
    int object = tape.add(Kind.OBJECT, start, 0);
    objects.add(FdfFile.entry(number, object));
    value(1);
    if (tape.kind(object + 1) == Kind.DICTIONARY && nextSection() == 's' && lexer.take("stream")) {
      streamData(object + 1);
    }
    tape.setLink(object, lexer.at);
    skipSurplusBrackets();
    if (nextSection() == 'e' && !lexer.take("endobj")) {
      throw lexer.expected("endobj");
    }
  }

  /** Files put together by hand close one dictionary too many. That hides nothing. */
  private void skipSurplusBrackets() throws Refusal {
    while (nextSection() == '>' && lexer.take(">>")) {}
  }

  private void streamData(int dictionary) throws Refusal {
    while (lexer.take(" ")) {}
    lexer.take("\r");
    lexer.take("\n");
    int start = lexer.at;
    // An indirect length may lie further on. FdfFile checks every length once all are known.
    int length = Math.max(0, tape.count(tape.get(dictionary, "Length")));
    int end = ByteStrings.indexOf(in, start + length, "endstream");
    if (end < 0) {
      throw Refusal.atByte(start, "the file is cut short, or /Length is false, in the stream");
    }
    lexer.rawBeyondAscii = true;
    tape.add(Kind.STREAM_DATA, start, end);
    lexer.at = end + "endstream".length();
  }

  private void value(int depth) throws Refusal {
    int first = lexer.peek();
    int start = lexer.at;
    if (first == '/') {
      name();
    } else if (first == '<' && lexer.take("<<")) {
      dictionary(tape.add(Kind.DICTIONARY, start, 0), depth);
    } else if (first == '(' || first == '<') {
      lexer.skipString();
      tape.add(Kind.STRING, start, lexer.at);
    } else if (lexer.take("[")) {
      array(tape.add(Kind.ARRAY, start, 0), depth);
    } else if (first != FdfLexer.END && lexer.takeNumber()) {
      numberOrReference(start);
    } else if (lexer.take("null")) {
      tape.add(Kind.NULL, start, lexer.at);
    } else if (lexer.take("true") || lexer.take("false")) {
      tape.add(Kind.BOOLEAN, start, lexer.at);
    } else {
      throw lexer.expected("a value");
    }
  }

  private void name() throws Refusal {
    int start = lexer.at++;
    lexer.skipRegular();
    Limits.checkPdfName(lexer.at - start);
    tape.add(Kind.NAME, start, lexer.at);
  }

  private void numberOrReference(int start) throws Refusal {
    int end = lexer.at;
    int number = FdfLexer.count(in, start, end);
    if (number >= 0 && lexer.takeCount() >= 0 && lexer.takeKeyword("R")) {
      tape.add(Kind.REFERENCE, start, number);
    } else {
      lexer.at = end;
      tape.add(Kind.NUMBER, start, end);
    }
  }

  private void array(int array, int depth) throws Refusal {
    Limits.check(depth, Limits.SYNTAX_DEPTH, "levels of nesting");
    while (!lexer.takeKeyword("]")) {
      value(depth + 1);
    }
    tape.setLink(array, tape.size());
  }

  private void dictionary(int dictionary, int depth) throws Refusal {
    Limits.check(depth, Limits.SYNTAX_DEPTH, "levels of nesting");
    try {
      while (lexer.peek() == '/') {
        name();
        value(depth + 1);
      }
      if (!lexer.take(">>")) {
        throw lexer.expected("a key or >>");
      }
    } catch (Refusal e) {
      throw e.under(partialName(dictionary));
    }
    tape.setLink(dictionary, tape.size());
  }

  /** Returns the /T that an unfinished dictionary has so far, to name the field in an error. */
  private @Nullable String partialName(int dictionary) throws Refusal {
    int name = tape.get(dictionary, "T");
    boolean usable =
        tape.kind(name) == Kind.STRING && tape.link(name) - tape.offset(name) < Limits.NAME_CHARS;
    return usable ? PdfTextString.decode(tape.string(name)) : null;
  }
}

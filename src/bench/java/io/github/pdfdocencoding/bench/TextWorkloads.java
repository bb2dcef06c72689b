package io.github.pdfdocencoding.bench;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.US_ASCII;

import io.github.pdfdocencoding.PdfDocEncoding;
import io.github.pdfdocencoding.PdfStringSyntax;
import io.github.pdfdocencoding.PdfTextEncoding;
import io.github.pdfdocencoding.PdfTextString;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Reader;
import java.io.Writer;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CharsetEncoder;
import java.nio.charset.CodingErrorAction;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import org.apache.pdfbox.cos.COSString;
import org.apache.pdfbox.pdfparser.PDFStreamParser;
import org.openpdf.text.pdf.PRTokeniser;
import org.openpdf.text.pdf.PdfEncodings;
import org.openpdf.text.pdf.PdfObject;

/** The calls timed on text, named "operation.contender". */
final class TextWorkloads {
  private static final int LONGEST = 1 << 20;

  private TextWorkloads() {}

  static Workload create(String operation, String contender, Corpus corpus) {
    boolean pdfPeer = contender.equals("PDFBox") || contender.equals("OpenPDF");
    return switch (pdfPeer
        ? operation.replace("newString", "decode").replace("getBytes", "encode")
        : operation) {
      case "decode" -> decode(contender, corpus);
      case "encode" -> encode(contender, corpus);
      case "literal" -> parse(contender, corpus, PdfStringSyntax::literal);
      case "hex" -> parse(contender, corpus, PdfStringSyntax::hex);
      default -> throughCharset(operation, charset(contender), corpus);
    };
  }

  /** Has the JIT compile the call for mixed input, as in a real program, whatever is timed next. */
  static void warmUp(String operation, String contender, Corpus timed) throws IOException {
    long seed = timed.seed;
    List<Corpus> corpora = new ArrayList<>(List.of(new Corpus("mix", "short", seed)));
    for (String kind : List.of("ascii", "latin1", "typographic", "specials", "utf16")) {
      corpora.add(new Corpus(kind, "short", seed));
      corpora.add(new Corpus(kind, "10K", seed));
    }
    List<Workload> workloads =
        corpora.stream().map(corpus -> create(operation, contender, corpus)).toList();
    for (int round = 0; round < 40; round++) {
      for (int i = 0; i < corpora.size(); i++) {
        for (int n = 0; n < corpora.get(i).texts.length; n++) {
          workloads.get(i).run(n);
        }
      }
    }
    if (timed.size.equals("1M")) {
      // These calls are too few for C2, which would leave the JDK's coders without intrinsics.
      Corpus smaller = new Corpus(timed.kind, "10K", seed);
      Workload workload = create(operation, contender, smaller);
      for (int n = 0; n < 15_000; n++) {
        workload.run(n % smaller.texts.length);
      }
    }
  }

  private static Charset charset(String contender) {
    return switch (contender) {
      case "ours" -> PdfDocEncoding.INSTANCE;
      case "floor" -> IdleCharset.INSTANCE;
      default -> Charset.forName(contender);
    };
  }

  /** OpenPDF is told the encoding, which spares it the choice that the others make. */
  private static String[] openPdfEncodings(byte[][] strings) {
    return Arrays.stream(strings)
        .map(PdfTextString::encodingOf)
        .map(e ->
            e == PdfTextEncoding.PDF_DOC ? PdfObject.TEXT_PDFDOCENCODING : PdfObject.TEXT_UNICODE)
        .toArray(String[]::new);
  }

  private static Workload decode(String contender, Corpus corpus) {
    byte[][] pool = corpus.textStrings();
    COSString[] parsed = Arrays.stream(pool).map(COSString::new).toArray(COSString[]::new);
    String[] encodings = openPdfEncodings(pool);
    char[] sink = new char[8192];
    return switch (contender) {
      case "ours" -> n -> PdfTextString.decode(pool[n]);
      case "decodeStrict" -> n -> PdfTextString.decodeStrict(pool[n]);
      case "newReader" ->
          n -> drain(PdfTextString.newReader(new ByteArrayInputStream(pool[n])), sink);
      case "PDFBox" -> n -> parsed[n].getString();
      case "OpenPDF" -> n -> PdfEncodings.convertToString(pool[n], encodings[n]);
      case "floor" -> stringFloor(corpus);
      default -> throw new IllegalArgumentException(contender);
    };
  }

  /** Only builds the result, from content that is ready, by the cheapest public constructor. */
  private static Workload stringFloor(Corpus corpus) {
    byte[][] narrow = corpus.bytes(ISO_8859_1);
    char[][] wide = new char[narrow.length][];
    Arrays.setAll(
        wide,
        n -> {
          String text = corpus.texts[n];
          return ISO_8859_1.newEncoder().canEncode(text) ? null : text.toCharArray();
        });
    return n -> wide[n] == null ? new String(narrow[n], ISO_8859_1) : new String(wide[n].clone());
  }

  private static Workload encode(String contender, Corpus corpus) {
    String[] pool = corpus.texts;
    byte[][] encoded = Arrays.stream(pool).map(PdfTextString::encode).toArray(byte[][]::new);
    String[] encodings = openPdfEncodings(encoded);
    return switch (contender) {
      case "ours" -> n -> PdfTextString.encode(pool[n]);
      case "PDFBox" -> n -> new COSString(pool[n]);
      case "OpenPDF" -> n -> PdfEncodings.convertToBytes(pool[n], encodings[n]);
      case "floor" -> n -> encoded[n].clone();
      default -> throw new IllegalArgumentException(contender);
    };
  }

  private static Workload parse(String contender, Corpus corpus, Function<byte[], String> syntax) {
    byte[][] pool =
        Arrays.stream(corpus.textStrings())
            .map(bytes -> syntax.apply(bytes).getBytes(US_ASCII))
            .toArray(byte[][]::new);
    return switch (contender) {
      case "ours" -> n -> PdfStringSyntax.parse(pool[n]);
      case "PDFBox" -> n -> new PDFStreamParser(pool[n]).parseNextToken();
      case "OpenPDF" ->
          n -> {
            PRTokeniser tokeniser = new PRTokeniser(pool[n]);
            tokeniser.nextToken();
            return tokeniser.getStringValue();
          };
      default -> throw new IllegalArgumentException(contender);
    };
  }

  private static Workload throughCharset(String operation, Charset charset, Corpus corpus) {
    String[] texts = corpus.texts;
    byte[][] pool = corpus.bytes(charset);
    char[] sink = new char[8192];
    return switch (operation) {
      case "newString" -> n -> new String(pool[n], charset);
      case "getBytes" -> n -> texts[n].getBytes(charset);
      case "reader" ->
          n -> drain(new InputStreamReader(new ByteArrayInputStream(pool[n]), charset), sink);
      case "writer" -> writer(charset, texts);
      case "decoder" -> decoder(charset, pool);
      case "encoder" -> encoder(charset, texts);
      default -> throw new IllegalArgumentException(operation);
    };
  }

  private static Object drain(Reader reader, char[] sink) throws IOException {
    while (reader.read(sink) >= 0) {}
    return sink;
  }

  /** One writer for all calls, given arrays as a BufferedWriter does: little else to time. */
  private static Workload writer(Charset charset, String[] texts) {
    char[][] pool = Arrays.stream(texts).map(String::toCharArray).toArray(char[][]::new);
    Writer writer = new OutputStreamWriter(OutputStream.nullOutputStream(), charset);
    return n -> {
      writer.write(pool[n]);
      return writer;
    };
  }

  private static Workload decoder(Charset charset, byte[][] pool) {
    CharsetDecoder decoder = charset.newDecoder().onUnmappableCharacter(CodingErrorAction.REPLACE);
    ByteBuffer[] in = Arrays.stream(pool).map(ByteBuffer::wrap).toArray(ByteBuffer[]::new);
    CharBuffer out = CharBuffer.allocate(LONGEST);
    return n -> decoder.reset().decode(in[n].clear(), out.clear(), true);
  }

  private static Workload encoder(Charset charset, String[] texts) {
    ByteBuffer out = ByteBuffer.allocate(LONGEST);
    CharsetEncoder encoder = charset.newEncoder().onUnmappableCharacter(CodingErrorAction.REPLACE);
    CharBuffer[] in =
        Arrays.stream(texts).map(t -> CharBuffer.wrap(t.toCharArray())).toArray(CharBuffer[]::new);
    return n -> encoder.reset().encode(in[n].clear(), out.clear(), true);
  }
}

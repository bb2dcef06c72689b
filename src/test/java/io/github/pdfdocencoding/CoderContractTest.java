package io.github.pdfdocencoding;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static java.nio.charset.CodingErrorAction.IGNORE;
import static java.nio.charset.CodingErrorAction.REPLACE;
import static java.nio.charset.CodingErrorAction.REPORT;
import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CharsetEncoder;
import java.nio.charset.CoderResult;
import java.nio.charset.CodingErrorAction;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Holds the coders against a plain loop over the standard's table. */
class CoderContractTest {
  private static final List<CodingErrorAction> ACTIONS = List.of(REPORT, REPLACE, IGNORE);
  private static final int[] CHUNKS = {1, 2, 7, 600, 5000, 20_000};

  private static CharsetDecoder decoder() {
    return PdfDocEncoding.INSTANCE.newDecoder();
  }

  private static CharsetEncoder encoder() {
    return PdfDocEncoding.INSTANCE.newEncoder();
  }

  @Property(tries = 400, seed = "1")
  void decodesInAnyChunks(@ForAll long seed, @ForAll Buffers source, @ForAll Buffers target) {
    Random random = new Random(seed);
    byte[] bytes = Texts.bytes(random);
    CodingErrorAction action = ACTIONS.get(random.nextInt(3));
    String error = action.equals(REPORT) ? "<UNMAPPABLE[1]>" : action.equals(REPLACE) ? "#" : "";

    CharsetDecoder decoder = decoder().onUnmappableCharacter(action).replaceWith("#");
    ByteBuffer in = source.holding(bytes);
    CharBuffer out = target.chars(CHUNKS[random.nextInt(CHUNKS.length)]).mark();
    int end = in.limit();
    int chunk = CHUNKS[random.nextInt(CHUNKS.length)];
    StringBuilder seen = new StringBuilder();
    while (in.position() < end) {
      in.limit(Math.min(end, in.position() + chunk));
      CoderResult result = decoder.decode(in, out, false);
      assertThat(result.isUnderflow()).isEqualTo(!in.hasRemaining());
      assertThat(result.isOverflow() && out.hasRemaining()).isFalse();
      int written = out.position();
      seen.append(out.reset(), 0, written - out.position());
      if (result.isError()) {
        seen.append('<').append(result).append('>');
        in.position(in.position() + result.length());
      }
    }
    assertThat(seen.toString()).isEqualTo(Standard.decode(bytes).replace("\uFFFD", error));
  }

  @Property(tries = 400, seed = "2")
  void encodesInAnyChunks(@ForAll long seed, @ForAll Buffers source, @ForAll Buffers target) {
    Random random = new Random(seed);
    List<String> others = new ArrayList<>(Texts.repertoire("defined"));
    if (random.nextBoolean()) {
      others.addAll(Texts.repertoire("control"));
      for (int i = 0; i < 8; i++) {
        others.addAll(List.of("\u00A0", "\u00AD", "\u0080", "\u007F", "\u001B", "я", "\uFFFD"));
        others.addAll(List.of("😀", "\uD83D", "\uDE00", "\u0141", "\u0241", "\u8041"));
      }
    }
    String text = Texts.text(random, others) + ".";
    CodingErrorAction action = ACTIONS.get(random.nextInt(3));

    CharsetEncoder encoder = encoder().onUnmappableCharacter(action).onMalformedInput(action);
    CharBuffer in = source.holding(text);
    ByteBuffer out = target.bytes(CHUNKS[random.nextInt(CHUNKS.length)]).mark();
    int end = in.limit();
    int chunk = CHUNKS[random.nextInt(CHUNKS.length)];
    StringBuilder seen = new StringBuilder();
    in.limit(in.position());
    while (in.position() < end) {
      in.limit(Math.min(end, Math.max(in.position() + chunk, in.limit() + 1)));
      CoderResult result = encoder.encode(in, out, false);
      assertThat(result.isOverflow() && out.hasRemaining()).isFalse();
      int written = out.position();
      for (int i = out.reset().position(); i < written; i++) {
        seen.append((char) (out.get(i) & 0xFF));
      }
      if (result.isError()) {
        seen.append('<').append(result).append('>');
        in.position(in.position() + result.length());
      }
    }
    assertThat(seen.toString()).isEqualTo(plainEncoding(text, action));
  }

  private static String plainEncoding(String text, CodingErrorAction action) {
    StringBuilder expected = new StringBuilder();
    for (int c : text.codePoints().toArray()) {
      int b = c > Character.MAX_VALUE ? -1 : Standard.byteOf((char) c);
      if (b >= 0) {
        expected.append((char) b);
      } else if (action.equals(REPLACE)) {
        expected.append('?');
      } else if (action.equals(REPORT)) {
        boolean lone = Character.getType(c) == Character.SURROGATE;
        expected.append(lone ? "<MALFORMED[" : "<UNMAPPABLE[").append(Character.charCount(c));
        expected.append("]>");
      }
    }
    return expected.toString();
  }

  @ParameterizedTest
  @EnumSource(names = {"SLICED", "DIRECT"})
  void stopsAtAnUndefinedByteAnywhereAndWritesNothingBeyond(Buffers kind) {
    for (int length : Texts.LENGTHS) {
      ByteBuffer in = kind.holding("a".repeat(length).getBytes(ISO_8859_1)).mark();
      int start = in.position();
      for (int at : Texts.positions(length)) {
        CharBuffer out = CharBuffer.allocate(length);
        in.reset().put(start + at, (byte) 0x9F);
        CoderResult result = decoder().decode(in, out, true);
        assertWithMessage("%s of %s", at, length)
            .that(List.of(result, in.position() - start, out.position(), new String(out.array())))
            .containsExactly(
                CoderResult.unmappableForLength(1),
                at,
                at,
                "a".repeat(at) + "\0".repeat(length - at))
            .inOrder();
        in.put(start + at, (byte) 'a');
      }
    }
  }

  @ParameterizedTest
  @EnumSource(names = {"SLICED", "DIRECT"})
  void stopsAtAnUnmappableCharAnywhereAndWritesNothingBeyond(Buffers kind) {
    for (int length : Texts.LENGTHS) {
      CharBuffer in = kind.holding("a".repeat(length)).mark();
      int start = in.position();
      for (int at : Texts.positions(length)) {
        ByteBuffer out = ByteBuffer.allocate(length);
        in.reset().put(start + at, at % 2 == 0 ? '\u00A0' : '\u0461');
        CoderResult result = encoder().encode(in, out, true);
        String written = new String(out.array(), ISO_8859_1);
        assertWithMessage("%s of %s", at, length)
            .that(List.of(result, in.position() - start, out.position(), written))
            .containsExactly(
                CoderResult.unmappableForLength(1),
                at,
                at,
                "a".repeat(at) + "\0".repeat(length - at))
            .inOrder();
        in.put(start + at, 'a');
      }
    }
  }

  @Test
  void aHighSurrogateAtTheEndWaitsForMoreInput() {
    CharsetEncoder encoder = encoder();
    CharBuffer in = CharBuffer.wrap("a\uD83D");
    ByteBuffer out = ByteBuffer.allocate(4);
    assertThat(encoder.encode(in, out, false)).isEqualTo(CoderResult.UNDERFLOW);
    assertThat(in.position()).isEqualTo(1);
    assertThat(encoder.encode(in, out, true)).isEqualTo(CoderResult.malformedForLength(1));
    assertThat(in.position()).isEqualTo(1);
  }

  @Test
  void aCoderWorksAgainAfterAnErrorAndAReset() {
    String text = "•abcdefghijklmnopqrstuvwxyz".repeat(100);
    CharsetEncoder encoder = encoder();
    ByteBuffer bytes = ByteBuffer.allocate(text.length());
    assertThat(encoder.encode(CharBuffer.wrap("я"), bytes, true).isUnmappable()).isTrue();
    assertThat(encoder.reset().encode(CharBuffer.wrap(text), bytes, true).isUnderflow()).isTrue();
    assertThat(Standard.decode(bytes.array())).isEqualTo(text);
  }
}

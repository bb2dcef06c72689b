package io.github.pdfdocencoding.forms;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.pdfdocencoding.forms.format.ByteStrings;
import java.nio.charset.Charset;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What form data says of a field: text, a button state, several choices, or nothing. */
@SuppressWarnings("exports") // Callers must not need JSpecify to compile.
public sealed interface FieldValue {
  // The records write out equals, hashCode and toString, for the reason given in FormField.

  /** The value of an entry that has none. */
  FieldValue NONE = new None();

  /**
   * Ticks a check box, whatever its on-state is called. Other programs see {@code Yes}, the name
   * that ISO 32000 recommends for that state.
   */
  State ON = new State("Yes", UTF_8, true);

  /** {@return the text, the state's name or the choices; no element for {@link #NONE}} */
  List<String> texts();

  /**
   * Text, or one choice. Import also takes it for a button, and the empty text clears any field.
   *
   * @param text the text
   */
  record Text(String text) implements FieldValue {
    /**
     * Checks that the text is not null.
     *
     * @param text see {@link #text()}
     */
    public Text {
      Objects.requireNonNull(text, "text");
    }

    @Override
    public List<String> texts() {
      return List.of(text);
    }

    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof Text that && text.equals(that.text);
    }

    @Override
    public int hashCode() {
      return text.hashCode();
    }

    @Override
    public String toString() {
      return "Text[text=" + text + "]";
    }
  }

  /**
   * The choices of a list box.
   *
   * @param texts the export value of each
   */
  record Multiple(List<String> texts) implements FieldValue {
    /**
     * Copies the list.
     *
     * @param texts see {@link #texts()}
     */
    public Multiple {
      texts = List.copyOf(texts);
    }

    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof Multiple that && texts.equals(that.texts);
    }

    @Override
    public int hashCode() {
      return texts.hashCode();
    }

    @Override
    public String toString() {
      return "Multiple[texts=" + texts + "]";
    }
  }

  /** An entry with no value, which leaves its field as it is. */
  record None() implements FieldValue {
    @Override
    public List<String> texts() {
      return List.of();
    }

    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof None;
    }

    @Override
    public int hashCode() {
      return 0;
    }

    @Override
    public String toString() {
      return "None[]";
    }
  }

  /**
   * The state of a check box or radio button, such as {@code Yes} or {@code Off}.
   *
   * <p>In a file it is a PDF name, whose bytes have no stated encoding. A state keeps them, since
   * other programs match on them. Two states are equal if their {@link #name} and {@link #isAnyOn}
   * are.
   */
  final class State implements FieldValue {
    private final String name;

    /** Gives the bytes back from the name, which takes less memory than keeping them. */
    private final Charset charset;

    private final boolean anyOn;

    private State(String name, Charset charset, boolean anyOn) {
      this.name = name;
      this.charset = charset;
      this.anyOn = anyOn;
    }

    /**
     * Makes a state whose bytes are UTF-8.
     *
     * @param name the name, without a slash
     * @return the state
     * @throws IllegalArgumentException for a NUL or a lone surrogate, which no PDF name can hold
     */
    public static State of(String name) {
      State state = ofBytes(name.getBytes(UTF_8));
      if (name.indexOf(0) >= 0 || !state.name.equals(name)) {
        throw new IllegalArgumentException("a state cannot hold a NUL or a lone surrogate");
      }
      return state;
    }

    /**
     * Makes a state from a PDF name. Its bytes read as UTF-8 if they are valid as such, else as
     * PDFDocEncoding if that defines them, else as Latin-1.
     *
     * @param bytes the name, without a slash and with {@code #xx} resolved
     * @return the state
     */
    public static State ofBytes(byte[] bytes) {
      Charset charset = ByteStrings.charsetOf(bytes);
      return new State(new String(bytes, charset), charset, false);
    }

    /** {@return the name as text} */
    public String name() {
      return name;
    }

    /** {@return whether this is {@link #ON}, which stands for the on-state of any check box} */
    public boolean isAnyOn() {
      return anyOn;
    }

    /** {@return a copy of the name's bytes} */
    public byte[] bytes() {
      return name.getBytes(charset);
    }

    @Override
    public List<String> texts() {
      return List.of(name);
    }

    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof State state && name.equals(state.name) && anyOn == state.anyOn;
    }

    @Override
    public int hashCode() {
      return name.hashCode();
    }

    @Override
    public String toString() {
      return "State[name=" + name + (anyOn ? ", anyOn]" : "]");
    }
  }
}

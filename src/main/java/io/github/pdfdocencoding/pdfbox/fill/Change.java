package io.github.pdfdocencoding.pdfbox.fill;

import io.github.pdfdocencoding.pdfbox.acroform.OnStates;
import io.github.pdfdocencoding.pdfbox.acroform.Options;
import io.github.pdfdocencoding.pdfbox.acroform.TerminalField;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A value that fits its field, in the form's own terms. */
public sealed interface Change {
  /** Returns the field. */
  TerminalField field();

  /** Whether the field does not have the value already. */
  boolean isNew();

  /** Returns the text or the export values; nothing for a blank. */
  List<String> texts();

  /** For a text field, or text that is none of a choice's options. */
  record Text(TerminalField field, String text, boolean isNew) implements Change {
    @Override
    public List<String> texts() {
      return text.isEmpty() ? List.of() : List.of(text);
    }
  }

  /** For a check box or radio button, which no state turns off. */
  record State(TerminalField field, OnStates.@Nullable OnState state, boolean isNew)
      implements Change {
    @Override
    public List<String> texts() {
      return state == null ? List.of() : List.of(state.value());
    }
  }

  /** For a choice field. */
  record Choice(TerminalField field, List<Options.Option> options, boolean asArray, boolean isNew)
      implements Change {
    @Override
    public List<String> texts() {
      return options.stream().map(Options.Option::value).toList();
    }
  }
}

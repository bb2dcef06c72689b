package io.github.pdfdocencoding.pdfbox.fill;

import io.github.pdfdocencoding.pdfbox.acroform.OnStates;
import io.github.pdfdocencoding.pdfbox.acroform.Options;
import io.github.pdfdocencoding.pdfbox.acroform.TerminalField;
import io.github.pdfdocencoding.pdfbox.acroform.Widget;
import io.github.pdfdocencoding.pdfbox.format.Format;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.pdfbox.cos.COSName;
import org.jspecify.annotations.Nullable;

/** A value that fits its field, in the form's own terms. */
public sealed interface Change {
  /** Returns the field. */
  TerminalField field();

  /** Whether the field does not have the value already. */
  boolean isNew();

  /** Returns the text or the export values; nothing for a blank. */
  List<String> texts();

  /** Whether it leaves nothing to see. */
  default boolean isBlank() {
    return texts().isEmpty() || (this instanceof Text text && text.text.isBlank());
  }

  /** Whether it is a new value that is not blank. */
  default boolean fills() {
    return isNew() && !isBlank();
  }

  /** Returns the widgets that are to show it: none for a blank, and of buttons those that go on. */
  default List<Widget> showingWidgets() {
    List<Widget> widgets = isBlank() ? List.of() : field().widgets();
    if (!(this instanceof State button)) {
      return widgets;
    }
    COSName[] states = field().states().appearanceStates(button.state);
    return IntStream.range(0, widgets.size())
        .filter(i -> !states[i].equals(COSName.Off))
        .mapToObj(widgets::get)
        .toList();
  }

  /** For a text field, or text that is none of a choice's options. */
  record Text(TerminalField field, String text, boolean isNew) implements Change {
    @Override
    public List<String> texts() {
      return text.isEmpty() ? List.of() : List.of(text);
    }

    /** Whether the field has a format that cannot read the text. */
    boolean isUnformattable() {
      Format format = field.format();
      return format != null && !field.isPassword() && !text.isBlank() && format.apply(text) == null;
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

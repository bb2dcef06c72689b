package io.github.pdfdocencoding.forms.xfdf;

import io.github.pdfdocencoding.forms.FieldValue;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * In XFDF, a state and a list of one look like text. A processing instruction in the field, which
 * other programs skip, tells them apart, so that what was written reads back equal.
 */
final class XfdfKinds {
  static final String TARGET = "pdfdocencoding";

  private static final String STATE = "state";
  private static final String ANY_ON = "any-on";
  private static final String LIST = "list";
  private static final String EMPTY_LIST = "empty-list";

  private XfdfKinds() {}

  static @Nullable String hintFor(FieldValue value) {
    if (value instanceof FieldValue.Multiple list && list.texts().size() < 2) {
      return list.texts().isEmpty() ? EMPTY_LIST : LIST;
    }
    if (value instanceof FieldValue.State state) {
      return state.isAnyOn() ? ANY_ON : STATE;
    }
    return null;
  }

  /** Takes one or more texts. If someone has edited them, they count for more than the hint. */
  static FieldValue value(List<String> texts, String hint) {
    if (texts.size() > 1 || hint.equals(LIST)) {
      return new FieldValue.Multiple(texts);
    }
    String text = texts.get(0);
    if (hint.equals(EMPTY_LIST)) {
      return new FieldValue.Multiple(text.isEmpty() ? List.of() : texts);
    }
    if (hint.equals(ANY_ON) && text.equals(FieldValue.ON.name())) {
      return FieldValue.ON;
    }
    return hint.equals(STATE) ? FieldValue.State.of(text) : new FieldValue.Text(text);
  }
}

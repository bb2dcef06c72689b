package io.github.pdfdocencoding.pdfbox.fill;

import io.github.pdfdocencoding.PdfTextString;
import io.github.pdfdocencoding.forms.FieldValue;
import io.github.pdfdocencoding.internal.Quote;
import io.github.pdfdocencoding.pdfbox.FieldType;
import io.github.pdfdocencoding.pdfbox.ImportReport.Outcome;
import io.github.pdfdocencoding.pdfbox.acroform.FieldFlag;
import io.github.pdfdocencoding.pdfbox.acroform.OnStates;
import io.github.pdfdocencoding.pdfbox.acroform.Options;
import io.github.pdfdocencoding.pdfbox.acroform.TerminalField;
import io.github.pdfdocencoding.pdfbox.acroform.Widget;
import io.github.pdfdocencoding.pdfbox.cos.Cos;
import io.github.pdfdocencoding.pdfbox.format.Format;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Supplier;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSString;
import org.jspecify.annotations.Nullable;

/** Decides what one value means for one field. It changes nothing. */
public final class ValueRules {
  private static final FieldValue BLANK = new FieldValue.Text("");

  private final TerminalField field;
  private final FieldValue value;
  private final Notes notes;

  private ValueRules(TerminalField field, FieldValue value, Notes notes) {
    this.field = field;
    this.value = value;
    this.notes = notes;
  }

  /** Returns a change for each field of one name. */
  static List<Change> apply(List<TerminalField> namesakes, FieldValue value, Notes notes)
      throws Misfit {
    // Buttons of one name act as a group, in which those that lack the state go off.
    boolean someButtonHasIt =
        namesakes.size() > 1
            && value.texts().size() == 1
            && namesakes.stream().anyMatch(f -> f.hasStates() && f.states().pick(value) != null);
    List<Change> changes = new ArrayList<>(namesakes.size());
    for (TerminalField field : namesakes) {
      boolean off = someButtonHasIt && field.hasStates() && field.states().pick(value) == null;
      changes.add(new ValueRules(field, off ? BLANK : value, notes).apply());
    }
    return changes;
  }

  /** Returns the value that a field has, as a change that is not new; null if it is undecodable. */
  public static @Nullable Change standing(TerminalField field) {
    FieldValue current = field.current();
    if (current == null) {
      return null;
    }
    if (field.hasStates()) {
      return new Change.State(field, standingState(field, current), false);
    }
    List<Options.Option> options = standingOptions(field, current.texts());
    return options.isEmpty() && field.type() != FieldType.LIST_BOX
        ? new Change.Text(field, String.join(", ", current.texts()), false)
        : new Change.Choice(field, options, false, false);
  }

  /** Returns a field's standing value as one widget has it, which may hold a text of its own. */
  @SuppressWarnings("ReferenceEquality") // PDF objects are told apart by identity.
  public static Change atWidget(Change standing, Widget widget) {
    TerminalField field = standing.field();
    COSBase own = widget.node().get(COSName.V);
    if (field.type() != FieldType.TEXT || own == field.get(COSName.V)) {
      return standing;
    }
    return new Change.Text(
        field, own instanceof COSString text ? PdfTextString.decode(text.getBytes()) : "", false);
  }

  private static OnStates.@Nullable OnState standingState(TerminalField field, FieldValue current) {
    return field.isBlank(current) ? null : field.states().current();
  }

  private static List<Options.Option> standingOptions(TerminalField field, List<String> texts) {
    Set<Integer> indexes = new HashSet<>();
    for (float index : Cos.numbers(field.isChoice() ? field.get(COSName.I) : null)) {
      indexes.add((int) index);
    }
    List<Options.Option> options = new ArrayList<>();
    for (String text : new LinkedHashSet<>(texts)) {
      List<Options.Option> candidates = field.options().withValue(text);
      List<Options.Option> indexed =
          indexes.isEmpty()
              ? List.of()
              : candidates.stream().filter(o -> indexes.contains(o.index())).toList();
      options.addAll(
          indexed.isEmpty() && !candidates.isEmpty() ? candidates.subList(0, 1) : indexed);
    }
    return options;
  }

  private Change apply() throws Misfit {
    // Forms hold values that break their own rules, and an export of one must import again.
    if (!field.hasStates() && isCurrent()) {
      return unchanged();
    }
    return switch (field.type()) {
      case TEXT -> text();
      case CHECK_BOX, RADIO_BUTTON -> button();
      case COMBO_BOX, LIST_BOX -> choice();
      case PUSH_BUTTON -> nothing(Outcome.WRONG_KIND, "a push button takes no value");
      case SIGNATURE -> nothing(Outcome.SIGNATURE_FIELD, "data cannot fill a signature field");
    };
  }

  private boolean isCurrent() {
    return isCurrent(field.isBlank(value) ? List.of() : value.texts());
  }

  private boolean isCurrent(List<String> texts) {
    FieldValue current = field.current();
    return current != null
        && (texts.isEmpty() ? field.isBlank(current) : texts.equals(current.texts()));
  }

  private Change unchanged() {
    return Objects.requireNonNull(standing(field));
  }

  private Change nothing(Outcome outcome, String reason) throws Misfit {
    if (!value.equals(FieldValue.State.of("Off"))) {
      throw new Misfit(outcome, reason);
    }
    return unchanged();
  }

  private Change text() throws Misfit {
    if (field.isBlank(value)) {
      return new Change.Text(field, "", true);
    }
    if (!(value instanceof FieldValue.Text given)) {
      throw wrongKind("a text field takes text");
    }
    String text = inPattern(given.text());
    int length = text.codePointCount(0, text.length());
    int max = field.maxLength().orElse(length);
    if (length > max) {
      throw new Misfit(
          Outcome.TOO_LONG,
          "the text has "
              + length
              + " characters"
              + (text.equals(given.text()) ? "" : " in the field's pattern")
              + ", but the field takes "
              + max);
    }
    return typed(text);
  }

  /** Viewers read a stored date by the field's pattern, and make another date of any other. */
  private String inPattern(String given) {
    Format format = field.format();
    String stored = format == null || field.isPassword() ? given : format.stored(given);
    // They read it without its leading zeros too, which the field may have no room for.
    boolean fits = stored.length() <= field.maxLength().orElse(Integer.MAX_VALUE);
    return !fits && stored.replace("0", "").equals(given.replace("0", "")) ? given : stored;
  }

  private Change typed(String text) {
    if (!value.texts().contains(text)) {
      notes.add("stored in the field's pattern, as " + Quote.of(text));
    }
    return isCurrent(List.of(text)) ? unchanged() : new Change.Text(field, text, true);
  }

  private Change button() throws Misfit {
    // Only text can mean an export value "Off"; the name is always the off state.
    boolean mayBeOn =
        !field.isBlank(value) || (value instanceof FieldValue.Text text && !text.text().isEmpty());
    OnStates states = field.states();
    OnStates.OnState state = mayBeOn && value.texts().size() == 1 ? states.pick(value) : null;
    if (state != null) {
      if (!state.label().equals(value.texts().get(0))) {
        notes.add("picks the state " + Quote.of(state.label()));
      }
      OnStates.OnState current = states.current();
      return new Change.State(
          field,
          state,
          current == null
              || current.widget() != state.widget()
              || !current.name().equals(state.name()));
    }
    if (isCurrent()) {
      return unchanged();
    }
    if (field.isBlank(value)) {
      return new Change.State(field, null, true);
    }
    if (value.texts().size() > 1) {
      throw wrongKind("a button takes one state");
    }
    throw notOffered(
        value.texts().get(0),
        () ->
            Wording.list(states.distinct(), s -> Wording.option(s.value(), s.label()))
                + " and \"Off\"");
  }

  private Change choice() throws Misfit {
    List<String> texts = field.isBlank(value) ? List.of() : value.texts();
    boolean several = field.has(FieldFlag.MULTI_SELECT);
    if (texts.size() > 1 && !several) {
      throw wrongKind("the field takes one choice");
    }
    Options options = field.options();
    List<Options.Option> picked = new ArrayList<>(texts.size());
    Map<String, Integer> times = new HashMap<>();
    for (String text : texts) {
      List<Options.Option> candidates = options.withValue(text);
      if (candidates.isEmpty()) {
        if (field.type() == FieldType.COMBO_BOX
            && field.has(FieldFlag.EDITABLE)
            && texts.size() == 1) {
          return typed(inPattern(text));
        }
        throw notOffered(
            text, () -> Wording.list(options.all(), o -> Wording.option(o.value(), o.label())));
      }
      int nth = times.merge(candidates.get(0).value(), 1, Integer::sum) - 1;
      if (nth < candidates.size()) {
        picked.add(noted(text, candidates, nth));
      } else {
        notes.add("the data picks " + Quote.of(text) + " twice, and it is stored once");
      }
    }
    boolean asArray = several && value instanceof FieldValue.Multiple && !picked.isEmpty();
    Change change = new Change.Choice(field, picked, asArray, true);
    return isCurrent(change.texts()) ? unchanged() : change;
  }

  private Options.Option noted(String text, List<Options.Option> candidates, int nth) {
    Options.Option option = candidates.get(nth);
    if (!option.value().equals(text)) {
      notes.add("picks the canonically equivalent option " + Wording.compare(text, option.value()));
    }
    if (candidates.size() > 1) {
      notes.add(
          "picks "
              + Quote.of(option.label())
              + ", one of several options with the value "
              + Quote.of(text));
    }
    return option;
  }

  private Misfit wrongKind(String rule) {
    String given =
        value instanceof FieldValue.State state
            ? "the button state " + Quote.of(state.name())
            : "a list of " + value.texts().size();
    return new Misfit(Outcome.WRONG_KIND, rule + ", but the data has " + given);
  }

  private static Misfit notOffered(String text, Supplier<String> offers) {
    return new Misfit(
        Outcome.NOT_OFFERED,
        Quote.of(text) + " is not offered",
        () -> "; the field offers " + offers.get());
  }
}

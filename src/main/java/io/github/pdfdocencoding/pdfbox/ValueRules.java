package io.github.pdfdocencoding.pdfbox;

import io.github.pdfdocencoding.PdfStringException;
import io.github.pdfdocencoding.PdfTextString;
import io.github.pdfdocencoding.forms.FieldValue;
import io.github.pdfdocencoding.internal.Quote;
import io.github.pdfdocencoding.pdfbox.FieldInfo.Flag;
import io.github.pdfdocencoding.pdfbox.ImportReport.Outcome;
import io.github.pdfdocencoding.pdfbox.Offers.Offer;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.apache.pdfbox.cos.COSArray;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSString;
import org.jspecify.annotations.Nullable;

/** Decides what one value means for one field. It changes nothing. */
final class ValueRules {
  private final Field field;
  private final FieldValue value;
  private final Set<String> notes;

  /** Null if it is undecodable, which equals no value and may be overwritten. */
  private final @Nullable FieldValue current;

  private ValueRules(Field field, FieldValue value, Set<String> notes) {
    this.field = field;
    this.value = value;
    this.notes = notes;
    this.current = currentValue(field);
  }

  /** Returns an assignment for each field of one name. */
  static List<Assignment> assign(List<Field> namesakes, FieldValue value, Set<String> notes)
      throws Problem {
    // Buttons of one name act as a group, in which those that lack the state go off.
    boolean someButtonHasIt =
        namesakes.size() > 1
            && value.texts().size() == 1
            && namesakes.stream().anyMatch(f -> f.hasStates() && f.offers().state(value) != null);
    List<Assignment> assignments = new ArrayList<>(namesakes.size());
    for (Field field : namesakes) {
      boolean off = someButtonHasIt && field.hasStates() && field.offers().state(value) == null;
      assignments.add(new ValueRules(field, off ? new FieldValue.Text("") : value, notes).assign());
    }
    return assignments;
  }

  private static @Nullable FieldValue currentValue(Field field) {
    try {
      return field.value();
    } catch (IOException e) {
      return null;
    }
  }

  private Assignment assign() throws Problem {
    try {
      return switch (field.type()) {
        case TEXT -> text();
        case CHECK_BOX, RADIO_BUTTON -> button();
        case COMBO_BOX, LIST_BOX -> choice();
        case PUSH_BUTTON -> nothing(Outcome.WRONG_KIND, "a push button takes no value");
        case SIGNATURE -> nothing(Outcome.SIGNATURE_FIELD, "data cannot fill a signature field");
      };
    } catch (Problem problem) {
      // Forms hold values that break their own rules, and an export of one must import again.
      if (!isCurrent(value.texts())) {
        throw problem;
      }
      List<Offer> picked =
          value.texts().stream().map(field.offers()::option).filter(Objects::nonNull).toList();
      return new Assignment(field, value.texts(), picked, null);
    }
  }

  private boolean isCurrent(List<String> texts) {
    return current != null
        && (texts.isEmpty() ? field.isBlank(current) : texts.equals(current.texts()));
  }

  private Assignment result(List<String> texts, List<Offer> picked, COSBase stored) {
    return new Assignment(field, texts, picked, isCurrent(texts) ? null : stored);
  }

  private Assignment cleared() {
    // An empty string, as a missing /V would bring back an inherited one.
    return result(
        List.of(), List.of(), field.hasStates() ? COSName.Off : new COSString(new byte[0]));
  }

  private Assignment nothing(Outcome outcome, String reason) throws Problem {
    if (!field.isBlank(value) && !value.equals(FieldValue.State.of("Off"))) {
      throw new Problem(outcome, reason);
    }
    return cleared();
  }

  private Assignment text() throws Problem {
    if (field.isBlank(value)) {
      return cleared();
    }
    if (!(value instanceof FieldValue.Text text)) {
      throw wrongKind("a text field takes text");
    }
    int length = text.text().codePointCount(0, text.text().length());
    int max = field.maxLength().orElse(length);
    if (length > max) {
      throw new Problem(
          Outcome.TOO_LONG, "the text has " + length + " characters, but the field takes " + max);
    }
    return freeText(text.text());
  }

  private Assignment freeText(String text) throws Problem {
    try {
      return result(List.of(text), List.of(), new COSString(PdfTextString.encode(text)));
    } catch (PdfStringException e) {
      throw new Problem(Outcome.INVALID_TEXT, "a PDF cannot hold this text: " + e.getMessage());
    }
  }

  private Assignment button() throws Problem {
    if (value.texts().size() > 1) {
      throw wrongKind("a button takes one state");
    }
    // Only text can mean an export value "Off"; the name is always the off state.
    boolean exportedOff = value instanceof FieldValue.Text text && !text.text().isEmpty();
    Offer offer = field.isBlank(value) && !exportedOff ? null : field.offers().state(value);
    if (offer == null) {
      if (field.isBlank(value)) {
        return cleared();
      }
      throw notOffered(value.texts().get(0), " and \"Off\"");
    }
    if (!offer.label().equals(value.texts().get(0))) {
      notes.add("picks the state " + Quote.of(offer.label()));
    }
    COSBase stored = isCurrentState(offer) ? null : offer.stored();
    return new Assignment(field, List.of(offer.label()), List.of(offer), stored);
  }

  private boolean isCurrentState(Offer offer) {
    // Two states may read the same and differ in their bytes.
    if (field.get(COSName.V) instanceof COSName name) {
      return name.equals(offer.stored());
    }
    return isCurrent(current instanceof FieldValue.Text ? value.texts() : List.of(offer.label()));
  }

  private Assignment choice() throws Problem {
    if (field.isBlank(value)) {
      return cleared();
    }
    if (value.texts().size() > 1 && !field.has(Flag.MULTI_SELECT)) {
      throw wrongKind("the field takes one choice");
    }
    Map<String, Offer> picked = new LinkedHashMap<>();
    for (String text : value.texts()) {
      Offer offer = field.offers().option(text);
      if (offer == null) {
        if (field.type() == FieldType.COMBO_BOX
            && field.has(Flag.EDITABLE)
            && value.texts().size() == 1) {
          return freeText(text);
        }
        throw notOffered(text, "");
      }
      if (!offer.value().equals(text)) {
        notes.add(
            "picks the canonically equivalent option " + Suggestions.compare(text, offer.value()));
      }
      if (picked.put(offer.value(), offer) != null) {
        notes.add("the data picks " + Quote.of(text) + " twice, and it is stored once");
      }
    }
    List<COSBase> stored = picked.values().stream().map(Offer::stored).toList();
    return result(
        List.copyOf(picked.keySet()),
        List.copyOf(picked.values()),
        stored.size() == 1
                && !(value instanceof FieldValue.Multiple && field.has(Flag.MULTI_SELECT))
            ? stored.get(0)
            : new COSArray(stored));
  }

  private Problem wrongKind(String rule) {
    String given =
        value instanceof FieldValue.State state
            ? "the button state " + Quote.of(state.name())
            : "a list of " + value.texts().size();
    return new Problem(Outcome.WRONG_KIND, rule + ", but the data has " + given);
  }

  private Problem notOffered(String text, String also) {
    return new Problem(
        Outcome.NOT_OFFERED,
        Quote.of(text) + " is not offered; the field offers " + field.offers().describe() + also);
  }
}

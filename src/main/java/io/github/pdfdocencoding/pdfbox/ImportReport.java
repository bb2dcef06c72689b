package io.github.pdfdocencoding.pdfbox;

import io.github.pdfdocencoding.internal.Quote;
import java.util.List;
import java.util.StringJoiner;

/**
 * What an import did, or in a dry run or a refusal would do.
 *
 * @param rows one for each field in the data, in its order
 * @param notes what concerns the whole document or the whole data
 */
public record ImportReport(List<Row> rows, List<String> notes) {
  /**
   * Copies the lists.
   *
   * @param rows see {@link #rows()}
   * @param notes see {@link #notes()}
   */
  public ImportReport {
    rows = List.copyOf(rows);
    notes = List.copyOf(notes);
  }

  /** {@return the rows that cannot be applied} */
  public List<Row> problems() {
    return rows.stream().filter(row -> row.outcome().isProblem()).toList();
  }

  /** {@return a line of counts, then a line for each note and for each row that has notes} */
  @Override
  public String toString() {
    long changed = rows.stream().filter(row -> row.outcome() == Outcome.CHANGED).count();
    int problems = problems().size();
    StringJoiner lines = new StringJoiner("\n");
    lines.add(
        changed
            + " changed, "
            + (rows.size() - changed - problems)
            + " unchanged, "
            + problems
            + " not applied");
    notes.forEach(lines::add);
    rows.stream().filter(row -> !row.notes().isEmpty()).forEach(row -> lines.add(row.toString()));
    return lines.toString();
  }

  /**
   * What became of one field in the data.
   *
   * @param name its name in the data
   * @param outcome the outcome
   * @param notes for people to read: the cause of a problem, or anything else worth knowing
   */
  public record Row(String name, Outcome outcome, List<String> notes) {
    /**
     * Copies the list.
     *
     * @param name see {@link #name()}
     * @param outcome see {@link #outcome()}
     * @param notes see {@link #notes()}
     */
    public Row {
      notes = List.copyOf(notes);
    }

    @Override
    public String toString() {
      return "field "
          + Quote.of(name)
          + ": "
          + (notes.isEmpty() ? outcome : String.join("; ", notes));
    }
  }

  /** The outcomes of a row. All but the first three are problems. */
  public enum Outcome {
    /** The field gets a new value. */
    CHANGED,
    /** The field has this value already. */
    UNCHANGED,
    /** The entry has no value, so the field keeps its own. */
    NO_VALUE,
    /** No field has this name, or several have an equivalent one. */
    UNKNOWN_NAME,
    /** The button or choice does not offer the value. */
    NOT_OFFERED,
    /** The text is over the field's MaxLen. */
    TOO_LONG,
    /** Such as a list for a text field, or any value for a push button. */
    WRONG_KIND,
    /** The field is a signature. */
    SIGNATURE_FIELD,
    /** The data gives the field different values. */
    CONFLICT,
    /** No PDF text string can hold the text, as with a lone surrogate. */
    INVALID_TEXT;

    /** {@return whether the row cannot be applied} */
    public boolean isProblem() {
      return this != CHANGED && this != UNCHANGED && this != NO_VALUE;
    }
  }
}

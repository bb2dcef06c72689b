package io.github.pdfdocencoding.pdfbox;

import io.github.pdfdocencoding.internal.Quote;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What an import did, or in a dry run or a refusal would do. It is immutable. */
@SuppressWarnings("exports") // Callers must not need JSpecify to compile.
public final class ImportReport {
  private static final int MOST_LINES = 100;

  /** Once a list has this many characters, its further lines are cut. */
  private static final int FULL_LINES = 3000;

  private static final int LONGEST_CUT_LINE = 120;

  private final List<Row> rows;
  private final List<String> notes;
  private final List<Warning> warnings;

  ImportReport(List<Row> rows, List<String> notes, List<Warning> warnings) {
    this.rows = List.copyOf(rows);
    this.notes = List.copyOf(notes);
    this.warnings = List.copyOf(warnings);
  }

  /**
   * {@return a row for each field in the data, in its order, and then any {@code NOT_CALCULATED}
   * ones}
   */
  public List<Row> rows() {
    return rows;
  }

  /** {@return for people to read: all that concerns no row, warnings included} */
  public List<String> notes() {
    return notes;
  }

  /** {@return for programs to read: what was done differently, or not at all, without refusing} */
  public List<Warning> warnings() {
    return warnings;
  }

  /** {@return the rows that cannot be applied} */
  public List<Row> problems() {
    return rows.stream().filter(row -> row.outcome().isProblem()).toList();
  }

  /**
   * {@return a line of counts, then up to a hundred lines each of problems, notes and other rows}
   */
  @Override
  public String toString() {
    long changed = rows.stream().filter(row -> row.outcome() == Outcome.CHANGED).count();
    List<Row> problems = problems();
    return "%s changed, %s unchanged, %s not applied"
            .formatted(changed, rows.size() - changed - problems.size(), problems.size())
        + lines(problems.stream())
        + lines(notes.stream())
        + lines(rows.stream().filter(row -> !row.outcome().isProblem() && !row.notes().isEmpty()));
  }

  /** Puts each on a new line, up to a limit. */
  static String lines(Stream<?> items) {
    List<?> all = items.toList();
    StringBuilder lines = new StringBuilder();
    for (Object item : all.subList(0, Math.min(all.size(), MOST_LINES))) {
      lines.append('\n').append(lines.length() < FULL_LINES ? item : cut(item.toString()));
    }
    return lines + (all.size() > MOST_LINES ? "\nand " + (all.size() - MOST_LINES) + " more" : "");
  }

  /** Leaves out the advice, which follows a semicolon and is often the same in every line. */
  private static String cut(String line) {
    int advice = line.indexOf("; ");
    int end = Math.min(advice < 0 ? line.length() : advice, LONGEST_CUT_LINE);
    return end == line.length()
        ? line
        : line.substring(0, Character.isLowSurrogate(line.charAt(end)) ? end - 1 : end) + "…";
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof ImportReport that
        && rows.equals(that.rows)
        && notes.equals(that.notes)
        && warnings.equals(that.warnings);
  }

  @Override
  public int hashCode() {
    return Objects.hash(rows, notes, warnings);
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
    public boolean equals(@Nullable Object other) {
      return other instanceof Row that
          && name.equals(that.name)
          && outcome == that.outcome
          && notes.equals(that.notes);
    }

    @Override
    public int hashCode() {
      return Objects.hash(name, outcome, notes);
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
    /** The text is over the field's MaxLen, or PDF/A's limit on strings. */
    TOO_LONG,
    /** Such as a list for a text field, or any value for a push button. */
    WRONG_KIND,
    /** The field is a signature. */
    SIGNATURE_FIELD,
    /** The data gives the field different values. */
    CONFLICT,
    /** No PDF text string can hold the text, as with a lone surrogate. */
    INVALID_TEXT,
    /** The field holds a password: see {@link FormImporter#storingPasswordFields}. */
    PASSWORD_FIELD,
    /** A signature locks the field. */
    LOCKED,
    /**
     * The page would not show the value, and must: the import is {@link FormImporter#strict} or
     * flattens, or the document is PDF/A or signed.
     */
    NOT_SHOWN,
    /** The field's format cannot read the value, and the import is {@link FormImporter#strict}. */
    WRONG_FORMAT,
    /**
     * The page shows a calculated field that may be out of date, and the import is {@link
     * FormImporter#strict} or flattens. The data must give its value.
     */
    NOT_CALCULATED;

    /** {@return whether the row cannot be applied} */
    public boolean isProblem() {
      return this != CHANGED && this != UNCHANGED && this != NO_VALUE;
    }
  }
}

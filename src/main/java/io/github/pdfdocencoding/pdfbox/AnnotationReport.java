package io.github.pdfdocencoding.pdfbox;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What an import of annotations did, or in a dry run or a refusal would do. It is immutable. */
@SuppressWarnings("exports") // Callers must not need JSpecify to compile.
public final class AnnotationReport {
  private final List<Row> rows;
  private final List<String> notes;
  private final List<Warning> warnings;

  AnnotationReport(List<Row> rows, List<String> notes, List<Warning> warnings) {
    this.rows = List.copyOf(rows);
    this.notes = List.copyOf(notes);
    this.warnings = List.copyOf(warnings);
  }

  /** {@return a row for each of the data's annotations, in order, then one for each error in it} */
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
    Stream<Row> noted =
        rows.stream().filter(row -> !row.outcome.isProblem() && !row.notes.isEmpty());
    return "%s added, %s updated, %s unchanged, %s not applied"
            .formatted(
                count(Outcome.ADDED),
                count(Outcome.UPDATED),
                count(Outcome.UNCHANGED),
                problems().size())
        + Stream.of(problems().stream(), notes.stream(), noted)
            .map(ImportReport::lines)
            .collect(joining());
  }

  private long count(Outcome outcome) {
    return rows.stream().filter(row -> row.outcome == outcome).count();
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof AnnotationReport that && parts().equals(that.parts());
  }

  @Override
  public int hashCode() {
    return parts().hashCode();
  }

  private List<List<?>> parts() {
    return List.of(rows, notes, warnings);
  }

  /**
   * What became of one annotation in the data.
   *
   * @param annotation for people to read: its kind, its name and its page, counted from 1
   * @param outcome the outcome
   * @param notes for people to read: the cause of a problem, or anything else worth knowing
   */
  public record Row(String annotation, Outcome outcome, List<String> notes) {
    /**
     * Copies the list.
     *
     * @param annotation see {@link #annotation()}
     * @param outcome see {@link #outcome()}
     * @param notes see {@link #notes()}
     */
    public Row {
      notes = List.copyOf(notes);
    }

    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof Row that
          && outcome == that.outcome
          && annotation.equals(that.annotation)
          && notes.equals(that.notes);
    }

    @Override
    public int hashCode() {
      return Objects.hash(annotation, outcome, notes);
    }

    @Override
    public String toString() {
      return annotation + ": " + (notes.isEmpty() ? outcome : String.join("; ", notes));
    }
  }

  /** The outcomes of a row. All but the first three are problems. */
  public enum Outcome {
    /** The page gains the annotation. */
    ADDED,
    /** It replaces the one of its name on its page. */
    UPDATED,
    /** The page has it already. */
    UNCHANGED,
    /** The document lacks its page. */
    NO_SUCH_PAGE,
    /** What it answers is missing or has a problem, or its replies would form a cycle. */
    NO_SUCH_PARENT,
    /** An earlier, different annotation in the data has the same name and page. */
    CONFLICT,
    /** It could not be read, or PDF cannot hold it. */
    MALFORMED,
    /** The document is PDF/A, which forbids it. */
    FORBIDDEN,
    /** No font has its text, and the document is PDF/A or signed. */
    NOT_SHOWN;

    /** {@return whether the row cannot be applied} */
    public boolean isProblem() {
      return compareTo(UNCHANGED) > 0;
    }
  }
}

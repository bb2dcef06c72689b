package io.github.pdfdocencoding.pdfbox.annotation;

import io.github.pdfdocencoding.forms.annotation.Entries;
import io.github.pdfdocencoding.forms.annotation.Key;
import io.github.pdfdocencoding.pdfbox.AnnotationReport.Outcome;
import io.github.pdfdocencoding.pdfbox.AnnotationReport.Row;
import io.github.pdfdocencoding.pdfbox.Warning;
import java.util.ArrayList;
import java.util.List;
import org.apache.pdfbox.cos.COSDictionary;
import org.jspecify.annotations.Nullable;

/** One annotation of the data on its way into a document. */
public final class Incoming {
  /** As the data has it. */
  final Entries given;

  /** As it is drawn. */
  Entries drawn;

  /** As it is stored. */
  Entries stored;

  PageAnnotations.@Nullable Existing existing;
  Outcome outcome = Outcome.ADDED;

  /** Its new entries, without its ties to other objects; the same for its popup. */
  final COSDictionary dictionary = new COSDictionary();

  @Nullable COSDictionary popup;

  private final List<Warning> warnings = new ArrayList<>(0);
  private String problem = "";

  Incoming(Entries given) {
    this.given = given;
    this.drawn = given;
    this.stored = given;
  }

  void set(Key key, @Nullable Object value) {
    drawn = drawn.with(key, value);
    stored = stored.with(key, value);
  }

  void warn(Warning.Kind kind, String message) {
    warnings.add(Warning.of(kind, message));
  }

  /** The first problem counts. */
  void refuse(Outcome why, String reason) {
    if (!outcome.isProblem()) {
      outcome = why;
      problem = reason;
    }
  }

  boolean isWritten() {
    return outcome == Outcome.ADDED || outcome == Outcome.UPDATED;
  }

  /** Returns what people should know of what is written. */
  public List<Warning> warnings() {
    return isWritten() ? warnings : List.of();
  }

  /** Returns its row of the report. */
  public Row row() {
    return new Row(
        given.label(),
        outcome,
        outcome.isProblem()
            ? List.of(problem)
            : warnings().stream().map(Warning::message).toList());
  }
}

package io.github.pdfdocencoding.forms.format;

import io.github.pdfdocencoding.forms.FieldValue;
import io.github.pdfdocencoding.forms.FileIds;
import io.github.pdfdocencoding.forms.FormData;
import io.github.pdfdocencoding.forms.FormField;
import io.github.pdfdocencoding.forms.annotation.Budget;
import io.github.pdfdocencoding.forms.annotation.Entries;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Writes one file. Both formats nest a dotted name, since ISO 32000 forbids a dot in a partial
 * name. Only neighbours share a parent, which keeps the order.
 */
public abstract class FormWriter {
  /** The dots of a deeper name stay in its last part. Stock XML parsers stop at 100 levels. */
  private static final int MOST_PARENTS = 64;

  private static final int PIECE = 16_384;

  protected final StringBuilder out = new StringBuilder();

  private final List<byte[]> pieces = new ArrayList<>();
  private final Charset charset;
  private final Limits limits = new Limits();

  /** The open parents are those of the previous name; each ends at one of these dots. */
  private final int[] dots = new int[MOST_PARENTS];

  private long size;
  private int open;
  private String previous = "";

  protected FormWriter(Charset charset) {
    this.charset = charset;
  }

  protected abstract void start(@Nullable String file, @Nullable FileIds ids) throws Refusal;

  protected abstract void openParent(String name) throws Refusal;

  protected abstract void closeParent();

  protected abstract void field(String name, FieldValue value) throws Refusal;

  /** Closes the fields, and writes the annotations if there are any. */
  protected abstract void end(List<Entries> annotations) throws Refusal;

  /** Returns the file in pieces, so that nothing is written unless all of it can be. */
  public final List<byte[]> write(FormData data, List<Entries> annotations) throws Refusal {
    start(
        data.file().isPresent() ? limits.file(data.file().get()) : null,
        data.ids().isPresent() ? limits.ids(data.ids().get()) : null);
    for (FormField field : data.fields()) {
      try {
        String name = field.name();
        count(field.value());
        int start = enterParents(name);
        limits.node(name.length(), open + 1);
        field(name.substring(start), field.value());
        flushIfFull();
      } catch (Refusal e) {
        throw e.in(field.name());
      }
    }
    enterParents("");
    if (!annotations.isEmpty()) {
      Budget budget = new Budget();
      for (Entries annotation : annotations) {
        budget.annotation();
        budget.count(annotation);
      }
    }
    end(annotations);
    flush();
    return pieces;
  }

  /** Call it between characters, never inside a surrogate pair. */
  public final void flushIfFull() throws Refusal {
    if (out.length() >= PIECE) {
      flush();
    }
  }

  private void flush() throws Refusal {
    byte[] piece = out.toString().getBytes(charset);
    out.setLength(0);
    pieces.add(piece);
    size += piece.length;
    Limits.checkFileSize(size);
  }

  private void count(FieldValue value) throws Refusal {
    List<String> texts = value.texts();
    for (int i = 0; i < texts.size(); i++) {
      limits.value(texts.get(i));
      if (value instanceof FieldValue.Multiple) {
        limits.entry();
      }
    }
  }

  /** Closes and opens parents to suit a name, and returns where its last part starts. */
  private int enterParents(String name) throws Refusal {
    while (open > 0 && !name.regionMatches(0, previous, 0, dots[open - 1] + 1)) {
      closeParent();
      open--;
    }
    previous = name;
    int start = open == 0 ? 0 : dots[open - 1] + 1;
    for (int dot; open < MOST_PARENTS && (dot = name.indexOf('.', start)) >= 0; start = dot + 1) {
      dots[open++] = dot;
      limits.node(dot, open);
      openParent(name.substring(start, dot));
    }
    return start;
  }
}

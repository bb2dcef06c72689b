package io.github.pdfdocencoding.forms.fdf;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.github.pdfdocencoding.PdfStringSyntax;
import io.github.pdfdocencoding.forms.annotation.DictionaryWriter;
import io.github.pdfdocencoding.forms.annotation.Entries;
import io.github.pdfdocencoding.forms.annotation.Key;
import io.github.pdfdocencoding.forms.annotation.Malformed;
import io.github.pdfdocencoding.forms.annotation.PdfValue;
import io.github.pdfdocencoding.forms.annotation.Picture;
import io.github.pdfdocencoding.forms.annotation.Source;
import io.github.pdfdocencoding.forms.format.Limits;
import io.github.pdfdocencoding.forms.format.Refusal;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Spells annotations as indirect objects of an FDF file. They are numbered from 2. */
final class AnnotationObjects {
  private static final int FIRST = 2;

  private final FdfWriter writer;
  private final StringBuilder out;
  private final List<Entries> annotations;
  private final Map<PdfValue, Integer> numbers = new HashMap<>();
  private final Deque<PdfValue> waiting = new ArrayDeque<>();
  private int free = FIRST;

  AnnotationObjects(FdfWriter writer, StringBuilder out, List<Entries> annotations) {
    this.writer = writer;
    this.out = out;
    this.annotations = annotations;
  }

  /** Writes the entry of the FDF dictionary, in which each popup follows its parent. */
  void list() throws Refusal {
    out.append("/Annots [\n");
    for (Entries annotation : annotations) {
      for (int i = annotation.has(Key.POPUP) ? 2 : 1; i > 0; i--) {
        out.append(free++).append(" 0 R\n");
      }
    }
    out.append("]\n");
    writer.flushIfFull();
  }

  void objects() throws Refusal {
    int number = FIRST;
    for (Entries annotation : annotations) {
      try {
        number = annotation(annotation, number);
      } catch (Malformed e) {
        throw e.refusal(annotation.label() + ": FDF cannot hold it");
      }
      while (!waiting.isEmpty()) {
        indirect(waiting.remove());
      }
    }
  }

  private int annotation(Entries annotation, int number) throws Malformed, Refusal {
    Map<String, PdfValue> entries = DictionaryWriter.annotation(Picture.drawn(annotation));
    if (annotation.get(Key.IN_REPLY_TO) instanceof String parent) {
      entries.put("IRT", DictionaryWriter.text(parent, false));
    }
    if (!(annotation.get(Key.POPUP) instanceof Entries popup)) {
      dictionary(number, entries, annotation.page, "");
      return number + 1;
    }
    dictionary(number, entries, annotation.page, "/Popup " + (number + 1) + " 0 R ");
    dictionary(
        number + 1, DictionaryWriter.popup(popup), annotation.page, "/Parent " + number + " 0 R ");
    return number + 2;
  }

  private void dictionary(int number, Map<String, PdfValue> entries, int page, String link)
      throws Refusal {
    out.append(number).append(" 0 obj\n<< /Page ").append(page).append(' ').append(link);
    entries(entries);
    out.append(">>\nendobj\n");
  }

  private void indirect(PdfValue object) throws Refusal {
    out.append(numbers.get(object)).append(" 0 obj\n");
    if (object.type() == Source.Type.STREAM) {
      Limits.checkFileSize(object.bytes().length);
      out.append("<< /Length ").append(object.bytes().length).append(' ');
      entries(object.entries());
      out.append(">>\nstream\n").append(new String(object.bytes(), ISO_8859_1));
      out.append("\nendstream");
    } else {
      direct(object);
    }
    out.append("\nendobj\n");
  }

  private void entries(Map<String, PdfValue> entries) throws Refusal {
    for (Map.Entry<String, PdfValue> entry : entries.entrySet()) {
      writer.name(entry.getKey().getBytes(ISO_8859_1));
      out.append(' ');
      value(entry.getValue());
    }
  }

  private void value(PdfValue value) throws Refusal {
    if (value.type() == Source.Type.STREAM || value.get("Type").name().equals("Font")) {
      if (numbers.putIfAbsent(value, free) == null) {
        free++;
        waiting.add(value);
      }
      out.append(numbers.get(value)).append(" 0 R");
    } else {
      direct(value);
    }
    out.append(' ');
    writer.flushIfFull();
  }

  private void direct(PdfValue value) throws Refusal {
    switch (value.type()) {
      case NULL -> out.append("null");
      case BOOLEAN, NUMBER -> out.append(value.token());
      case NAME -> writer.name(value.bytes());
      case STRING -> out.append(PdfStringSyntax.literal(value.bytes()));
      case ARRAY -> {
        out.append('[');
        for (PdfValue item : value.items()) {
          value(item);
        }
        out.append(']');
      }
      case DICTIONARY, STREAM -> {
        out.append("<< ");
        entries(value.entries());
        out.append(">>");
      }
    }
  }
}

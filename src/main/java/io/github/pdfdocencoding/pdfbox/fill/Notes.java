package io.github.pdfdocencoding.pdfbox.fill;

import java.util.ArrayList;
import java.util.List;

/** The notes of one row: no repeats, and few enough to read. */
final class Notes {
  private static final int MOST = 10;

  private List<String> notes = List.of();

  void add(String note) {
    if (notes.size() <= MOST && !notes.contains(note)) {
      List<String> longer = new ArrayList<>(notes);
      longer.add(notes.size() < MOST ? note : "and more");
      notes = List.copyOf(longer);
    }
  }

  List<String> toList() {
    return notes;
  }
}

package io.github.pdfdocencoding.bench;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/**
 * One comparison: our call against the fastest of its rivals, on each row.
 *
 * @param references shown beside the rivals, but no part of the ratio
 * @param rows "operation/kind/size"
 */
record Table(
    String name, TimeUnit unit, List<String> rivals, List<String> references, List<String> rows) {
  static final String OURS = "ours";

  private static final String PDF_PEERS = "PDFBox OpenPDF";

  static final List<Table> TABLES =
      List.of(
          // First, so that a missing pdftk fails the run at once.
          of(
              "forms/fill",
              TimeUnit.MILLISECONDS,
              "pdftk",
              "floor",
              rows("fill", Records.names(), "real"),
              rows("fill", "typographic", "20000")),
          of(
              "forms/template",
              TimeUnit.MICROSECONDS,
              PDF_PEERS,
              "",
              rows("plain flat cyrillic", Records.names(), "real")),
          of(
              "forms/single",
              TimeUnit.MICROSECONDS,
              PDF_PEERS,
              "floor",
              rows("single", Records.names(), "real")),
          of(
              "forms/data",
              TimeUnit.MICROSECONDS,
              "PDFBox",
              "",
              rows("readFdf readXfdf writeFdf writeXfdf", "typographic", "20 10000")),
          of(
              "forms/annotations",
              TimeUnit.MILLISECONDS,
              "PDFBox",
              "",
              // One call of PDFBox on 10,000 would take minutes.
              rows("readAnnots", "review", "1000")),
          of(
              "forms/comments",
              TimeUnit.MILLISECONDS,
              "",
              "tenth",
              rows("importAnnots", "review chain", "10000")),
          text(
              "strings",
              PDF_PEERS,
              "floor",
              rows("decode", "mix ascii typographic utf16 specials", "short"),
              rows("decode", "ascii typographic utf16 specials", "10K"),
              rows("decode", "typographic", "1M"),
              rows("encode", "mix ascii typographic utf16", "short"),
              rows("encode", "ascii typographic utf16", "10K")),
          text(
              "variants",
              "",
              "decodeStrict newReader",
              rows("decode", "mix", "short"),
              rows("decode", "ascii", "10K")),
          text(
              "syntax",
              PDF_PEERS,
              "",
              rows("literal hex", "mix", "short"),
              rows("literal", "latin1", "10K")),
          text("charset", PDF_PEERS, "floor", rows("newString getBytes", "ascii", "short 10K")),
          text(
              "coders",
              "windows-1252",
              "ISO-8859-1",
              rows("reader writer", "ascii latin1 typographic", "10K"),
              rows("decoder encoder", "ascii", "short 10K")));

  private static Table text(String name, String rivals, String references, String... rows) {
    return of("text/" + name, TimeUnit.NANOSECONDS, rivals, references, rows);
  }

  private static Table of(
      String name, TimeUnit unit, String rivals, String references, String... rows) {
    return new Table(name, unit, words(rivals), words(references), words(String.join(" ", rows)));
  }

  /** Every combination of the words, as words. */
  private static String rows(String operations, String kinds, String sizes) {
    List<String> rows = new ArrayList<>();
    for (String operation : words(operations)) {
      for (String size : words(sizes)) {
        for (String kind : words(kinds)) {
          rows.add(operation + "/" + kind + "/" + size);
        }
      }
    }
    return String.join(" ", rows);
  }

  private static List<String> words(String text) {
    return text.isEmpty() ? List.of() : List.of(text.split(" ", -1));
  }

  /** The name that {@link Timing} takes. */
  static String cell(String row, String column) {
    return row.replaceFirst("/", "." + column + "/");
  }

  /** The columns that the ratio needs. */
  List<String> contenders() {
    return Stream.concat(Stream.of(OURS), rivals.stream()).toList();
  }

  List<String> columns() {
    return Stream.concat(contenders().stream(), references.stream()).toList();
  }

  Table withRows(List<String> rows) {
    return new Table(name, unit, rivals, references, rows);
  }
}

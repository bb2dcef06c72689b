package io.github.pdfdocencoding.bench;

import java.util.ArrayList;
import java.util.List;

/**
 * One comparison: our call against the fastest of its rivals, on each input.
 *
 * @param references shown beside the rivals, but no part of the ratio
 * @param inputs "kind/size"
 */
record Table(
    String name, String ours, List<String> rivals, List<String> references, List<String> inputs) {
  private static final String ALL = "short 10K 1M";
  private static final String LONG = "10K 1M";
  private static final String TEXT = "ascii latin1 typographic";
  private static final String STRINGS = TEXT + " utf16";

  static final List<Table> TABLES =
      List.of(
          // First, so that a missing pdftk fails the run at once.
          of("fill", "fill.ours", "fill.pdftk", "", "typographic", "20 2000 20000"),
          againstPdfPeers("decode", "decode.ours", "decode", "decode.floor", STRINGS, ALL),
          againstPdfPeers("encode", "encode.ours", "encode", "encode.floor", STRINGS, ALL),
          against1252("reader", "reader", TEXT, LONG),
          against1252("writer", "writer", TEXT, LONG),
          against1252("decoder", "decoder", TEXT, ALL),
          against1252("encoder", "encoder", TEXT, ALL),
          againstPdfPeers("newString", "newString.ours", "decode", "newString.idle", TEXT, LONG),
          againstPdfPeers("getBytes", "getBytes.ours", "encode", "getBytes.idle", TEXT, LONG),
          of("newString-short", "newString.ours", "newString.idle", "", TEXT, "short"),
          of("getBytes-short", "getBytes.ours", "getBytes.idle", "", TEXT, "short"),
          of("directDecoder", "directDecoder.ours", "decoder.ours", "", "ascii typographic", ALL),
          of("directEncoder", "directEncoder.ours", "encoder.ours", "", "ascii typographic", ALL),
          of(
              "newReader",
              "decode.newReader",
              "decode.ours",
              "decode.readAll",
              "ascii typographic utf16",
              ALL),
          of("decodeStrict", "decode.strict", "decode.ours", "", "ascii typographic utf16", ALL),
          againstPdfPeers("literal", "literal.ours", "literal", "", "ascii latin1 utf16", ALL),
          againstPdfPeers("hex", "hex.ours", "hex", "", "utf16", ALL),
          againstPdfPeers("worst-decode", "decode.ours", "decode", "", "specials errors", ALL),
          againstPdfPeers("worst-encode", "encode.ours", "encode", "", "specials", ALL),
          against1252("worst-decoder", "decoder", "specials errors", LONG),
          against1252("worst-encoder", "encoder", "specials errors", LONG),
          forms("readFdf"),
          forms("readXfdf"),
          forms("writeFdf"),
          forms("writeXfdf"));

  private static Table forms(String name) {
    return of(name, name + ".ours", name + ".PDFBox", "", "typographic utf16", "20 10000 100000");
  }

  private static Table againstPdfPeers(
      String name, String ours, String operation, String references, String kinds, String sizes) {
    String rivals = operation + ".PDFBox " + operation + ".OpenPDF";
    return of(name, ours, rivals, references, kinds, sizes);
  }

  private static Table against1252(String name, String operation, String kinds, String sizes) {
    String limit = name.equals(operation) ? operation + ".ISO-8859-1" : "";
    return of(name, operation + ".ours", operation + ".windows-1252", limit, kinds, sizes);
  }

  private static Table of(
      String name, String ours, String rivals, String references, String kinds, String sizes) {
    List<String> inputs = new ArrayList<>();
    for (String size : words(sizes)) {
      for (String kind : words(kinds)) {
        inputs.add(kind + "/" + size);
      }
    }
    return new Table(name, ours, words(rivals), words(references), inputs);
  }

  private static List<String> words(String text) {
    return text.isEmpty() ? List.of() : List.of(text.split(" ", -1));
  }

  List<String> columns() {
    List<String> columns = new ArrayList<>(List.of(ours));
    columns.addAll(rivals);
    columns.addAll(references);
    return columns;
  }
}

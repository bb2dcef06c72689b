package io.github.pdfdocencoding.pdfbox;

import static java.util.stream.Collectors.joining;

import io.github.pdfdocencoding.PdfDocEncoding;
import io.github.pdfdocencoding.PdfTextString;
import io.github.pdfdocencoding.forms.FieldValue;
import io.github.pdfdocencoding.internal.Quote;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.pdfbox.cos.COSArray;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSStream;
import org.apache.pdfbox.cos.COSString;
import org.jspecify.annotations.Nullable;

/** The on-states of a button or the options of a choice, and how a value picks one. */
final class Offers {
  private static final int MOST_LISTED = 300;

  /**
   * One of them.
   *
   * @param stored the form's own object, so that its bytes are what gets stored
   * @param index its place in /Opt
   */
  record Offer(String value, String label, COSBase stored, int index) {}

  final List<Offer> all = new ArrayList<>();

  private final Map<String, Offer> byValue = new HashMap<>();
  private final Map<String, Offer> byState = new HashMap<>();
  private final Map<COSBase, Offer> byName = new HashMap<>();
  private final NameIndex values = new NameIndex(byValue.keySet());
  private final NameIndex states = new NameIndex(byState.keySet());

  Offers(Field field) {
    COSArray options = field.get(COSName.OPT) instanceof COSArray array ? array : new COSArray();
    if (field.hasStates()) {
      addStates(field, options);
    } else {
      addOptions(options);
    }
    all.forEach(offer -> byValue.putIfAbsent(offer.value, offer));
  }

  private void addOptions(COSArray options) {
    for (int i = 0; i < options.size(); i++) {
      COSBase value = options.getObject(i);
      COSBase label = value;
      if (value instanceof COSArray pair && pair.size() > 0) {
        value = pair.getObject(0);
        label = pair.getObject(pair.size() - 1);
      }
      if (value instanceof COSString string) {
        String shown = text(label instanceof COSString other ? other : string);
        all.add(new Offer(text(string), shown, string, i));
      }
    }
  }

  /** /Opt gives the export value of each widget, whose state may then be just a number. */
  private void addStates(Field field, COSArray exports) {
    for (int i = 0; i < field.widgets.size(); i++) {
      COSBase export = i < exports.size() ? exports.getObject(i) : null;
      for (COSName state : drawnStates(field.widgets.get(i))) {
        addState(state, export, i);
      }
    }
    if (all.isEmpty() && field.type() == FieldType.CHECK_BOX) {
      addState(COSName.YES, null, 0);
    }
  }

  private void addState(COSName state, @Nullable COSBase export, int index) {
    if (!state.equals(COSName.Off) && !byName.containsKey(state)) {
      String name = Field.state(state).name();
      Offer offer =
          new Offer(export instanceof COSString string ? text(string) : name, name, state, index);
      all.add(offer);
      byName.put(state, offer);
      byState.putIfAbsent(name, offer);
    }
  }

  static List<COSName> drawnStates(COSDictionary widget) {
    COSDictionary appearances = widget.getCOSDictionary(COSName.AP);
    COSDictionary normal = appearances == null ? null : appearances.getCOSDictionary(COSName.N);
    return normal == null || normal instanceof COSStream ? List.of() : List.copyOf(normal.keySet());
  }

  private static String text(COSString string) {
    return PdfTextString.decode(string.getBytes());
  }

  @Nullable Offer option(String text) {
    return unique(values, byValue, text);
  }

  /** A name is first of all a state, and a string is first of all an export value. */
  @Nullable Offer state(FieldValue value) {
    String text = value.texts().get(0);
    if (value instanceof FieldValue.State state) {
      Offer offer = byName.get(COSName.getPDFName(state.bytes()));
      offer = offer != null ? offer : stateNamed(text);
      return offer != null ? offer : option(text);
    }
    Offer offer = option(text);
    offer = offer != null ? offer : stateNamed(text);
    if (offer == null && PdfDocEncoding.INSTANCE.newEncoder().canEncode(text)) {
      // A string that holds the bytes of a UTF-8 name was read as PDFDocEncoding.
      return state(FieldValue.State.ofBytes(text.getBytes(PdfDocEncoding.INSTANCE)));
    }
    return offer;
  }

  @Nullable Offer stateNamed(String name) {
    return unique(states, byState, name);
  }

  private static @Nullable Offer unique(NameIndex index, Map<String, Offer> offers, String text) {
    List<String> matches = index.match(text);
    return matches.size() == 1 ? offers.get(matches.get(0)) : null;
  }

  /** Lists them for a message. */
  String describe() {
    String listed =
        all.stream()
            .limit(MOST_LISTED)
            .map(
                o ->
                    Quote.of(o.value)
                        + (o.label.equals(o.value) ? "" : " for " + Quote.of(o.label)))
            .collect(joining(", "));
    int more = all.size() - MOST_LISTED;
    return all.isEmpty() ? "nothing" : more > 0 ? listed + " and " + more + " more" : listed;
  }
}

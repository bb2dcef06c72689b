package io.github.pdfdocencoding.forms.xfdf;

import io.github.pdfdocencoding.forms.Annotation.Kind;
import io.github.pdfdocencoding.forms.annotation.DictionaryReader;
import io.github.pdfdocencoding.forms.annotation.DictionaryWriter;
import io.github.pdfdocencoding.forms.annotation.Entries;
import io.github.pdfdocencoding.forms.annotation.Key;
import io.github.pdfdocencoding.forms.annotation.Malformed;
import io.github.pdfdocencoding.forms.annotation.PdfValue;
import io.github.pdfdocencoding.forms.annotation.Streams;
import io.github.pdfdocencoding.forms.format.Refusal;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * What XFDF has no place for, in a processing instruction that other programs skip: the rows with
 * no XFDF name, and the appearance of an annotation that is no stamp. That appearance counts only
 * while the annotation says what it did, so an edited file never shows old text.
 */
final class Extras {
  private static final String WORD = "extras";

  /** A larger appearance is left out, and drawn anew on import. */
  private static final int MOST_BYTES = 48 << 10;

  private static final int MOST_OBJECTS = 5_000;
  private static final int MOST_CHARS_IN_ALL = 8 << 20;
  private static final List<Key> KEYS = Key.ALL.stream().filter(k -> k.xfdf.isEmpty()).toList();
  private static final List<Key> WITH_APPEARANCE =
      Stream.concat(KEYS.stream(), Stream.of(Key.APPEARANCE)).toList();

  private final Map<PdfValue, String> written = new HashMap<>();
  private final Map<String, PdfValue> read = new HashMap<>();
  private int chars;

  /** Returns the instruction, or the empty text if none is needed. */
  String write(Entries annotation) throws Malformed, Refusal {
    PdfValue appearance = annotation.object(Key.APPEARANCE);
    boolean fits =
        annotation.kind != Kind.STAMP
            && chars < MOST_CHARS_IN_ALL
            && appearance.size() <= MOST_BYTES
            && appearance.objects() <= MOST_OBJECTS;
    PdfValue rows = DictionaryWriter.rows(fits ? WITH_APPEARANCE : KEYS, annotation);
    if (rows.keys().isEmpty()) {
      return "";
    }
    String data = written.get(rows);
    if (data == null) {
      byte[] stored = Streams.deflated(Map.of(), XmlObjects.write(WORD, rows)).bytes();
      data = Base64.getEncoder().encodeToString(stored);
      written.put(rows, data);
    }
    chars += data.length();
    return "<?%s %s %s %s?>".formatted(XfdfKinds.TARGET, WORD, annotation.fingerprint(), data);
  }

  /** Completes an annotation whose element held the instruction. */
  Entries read(String instruction, Entries.Draft draft, int page, DictionaryReader reader)
      throws Malformed, Refusal {
    String[] words = instruction.strip().split("\\s+", 3);
    if (words.length < 3 || !words[0].equals(WORD)) {
      return draft.finish(page);
    }
    PdfValue rows = read.get(words[2]);
    if (rows == null) {
      byte[] xml = Streams.decode(Streams.of(List.of(Streams.FLATE), XmlObjects.base64(words[2])));
      reader.budget().inflated(xml.length);
      rows = XmlObjects.read(xml);
      reader.budget().copied(rows.objects());
      read.put(words[2], rows);
    }
    for (Key key : KEYS) {
      if (key.appliesTo(draft.kind)) {
        reader.read(key, rows, draft);
      }
    }
    if (draft.finish(page).fingerprint().equals(words[1])) {
      reader.read(Key.APPEARANCE, rows, draft);
    }
    return draft.finish(page);
  }
}

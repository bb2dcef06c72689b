package io.github.pdfdocencoding.forms;

import static io.github.pdfdocencoding.forms.FdfTape.ABSENT;

import io.github.pdfdocencoding.forms.FdfTape.Kind;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Turns the objects of an FDF file into form data (ISO 32000-2 12.7.8.3). */
final class FdfReader {
  private final FdfObjects objects;
  private final FdfTape tape;
  private final FdfText text;
  private final Limits limits = new Limits();
  private final BitSet visited = new BitSet();
  private final List<FormField> fields = new ArrayList<>();
  private final Set<IgnoredContent> ignored = EnumSet.noneOf(IgnoredContent.class);

  private FdfReader(FdfObjects objects, FdfText text) {
    this.objects = objects;
    this.tape = objects.tape;
    this.text = text;
  }

  static FormData read(byte[] bytes, int header) throws FormDataException {
    FdfObjects objects = FdfParser.parse(bytes, header);
    if (objects.tape.get(objects.trailer, "Encrypt") != ABSENT) {
      throw objects.tape.error(objects.trailer, "encrypted FDF is not supported: see the trailer");
    }
    int catalog = required(objects, objects.trailer, "Root");
    int fdf = required(objects, catalog, "FDF");
    int encoding = objects.resolve(objects.tape.get(fdf, "Encoding"), Kind.NAME, "/Encoding");
    try {
      return new FdfReader(objects, new FdfText(objects, header, encoding)).read(catalog, fdf);
    } catch (FormDataException e) {
      throw e.at("byte offset " + objects.tape.offset(fdf));
    }
  }

  private static int required(FdfObjects objects, int dictionary, String key)
      throws FormDataException {
    int value = objects.resolve(objects.tape.get(dictionary, key), Kind.DICTIONARY, "/" + key);
    if (value == ABSENT) {
      throw objects.tape.error(dictionary, "/" + key + " is missing from the dictionary");
    }
    return value;
  }

  private FormData read(int catalog, int fdf) throws FormDataException {
    for (int key = catalog + 1; key < tape.after(catalog); key = tape.after(key + 1)) {
      switch (tape.key(key)) {
        case "FDF", "Type", "Version" -> {}
        default -> ignore(IgnoredContent.OTHER, key + 1);
      }
    }
    for (int key = fdf + 1; key < tape.after(fdf); key = tape.after(key + 1)) {
      switch (tape.key(key)) {
        case "Fields", "F", "UF", "ID", "Encoding", "Type", "Version" -> {}
        case "Annots" -> ignore(IgnoredContent.ANNOTATIONS, key + 1);
        case "Pages" -> ignore(IgnoredContent.PAGES, key + 1);
        case "JavaScript" -> ignore(IgnoredContent.SCRIPTS, key + 1);
        default -> ignore(IgnoredContent.OTHER, key + 1);
      }
    }
    kids(tape.get(fdf, "Fields"), null, 1);
    return new FormData(fields, file(fdf), null, ignored);
  }

  private void ignore(IgnoredContent content, int value) throws FormDataException {
    int resolved = objects.resolve(value);
    Kind kind = tape.kind(resolved);
    boolean container = kind == Kind.ARRAY || kind == Kind.DICTIONARY;
    if (container ? tape.after(resolved) > resolved + 1 : kind != Kind.NULL) {
      ignored.add(content);
    }
  }

  private @Nullable String file(int fdf) throws FormDataException {
    int file = objects.get(fdf, "F");
    int holder = tape.kind(file) == Kind.DICTIONARY ? file : fdf;
    int unicode = objects.get(holder, "UF");
    file = tape.kind(unicode) == Kind.STRING ? unicode : objects.get(holder, "F");
    if (tape.kind(file) == Kind.STRING) {
      return limits.file(text.decodeFile(file));
    }
    ignore(IgnoredContent.OTHER, tape.get(fdf, "F"));
    return null;
  }

  private void kids(int kids, @Nullable String parent, int depth) throws FormDataException {
    int array = objects.resolve(kids, Kind.ARRAY, depth == 1 ? "/Fields" : "/Kids");
    for (int kid = array + 1; array != ABSENT && kid < tape.after(array); kid = tape.after(kid)) {
      int field = objects.resolve(kid, Kind.DICTIONARY, "a field");
      if (field == ABSENT) {
        continue;
      }
      if (visited.get(field)) {
        throw tape.error(
            kid, "a field is its own descendant, or is listed twice, by the reference");
      }
      visited.set(field);
      field(field, parent, depth);
    }
  }

  private void field(int field, @Nullable String parent, int depth) throws FormDataException {
    String name = parent;
    try {
      int partial = objects.resolve(tape.get(field, "T"), Kind.STRING, "/T");
      if (partial != ABSENT) {
        name = parent == null ? text.decode(partial) : parent + "." + text.decode(partial);
      }
      limits.node(name == null ? 0 : name.length(), depth);
      int before = fields.size();
      content(field, name, depth);
      // A kid with no name is a widget of its parent, and no field of its own.
      if (fields.size() == before && partial != ABSENT && name != null) {
        fields.add(new FormField(name, FieldValue.NONE));
      }
    } catch (FormDataException e) {
      throw e.in(name).at("byte offset " + tape.offset(field));
    }
  }

  private void content(int field, @Nullable String name, int depth) throws FormDataException {
    int plain = ABSENT;
    int rich = ABSENT;
    int kids = ABSENT;
    for (int key = field + 1, end = tape.after(field); key < end; key = tape.after(key + 1)) {
      switch (tape.key(key)) {
        case "T", "Parent", "Type", "FT" -> {}
        case "V" -> plain = tape.once(plain, key);
        case "RV" -> rich = tape.once(rich, key);
        case "Kids" -> kids = tape.once(kids, key);
        case "A", "AA" -> ignore(IgnoredContent.SCRIPTS, key + 1);
        case "Ff", "SetFf", "ClrFf", "F", "SetF", "ClrF", "AP", "AS", "APRef", "IF", "Opt" ->
            ignore(IgnoredContent.FIELD_SETTINGS, key + 1);
        default -> ignore(IgnoredContent.OTHER, key + 1);
      }
    }
    FieldValue value = value(objects.resolve(plain), objects.resolve(rich));
    if (value != null) {
      if (name == null) {
        throw tape.error(field, "a value has no /T to name its field");
      }
      fields.add(new FormField(name, value));
    }
    kids(kids, name, depth + 1);
  }

  private @Nullable FieldValue value(int plain, int rich) throws FormDataException {
    ignore(IgnoredContent.RICH_TEXT_FORMATTING, rich);
    return switch (tape.kind(plain)) {
      case NULL -> tape.kind(rich) == Kind.NULL ? null : richText(rich);
      case NAME -> state(plain);
      case ARRAY -> multiple(plain);
      default -> new FieldValue.Text(text(plain));
    };
  }

  private FieldValue richText(int rich) throws FormDataException {
    if (!text.isText(rich)) {
      throw tape.error(rich, "/RV must be a string or a stream");
    }
    return new FieldValue.Text(RichText.ofString(limits.value(text.decodeRichText(rich))));
  }

  private FieldValue.State state(int name) throws FormDataException {
    FieldValue.State state = FieldValue.State.ofBytes(tape.name(name));
    limits.value(state.name());
    return state;
  }

  private FieldValue multiple(int array) throws FormDataException {
    List<String> texts = new ArrayList<>();
    for (int item = array + 1; item < tape.after(array); item = tape.after(item)) {
      limits.entry();
      int value = objects.resolve(item);
      texts.add(tape.kind(value) == Kind.NAME ? state(value).name() : text(value));
    }
    return new FieldValue.Multiple(texts);
  }

  private String text(int value) throws FormDataException {
    if (text.isText(value)) {
      return limits.value(text.decode(value));
    }
    if (tape.kind(value) == Kind.NUMBER) {
      Limits.checkValueLength(tape.link(value) - tape.offset(value));
      return limits.value(tape.number(value));
    }
    throw tape.error(
        value, "a value must be text or a name, not " + FdfObjects.describe(tape.kind(value)));
  }
}

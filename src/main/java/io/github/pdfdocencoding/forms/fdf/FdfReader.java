package io.github.pdfdocencoding.forms.fdf;

import io.github.pdfdocencoding.forms.FieldValue;
import io.github.pdfdocencoding.forms.FileIds;
import io.github.pdfdocencoding.forms.FormField;
import io.github.pdfdocencoding.forms.IgnoredContent;
import io.github.pdfdocencoding.forms.fdf.FdfObject.Array;
import io.github.pdfdocencoding.forms.fdf.FdfObject.Bool;
import io.github.pdfdocencoding.forms.fdf.FdfObject.ByteString;
import io.github.pdfdocencoding.forms.fdf.FdfObject.Bytes;
import io.github.pdfdocencoding.forms.fdf.FdfObject.Dictionary;
import io.github.pdfdocencoding.forms.fdf.FdfObject.Entry;
import io.github.pdfdocencoding.forms.fdf.FdfObject.Name;
import io.github.pdfdocencoding.forms.fdf.FdfObject.Null;
import io.github.pdfdocencoding.forms.fdf.FdfObject.Numeric;
import io.github.pdfdocencoding.forms.fdf.FdfObject.Stream;
import io.github.pdfdocencoding.forms.format.Contents;
import io.github.pdfdocencoding.forms.format.Limits;
import io.github.pdfdocencoding.forms.format.Refusal;
import io.github.pdfdocencoding.forms.xml.RichText;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Turns the objects of an FDF file into form data (ISO 32000-2 12.7.8.3). */
public final class FdfReader {
  /** Our own key, true in a field whose value is {@link FieldValue#ON}. */
  static final String ANY_ON = "pdfdocencoding_AnyOn";

  private final FdfFile file;
  private final FdfText text;
  private final Limits limits = new Limits();
  private final StrayValues strays = new StrayValues();
  private final BitSet visited = new BitSet();
  private final Contents contents = new Contents();

  private FdfReader(FdfFile file, FdfText text) {
    this.file = file;
    this.text = text;
  }

  /** Takes the offset of the header, and the charset of unmarked text if the caller named one. */
  public static Contents read(byte[] bytes, int header, @Nullable Charset charset) throws Refusal {
    FdfFile file = FdfParser.parse(bytes, header);
    Dictionary trailer = Objects.requireNonNull(file.trailer().as(Dictionary.class, "the trailer"));
    for (Entry entry : trailer) {
      if (entry.key().equals("Encrypt")) {
        throw trailer.error("encrypted FDF is not supported: see the trailer");
      }
    }
    Dictionary catalog = required(trailer, "Root");
    Dictionary fdf = required(catalog, "FDF");
    try {
      Name encoding = fdf.get("Encoding").as(Name.class, "/Encoding");
      FdfText text = new FdfText(file, encoding, charset);
      Contents contents = new FdfReader(file, text).read(trailer, catalog, fdf);
      FdfObject annots = fdf.get("Annots");
      if (!annots.isEmpty()) {
        FdfSource.readAnnotations(annots, new FdfText(file, encoding, charset), contents);
      }
      return contents;
    } catch (Refusal e) {
      throw e.atByte(fdf.offset());
    }
  }

  private static Dictionary required(Dictionary parent, String key) throws Refusal {
    Dictionary value = parent.get(key).as(Dictionary.class, "/" + key);
    if (value == null) {
      throw parent.error("/" + key + " is missing from the dictionary");
    }
    return value;
  }

  private Contents read(Dictionary trailer, Dictionary catalog, Dictionary fdf) throws Refusal {
    for (Entry entry : trailer) {
      if (!entry.key().equals("Root")) {
        strays.checkOutsideFields(entry);
      }
    }
    for (Entry entry : catalog) {
      switch (entry.key()) {
        case "FDF", "Type", "Version", "ID" -> {}
        case "Sig" -> ignore(IgnoredContent.OTHER, entry.value());
        default -> unknown(entry);
      }
    }
    for (Entry entry : fdf) {
      switch (entry.key()) {
        case "Fields", "Annots", "F", "UF", "ID", "Encoding", "Type", "Version" -> {}
        case "Pages" -> ignore(IgnoredContent.PAGES, entry.value());
        case "JavaScript" -> ignore(IgnoredContent.SCRIPTS, entry.value());
        default -> unknown(entry);
      }
    }
    kids(fdf.get("Fields"), null, 1);
    if (contents.fields.isEmpty() && fdf.get("Annots").isEmpty() && fdf.get("Pages").isEmpty()) {
      for (FdfObject object : file.objects()) {
        strays.search(object, 1);
      }
    }
    contents.file = fileReference(fdf);
    // A surplus >> before /ID puts it in the catalog.
    contents.ids = ids(fdf.get("ID").isEmpty() ? catalog.get("ID") : fdf.get("ID"));
    text.finish();
    return contents;
  }

  private void unknown(Entry entry) throws Refusal {
    strays.checkOutsideFields(entry);
    ignore(IgnoredContent.OTHER, entry.value());
  }

  private void ignore(IgnoredContent content, FdfObject value) throws Refusal {
    if (!value.resolve().isEmpty()) {
      contents.ignored.add(content);
    }
  }

  private @Nullable String fileReference(Dictionary fdf) throws Refusal {
    Dictionary holder = fdf.get("F") instanceof Dictionary specification ? specification : fdf;
    FdfObject name = holder.get("UF") instanceof ByteString unicode ? unicode : holder.get("F");
    if (name instanceof ByteString string) {
      return limits.file(text.decodeFile(string));
    }
    ignore(IgnoredContent.OTHER, fdf.get("F"));
    return null;
  }

  private @Nullable FileIds ids(FdfObject id) throws Refusal {
    if (id instanceof Array array) {
      Iterator<FdfObject> parts = array.iterator();
      if (parts.hasNext()
          && parts.next().resolve() instanceof ByteString original
          && parts.hasNext()
          && parts.next().resolve() instanceof ByteString modified
          && !parts.hasNext()) {
        return limits.ids(FileIds.of(original.bytes(), modified.bytes()));
      }
    }
    ignore(IgnoredContent.OTHER, id);
    return null;
  }

  private void kids(FdfObject kids, @Nullable String parent, int depth) throws Refusal {
    Array array = kids.as(Array.class, depth == 1 ? "/Fields" : "/Kids");
    if (array == null) {
      return;
    }
    for (FdfObject kid : array) {
      Dictionary field = kid.as(Dictionary.class, "a field");
      if (field == null) {
        continue;
      }
      if (visited.get(field.index)) {
        throw kid.error("a field is its own descendant, or is listed twice, by the reference");
      }
      visited.set(field.index);
      field(field, parent, depth);
    }
  }

  private void field(Dictionary field, @Nullable String parent, int depth) throws Refusal {
    String name = parent;
    try {
      ByteString partial = field.get("T").as(ByteString.class, "/T");
      if (partial != null) {
        String own = text.decode(partial, parent);
        name = parent == null ? own : parent + "." + own;
      }
      limits.node(name == null ? 0 : name.length(), depth);
      int before = contents.fields.size();
      content(field, name, depth);
      // A kid with no name is a widget of its parent, and no field of its own.
      if (contents.fields.size() == before && partial != null && name != null) {
        StrayValues.checkAppearanceState(field);
        contents.fields.add(new FormField(name, FieldValue.NONE));
      }
    } catch (Refusal e) {
      throw e.in(name).atByte(field.offset());
    }
  }

  private void content(Dictionary field, @Nullable String name, int depth) throws Refusal {
    FdfObject plain = file.absent();
    FdfObject rich = plain;
    FdfObject kids = plain;
    boolean anyOn = false;
    Entry stray = null;
    for (Entry entry : field) {
      switch (entry.key()) {
        case "T", "Parent", "Type", "FT" -> {}
        case "V" -> plain = entry.once(plain);
        case "RV" -> rich = entry.once(rich);
        case "Kids" -> kids = entry.once(kids);
        case ANY_ON -> anyOn = entry.value() instanceof Bool flag && flag.value();
        case "A", "AA" -> ignore(IgnoredContent.SCRIPTS, entry.value());
        case "Ff", "SetFf", "ClrFf", "F", "SetF", "ClrF", "AP", "AS", "APRef", "IF", "Opt" ->
            ignore(IgnoredContent.FIELD_SETTINGS, entry.value());
        default -> {
          ignore(IgnoredContent.OTHER, entry.value());
          StrayValues.checkInField(entry);
          if (stray == null && StrayValues.mayHoldValue(entry)) {
            stray = entry;
          }
        }
      }
    }
    FieldValue value = value(plain.resolve(), rich.resolve(), name);
    if (value == null && stray != null) {
      throw StrayValues.misplacedInField(stray);
    }
    if (value != null) {
      if (name == null) {
        throw field.error("a value has no /T to name its field");
      }
      // If someone has edited the value, it counts for more than our key.
      boolean on = anyOn && value.texts().equals(FieldValue.ON.texts());
      contents.fields.add(new FormField(name, on ? FieldValue.ON : value));
    }
    kids(kids, name, depth + 1);
  }

  private @Nullable FieldValue value(FdfObject plain, FdfObject rich, @Nullable String name)
      throws Refusal {
    ignore(IgnoredContent.RICH_TEXT_FORMATTING, rich);
    if (plain instanceof Null) {
      return rich instanceof Null ? null : richText(rich, name);
    }
    if (plain instanceof Name state) {
      return state(state);
    }
    return plain instanceof Array array
        ? multiple(array, name)
        : new FieldValue.Text(text(plain, name));
  }

  private FieldValue richText(FdfObject rich, @Nullable String name) throws Refusal {
    if (!(rich instanceof Bytes markup)) {
      throw rich.error("/RV must be a string or a stream");
    }
    return new FieldValue.Text(RichText.ofString(limits.value(text.decodeRichText(markup, name))));
  }

  private FieldValue.State state(Name name) throws Refusal {
    FieldValue.State state = FieldValue.State.ofBytes(name.bytes());
    limits.value(state.name());
    return state;
  }

  private FieldValue multiple(Array array, @Nullable String name) throws Refusal {
    List<String> texts = new ArrayList<>();
    for (FdfObject item : array) {
      limits.entry();
      FdfObject value = item.resolve();
      texts.add(value instanceof Name state ? state(state).name() : text(value, name));
    }
    return new FieldValue.Multiple(texts);
  }

  private String text(FdfObject value, @Nullable String name) throws Refusal {
    if (value instanceof ByteString string) {
      return limits.value(text.decode(string, name));
    }
    if (value instanceof Stream stream) {
      return limits.value(text.decode(stream, name));
    }
    if (value instanceof Numeric number) {
      return limits.value(number.digits());
    }
    throw value.error("a value must be text or a name, not " + value.describe());
  }
}

package io.github.pdfdocencoding.forms.fdf;

import io.github.pdfdocencoding.forms.annotation.AnnotsArray;
import io.github.pdfdocencoding.forms.annotation.Budget;
import io.github.pdfdocencoding.forms.annotation.DictionaryReader;
import io.github.pdfdocencoding.forms.annotation.Malformed;
import io.github.pdfdocencoding.forms.annotation.Numbers;
import io.github.pdfdocencoding.forms.annotation.PdfValue;
import io.github.pdfdocencoding.forms.annotation.Source;
import io.github.pdfdocencoding.forms.format.Contents;
import io.github.pdfdocencoding.forms.format.Refusal;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** An object of an FDF file, for the reader of annotations. A fault stays with its annotation. */
final class FdfSource implements Source {
  private final FdfObject object;
  private final Shared shared;
  private @Nullable Map<String, FdfObject> entries;

  /** What the objects of one file share. A stream that many use is reached only once. */
  private record Shared(FdfText text, Map<Integer, FdfSource> streams) {}

  private FdfSource(FdfObject object, Shared shared) {
    this.object = object;
    this.shared = shared;
  }

  /** Reads /Annots, with a decoder of its own so that its text has no bearing on the fields. */
  static void readAnnotations(FdfObject annots, FdfText text, Contents contents) throws Refusal {
    DictionaryReader reader = new DictionaryReader(DictionaryReader.Origin.DATA, contents.ignored);
    FdfSource array = new FdfSource(annots, new Shared(text, new HashMap<>()));
    if (!(annots instanceof FdfObject.Array items)) {
      contents.malformed(annots.error("/Annots must be an array"));
      return;
    }
    List<Source> sources = new ArrayList<>();
    for (FdfObject item : items) {
      try {
        Budget.checkItems(sources.size());
        sources.add(array.follow(item));
      } catch (Malformed e) {
        reader.budget().annotation();
        contents.malformed(e.refusal("an annotation"));
      }
    }
    AnnotsArray.addTo(contents, AnnotsArray.read(sources, AnnotsArray.ANY_PAGE, reader, contents));
    try {
      text.finish();
    } catch (Refusal e) {
      contents.annotations.clear();
      contents.malformed(Malformed.of(e).refusal("the annotations"));
    }
  }

  private FdfSource follow(FdfObject value) throws Malformed, Refusal {
    int number = value instanceof FdfObject.Reference link ? link.number() : -1;
    FdfSource known = number < 0 ? null : shared.streams.get(number);
    try {
      FdfSource source = known != null ? known : new FdfSource(value.resolve(), shared);
      if (number >= 0 && source.object instanceof FdfObject.Stream) {
        shared.streams.put(number, source);
      }
      return source;
    } catch (Refusal e) {
      throw Malformed.of(e);
    }
  }

  @Override
  public Type type() {
    return switch (object.file.tape.kind(object.index)) {
      case DICTIONARY -> object instanceof FdfObject.Stream ? Type.STREAM : Type.DICTIONARY;
      case ARRAY -> Type.ARRAY;
      case STRING -> Type.STRING;
      case NAME -> Type.NAME;
      case NUMBER -> Type.NUMBER;
      case BOOLEAN -> Type.BOOLEAN;
      default -> Type.NULL;
    };
  }

  @Override
  public Object identity() {
    return object.index;
  }

  private Map<String, FdfObject> entries() throws Refusal {
    if (!(object instanceof FdfObject.Dictionary dictionary)) {
      return Map.of();
    }
    if (entries == null) {
      entries = new LinkedHashMap<>();
      for (FdfObject.Entry entry : dictionary) {
        Budget.checkItems(entries.size());
        entries.put(entry.key(), entry.value());
      }
    }
    return entries;
  }

  @Override
  public Set<String> keys() throws Refusal {
    return entries().keySet();
  }

  @Override
  public Source get(String key) throws Malformed, Refusal {
    FdfObject value = entries().get(key);
    return value == null ? PdfValue.NULL : follow(value);
  }

  @Override
  public List<FdfSource> items() throws Malformed, Refusal {
    List<FdfSource> items = new ArrayList<>();
    if (object instanceof FdfObject.Array array) {
      for (FdfObject item : array) {
        items.add(follow(item));
        Budget.checkItems(items.size());
      }
    }
    return items;
  }

  @Override
  public double number() throws Malformed, Refusal {
    if (object instanceof FdfObject.Numeric number) {
      String digits = number.digits();
      return Numbers.parse(digits, 0, digits.length());
    }
    return object instanceof FdfObject.Bool flag && flag.value() ? 1 : 0;
  }

  @Override
  public byte[] bytes() throws Refusal {
    if (object instanceof FdfObject.Stream stream) {
      ByteBuffer stored = stream.stored();
      byte[] data = new byte[stored.remaining()];
      stored.get(data);
      return data;
    }
    return object instanceof FdfObject.Name name
        ? name.bytes()
        : ((FdfObject.ByteString) object).bytes();
  }

  @Override
  public String text(boolean rich) throws Malformed, Refusal {
    FdfObject.Bytes bytes = (FdfObject.Bytes) object;
    try {
      return rich ? shared.text.decodeRichText(bytes, null) : shared.text.decode(bytes, null);
    } catch (Refusal e) {
      throw Malformed.of(e);
    }
  }

  @Override
  public Refusal locate(Refusal refusal) {
    return refusal.atByte(object.offset());
  }
}

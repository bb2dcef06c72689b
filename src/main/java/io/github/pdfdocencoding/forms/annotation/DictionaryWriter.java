package io.github.pdfdocencoding.forms.annotation;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.pdfdocencoding.PdfStringException;
import io.github.pdfdocencoding.PdfTextEncoding;
import io.github.pdfdocencoding.PdfTextString;
import io.github.pdfdocencoding.forms.Annotation.Kind;
import io.github.pdfdocencoding.forms.format.ByteStrings;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Makes annotation dictionaries by the rows of {@link Key}. */
public final class DictionaryWriter {
  private final Map<String, PdfValue> entries = new HashMap<>();
  private final Map<String, DictionaryWriter> inner = new HashMap<>();

  /** The data, if this is the dictionary of a stream. */
  private byte @Nullable [] data;

  private DictionaryWriter() {}

  /** Returns the entries of an annotation, but for /IRT, /Popup and its page. */
  public static Map<String, PdfValue> annotation(Entries annotation) throws Malformed {
    DictionaryWriter root = start(annotation.kind.subtype());
    for (Key key : Key.ALL) {
      if (key != Key.IN_REPLY_TO && key != Key.POPUP) {
        root.add(key, annotation);
      }
    }
    DictionaryWriter file = root.inner.get("FS");
    if (file != null) {
      file.entries.put("Type", PdfValue.ofName("Filespec"));
      if (annotation.has(Key.FILE)) {
        file.entries.put("F", text(annotation.text(Key.FILE, ""), true));
      }
    }
    Map<String, PdfValue> all = root.finish();
    List<PdfValue> border = annotation.object(Key.BORDER).items();
    if (border.size() == 3) {
      all.remove("BS", PdfValue.ofDictionary(Map.of("W", border.get(2))));
    }
    return all;
  }

  /** Returns the entries of a popup, but for /Parent and its page. */
  public static Map<String, PdfValue> popup(Entries popup) throws Malformed {
    DictionaryWriter root = start("Popup");
    for (Key key : Key.OF_POPUP) {
      root.add(key, popup);
    }
    return root.finish();
  }

  /** Returns a dictionary of only some rows. */
  public static PdfValue rows(List<Key> keys, Entries annotation) throws Malformed {
    DictionaryWriter root = new DictionaryWriter();
    for (Key key : keys) {
      root.add(key, annotation);
    }
    return PdfValue.ofDictionary(root.finish());
  }

  private static DictionaryWriter start(String subtype) {
    DictionaryWriter root = new DictionaryWriter();
    root.entries.put("Type", PdfValue.ofName("Annot"));
    root.entries.put("Subtype", PdfValue.ofName(subtype));
    return root;
  }

  private void add(Key key, Entries annotation) throws Malformed {
    Object given = annotation.get(key);
    if (given == null) {
      return;
    }
    DictionaryWriter holder = this;
    int depth = key.path.size() - (key.type == Key.Type.DATA ? 0 : 1);
    for (String name : key.path.subList(0, depth)) {
      holder = holder.inner.computeIfAbsent(name, absent -> new DictionaryWriter());
    }
    PdfValue value = value(key, given);
    if (key.type == Key.Type.DATA) {
      holder.data = value.bytes();
      holder.entries.putAll(value.entries());
      holder.entries.put("Type", PdfValue.ofName(key == Key.FILE_DATA ? "EmbeddedFile" : "Sound"));
    } else if (key.half < 0 || (key == Key.HEAD && annotation.kind == Kind.FREE_TEXT)) {
      holder.entries.put(key.path.get(depth), value);
    } else {
      String name = key.path.get(depth);
      List<PdfValue> items = new ArrayList<>(entries.getOrDefault(name, PdfValue.NULL).items());
      items.addAll(key.type == Key.Type.POINT ? value.items() : List.of(value));
      entries.put(name, PdfValue.ofArray(items));
    }
  }

  private Map<String, PdfValue> finish() {
    Map<String, PdfValue> all = new TreeMap<>(entries);
    inner.forEach((name, part) ->
        all.put(
            name,
            part.data == null
                ? PdfValue.ofDictionary(part.finish())
                : PdfValue.ofStream(part.finish(), part.data)));
    return all;
  }

  private static PdfValue value(Key key, Object value) throws Malformed {
    return switch (key.type) {
      case TEXT -> text((String) value, key == Key.FILE);
      case RICH_TEXT -> richText(((RichContents) value).forDictionary());
      case NAME -> PdfValue.ofName(((String) value).getBytes(UTF_8));
      case WORD -> word((String) value);
      case HEXADECIMAL -> PdfValue.ofString(HexFormat.of().parseHex((String) value));
      case FLAGS, INTEGER -> PdfValue.of(((Integer) value).doubleValue());
      case NUMBER -> PdfValue.of(((float[]) value)[0]);
      case NUMBERS, COLOR, POINT, POINTS, RECTANGLE, QUADRILATERALS ->
          PdfValue.ofNumbers((float[]) value);
      case STROKES ->
          PdfValue.ofArray(Arrays.stream((float[][]) value).map(PdfValue::ofNumbers).toList());
      case OBJECT, APPEARANCE, DATA, IMAGE, POPUP -> (PdfValue) value;
    };
  }

  private static PdfValue word(String word) {
    if (word.equals("true") || word.equals("false")) {
      return PdfValue.of(word.equals("true"));
    }
    return Character.isDigit(word.charAt(0))
        ? PdfValue.of(Integer.parseInt(word))
        : PdfValue.ofName(word);
  }

  /** Unmarked bytes after an XML declaration are read as UTF-8 where they could be that. */
  private static PdfValue richText(String markup) throws Malformed {
    PdfValue string = text(markup, false);
    return ByteStrings.isXmlInUtf8(string.bytes()) ? text(markup, true) : string;
  }

  /** Makes a text string, with a byte order mark beyond ASCII if it must be {@code marked}. */
  public static PdfValue text(String text, boolean marked) throws Malformed {
    try {
      return PdfValue.ofString(
          marked && !text.chars().allMatch(c -> c < 0x80)
              ? PdfTextString.encode(text, PdfTextEncoding.UTF_16BE)
              : PdfTextString.encode(text));
    } catch (PdfStringException e) {
      throw new Malformed(String.valueOf(e.getMessage()));
    }
  }
}

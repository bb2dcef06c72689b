package io.github.pdfdocencoding.forms.annotation;

import io.github.pdfdocencoding.forms.Annotation.Kind;
import io.github.pdfdocencoding.forms.IgnoredContent;
import io.github.pdfdocencoding.forms.format.Contents;
import io.github.pdfdocencoding.forms.format.Refusal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Reads the /Annots of an FDF file or of a page, and turns its references into names. A parent with
 * no /NM gets one from what it says, so that it has the same each time.
 */
public final class AnnotsArray {
  /** For {@link #read}: each dictionary says with /Page which page it is for. */
  public static final int ANY_PAGE = -1;

  /** An annotation of a kind that we carry. */
  public static final class Item {
    /** Its place in the array. */
    public final int index;

    public final Source source;

    /** Null if it is malformed. */
    public @Nullable Entries entries;

    /** Its /NM, or the name that it would be given. On a page, no other item has the same. */
    public String name = "";

    public boolean hasOwnName;
    public Source popup = PdfValue.NULL;

    private Item(int index, Source source) {
      this.index = index;
      this.source = source;
    }
  }

  private final DictionaryReader reader;
  private final Contents contents;
  private final int page;
  private final List<Item> items = new ArrayList<>();
  private final Map<Object, Item> byIdentity = new HashMap<>();

  /** The popups by the identity of their /Parent, as some programs leave out /Popup. */
  private final Map<Object, Source> popups = new HashMap<>();

  private AnnotsArray(DictionaryReader reader, Contents contents, int page) {
    this.reader = reader;
    this.contents = contents;
    this.page = page;
  }

  /** Returns the items, and notes in {@code contents} what is malformed or left out. */
  public static List<Item> read(
      List<? extends Source> array, int page, DictionaryReader reader, Contents contents)
      throws Refusal {
    AnnotsArray annots = new AnnotsArray(reader, contents, page);
    annots.sort(array);
    for (Item item : annots.items) {
      try {
        annots.read(item);
      } catch (Refusal e) {
        throw item.source.locate(e);
      }
    }
    annots.name();
    for (Item item : annots.items) {
      annots.link(item);
    }
    return annots.items;
  }

  /** Adds the annotations that could be read. Throws if their replies form a cycle. */
  public static void addTo(Contents contents, List<Item> items) throws Refusal {
    List<Item> whole = items.stream().filter(item -> item.entries != null).toList();
    List<Entries> all = whole.stream().map(item -> Objects.requireNonNull(item.entries)).toList();
    Replies.refuseCycle(all, (index, refusal) -> whole.get(index).source.locate(refusal));
    contents.annotations.addAll(all);
  }

  private void sort(List<? extends Source> array) throws Refusal {
    for (int i = 0; i < array.size(); i++) {
      Source source = array.get(i);
      try {
        String subtype = source.get("Subtype").name();
        if (subtype.equals("Popup")) {
          popups.put(source.get("Parent").identity(), source);
        } else if (Entries.kind(subtype) != null && source.get("FT").isNull()) {
          Item item = new Item(i, source);
          if (byIdentity.putIfAbsent(source.identity(), item) == null) {
            reader.budget.annotation();
            items.add(item);
          }
        } else if (subtype.isEmpty() && !source.isNull() && page == ANY_PAGE) {
          throw new Malformed("it has no /Subtype");
        } else if (!source.isNull() && (page == ANY_PAGE || !subtype.equals("Widget"))) {
          contents.ignored.add(IgnoredContent.ANNOTATIONS);
        }
      } catch (Malformed e) {
        reader.budget.annotation();
        report(e, "an annotation", source);
      }
    }
  }

  private void read(Item item) throws Refusal {
    Source source = item.source;
    String label = "an annotation";
    try {
      Kind kind = Objects.requireNonNull(Entries.kind(source.get("Subtype").name()));
      label = Entries.label(kind, null);
      item.name = source.get("NM").isNull() ? "" : DictionaryReader.text(source.get("NM"), false);
      item.hasOwnName = !item.name.isEmpty();
      label = Entries.label(kind, item.hasOwnName ? item.name : null);
      item.popup =
          source.get("Popup").get("Subtype").name().equals("Popup")
              ? source.get("Popup")
              : popups.getOrDefault(source.identity(), PdfValue.NULL);
      Entries entries = reader.read(kind, pageOf(source), source, item.popup);
      reader.budget.count(entries);
      item.entries = entries;
    } catch (Malformed e) {
      report(e, label, source);
    }
  }

  private int pageOf(Source source) throws Malformed, Refusal {
    if (page != ANY_PAGE) {
      return page;
    }
    Source given = source.get("Page");
    double number = given.type() == Source.Type.NUMBER ? given.number() : -1;
    if (number < 0 || number != (int) number) {
      throw new Malformed("it needs a /Page, which counts from 0");
    }
    return (int) number;
  }

  private void report(Malformed fault, String label, Source source) {
    String place = page == ANY_PAGE ? label : label + " on page " + (page + 1);
    contents.malformed(source.locate(fault.refusal(place)));
  }

  /** Copying an annotation in a viewer can copy its name. In data, names stay as they are. */
  private void name() {
    Set<String> taken = new HashSet<>();
    List<Item> rest = new ArrayList<>();
    for (Item item : items) {
      if (!item.hasOwnName || (!taken.add(item.name) && page != ANY_PAGE)) {
        rest.add(item);
      }
    }
    Map<String, Integer> counts = new HashMap<>();
    for (Item item : rest) {
      String base =
          item.hasOwnName || item.entries == null ? item.name : item.entries.fingerprint();
      for (item.name = base; !taken.add(item.name); ) {
        item.name = base + "-" + (counts.merge(base, 1, Integer::sum) + 1);
      }
      if (item.hasOwnName) {
        publishName(item);
      }
    }
  }

  private static void publishName(Item item) {
    if (item.entries != null) {
      item.entries = item.entries.with(Key.NAME, item.name);
    }
  }

  private void link(Item item) throws Refusal {
    if (item.entries == null) {
      return;
    }
    try {
      Source target = item.source.get("IRT");
      if (!target.isNull()) {
        String parent = parentName(target);
        item.entries = item.entries.with(Key.IN_REPLY_TO, parent.isEmpty() ? null : parent);
      }
    } catch (Malformed e) {
      report(e.in("/IRT"), Entries.label(item.entries.kind, item.name), item.source);
      item.entries = null;
    }
  }

  /** FDF gives the parent's name (ISO 32000-2 table 172), though Acrobat also writes references. */
  private String parentName(Source target) throws Malformed, Refusal {
    Item parent = byIdentity.get(target.identity());
    if (parent != null) {
      publishName(parent);
      return parent.name;
    }
    if (target.type() == Source.Type.STRING) {
      return target.text(false);
    }
    if (page == ANY_PAGE) {
      return DictionaryReader.text(target.get("NM"), false);
    }
    // The parent has been deleted from the page, and viewers show the reply on its own.
    contents.ignored.add(IgnoredContent.OTHER);
    return "";
  }
}

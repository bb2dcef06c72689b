package io.github.pdfdocencoding.pdfbox.annotation;

import io.github.pdfdocencoding.forms.annotation.AnnotsArray;
import io.github.pdfdocencoding.forms.annotation.DictionaryReader;
import io.github.pdfdocencoding.forms.annotation.Entries;
import io.github.pdfdocencoding.forms.annotation.Replies;
import io.github.pdfdocencoding.forms.annotation.Source;
import io.github.pdfdocencoding.forms.format.Contents;
import io.github.pdfdocencoding.forms.format.Refusal;
import io.github.pdfdocencoding.pdfbox.cos.Cos;
import io.github.pdfdocencoding.pdfbox.cos.Document;
import io.github.pdfdocencoding.pdfbox.cos.Edits;
import io.github.pdfdocencoding.pdfbox.cos.Page;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.pdfbox.cos.COSArray;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.jspecify.annotations.Nullable;

/** The annotations that a page has, and what an import adds to them and removes. */
public final class PageAnnotations {
  /** An annotation of the page, with the item of /Annots that leads to it. */
  record Existing(AnnotsArray.Item item, COSBase reference) {
    COSDictionary dictionary() {
      return (COSDictionary) item.source.identity();
    }
  }

  final COSDictionary page;

  private final List<COSBase> annots;
  private final Map<String, Existing> byId = new HashMap<>();
  private final Set<Object> removed = Cos.identitySet();
  private boolean changed;

  /** Only markup is found, so a widget or a link is never taken for its namesake. */
  PageAnnotations(COSDictionary page, int index) throws Refusal {
    this.page = page;
    annots = Cos.items(page.getDictionaryObject(COSName.ANNOTS));
    Contents unused = new Contents();
    DictionaryReader reader = new DictionaryReader(DictionaryReader.Origin.INDEX, unused.ignored);
    List<Existing> whole = new ArrayList<>();
    List<Entries> entries = new ArrayList<>();
    for (AnnotsArray.Item item : AnnotsArray.read(sources(page), index, reader, unused)) {
      Existing existing = new Existing(item, annots.get(item.index));
      byId.put(Replies.id(index, item.name), existing);
      if (item.entries != null) {
        whole.add(existing);
        entries.add(item.entries);
      }
    }
    List<String> ids = Replies.ids(entries);
    for (int i = 0; i < ids.size(); i++) {
      byId.putIfAbsent(ids.get(i), whole.get(i));
    }
  }

  /** Reads the markup annotations of every page. */
  public static Contents export(Document document) throws IOException {
    Contents contents = new Contents();
    DictionaryReader reader =
        new DictionaryReader(DictionaryReader.Origin.DOCUMENT, contents.ignored);
    int index = 0;
    try {
      for (Page page : document.pages()) {
        List<CosSource> annots = sources(page.dictionary());
        AnnotsArray.addTo(contents, AnnotsArray.read(annots, index++, reader, contents));
      }
    } catch (Refusal e) {
      throw unreadable(e);
    }
    return contents;
  }

  static IOException unreadable(Refusal refusal) {
    return new IOException("the document's annotations cannot be read: " + refusal.getMessage());
  }

  private static List<CosSource> sources(COSDictionary page) {
    return Cos.items(page.getDictionaryObject(COSName.ANNOTS)).stream()
        .map(CosSource::new)
        .toList();
  }

  @Nullable Existing find(String id) {
    return byId.get(id);
  }

  /** Returns what to refer to it by. One that is written in place becomes an object of its own. */
  COSBase referenceTo(Existing existing) {
    int index = existing.item.index;
    if (annots.get(index) instanceof COSDictionary inPlace && inPlace.isDirect()) {
      annots.set(index, new COSDictionary(inPlace));
      changed = true;
    }
    return annots.get(index);
  }

  void add(COSDictionary annotation) {
    annots.add(annotation);
    changed = true;
  }

  void remove(Source annotation) {
    removed.add(annotation.identity());
    changed = true;
  }

  void finish(Edits edits) {
    if (changed) {
      COSArray array = new COSArray();
      annots.stream().filter(item -> !removed.contains(Cos.resolve(item))).forEach(array::add);
      edits.set(page, COSName.ANNOTS, array);
    }
  }
}

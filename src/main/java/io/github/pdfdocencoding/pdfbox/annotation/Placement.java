package io.github.pdfdocencoding.pdfbox.annotation;

import io.github.pdfdocencoding.forms.Annotation.Kind;
import io.github.pdfdocencoding.forms.annotation.AnnotsArray;
import io.github.pdfdocencoding.forms.annotation.DictionaryReader;
import io.github.pdfdocencoding.forms.annotation.DictionaryWriter;
import io.github.pdfdocencoding.forms.annotation.Entries;
import io.github.pdfdocencoding.forms.annotation.Key;
import io.github.pdfdocencoding.forms.annotation.Malformed;
import io.github.pdfdocencoding.forms.annotation.PdfValue;
import io.github.pdfdocencoding.forms.annotation.Picture;
import io.github.pdfdocencoding.forms.annotation.Replies;
import io.github.pdfdocencoding.forms.annotation.Source;
import io.github.pdfdocencoding.forms.format.Refusal;
import io.github.pdfdocencoding.internal.Quote;
import io.github.pdfdocencoding.pdfbox.AnnotationReport.Outcome;
import io.github.pdfdocencoding.pdfbox.Warning;
import io.github.pdfdocencoding.pdfbox.annotation.PageAnnotations.Existing;
import io.github.pdfdocencoding.pdfbox.cos.Cos;
import io.github.pdfdocencoding.pdfbox.cos.Document;
import io.github.pdfdocencoding.pdfbox.cos.Edits;
import io.github.pdfdocencoding.pdfbox.font.FontLibrary;
import io.github.pdfdocencoding.pdfbox.output.DocumentRules;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.jspecify.annotations.Nullable;

/** Puts annotations on the pages of one document: match, draw, link, then make edits. */
public final class Placement {
  /** What the document, not the data, says of an annotation. An update leaves these. */
  private static final Set<COSName> KEPT = Set.of(COSName.STRUCT_PARENT, COSName.OC);

  private static final COSName POPUP = CosObjects.name("Popup");
  private static final COSName IRT = CosObjects.name("IRT");

  private final List<COSDictionary> pages = new ArrayList<>();
  private final Map<Integer, PageAnnotations> touched = new HashMap<>();
  private final Map<String, Incoming> byId = new HashMap<>();
  private final IdentityHashMap<Existing, Incoming> byExisting = new IdentityHashMap<>();
  private final CosObjects objects = new CosObjects();
  private final DictionaryReader streams =
      new DictionaryReader(DictionaryReader.Origin.DOCUMENT, new HashSet<>());
  private final PdfA pdfA;
  private final Appearances appearances;

  /** Starts on a document, which it never changes. */
  public Placement(Document document, DocumentRules rules, FontLibrary fonts) {
    document.pages().forEach(page -> pages.add(page.dictionary()));
    pdfA = new PdfA(rules);
    appearances = new Appearances(rules, fonts, pdfA.isOpaque());
  }

  /** Adds the edits for all annotations that have no problem, and says what became of each. */
  public List<Incoming> place(List<Entries> annotations, Edits edits) throws IOException {
    List<Incoming> all = annotations.stream().map(Incoming::new).toList();
    all.forEach(this::adjust);
    List<String> ids = Replies.ids(annotations);
    List<String> storedIds = Replies.ids(all.stream().map(one -> one.stored).toList());
    try {
      for (int i = 0; i < all.size(); i++) {
        match(all.get(i), ids.get(i), storedIds.get(i));
      }
    } catch (Refusal e) {
      throw PageAnnotations.unreadable(e);
    }
    all.stream().filter(Incoming::isWritten).forEach(this::prepare);
    checkParents(all);
    all.stream().filter(Incoming::isWritten).forEach(one -> write(one, edits));
    touched.values().forEach(page -> page.finish(edits));
    appearances.finish();
    return all;
  }

  private void adjust(Incoming one) {
    if (one.given.page >= pages.size()) {
      one.refuse(
          Outcome.NO_SUCH_PAGE,
          "the document ends at page %s (the data counts pages from 0, and has %s)"
              .formatted(pages.size(), one.given.page));
      return;
    }
    try {
      one.set(Key.APPEARANCE, Picture.drawn(one.given).get(Key.APPEARANCE));
      one.set(Key.IMAGE, null);
      pdfA.adjust(one);
      Appearances.adjust(one);
    } catch (Malformed e) {
      one.refuse(Outcome.MALFORMED, String.valueOf(e.getMessage()));
    }
  }

  private void match(Incoming one, String id, String storedId) throws Refusal {
    Incoming first = byId.putIfAbsent(id, one);
    if (one.outcome == Outcome.NO_SUCH_PAGE) {
      return;
    }
    int index = one.given.page;
    if (!touched.containsKey(index)) {
      touched.put(index, new PageAnnotations(pages.get(index), index));
    }
    if (first != null) {
      if (first.given.equals(one.given)) {
        one.outcome = one.outcome.isProblem() ? one.outcome : Outcome.UNCHANGED;
      } else {
        one.refuse(Outcome.CONFLICT, "the data has another annotation of this name on the page");
      }
      return;
    }
    Existing existing = page(one).find(storedId);
    existing = existing == null ? page(one).find(id) : existing;
    if (existing != null && byExisting.putIfAbsent(existing, one) == null) {
      one.existing = existing;
      if (one.isWritten()) {
        one.outcome = isSame(existing.item(), one.stored) ? Outcome.UNCHANGED : Outcome.UPDATED;
      }
    }
  }

  private PageAnnotations page(Incoming one) {
    return Objects.requireNonNull(touched.get(one.given.page));
  }

  private boolean isSame(AnnotsArray.Item item, Entries wanted) {
    if (item.entries == null || !item.entries.has(Key.APPEARANCE)) {
      return false;
    }
    Entries.Draft old = new Entries.Draft(item.entries);
    old.set(Key.NAME, wanted.get(Key.NAME));
    try {
      for (Key key : List.of(Key.FILE_DATA, Key.SOUND_DATA, Key.APPEARANCE)) {
        if (wanted.has(key)) {
          streams.read(key, item.source, old);
        }
      }
      Entries had = old.finish(wanted.page);
      return had.saysTheSameAs(wanted)
          && had.has(Key.OVERLAY) == wanted.has(Key.OVERLAY)
          && (!wanted.has(Key.APPEARANCE)
              || wanted.object(Key.APPEARANCE).equals(had.object(Key.APPEARANCE)));
    } catch (Malformed | Refusal e) {
      return false; // What cannot be read is not what the data has.
    }
  }

  private void prepare(Incoming one) {
    try {
      Map<String, PdfValue> entries = DictionaryWriter.annotation(one.stored);
      pdfA.check(one, entries);
      objects.fill(one.dictionary, entries);
      if (one.stored.get(Key.POPUP) instanceof Entries popup) {
        entries = DictionaryWriter.popup(popup);
        pdfA.check(one, entries);
        one.popup = objects.fill(new COSDictionary(), entries);
      }
      pdfA.associateFile(one.dictionary);
      if (one.existing != null && keepsAppearance(one, one.existing.item().entries)) {
        for (COSName key : List.of(COSName.AP, COSName.AS)) {
          one.dictionary.setItem(key, one.existing.dictionary().getItem(key));
        }
      } else if (!one.stored.has(Key.APPEARANCE)
          && one.isWritten()
          && !appearances.leavesToViewer(one)) {
        one.dictionary.setItem(COSName.AP, appearances.draw(one));
      }
    } catch (Malformed e) {
      one.refuse(Outcome.MALFORMED, String.valueOf(e.getMessage()));
    }
    if (one.given.kind == Kind.REDACT) {
      one.warn(
          Warning.Kind.NOT_REDACTED, "it is only a mark: what it covers is still in the document");
    }
  }

  /** The document's own drawing is better than ours, and a stamp's cannot be made again. */
  private static boolean keepsAppearance(Incoming one, @Nullable Entries old) {
    Entries wanted = one.stored;
    if (old == null || wanted.has(Key.APPEARANCE) || !old.has(Key.APPEARANCE)) {
      return false;
    }
    return (old.kind == Kind.STAMP && wanted.kind == Kind.STAMP)
        ? old.text(Key.ICON, "").equals(wanted.text(Key.ICON, ""))
        : old.looksLike(wanted);
  }

  /** Returns the annotation of the data, or else of the document, that has a name; or null. */
  private @Nullable Object named(int page, String name) {
    String id = Replies.id(page, name);
    Incoming incoming = byId.get(id);
    if (incoming != null) {
      return incoming;
    }
    Existing existing = Objects.requireNonNull(touched.get(page)).find(id);
    return existing != null && byExisting.containsKey(existing)
        ? byExisting.get(existing)
        : existing;
  }

  /** Follows each reply to the start of its thread, through the data and the document. */
  private void checkParents(List<Incoming> all) {
    List<Object> nodes = new ArrayList<>(all);
    IdentityHashMap<Object, Integer> indices = new IdentityHashMap<>();
    nodes.forEach(node -> indices.put(node, indices.size()));
    List<Integer> parents = new ArrayList<>();
    for (int i = 0; i < nodes.size(); i++) {
      Object parent = parentOf(nodes.get(i));
      if (parent != null && indices.putIfAbsent(parent, nodes.size()) == null) {
        nodes.add(parent);
      }
      parents.add(indices.getOrDefault(parent, Replies.NONE));
    }
    int[] roots = Replies.roots(parents.stream().mapToInt(Integer::intValue).toArray());
    for (int i = 0; i < all.size(); i++) {
      if (roots[i] == Replies.CYCLE) {
        all.get(i).refuse(Outcome.NO_SUCH_PARENT, "with the document's, its replies form a cycle");
      } else if (nodes.get(roots[i]) instanceof Incoming root && root.outcome.isProblem()) {
        all.get(i).refuse(Outcome.NO_SUCH_PARENT, "it answers an annotation that has a problem");
      }
    }
  }

  private @Nullable Object parentOf(Object node) {
    Entries entries = node instanceof Incoming one ? one.given : ((Existing) node).item().entries;
    if (entries == null
        || !(entries.get(Key.IN_REPLY_TO) instanceof String name)
        || (node instanceof Incoming refused && refused.outcome.isProblem())) {
      return null;
    }
    Object parent = named(entries.page, name);
    if (parent == null && node instanceof Incoming orphan) {
      orphan.refuse(
          Outcome.NO_SUCH_PARENT,
          "it answers %s, which is on that page in neither the data nor the document"
              .formatted(Quote.of(name)));
    }
    return parent;
  }

  private static COSBase referenceTo(Object node, PageAnnotations page) {
    if (node instanceof Incoming one) {
      return one.existing == null ? one.dictionary : page.referenceTo(one.existing);
    }
    return page.referenceTo((Existing) node);
  }

  private void write(Incoming one, Edits edits) {
    PageAnnotations page = page(one);
    COSBase itself = referenceTo(one, page);
    one.dictionary.setItem(COSName.P, page.page);
    Object parent = parentOf(one);
    if (parent != null) {
      one.dictionary.setItem(IRT, referenceTo(parent, page));
    }
    one.dictionary.setItem(POPUP, one.popup);
    if (one.existing == null) {
      page.add(one.dictionary);
    } else {
      // It stays the same object, as replies and the structure tree refer to it.
      replace((COSDictionary) Objects.requireNonNull(Cos.resolve(itself)), one.dictionary, edits);
      Source popup = one.existing.item().popup;
      if (!popup.isNull()) {
        page.remove(popup);
        replace((COSDictionary) popup.identity(), new COSDictionary(), edits);
      }
    }
    if (one.popup != null) {
      one.popup.setItem(COSName.PARENT, itself);
      page.add(one.popup);
    }
  }

  private static void replace(COSDictionary old, COSDictionary entries, Edits edits) {
    for (COSName key : old.keySet()) {
      if (!KEPT.contains(key)) {
        edits.remove(old, key);
      }
    }
    entries.forEach((key, value) -> edits.set(old, key, value));
  }
}

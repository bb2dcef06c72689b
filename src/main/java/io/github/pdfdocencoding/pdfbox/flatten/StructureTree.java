package io.github.pdfdocencoding.pdfbox.flatten;

import io.github.pdfdocencoding.pdfbox.acroform.AcroForm;
import io.github.pdfdocencoding.pdfbox.acroform.FieldFlag;
import io.github.pdfdocencoding.pdfbox.acroform.Node;
import io.github.pdfdocencoding.pdfbox.acroform.Widget;
import io.github.pdfdocencoding.pdfbox.cos.Cos;
import io.github.pdfdocencoding.pdfbox.cos.Edits;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.apache.pdfbox.cos.COSArray;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSInteger;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSNull;
import org.apache.pdfbox.cos.COSNumber;
import org.apache.pdfbox.cos.COSString;
import org.jspecify.annotations.Nullable;

/** Moves the structure elements of widgets over to the page content that replaces them. */
final class StructureTree {
  private static final COSName ROLE = COSName.getPDFName("Role");
  private static final COSName CHECKED = COSName.getPDFName("checked");

  /**
   * How the content that replaces a widget is marked.
   *
   * @param attributes its PrintField attributes (ISO 32000-2 14.8.5.6)
   */
  record Tag(COSName type, int mcid, COSDictionary attributes) {
    boolean canBeChecked() {
      return List.of("cb", "rb").contains(attributes.getNameAsString(ROLE));
    }

    void check(Edits edits) {
      edits.set(attributes, CHECKED, COSName.getPDFName("on"));
    }
  }

  /** The place of a widget among the kids of an element. */
  private record Slot(COSDictionary element, List<COSBase> kids, int index) {}

  private final COSDictionary root;
  private final Edits edits;
  private final IdentityHashMap<COSDictionary, Slot> slots = new IdentityHashMap<>();
  private final Map<COSDictionary, List<COSBase>> newKids = new LinkedHashMap<>();
  private final NavigableMap<Integer, COSBase> parents = new TreeMap<>();
  private final IdentityHashMap<COSDictionary, COSArray> pageParents = new IdentityHashMap<>();
  private int nextKey;

  StructureTree(COSDictionary root, Predicate<COSBase> isWidget, Edits edits) {
    this.root = root;
    this.edits = edits;
    walk(root, COSName.K, element -> findSlots(element, isWidget));
    if (Cos.at(root, COSName.PARENT_TREE) instanceof COSDictionary tree) {
      walk(tree, COSName.KIDS, this::readNumbers);
    }
    nextKey =
        Math.max(
            root.getInt(COSName.PARENT_TREE_NEXT_KEY, 0),
            parents.isEmpty() ? 0 : parents.lastKey() + 1);
  }

  private static void walk(COSDictionary top, COSName key, Consumer<COSDictionary> visitor) {
    Set<COSDictionary> seen = Cos.identitySet();
    Deque<COSDictionary> pending = new ArrayDeque<>(List.of(top));
    while (!pending.isEmpty()) {
      COSDictionary node = pending.remove();
      visitor.accept(node);
      for (COSBase item : Cos.items(node.getItem(key))) {
        if (Cos.resolve(item) instanceof COSDictionary kid && seen.add(kid)) {
          pending.add(kid);
        }
      }
    }
  }

  private void findSlots(COSDictionary element, Predicate<COSBase> isWidget) {
    List<COSBase> kids = Cos.items(element.getItem(COSName.K));
    for (int i = 0; i < kids.size(); i++) {
      // Some programs list the widget itself, and not an object reference.
      COSBase kid = Cos.resolve(kids.get(i));
      COSBase target = Cos.at(kid, COSName.OBJ) instanceof COSDictionary object ? object : kid;
      if (target instanceof COSDictionary annotation && isWidget.test(annotation)) {
        kids.set(i, COSNull.NULL);
        newKids.put(element, kids);
        slots.putIfAbsent(annotation, new Slot(element, kids, i));
      }
    }
  }

  private void readNumbers(COSDictionary node) {
    List<COSBase> pairs = Cos.items(node.getItem(COSName.NUMS));
    for (int i = 0; i + 1 < pairs.size(); i += 2) {
      if (Cos.resolve(pairs.get(i)) instanceof COSNumber key) {
        parents.put(key.intValue(), pairs.get(i + 1));
      }
    }
  }

  /**
   * Gives a widget's element a sequence of marked content on a page, if the widget has an element.
   *
   * @param firstFree the lowest identifier that the page's own content leaves free
   */
  @Nullable Tag adopt(Widget widget, COSDictionary page, int firstFree) {
    Slot slot = slots.remove(widget.dictionary());
    if (slot == null) {
      return null;
    }
    COSArray owners = pageParents.computeIfAbsent(page, this::ownersOf);
    owners.growToSize(firstFree, COSNull.NULL);
    COSDictionary reference = Cos.direct();
    reference.setItem(COSName.TYPE, COSName.MCR);
    reference.setItem(COSName.PG, page);
    reference.setInt(COSName.MCID, owners.size());
    slot.kids.set(slot.index, reference);
    owners.add(slot.element);

    COSDictionary attributes = describe(slot.element, role(widget));
    if (widget.node().get(COSName.TU) instanceof COSString description) {
      attributes.setItem(COSName.DESC, new COSString(description.getBytes()));
    }
    COSName type = Objects.requireNonNullElse(slot.element.getCOSName(COSName.S), COSName.FORM);
    return new Tag(type, owners.size() - 1, attributes);
  }

  private static String role(Widget widget) {
    if (!COSName.BTN.equals(widget.node().get(COSName.FT))) {
      return "tv";
    }
    return widget.has(FieldFlag.PUSH_BUTTON) ? "pb" : widget.has(FieldFlag.RADIO) ? "rb" : "cb";
  }

  /** Gives an element PrintField attributes, and returns them. */
  private COSDictionary describe(COSDictionary element, String role) {
    COSDictionary attributes = Cos.direct();
    attributes.setName(COSName.O, "PrintField");
    attributes.setName(ROLE, role);
    List<COSBase> all = Cos.items(edits.get(element, COSName.A));
    all.add(attributes);
    edits.set(element, COSName.A, new COSArray(all));
    return attributes;
  }

  private COSArray ownersOf(COSDictionary page) {
    int key = page.getInt(COSName.STRUCT_PARENTS, -1);
    if (key < 0) {
      key = nextKey++;
      edits.set(page, COSName.STRUCT_PARENTS, COSInteger.get(key));
    }
    COSArray owners = new COSArray(Cos.items(parents.get(key)));
    parents.put(key, owners);
    return owners;
  }

  /** Drops what still refers to a widget, and writes the parent tree. */
  void finish(AcroForm form) {
    newKids.forEach((element, kids) -> {
      kids.removeIf(kid -> kid instanceof COSNull);
      edits.set(element, COSName.K, new COSArray(kids));
      // PDF/UA lets a Form element do without a widget only if it has a role.
      if (!edits.of(element).containsKey(COSName.A)
          && COSName.FORM.equals(element.getCOSName(COSName.S))) {
        describe(element, "tv");
      }
    });
    for (Node node : form.nodes()) {
      int key = node.dictionary().getInt(COSName.STRUCT_PARENT, -1);
      if (!(Cos.resolve(parents.get(key)) instanceof COSArray)) {
        parents.remove(key);
      }
    }
    COSArray numbers = new COSArray();
    parents.forEach((key, parent) -> {
      numbers.add(COSInteger.get(key));
      numbers.add(parent);
    });
    COSDictionary tree = new COSDictionary();
    tree.setItem(COSName.NUMS, numbers);
    edits.set(root, COSName.PARENT_TREE, tree);
    edits.set(root, COSName.PARENT_TREE_NEXT_KEY, COSInteger.get(nextKey));
  }
}

package io.github.pdfdocencoding.pdfbox.acroform;

import io.github.pdfdocencoding.pdfbox.DocumentRefusedException;
import io.github.pdfdocencoding.pdfbox.DocumentRefusedException.Reason;
import io.github.pdfdocencoding.pdfbox.FieldType;
import io.github.pdfdocencoding.pdfbox.cos.Cos;
import io.github.pdfdocencoding.pdfbox.cos.Document;
import io.github.pdfdocencoding.pdfbox.cos.Page;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.pdfbox.cos.COSArray;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSString;
import org.jspecify.annotations.Nullable;

/** A document's fields, found in one pass. PDFBox's {@code getAcroForm()} would change the form. */
public final class AcroForm {
  private final COSDictionary catalog;
  private final COSDictionary dictionary;
  private final List<Page> pages;
  private final List<Node> nodes;
  private final List<TerminalField> fields = new ArrayList<>();
  private final Map<String, List<TerminalField>> byName = new LinkedHashMap<>();
  private final Set<String> groups = new HashSet<>();
  private final Map<String, String> aliases = new HashMap<>();
  private final Map<String, List<String>> buttonNames = new HashMap<>();
  private final IdentityHashMap<COSDictionary, Widget> widgets = new IdentityHashMap<>();
  private final IdentityHashMap<Node, Integer> heirs = new IdentityHashMap<>();
  private final Set<Node> terminal = Cos.identitySet();
  private final IdentityHashMap<Node, List<TerminalField>> dependents = new IdentityHashMap<>();
  private final NameIndex names = new NameIndex(byName.keySet());

  private @Nullable String xfaFault;
  private boolean xfaMayHideValues;

  /** Reads the form, and throws only if its fields are nested past the limit. */
  public AcroForm(Document document) throws IOException {
    catalog = document.catalog();
    COSDictionary existing = catalog.getCOSDictionary(COSName.ACRO_FORM);
    dictionary = existing != null ? existing : new COSDictionary();
    Hierarchy hierarchy = new Hierarchy();
    for (COSDictionary root : Cos.dictionaries(dictionary.getDictionaryObject(COSName.FIELDS))) {
      hierarchy.add(root);
    }
    // Tools that merge pages often leave fields out of the form's list. Viewers still show them.
    IdentityHashMap<COSDictionary, Integer> pageOf = new IdentityHashMap<>();
    pages = document.pages();
    for (int page = 0; page < pages.size(); page++) {
      for (COSDictionary annotation :
          Cos.dictionaries(Cos.at(pages.get(page).dictionary(), COSName.ANNOTS))) {
        pageOf.putIfAbsent(annotation, page);
        if (hasWidgetSubtype(annotation)) {
          hierarchy.add(annotation);
        }
      }
    }
    nodes = hierarchy.nodes();
    index(pageOf);
  }

  private void index(IdentityHashMap<COSDictionary, Integer> pageOf) {
    IdentityHashMap<Node, Node> owners = new IdentityHashMap<>(nodes.size());
    Map<Node, List<Widget>> owned = new LinkedHashMap<>();
    Set<Node> parents = Cos.identitySet();
    for (Node node : nodes) {
      Node above = owners.get(node.parent());
      boolean named = node.dictionary().getDictionaryObject(COSName.T) instanceof COSString;
      boolean widget = isWidget(node.dictionary(), pageOf);
      if (above != null && (!named || (widget && isPartOf(node, above)))) {
        owners.put(node, above);
        if (named) {
          addAlias(node, above);
        }
      } else if (named || widget) {
        owners.put(node, node);
        owned.put(node, new ArrayList<>(1));
        parents.add(above);
      }
      if (widget) {
        Widget made = new Widget(node, pageOf.getOrDefault(node.dictionary(), -1), widgets.size());
        widgets.put(node.dictionary(), made);
        Objects.requireNonNull(owned.get(owners.get(node))).add(made);
      }
    }
    SharedParts shared = new SharedParts();
    owned.forEach((node, its) -> {
      if (its.isEmpty() && (parents.contains(node) || hasNamedKid(node))) {
        groups.add(node.name);
      } else {
        add(new TerminalField(node, its, shared));
      }
    });
  }

  private void addAlias(Node widget, Node field) {
    String alias = Objects.requireNonNull(widget.name);
    if (aliases.put(alias, Objects.requireNonNull(field.name)) == null
        && widget.dictionary().containsKey(COSName.PARENT)) {
      buttonNames.computeIfAbsent(field.name, name -> new ArrayList<>(1)).add(alias);
    }
  }

  private void add(TerminalField field) {
    fields.add(field);
    if (field.node().name != null) {
      byName.computeIfAbsent(field.name(), name -> new ArrayList<>(1)).add(field);
    }
    heirs.merge(field.node().holder(COSName.V), 1, Integer::sum);
    Node level = field.node();
    while (level != null && !level.dictionary().containsKey(COSName.V)) {
      level = level.parent();
      if (level != null && terminal.contains(level)) {
        dependents.computeIfAbsent(level, key -> new ArrayList<>(1)).add(field);
      }
    }
    terminal.add(field.node());
  }

  private static boolean hasNamedKid(Node node) {
    return Cos.dictionaries(Cos.at(node.dictionary(), COSName.KIDS)).stream()
        .anyMatch(kid -> kid.containsKey(COSName.T));
  }

  /** Whether a dictionary says that it is a widget. */
  public static boolean hasWidgetSubtype(COSDictionary dictionary) {
    return COSName.WIDGET.equals(dictionary.getCOSName(COSName.SUBTYPE));
  }

  private static boolean isWidget(
      COSDictionary node, IdentityHashMap<COSDictionary, Integer> pageOf) {
    return (hasWidgetSubtype(node) && pageOf.containsKey(node))
        || (!(node.getDictionaryObject(COSName.KIDS) instanceof COSArray kids && kids.size() > 0)
            && (hasWidgetSubtype(node) || node.containsKey(COSName.RECT)));
  }

  /** Whether a widget that has a name is still just a widget of the field above it. */
  private static boolean isPartOf(Node widget, Node field) {
    if (field.name == null) {
      return false;
    }
    if (!widget.dictionary().containsKey(COSName.PARENT)
        && Objects.equals(widget.partialName(), field.partialName())) {
      return true;
    }
    return isRadio(field) && isRadio(widget) && !widget.dictionary().containsKey(COSName.V);
  }

  private static boolean isRadio(Node node) {
    return TerminalField.typeOf(node.get(COSName.FT), node.flags()) == FieldType.RADIO_BUTTON;
  }

  /** Reads a form for its values, with what a static XFA adds. Throws if the XFA is dynamic. */
  public static AcroForm withXfa(Document document) throws IOException {
    AcroForm form = new AcroForm(document);
    COSBase entry = form.dictionary.getDictionaryObject(COSName.XFA);
    if (entry != null) {
      if (form.byName.isEmpty() || form.catalog.getBoolean("NeedsRendering", false)) {
        throw new DocumentRefusedException(
            Reason.DYNAMIC_XFA,
            "this is a dynamic XFA form, which keeps its data outside PDF fields");
      }
      Xfa xfa = new Xfa(entry);
      xfa.describe(form.fields);
      form.xfaFault = xfa.fault();
      form.xfaMayHideValues = xfa.mayHideValues();
    }
    return form;
  }

  /** Throws if the XFA may hold values that cannot be read. */
  public void requireXfaValues() throws DocumentRefusedException {
    if (xfaMayHideValues) {
      throw new DocumentRefusedException(
          Reason.DAMAGED,
          "the PDF is damaged: its XFA may hold values, and cannot be read: " + xfaFault);
    }
  }

  /** Returns why some of the XFA cannot be read, or null. */
  public @Nullable String xfaFault() {
    return xfaFault;
  }

  /** Whether there is an XFA copy of the form. */
  public boolean hasXfa() {
    return dictionary.getDictionaryObject(COSName.XFA) != null;
  }

  /** Whether viewers are asked to draw the widgets. */
  public boolean needsAppearances() {
    return dictionary.getBoolean(COSName.NEED_APPEARANCES, false);
  }

  /** Returns the document's catalog. */
  public COSDictionary catalog() {
    return catalog;
  }

  /** Returns the form dictionary, or an empty one if the document has none. */
  public COSDictionary dictionary() {
    return dictionary;
  }

  /** Returns the pages. */
  public List<Page> pages() {
    return pages;
  }

  /** Returns every dictionary of the hierarchy. */
  public List<Node> nodes() {
    return nodes;
  }

  /** Returns the fields in order, with one for each widget that no name covers. */
  public List<TerminalField> fields() {
    return fields;
  }

  /** Returns the fields that have names, in order. Several may have one name. */
  public Map<String, List<TerminalField>> byName() {
    return byName;
  }

  /** Returns the one field name that is exactly this, or else all that are equivalent. */
  public List<String> match(String name) {
    String field = byName.containsKey(name) ? null : aliases.get(name);
    return names.match(field != null ? field : name);
  }

  /** Whether a name is that of a widget of another field. */
  public boolean isAlias(String name) {
    return aliases.containsKey(name) && !byName.containsKey(name);
  }

  /**
   * Returns a field's name, then those that its radio buttons have, as other programs list them.
   */
  public List<String> namesOf(String field) {
    return Stream.concat(
            Stream.of(field),
            buttonNames.getOrDefault(field, List.of()).stream().filter(this::isAlias))
        .toList();
  }

  /** Whether a name only holds other fields. */
  public boolean isGroup(String name) {
    return groups.contains(name) && !byName.containsKey(name);
  }

  /** Returns the widget that an annotation is, if it is one. */
  public @Nullable Widget widget(COSDictionary annotation) {
    return widgets.get(annotation);
  }

  /** Returns how many widgets there are. */
  public int widgetCount() {
    return widgets.size();
  }

  /**
   * Returns the fields below one that would inherit a value stored in it. Sound forms have none.
   */
  public List<TerminalField> dependents(TerminalField field) {
    return dependents.getOrDefault(field.node(), List.of());
  }

  /** Whether a field only inherits the value of another one, which shows it. */
  public boolean echoesAnother(TerminalField field) {
    Node holder = field.node().holder(COSName.V);
    return holder != field.node() && terminal.contains(holder);
  }

  /** Returns how many fields take their value from a node. */
  public int heirs(Node node) {
    return heirs.getOrDefault(node, 0);
  }
}

package io.github.pdfdocencoding.pdfbox.acroform;

import io.github.pdfdocencoding.forms.format.Limits;
import io.github.pdfdocencoding.forms.format.Refusal;
import io.github.pdfdocencoding.pdfbox.cos.Cos;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Joins an XFA template to its data (XFA 3.3, "Basic Data Binding"), and finds in the result what
 * the name of a PDF field stands for.
 */
final class XfaMerge {
  /** No static form repeats its subforms to this many containers. */
  private static final int MOST_INSTANCES = 1_000_000;

  /** A dot in a name is escaped. */
  private static final Pattern DOT = Pattern.compile("(?<!\\\\)\\.");

  /** A container of the template, in one of the places where the form has it. */
  static final class Instance {
    final XfaContainer container;

    /** The data that it is bound to. A button of a group has the group's. */
    @Nullable XfaData data;

    /** Whether it only stands for one that the data does not repeat. */
    private boolean isCopy;

    /** By name, and by kind after a #, with those that lie within transparent children. */
    private Map<String, List<Instance>> members = new HashMap<>(0);

    Instance(XfaContainer container, @Nullable XfaData data) {
      this.container = container;
      this.data = data;
    }

    private void addMember(String key, Instance member) {
      members.computeIfAbsent(key, k -> new ArrayList<>(1)).add(member);
    }
  }

  /** A field that its own group has no value for, and where else to look. */
  private record Unbound(Instance field, XfaData scope) {}

  /** One of a name's parts, such as Amount[2] or #subform[0]. */
  private record Part(String name, int index) {
    /** An index that is no number, as in [*], is -1. */
    static Part of(String part) {
      int bracket = part.endsWith("]") ? part.lastIndexOf('[') : -1;
      String name = (bracket < 0 ? part : part.substring(0, bracket)).replace("\\.", ".");
      try {
        return new Part(
            name, bracket < 0 ? 0 : Integer.parseInt(part, bracket + 1, part.length() - 1, 10));
      } catch (NumberFormatException e) {
        return new Part(name, -1);
      }
    }
  }

  private final XfaData data;
  private final XfaData dataRecord;
  private final Map<String, XfaData> globals = new HashMap<>();
  private final List<Unbound> unbound = new ArrayList<>();
  private final Instance top;
  private int instances;

  /** For each start of a full name, what it has been found to stand for. */
  private final Map<String, Instance> found = new HashMap<>();

  private final Set<Instance> claimed = Cos.identitySet();
  private final IdentityHashMap<List<Instance>, Integer> firstUnclaimed = new IdentityHashMap<>();

  XfaMerge(XfaContainer template, XfaData data) throws Refusal {
    this.data = data;
    dataRecord = data.first();
    dataRecord.indexValues(globals);
    top = new Instance(template, data);
    for (XfaContainer root : template.children) {
      add(root, dataRecord, dataRecord, top);
    }
    // A value goes to a field further down only once every field beside it has had its turn.
    for (Unbound one : unbound) {
      for (XfaData above = one.scope;
          above != data && above != null && one.field.data == null;
          above = above.parent) {
        one.field.data = above.take(one.field.container.name);
      }
    }
  }

  /**
   * Adds an instance with all that lies within it.
   *
   * @param scope the group in which its children look for their data
   * @param namer the nearest instance above it that is not transparent
   */
  private Instance add(
      XfaContainer container, @Nullable XfaData bound, XfaData scope, Instance namer)
      throws Refusal {
    Limits.check(++instances, MOST_INSTANCES, "XFA subforms and fields");
    Instance instance = new Instance(container, bound);
    namer.addMember("#" + container.kind, instance);
    namer.addMember(container.name, instance);
    for (XfaContainer child : container.children) {
      Instance childNamer = container.isTransparent() ? namer : instance;
      if (container.kind.equals("exclGroup") && bound != null) {
        add(child, bound, scope, childNamer);
      } else if (child.holdsValue()) {
        addField(child, scope, childNamer);
      } else {
        addSubform(child, scope, childNamer);
      }
    }
    return instance;
  }

  private void addField(XfaContainer field, XfaData scope, Instance namer) throws Refusal {
    Instance instance = add(field, bind(field, scope), scope, namer);
    if (instance.data == null && bindsByName(field)) {
      unbound.add(new Unbound(instance, scope));
    }
  }

  private void addSubform(XfaContainer subform, XfaData scope, Instance namer) throws Refusal {
    boolean binds = subform.kind.equals("subform");
    boolean ownGroup =
        binds && (bindsByName(subform) || subform.attribute("bind.match").equals("dataRef"));
    String most = subform.attribute("occur.max");
    int left =
        most.equals("-1") ? MOST_INSTANCES : most.matches("\\d{1,6}") ? Integer.parseInt(most) : 1;
    XfaData group = binds ? bind(subform, scope) : null;
    do {
      // With no group of its own, it must not take the values of the fields beside it.
      add(subform, group, group != null ? group : ownGroup ? new XfaData("", scope) : scope, namer);
      boolean repeats = bindsByName(subform) || subform.attribute("bind.ref").endsWith("[*]");
      group = group != null && repeats && --left > 0 ? bind(subform, scope) : null;
    } while (group != null);
  }

  private static boolean bindsByName(XfaContainer container) {
    String match = container.attribute("bind.match");
    return !container.name.isEmpty() && (match.isEmpty() || match.equals("once"));
  }

  private @Nullable XfaData bind(XfaContainer container, XfaData scope) {
    return switch (container.attribute("bind.match")) {
      case "global" -> globals.get(container.name);
      case "dataRef" -> follow(container.attribute("bind.ref"), scope);
      default -> bindsByName(container) ? scope.take(container.name) : null;
    };
  }

  /** Follows a reference such as $.address.line[1] or $record.item[*]. */
  private @Nullable XfaData follow(String reference, XfaData scope) {
    XfaData node = scope;
    for (String step :
        DOT.split(reference.strip().replaceFirst("^(?:!|xfa\\.datasets\\.)data", "\\$data"), -1)) {
      Part part = Part.of(step);
      List<XfaData> namesakes = node.children(part.name);
      node =
          switch (part.name) {
            case "$" -> node;
            case "$record" -> dataRecord;
            case "$data" -> data;
            default ->
                part.index < 0
                    ? node.take(part.name)
                    : part.index < namesakes.size() ? namesakes.get(part.index) : null;
          };
      if (node == null) {
        return null;
      }
    }
    return node;
  }

  /** Returns the instance of a PDF field's full name, or null. Ask in the order of the form. */
  @Nullable Instance find(String fullName) {
    String[] parts = DOT.split(fullName, -1);
    if (parts.length > Limits.SYNTAX_DEPTH) {
      return null;
    }
    Instance namer = top;
    Instance instance = null;
    int end = -1;
    for (int i = 0; i < parts.length; i++) {
      end += parts[i].length() + 1;
      // An unnamed subform only stands in the name. The indexes after it count past its bounds.
      if (parts[i].startsWith("#") && i < parts.length - 1 && !parts[i].startsWith("#exclGroup")) {
        continue;
      }
      String start = fullName.substring(0, end);
      instance = found.containsKey(start) ? found.get(start) : member(namer, Part.of(parts[i]));
      if (instance == null) {
        return null;
      }
      found.put(start, instance);
      namer = instance.container.isTransparent() ? namer : instance;
    }
    return instance;
  }

  private @Nullable Instance member(Instance namer, Part part) {
    List<Instance> namesakes = namer.members.get(part.name);
    if (namesakes == null) {
      return null;
    }
    int index = Math.max(0, part.index);
    // Some programs count anew within each unnamed subform.
    if (index < namesakes.size() && !namer.isCopy && claimed.contains(namesakes.get(index))) {
      index = firstUnclaimed.getOrDefault(namesakes, 0);
      while (index < namesakes.size() && claimed.contains(namesakes.get(index))) {
        index++;
      }
      firstUnclaimed.put(namesakes, index);
    }
    Instance member = namesakes.get(Math.min(index, namesakes.size() - 1));
    return index < namesakes.size() && !namer.isCopy && claimed.add(member)
        ? member
        : blankCopy(member);
  }

  /** A master page or a row may stand in the PDF more often than the data gives it. */
  private static Instance blankCopy(Instance model) {
    boolean global = model.container.attribute("bind.match").equals("global");
    Instance copy = new Instance(model.container, global ? model.data : null);
    copy.members = model.members;
    copy.isCopy = true;
    return copy;
  }
}

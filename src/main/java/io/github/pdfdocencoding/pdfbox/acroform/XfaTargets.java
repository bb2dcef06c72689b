package io.github.pdfdocencoding.pdfbox.acroform;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/** Finds the fields to which an XFA script gives values, where it names them plainly. */
final class XfaTargets {
  /** A reference, with JavaScript's rawValue or at the start of a statement, then what it gets. */
  private static final Pattern ASSIGNMENT =
      Pattern.compile(
          "(?m)(?:^|[;{)]|\\bthen\\b|\\belse\\b)\\h*+([\\p{L}_$][\\w.\\[\\]]{0,999}+)\\h*+=(?!=)([^;\\n]{0,999}+)");

  private static final Pattern ARITHMETIC =
      Pattern.compile("[\\w)]\\h*+[-+*/]\\h*+[\\w(]|\\bSum\\(");
  private static final Pattern NO_NAME =
      Pattern.compile("^(?:(?:this|parent|\\$|\\$form|xfa\\.form)\\.)*+|\\.rawValue$|\\[\\d*+]");

  private XfaTargets() {}

  /**
   * Returns the references, such as page1.total.
   *
   * @param calculates whether the script is a calculation. Other scripts often just clear a box, so
   *     only their arithmetic counts.
   */
  static List<String> of(String script, boolean calculates) {
    if (script.indexOf('=') < 0) {
      return List.of();
    }
    return ASSIGNMENT
        .matcher(script)
        .results()
        .filter(found -> calculates || ARITHMETIC.matcher(found.group(2)).find())
        .map(found -> NO_NAME.matcher(found.group(1)).replaceAll(""))
        .toList();
  }

  /** Marks those that lie within a container as calculated, and returns the rest. */
  static Set<String> mark(Set<String> references, XfaContainer scope) {
    Map<String, XfaContainer> byReference = new HashMap<>();
    index(scope, "", byReference);
    Set<String> rest = new HashSet<>();
    for (String reference : references) {
      XfaContainer target = byReference.get(reference);
      if (target != null) {
        target.calculated = true;
      } else {
        rest.add(reference);
      }
    }
    return rest;
  }

  private static void index(
      XfaContainer scope, String prefix, Map<String, XfaContainer> byReference) {
    for (XfaContainer child : scope.children) {
      if (child.holdsValue()) {
        byReference.putIfAbsent(prefix + child.name, child);
      } else if (prefix.length() + child.name.length() < 1000) {
        index(child, child.isTransparent() ? prefix : prefix + child.name + ".", byReference);
      }
    }
  }
}

package io.github.pdfdocencoding.pdfbox.acroform;

import io.github.pdfdocencoding.forms.format.Refusal;
import io.github.pdfdocencoding.forms.xml.XmlCursor;
import io.github.pdfdocencoding.pdfbox.cos.Units;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A subform, field or other container of an XFA template, with what it says that we use. */
final class XfaContainer {
  private static final Set<String> KINDS =
      Set.of("subform", "subformSet", "area", "pageSet", "pageArea", "exclGroup", "field");

  /** The events whose scripts may check or alter a value that is typed. */
  private static final Set<String> TYPING = Set.of("change", "exit");

  private static final Pattern MEASUREMENT =
      Pattern.compile("\\s*+(\\d{1,6}(?:\\.\\d*+)?|\\.\\d++)\\s*+(pt|mp|mm|cm|in|)\\s*+");

  final String kind;

  /** Empty if it has none. */
  final String name;

  final String locale;
  final List<XfaContainer> children = new ArrayList<>(0);

  /** The attributes of the container and of its properties, by keys such as w and para.hAlign. */
  private final Map<String, String> attributes = new HashMap<>();

  /** How it is edited, such as textEdit or barcode. */
  String ui = "";

  /** The type of its value, such as decimal or date. */
  String valueType = "";

  /** The picture clause for display. */
  String picture = "";

  /** The value that a check button has when it is on. */
  String onValue = "1";

  boolean calculated;
  boolean checksTyping;

  /** The picture clause by which the data holds its value. */
  String dataPicture = "";

  /** The fields outside it to which the scripts within it give values. */
  private Set<String> targets = new HashSet<>(0);

  /** Reads the element that the cursor is on. */
  XfaContainer(XmlCursor cursor, String inheritedLocale) throws Refusal {
    kind = cursor.name();
    keepAttributes(cursor, "");
    name = attribute("name");
    locale = attribute("locale").isEmpty() ? inheritedLocale : attribute("locale");
    for (int depth = cursor.depth(); cursor.nextChild(depth); ) {
      if (KINDS.contains(cursor.name())) {
        XfaContainer child = new XfaContainer(cursor, locale);
        children.add(child);
        targets.addAll(child.targets);
        child.targets.clear();
      } else {
        readProperty(cursor);
      }
    }
    if (!targets.isEmpty()) {
      targets = XfaTargets.mark(targets, this);
    }
  }

  private void readProperty(XmlCursor cursor) throws Refusal {
    String property = cursor.name();
    switch (property) {
      case "bind" -> {
        keepAttributes(cursor, "bind.");
        dataPicture = childText(cursor, "picture");
      }
      case "occur", "para", "margin" -> keepAttributes(cursor, property + ".");
      case "ui" -> readUi(cursor);
      case "format" -> picture = childText(cursor, "picture");
      case "value" -> valueType = cursor.nextChild(cursor.depth()) ? cursor.name() : "";
      case "items" -> onValue = cursor.nextChild(cursor.depth()) ? cursor.text() : onValue;
      case "calculate" -> calculated = readScript(cursor, true);
      case "validate" -> checksTyping |= !childText(cursor, "script").isEmpty();
      case "event" ->
          checksTyping |=
              TYPING.contains(String.valueOf(cursor.attribute("activity")))
                  && readScript(cursor, false);
      default -> {}
    }
  }

  /** Returns whether there is one. */
  private boolean readScript(XmlCursor cursor, boolean calculates) throws Refusal {
    String script = childText(cursor, "script");
    targets.addAll(XfaTargets.of(script, calculates));
    return !script.isEmpty();
  }

  private void readUi(XmlCursor cursor) throws Refusal {
    for (int depth = cursor.depth(); cursor.nextChild(depth); ) {
      if (!cursor.name().equals("picture") && !cursor.name().equals("extras")) {
        ui = cursor.name();
        while (cursor.nextChild(depth + 1)) {
          if (cursor.name().equals("margin")) {
            keepAttributes(cursor, "ui.margin.");
          }
        }
      }
    }
  }

  private static String childText(XmlCursor cursor, String child) throws Refusal {
    for (int depth = cursor.depth(); cursor.nextChild(depth); ) {
      if (cursor.name().equals(child)) {
        return cursor.text().strip();
      }
    }
    return "";
  }

  private void keepAttributes(XmlCursor cursor, String prefix) {
    for (int i = 0; i < cursor.xml.getAttributeCount(); i++) {
      attributes.put(prefix + cursor.attributeName(i), cursor.xml.getAttributeValue(i));
    }
  }

  /** Returns an attribute, which is empty if it is absent. */
  String attribute(String key) {
    return attributes.getOrDefault(key, "");
  }

  /** Returns a measurement in points, or 0. With no unit it is in inches. */
  float points(String key) {
    String measurement = attribute(key);
    Matcher found = measurement.isEmpty() ? null : MEASUREMENT.matcher(measurement);
    if (found == null || !found.matches()) {
      return 0;
    }
    return Float.parseFloat(found.group(1))
        * Units.points(found.group(2).isEmpty() ? "in" : found.group(2));
  }

  boolean holdsValue() {
    return kind.equals("field") || kind.equals("exclGroup");
  }

  /** Whether its children count as its parent's, in names and in the data. */
  boolean isTransparent() {
    return name.isEmpty() || kind.equals("area") || kind.equals("subformSet");
  }
}

package io.github.pdfdocencoding.pdfbox.acroform;

import static javax.xml.stream.XMLStreamConstants.CHARACTERS;
import static javax.xml.stream.XMLStreamConstants.START_ELEMENT;

import io.github.pdfdocencoding.forms.format.Refusal;
import io.github.pdfdocencoding.forms.xml.RichText;
import io.github.pdfdocencoding.forms.xml.XmlCursor;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A group or a value of an XFA form's data. */
final class XfaData {
  final String name;
  final @Nullable XfaData parent;
  private final Map<String, List<XfaData>> children = new LinkedHashMap<>(0);

  /** For each name, how many of those children have been bound, in order. */
  private final Map<String, Integer> taken = new HashMap<>(0);

  private String text = "";

  XfaData(String name, @Nullable XfaData parent) {
    this.name = name;
    this.parent = parent;
  }

  /** Reads the content of the element that the cursor is on. An attribute is a value too. */
  void read(XmlCursor cursor) throws Refusal {
    boolean rich = false;
    for (int i = 0; i < cursor.xml.getAttributeCount(); i++) {
      String attribute = cursor.attributeName(i);
      rich |=
          attribute.endsWith("contentType") && cursor.xml.getAttributeValue(i).equals("text/html");
      if (!attribute.contains(":") && !attribute.equals("xmlns")) {
        add("@" + attribute).text = cursor.xml.getAttributeValue(i);
      }
    }
    if (rich) {
      text = RichText.ofContent(cursor);
      return;
    }
    StringBuilder own = new StringBuilder();
    String richText = null;
    for (int depth = cursor.depth(), event = cursor.next();
        cursor.depth() >= depth;
        event = cursor.next()) {
      if (event == CHARACTERS) {
        cursor.appendText(own);
      } else if (event == START_ELEMENT && isRichText(cursor)) {
        richText = RichText.ofContent(cursor);
      } else if (event == START_ELEMENT) {
        add(cursor.name()).read(cursor);
      }
    }
    text = richText != null ? richText : own.toString().isBlank() ? "" : own.toString();
  }

  private static boolean isRichText(XmlCursor cursor) {
    for (int i = 0; i < cursor.xml.getAttributeCount(); i++) {
      if (cursor.xml.getAttributeValue(i).equals("http://www.w3.org/1999/xhtml")) {
        return cursor.name().equals("body");
      }
    }
    return false;
  }

  private XfaData add(String childName) {
    XfaData child = new XfaData(childName, this);
    children.computeIfAbsent(childName, key -> new ArrayList<>(1)).add(child);
    return child;
  }

  /** Returns the first child, or a new group if there is none. */
  XfaData first() {
    return children.entrySet().stream()
        .filter(named -> !named.getKey().startsWith("@"))
        .map(named -> named.getValue().get(0))
        .findFirst()
        .orElseGet(() -> new XfaData("", this));
  }

  /** Returns the elements of a name, or else the attribute. */
  List<XfaData> children(String childName) {
    return children.getOrDefault(childName, children.getOrDefault("@" + childName, List.of()));
  }

  /** Binds the next child of a name that is not bound yet, and returns it if there is one. */
  @Nullable XfaData take(String childName) {
    List<XfaData> namesakes = children(childName);
    int index = taken.getOrDefault(childName, 0);
    if (index == namesakes.size()) {
      return null;
    }
    taken.put(childName, index + 1);
    return namesakes.get(index);
  }

  /** Adds the first value of each name below it, the nearest first. */
  void indexValues(Map<String, XfaData> byName) {
    Deque<XfaData> pending = new ArrayDeque<>(List.of(this));
    while (!pending.isEmpty()) {
      XfaData next = pending.remove();
      if (next.children.isEmpty() || !next.texts().isEmpty()) {
        byName.putIfAbsent(next.name, next);
      }
      next.children.values().forEach(pending::addAll);
    }
  }

  /** Whether it or anything below it holds a value. */
  boolean hasValues() {
    return !text.isEmpty()
        || children.values().stream().flatMap(List::stream).anyMatch(XfaData::hasValues);
  }

  /** Returns its value, or the several of a list; nothing for a blank. */
  List<String> texts() {
    Stream<XfaData> values = text.isEmpty() ? children("value").stream() : Stream.of(this);
    return values.map(value -> value.text).filter(value -> !value.isEmpty()).toList();
  }
}

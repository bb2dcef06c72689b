package io.github.pdfdocencoding.pdfbox.acroform;

import io.github.pdfdocencoding.pdfbox.cos.Cos;
import java.io.IOException;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.jspecify.annotations.Nullable;

/**
 * Links every dictionary of a form to its parent. Files give the links as /Kids, as /Parent, or as
 * both, and list a field in /Fields, on a page, or in both.
 */
final class Hierarchy {
  private static final int DEEPEST = 100;

  private final List<COSDictionary> order = new ArrayList<>();

  /** Each dictionary seen, with the one whose /Kids has it. */
  private final IdentityHashMap<COSDictionary, @Nullable COSDictionary> listers =
      new IdentityHashMap<>();

  /** Null while a node's parents are being made, which is how a cycle shows. */
  private final IdentityHashMap<COSDictionary, @Nullable Node> nodes = new IdentityHashMap<>();

  /**
   * Adds a dictionary with its whole family, from the top, as /Opt counts in the order of /Kids.
   */
  void add(COSDictionary member) throws IOException {
    List<COSDictionary> line = new ArrayList<>(2);
    for (COSDictionary level = member;
        level != null && !listers.containsKey(level) && !line.contains(level);
        level = parentEntry(level)) {
      line.add(level);
      checkDepth(line.size());
    }
    for (int i = line.size() - 1; i >= 0; i--) {
      collect(line.get(i), null, 1);
    }
  }

  private void collect(COSDictionary dictionary, @Nullable COSDictionary lister, int depth)
      throws IOException {
    List<COSDictionary> kids = List.of();
    if (!listers.containsKey(dictionary)) {
      checkDepth(depth);
      listers.put(dictionary, lister);
      order.add(dictionary);
      kids = Cos.dictionaries(dictionary.getDictionaryObject(COSName.KIDS));
    } else if (lister != null && !dictionary.containsKey(COSName.KIDS)) {
      listers.putIfAbsent(dictionary, lister);
    }
    for (COSDictionary kid : kids) {
      collect(kid, dictionary, depth + 1);
    }
  }

  /** Returns the nodes in the form's order, which may start with parents that nothing lists. */
  List<Node> nodes() throws IOException {
    List<Node> all = new ArrayList<>(order.size());
    for (COSDictionary dictionary : order) {
      node(dictionary, 1, all);
    }
    return all;
  }

  private @Nullable Node node(COSDictionary dictionary, int depth, List<Node> all)
      throws IOException {
    if (nodes.containsKey(dictionary)) {
      return nodes.get(dictionary);
    }
    checkDepth(depth);
    nodes.put(dictionary, null);
    COSDictionary parent = parentEntry(dictionary);
    parent = parent != null ? parent : listers.get(dictionary);
    Node node = new Node(dictionary, parent == null ? null : node(parent, depth + 1, all));
    checkDepth(node.depth);
    nodes.put(dictionary, node);
    all.add(node);
    return node;
  }

  /** Some programs name the page as a widget's parent. */
  private static @Nullable COSDictionary parentEntry(COSDictionary dictionary) {
    COSDictionary parent = dictionary.getCOSDictionary(COSName.PARENT);
    return parent == null || COSName.PAGE.equals(parent.getCOSName(COSName.TYPE)) ? null : parent;
  }

  private static void checkDepth(int depth) throws IOException {
    if (depth > DEEPEST) {
      throw new IOException("the form's fields have over " + DEEPEST + " levels");
    }
  }
}

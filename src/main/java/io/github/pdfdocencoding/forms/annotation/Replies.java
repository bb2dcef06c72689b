package io.github.pdfdocencoding.forms.annotation;

import io.github.pdfdocencoding.forms.format.Refusal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;

/** Which annotation of a list answers which. Parent and reply are on one page. */
public final class Replies {
  /** The parent of an annotation that has none in the list. */
  public static final int NONE = -1;

  /** The root of an annotation that is in a cycle, or answers one that is. */
  public static final int CYCLE = -2;

  private static final int UNSEEN = -3;

  private Replies() {}

  /** Returns what tells an annotation from all others in a document. */
  public static String id(int page, String name) {
    return page + " " + name;
  }

  /**
   * Returns what each is known by. One with no name is known by what it says and answers, and by
   * how many before it say the same.
   */
  public static List<String> ids(List<Entries> all) {
    Map<String, Integer> counts = new HashMap<>();
    List<String> ids = new ArrayList<>(all.size());
    for (Entries one : all) {
      if (one.get(Key.NAME) instanceof String name) {
        ids.add(id(one.page, name));
      } else {
        String parent = one.has(Key.IN_REPLY_TO) ? " " + one.text(Key.IN_REPLY_TO) : "";
        String said = id(one.page, one.fingerprint() + parent);
        int count = counts.merge(said, 1, Integer::sum);
        ids.add(count == 1 ? said : said + "-" + count);
      }
    }
    return ids;
  }

  /** Returns the index of each one's parent. */
  public static int[] parents(List<Entries> all) {
    int[] parents = new int[all.size()];
    Arrays.fill(parents, NONE);
    if (all.stream().noneMatch(entries -> entries.has(Key.IN_REPLY_TO))) {
      return parents;
    }
    Map<String, Integer> byId = new HashMap<>(2 * all.size());
    for (int i = 0; i < parents.length; i++) {
      String name = all.get(i).text(Key.NAME);
      if (name != null) {
        byId.putIfAbsent(id(all.get(i).page, name), i);
      }
    }
    for (int i = 0; i < parents.length; i++) {
      String parent = all.get(i).text(Key.IN_REPLY_TO);
      if (parent != null) {
        parents[i] = byId.getOrDefault(id(all.get(i).page, parent), NONE);
      }
    }
    return parents;
  }

  /** Returns the index of the first annotation of each one's thread, in linear time. */
  public static int[] roots(int[] parents) {
    int[] roots = new int[parents.length];
    Arrays.fill(roots, UNSEEN);
    int[] trail = new int[parents.length];
    for (int start = 0; start < parents.length; start++) {
      int length = 0;
      int at = start;
      for (; at != NONE && roots[at] == UNSEEN; at = parents[at]) {
        roots[at] = CYCLE;
        trail[length++] = at;
      }
      int root = at == NONE ? trail[length - 1] : roots[at];
      while (length > 0) {
        roots[trail[--length]] = root;
      }
    }
    return roots;
  }

  /** Throws if replies form a cycle, with the position that a function gives for an index. */
  public static void refuseCycle(List<Entries> all, BiFunction<Integer, Refusal, Refusal> locate)
      throws Refusal {
    int[] roots = roots(parents(all));
    for (int i = 0; i < roots.length; i++) {
      if (roots[i] == CYCLE) {
        throw locate.apply(i, new Refusal(all.get(i).label() + ": replies form a cycle"));
      }
    }
  }
}

package io.github.pdfdocencoding.pdfbox.flatten;

import io.github.pdfdocencoding.pdfbox.cos.Rect;
import java.util.ArrayList;
import java.util.List;

/** Rectangles on a page, to be tested for what lies over or under them. */
final class Areas {
  /** Past this many, the last one grows to hold the rest, which keeps time linear. */
  private static final int MOST = 2000;

  private final List<Rect> rects = new ArrayList<>(0);

  void add(Rect rect) {
    rects.add(rects.size() < MOST ? rect : rects.remove(MOST - 1).union(rect));
  }

  /** Neighbours that only touch do not count. */
  boolean overlap(Rect other) {
    for (Rect rect : rects) {
      Rect shared = rect.intersection(other);
      if (shared.width() > 1 && shared.height() > 1) {
        return true;
      }
    }
    return false;
  }
}

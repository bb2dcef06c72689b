package io.github.pdfdocencoding.pdfbox.appearance;

import io.github.pdfdocencoding.pdfbox.cos.Cos;
import io.github.pdfdocencoding.pdfbox.cos.Rect;
import io.github.pdfdocencoding.pdfbox.cos.Transform;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.apache.pdfbox.cos.COSArray;
import org.apache.pdfbox.cos.COSBase;
import org.jspecify.annotations.Nullable;

/**
 * Counts the shapes that some content paints within a box, other than those that a background, a
 * border or ruled lines are made of. Barcodes, signatures and outlined text have such shapes.
 */
final class Figures {
  /** No border is wider than this. */
  private static final float EDGE = 4;

  /** A rounded border has fewer segments than this, and a signature has more. */
  private static final int PLAIN_SEGMENTS = 12;

  private final Rect box;
  private final Deque<Transform> saved = new ArrayDeque<>();
  private Transform matrix = Transform.IDENTITY;
  private final List<Rect> unpainted = new ArrayList<>();
  private @Nullable Rect subpath;
  private int segments;
  private int count;
  private float widest;

  Figures(Rect box) {
    this.box = box;
  }

  /** Takes each operation in turn. */
  void see(String operator, List<COSBase> operands, boolean paints) {
    switch (operator) {
      case "q" -> enter(Transform.IDENTITY);
      case "Q" -> leave();
      case "cm" -> matrix = Transform.of(new COSArray(operands)).then(matrix);
      case "m", "re", "l", "c", "v", "y" -> extend(operator, Cos.numbers(new COSArray(operands)));
      default -> {
        if (paints || operator.equals("n")) {
          endSubpath();
          for (Rect shape : paints ? unpainted : List.<Rect>of()) {
            count++;
            widest = Math.max(widest, shape.width());
          }
          unpainted.clear();
        }
      }
    }
  }

  /** Saves the matrix, and applies another. */
  void enter(Transform next) {
    saved.push(matrix);
    matrix = next.then(matrix);
  }

  void leave() {
    matrix = saved.isEmpty() ? matrix : saved.pop();
  }

  private void extend(String operator, float[] n) {
    if (operator.equals("m") || operator.equals("re")) {
      endSubpath();
    }
    if (operator.equals("re") && n.length == 4) {
      n[2] += n[0];
      n[3] += n[1];
    }
    for (int i = 0; i + 1 < n.length; i += 2) {
      Rect point = matrix.bounds(new Rect(n[i], n[i + 1], n[i], n[i + 1]));
      subpath = subpath == null ? point : subpath.union(point);
    }
    segments++;
  }

  private void endSubpath() {
    if (subpath != null && (segments > PLAIN_SEGMENTS || !isFrame(subpath))) {
      unpainted.add(subpath);
    }
    subpath = null;
    segments = 0;
  }

  private boolean isFrame(Rect shape) {
    return shape.width() >= box.width() - 2 * EDGE
        || (shape.width() >= box.width() / 2 && shape.height() < EDGE / 2)
        || shape.right() <= box.left() + EDGE
        || shape.left() >= box.right() - EDGE
        || shape.top() <= box.bottom() + EDGE
        || shape.bottom() >= box.top() - EDGE;
  }

  /** Whether they are more than the lines between some cells, or one small icon. */
  boolean makePicture(int cells) {
    return count > cells && (count > 1 || widest >= box.width() / 10);
  }
}

package io.github.pdfdocencoding.forms;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * An upright area of a page, in points from its lower left corner (PDF's default user space).
 *
 * @param left the least x
 * @param bottom the least y
 * @param right the greatest x
 * @param top the greatest y
 */
public record Rectangle(float left, float bottom, float right, float top) {
  /**
   * Takes any two opposite corners, and puts them in order.
   *
   * @param left see {@link #left()}
   * @param bottom see {@link #bottom()}
   * @param right see {@link #right()}
   * @param top see {@link #top()}
   */
  public Rectangle {
    float x = left;
    float y = bottom;
    left = Math.min(x, right) + 0f;
    right = Math.max(x, right) + 0f;
    bottom = Math.min(y, top) + 0f;
    top = Math.max(y, top) + 0f;
  }

  float[] toArray() {
    return new float[] {left, bottom, right, top};
  }

  // Not generated, for the reason given in FormField.

  @Override
  @SuppressWarnings("exports") // Callers must not need JSpecify to compile.
  public boolean equals(@Nullable Object other) {
    return other instanceof Rectangle that && Arrays.equals(toArray(), that.toArray());
  }

  @Override
  public int hashCode() {
    return Arrays.hashCode(toArray());
  }

  @Override
  public String toString() {
    return Arrays.toString(toArray());
  }
}

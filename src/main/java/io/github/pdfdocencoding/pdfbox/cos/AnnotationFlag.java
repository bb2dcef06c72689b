package io.github.pdfdocencoding.pdfbox.cos;

import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;

/** The bits of an annotation's /F that decide where it shows (ISO 32000-2 12.5.3). */
public enum AnnotationFlag {
  HIDDEN(2),
  PRINT(3),
  NO_ROTATE(5),
  NO_VIEW(6);

  private final int mask;

  /** Takes the bit position as the standard counts it, from 1. */
  AnnotationFlag(int position) {
    mask = 1 << (position - 1);
  }

  /** Whether an annotation has it set. */
  public boolean isSetIn(COSDictionary annotation) {
    return (annotation.getInt(COSName.F, 0) & mask) != 0;
  }

  /** Whether an annotation's flags let it show on screen or in print. */
  public static boolean letShow(COSDictionary annotation) {
    return !HIDDEN.isSetIn(annotation)
        && (PRINT.isSetIn(annotation) || !NO_VIEW.isSetIn(annotation));
  }
}

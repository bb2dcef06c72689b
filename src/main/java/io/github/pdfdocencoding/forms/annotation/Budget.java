package io.github.pdfdocencoding.forms.annotation;

import io.github.pdfdocencoding.forms.format.Limits;
import io.github.pdfdocencoding.forms.format.Refusal;
import java.util.Arrays;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.Set;

/** The limits on the annotations of one file, and what it has used of them. */
public final class Budget {
  static final int STREAM_BYTES = Limits.BYTES;

  private static final int ANNOTATIONS = 200_000;
  private static final int POINTS = 10_000_000;
  private static final int ITEMS = 2_000_000;
  private static final int DEPTH = 64;
  private static final int OBJECTS = 2_000_000;
  private static final int USED_OBJECTS = 50_000_000;
  private static final int ALL_STREAM_BYTES = 256 << 20;

  private final Limits limits = new Limits();
  private final Set<PdfValue> seen = Collections.newSetFromMap(new IdentityHashMap<>());
  private int annotations;
  private long numbers;
  private long objects;
  private long copies;
  private long usedObjects;
  private long streamBytes;

  public static void checkItems(long count) throws Refusal {
    Limits.check(count, ITEMS, "numbers or other items in one list");
  }

  public static void checkDepth(int depth) throws Refusal {
    Limits.check(depth, DEPTH, "levels in an appearance");
  }

  public static void checkObjects(long count) throws Refusal {
    Limits.check(count, OBJECTS, "objects in appearances");
  }

  public static void checkStream(long bytes) throws Refusal {
    Limits.check(bytes, STREAM_BYTES, "bytes in a stream, once it is inflated");
  }

  /** Counts an annotation, whether or not it can be carried. */
  public void annotation() throws Refusal {
    Limits.check(++annotations, ANNOTATIONS, "annotations");
  }

  /** Counts objects as they are read, before their annotation is known to be whole. */
  public void copied(long count) throws Refusal {
    copies += count;
    // Those of XFDF are parsed first, and then copied.
    checkObjects(copies / 2);
  }

  /** Counts what an annotation holds. */
  public void count(Entries annotation) throws Refusal {
    for (Key key : Key.ALL) {
      Object value = annotation.get(key);
      if (value == null) {
        continue;
      }
      if (value instanceof String text) {
        limits.value(text);
      } else if (value instanceof float[] list) {
        count(list.length);
      } else if (value instanceof float[][] strokes) {
        count(Arrays.stream(strokes).mapToLong(stroke -> Math.max(stroke.length, 2)).sum());
      } else if (value instanceof RichContents rich) {
        limits.value(rich.markup);
      } else if (value instanceof Entries popup) {
        count(popup);
      } else if (value instanceof PdfValue object) {
        count(key, object);
      }
    }
  }

  private void count(long more) throws Refusal {
    checkItems(more);
    numbers += more;
    Limits.check(numbers / 2, POINTS, "points in all annotations");
  }

  private void count(Key key, PdfValue object) throws Refusal {
    checkDepth(object.depth());
    checkObjects(object.objects());
    usedObjects += object.objects();
    Limits.check(usedObjects, USED_OBJECTS, "uses of objects in appearances");
    if (key != Key.IMAGE) {
      visit(object);
    } else if (seen.add(object)) {
      inflated(Picture.decodedSize(object.bytes()));
    }
  }

  private void visit(PdfValue object) throws Refusal {
    boolean stream = object.type() == Source.Type.STREAM;
    if ((stream || object.objects() > 1) && seen.add(object)) {
      objects += object.parts().size();
      checkObjects(objects);
      if (stream) {
        inflated(Streams.inflatedSize(object));
      }
      for (PdfValue part : object.parts()) {
        visit(part);
      }
    }
  }

  /** Counts data that has been inflated. */
  public void inflated(long bytes) throws Refusal {
    checkStream(bytes);
    streamBytes += bytes;
    Limits.check(streamBytes, ALL_STREAM_BYTES, "bytes in all streams, once they are inflated");
  }
}

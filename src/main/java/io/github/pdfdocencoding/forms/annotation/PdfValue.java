package io.github.pdfdocencoding.forms.annotation;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** An immutable PDF object with all that it refers to. Parts may be shared, but form no cycle. */
public final class PdfValue implements Source {
  private static final byte[] NO_BYTES = {};

  public static final PdfValue NULL = new PdfValue(Type.NULL, 0, NO_BYTES, List.of(), Map.of());

  private final Type type;
  private final double number;
  private final byte[] bytes;
  private final List<PdfValue> items;
  private final Map<String, PdfValue> entries;
  private final int hash;
  private final int depth;
  private final long objects;
  private final long size;

  private PdfValue(
      Type type, double number, byte[] bytes, List<PdfValue> items, Map<String, PdfValue> entries) {
    this.type = type;
    this.number = number;
    this.bytes = bytes;
    this.items = items;
    this.entries = entries;
    hash =
        31 * (31 * (31 * Double.hashCode(number) + Arrays.hashCode(bytes)) + items.hashCode())
            + entries.hashCode();
    int deepest = 0;
    long count = 1;
    long length = bytes.length;
    for (PdfValue part : parts()) {
      deepest = Math.max(deepest, part.depth);
      count = Math.min(count + part.objects, Integer.MAX_VALUE);
      length = Math.min(length + part.size, Integer.MAX_VALUE);
    }
    depth = deepest + 1;
    objects = count;
    size = length;
  }

  public static PdfValue of(boolean value) {
    return new PdfValue(Type.BOOLEAN, value ? 1 : 0, NO_BYTES, List.of(), Map.of());
  }

  /** An integer is exact, and a real has the precision that PDF gives it. */
  public static PdfValue of(double value) {
    double kept = value == Math.rint(value) ? value + 0 : (float) value + 0f;
    return new PdfValue(Type.NUMBER, kept, NO_BYTES, List.of(), Map.of());
  }

  public static PdfValue ofName(String latin1) {
    return ofName(latin1.getBytes(ISO_8859_1));
  }

  /** Keeps the array, as do the other factories with what they are given. */
  public static PdfValue ofName(byte[] bytes) {
    return new PdfValue(Type.NAME, 0, bytes, List.of(), Map.of());
  }

  public static PdfValue ofString(byte[] bytes) {
    return new PdfValue(Type.STRING, 0, bytes, List.of(), Map.of());
  }

  public static PdfValue ofArray(List<PdfValue> items) {
    return new PdfValue(Type.ARRAY, 0, NO_BYTES, items, Map.of());
  }

  public static PdfValue ofNumbers(float... numbers) {
    List<PdfValue> items = new ArrayList<>(numbers.length);
    for (float number : numbers) {
      items.add(of(number));
    }
    return ofArray(items);
  }

  /** Sorts the entries, so that equal dictionaries are written alike. */
  public static PdfValue ofDictionary(Map<String, PdfValue> entries) {
    return new PdfValue(Type.DICTIONARY, 0, NO_BYTES, List.of(), new TreeMap<>(entries));
  }

  /** The entries do not include /Length. */
  public static PdfValue ofStream(Map<String, PdfValue> entries, byte[] stored) {
    return new PdfValue(Type.STREAM, 0, stored, List.of(), new TreeMap<>(entries));
  }

  @Override
  public Type type() {
    return type;
  }

  @Override
  public Object identity() {
    return this;
  }

  @Override
  public Set<String> keys() {
    return entries.keySet();
  }

  public Map<String, PdfValue> entries() {
    return entries;
  }

  @Override
  public PdfValue get(String key) {
    return entries.getOrDefault(key, NULL);
  }

  @Override
  public List<PdfValue> items() {
    return items;
  }

  /** Returns the items or the values. */
  public Collection<PdfValue> parts() {
    return type == Type.ARRAY ? items : entries.values();
  }

  @Override
  public double number() {
    return number;
  }

  public boolean isInteger() {
    return type == Type.NUMBER && number == Math.rint(number);
  }

  /** Spells a number or a boolean. */
  public String token() {
    if (type == Type.BOOLEAN) {
      return Boolean.toString(number != 0);
    }
    return isInteger() ? Long.toString((long) number) : Numbers.spell((float) number);
  }

  @Override
  public byte[] bytes() {
    return bytes;
  }

  @Override
  public String name() {
    return type == Type.NAME ? new String(bytes, ISO_8859_1) : "";
  }

  int depth() {
    return depth;
  }

  /** Counts the objects in it, a shared one as often as it is used. */
  public long objects() {
    return objects;
  }

  /** Counts the bytes of its names, strings and streams in the same way. */
  public long size() {
    return size;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return this == other
        || (other instanceof PdfValue that
            && hash == that.hash
            && type == that.type
            && number == that.number
            && Arrays.equals(bytes, that.bytes)
            && items.equals(that.items)
            && entries.equals(that.entries));
  }

  @Override
  public int hashCode() {
    return hash;
  }
}

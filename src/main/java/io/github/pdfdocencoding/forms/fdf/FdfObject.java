package io.github.pdfdocencoding.forms.fdf;

import io.github.pdfdocencoding.forms.format.Limits;
import io.github.pdfdocencoding.forms.format.Refusal;
import java.nio.ByteBuffer;
import java.util.Iterator;
import java.util.Locale;
import java.util.NoSuchElementException;
import org.jspecify.annotations.Nullable;

/**
 * A typed view of one object of an FDF file (ISO 32000-2 7.3). A view is only a place on the tape,
 * made on demand, and decodes nothing until it is asked.
 */
abstract sealed class FdfObject {
  final FdfFile file;

  /** The place on the tape, which is the same for all views of one object. */
  final int index;

  private FdfObject(FdfFile file, int index) {
    this.file = file;
    this.index = index;
  }

  static FdfObject at(FdfFile file, int index) {
    return switch (file.tape.kind(index)) {
      case DICTIONARY ->
          file.tape.streamData(index) == FdfTape.ABSENT
              ? new Dictionary(file, index)
              : new Stream(file, index);
      case ARRAY -> new Array(file, index);
      case STRING -> new ByteString(file, index);
      case NAME -> new Name(file, index);
      case NUMBER -> new Numeric(file, index);
      case BOOLEAN -> new Bool(file, index);
      case REFERENCE -> new Reference(file, index);
      case NULL -> new Null(file, index);
      case OBJECT, STREAM_DATA -> throw new IllegalArgumentException("no value at " + index);
    };
  }

  /** Returns this object, or the one that it refers to. */
  FdfObject resolve() throws Refusal {
    return this;
  }

  /** Resolves an object that must be of one type, or else null or absent. */
  final <T extends FdfObject> @Nullable T as(Class<T> type, String what) throws Refusal {
    FdfObject object = resolve();
    if (object instanceof Null) {
      return null;
    }
    if (!type.isInstance(object)) {
      throw object.error(what + " must be " + describe(type) + ", not " + object.describe());
    }
    return type.cast(object);
  }

  /** Whether this is null, or an array or dictionary with nothing in it. */
  boolean isEmpty() {
    return false;
  }

  final int offset() {
    return file.tape.offset(index);
  }

  final Refusal error(String reason) {
    return Refusal.atByte(offset(), reason);
  }

  final String describe() {
    return describe(getClass());
  }

  private static String describe(Class<?> type) {
    return switch (type.getSimpleName()) {
      case "Array" -> "an array";
      case "Bool" -> "a boolean";
      case "ByteString" -> "a string";
      case "Numeric" -> "a number";
      default -> "a " + type.getSimpleName().toLowerCase(Locale.ROOT);
    };
  }

  /** A string or a stream, either of which may hold text. */
  interface Bytes {
    /** Returns the content with escapes and filters undone. */
    byte[] bytes() throws Refusal;

    /** Returns the content as it stands in the file, or nothing if it is compressed. */
    ByteBuffer raw() throws Refusal;

    /** Makes an error about one of the {@code length} decoded bytes. */
    Refusal error(int at, int length, String reason);
  }

  /** The null object, or the value of a key that is absent, which has no offset. */
  static final class Null extends FdfObject {
    private Null(FdfFile file, int index) {
      super(file, index);
    }

    @Override
    boolean isEmpty() {
      return true;
    }
  }

  static final class Bool extends FdfObject {
    private Bool(FdfFile file, int index) {
      super(file, index);
    }

    boolean value() {
      return file.tape.bytes[offset()] == 't';
    }
  }

  static final class Numeric extends FdfObject {
    private Numeric(FdfFile file, int index) {
      super(file, index);
    }

    /** Returns the number as it is written. */
    String digits() throws Refusal {
      Limits.checkValueLength(file.tape.link(index) - offset());
      return file.tape.number(index);
    }

    /** Returns the value if it is a whole number from 0 to 999,999,999, else -1. */
    int count() {
      return file.tape.count(index);
    }
  }

  static final class Name extends FdfObject {
    private Name(FdfFile file, int index) {
      super(file, index);
    }

    byte[] bytes() {
      return file.tape.name(index);
    }

    /** Returns the name with one char for each byte. */
    String key() {
      return file.tape.key(index);
    }
  }

  static final class ByteString extends FdfObject implements Bytes {
    private ByteString(FdfFile file, int index) {
      super(file, index);
    }

    @Override
    public byte[] bytes() {
      return file.tape.string(index);
    }

    @Override
    public ByteBuffer raw() {
      return ByteBuffer.wrap(file.tape.bytes, offset() + 1, file.tape.link(index) - offset() - 2);
    }

    /** Gives the offender's own offset where no escape has moved it. */
    @Override
    public Refusal error(int at, int length, String reason) {
      return raw().remaining() == length
          ? Refusal.atByte(offset() + 1 + at, reason)
          : error(reason + ", " + at + " bytes into the text");
    }
  }

  static final class Reference extends FdfObject {
    private Reference(FdfFile file, int index) {
      super(file, index);
    }

    @Override
    FdfObject resolve() throws Refusal {
      return at(file, file.resolve(index));
    }

    int number() {
      return file.tape.link(index);
    }

    boolean isDangling() {
      return file.find(number()) == FdfTape.ABSENT;
    }
  }

  /** Iterates over its elements, which may be references. */
  static final class Array extends FdfObject implements Iterable<FdfObject> {
    private Array(FdfFile file, int index) {
      super(file, index);
    }

    @Override
    boolean isEmpty() {
      return file.tape.after(index) == index + 1;
    }

    @Override
    public Iterator<FdfObject> iterator() {
      return new Children(this);
    }
  }

  /** A key, and a value that may be a reference. */
  record Entry(Name name, FdfObject value) {
    String key() {
      return name.key();
    }

    /** Returns the value, unless the dictionary has given an earlier one for this key. */
    FdfObject once(FdfObject earlier) throws Refusal {
      name.file.tape.once(earlier.index, name.index);
      return value;
    }
  }

  static sealed class Dictionary extends FdfObject implements Iterable<Entry> {
    private Dictionary(FdfFile file, int index) {
      super(file, index);
    }

    /** Returns the value of a key, resolved, or {@link Null}. */
    final FdfObject get(String key) throws Refusal {
      return at(file, file.resolve(file.tape.get(index, key)));
    }

    @Override
    boolean isEmpty() {
      return file.tape.after(index) == index + 1;
    }

    @Override
    public final Iterator<Entry> iterator() {
      Children children = new Children(this);
      return new Iterator<>() {
        @Override
        public boolean hasNext() {
          return children.hasNext();
        }

        @Override
        public Entry next() {
          return new Entry(new Name(file, children.advance()), children.next());
        }
      };
    }
  }

  static final class Stream extends Dictionary implements Bytes {
    private Stream(FdfFile file, int index) {
      super(file, index);
    }

    /** Returns the data as its filters left it. */
    ByteBuffer stored() throws Refusal {
      return file.storedData(this);
    }

    @Override
    public byte[] bytes() throws Refusal {
      return file.decodedData(this);
    }

    @Override
    public ByteBuffer raw() throws Refusal {
      return get("Filter").isEmpty() ? stored() : ByteBuffer.allocate(0);
    }

    @Override
    public Refusal error(int at, int length, String reason) {
      return error(reason + ", " + at + " bytes into the text");
    }
  }

  private static final class Children implements Iterator<FdfObject> {
    private final FdfFile file;
    private final int end;
    private int next;

    Children(FdfObject parent) {
      file = parent.file;
      end = file.tape.after(parent.index);
      next = parent.index + 1;
    }

    @Override
    public boolean hasNext() {
      return next < end;
    }

    @Override
    public FdfObject next() {
      return at(file, advance());
    }

    int advance() {
      if (next >= end) {
        throw new NoSuchElementException();
      }
      int child = next;
      next = file.tape.after(child);
      return child;
    }
  }
}

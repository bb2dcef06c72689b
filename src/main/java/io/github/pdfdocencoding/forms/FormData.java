package io.github.pdfdocencoding.forms;

import io.github.pdfdocencoding.forms.annotation.Bridge;
import io.github.pdfdocencoding.forms.annotation.Entries;
import io.github.pdfdocencoding.forms.annotation.Replies;
import io.github.pdfdocencoding.forms.fdf.FdfReader;
import io.github.pdfdocencoding.forms.fdf.FdfWriter;
import io.github.pdfdocencoding.forms.format.Contents;
import io.github.pdfdocencoding.forms.format.FormWriter;
import io.github.pdfdocencoding.forms.format.Limits;
import io.github.pdfdocencoding.forms.format.Refusal;
import io.github.pdfdocencoding.forms.xfdf.XfdfReader;
import io.github.pdfdocencoding.forms.xfdf.XfdfWriter;
import io.github.pdfdocencoding.internal.AtomicFile;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The content of an FDF or XFDF file: fields and annotations in order, and the PDF that they are
 * for.
 *
 * <pre>{@code
 * FormData.read(Path.of("in.fdf")).write(Path.of("out.xfdf"), FormFormat.XFDF);
 * }</pre>
 *
 * <p>Reading is strict: text that cannot be decoded or is ambiguous, a value in the wrong place, a
 * file cut short and a dangling reference are errors. Writing is deterministic, and either reads
 * back equal or throws. Both refuse more than 64 MiB, 1,000,000 fields (parents and list items
 * count), 100 levels of fields, 65,536 characters in a name, 10,000,000 in a value or 64,000,000 in
 * all. A malformed annotation does not stop reading: see {@link #annotationErrors}.
 *
 * <p>Two instances are equal if their fields, annotations and file references are. The {@link #ids}
 * do not count: they tell where the data came from.
 */
public final class FormData {
  static {
    Bridge.install(
        new Bridge() {
          @Override
          public List<Entries> entries(FormData data) {
            return FormData.entries(data.annotations);
          }

          @Override
          public FormData data(Contents contents) {
            return of(contents);
          }
        });
  }

  private final List<FormField> fields;
  private final List<Annotation> annotations;
  private final List<Refusal> annotationErrors;
  private final @Nullable String file;
  private final @Nullable FileIds ids;
  private final Set<IgnoredContent> ignored;

  /** Built on the first lookup. Threads that race build equal ones. */
  private volatile @Nullable Map<String, FieldValue> byName;

  private FormData(
      List<FormField> fields,
      List<Annotation> annotations,
      List<Refusal> annotationErrors,
      @Nullable String file,
      @Nullable FileIds ids,
      Set<IgnoredContent> ignored) {
    this.fields = List.copyOf(fields);
    this.annotations = List.copyOf(annotations);
    this.annotationErrors = annotationErrors;
    this.file = file;
    this.ids = ids;
    this.ignored = Collections.unmodifiableSet(ignored);
  }

  /**
   * Makes data from fields.
   *
   * @param fields the fields; a name may repeat, as it may in a file
   * @return the data
   */
  public static FormData of(List<FormField> fields) {
    return new FormData(
        fields, List.of(), List.of(), null, null, EnumSet.noneOf(IgnoredContent.class));
  }

  private static FormData of(Contents read) {
    List<Annotation> annotations = read.annotations.stream().map(Annotation::new).toList();
    return new FormData(
        read.fields, annotations, read.annotationErrors, read.file, read.ids, read.ignored);
  }

  /**
   * Makes data in which each value is {@link FieldValue.Text}.
   *
   * @param texts the text for each full name, taken in the map's order
   * @return the data
   * @throws NullPointerException naming the field, if a text is null
   */
  public static FormData of(Map<String, String> texts) {
    Builder builder = builder();
    texts.forEach(builder::text);
    return builder.build();
  }

  /** {@return an empty builder} */
  public static Builder builder() {
    return new Builder();
  }

  /**
   * Reads an FDF or XFDF file. Its content tells which it is.
   *
   * @param path the file
   * @return the data
   * @throws FormDataException if it is not valid form data, or is over a limit
   * @throws IOException if it cannot be read
   */
  public static FormData read(Path path) throws IOException {
    try (InputStream in = Files.newInputStream(path)) {
      return read(in);
    }
  }

  /**
   * As {@link #read(Path)}, from a stream.
   *
   * @param in read to its end and left open
   * @return the data
   * @throws FormDataException if it is not valid form data, or is over a limit
   * @throws IOException if the stream fails
   */
  public static FormData read(InputStream in) throws IOException {
    return read(in.readNBytes(Limits.BYTES + 1));
  }

  /**
   * As {@link #read(Path)}, from bytes.
   *
   * @param bytes the whole file, which is neither changed nor kept
   * @return the data
   * @throws FormDataException if it is not valid form data, or is over a limit
   */
  public static FormData read(byte[] bytes) throws FormDataException {
    return parse(bytes, null);
  }

  /**
   * Reads a file whose charset you know, such as FDF in UTF-8 or windows-1252.
   *
   * <p>In FDF the charset takes the place of PDFDocEncoding: it covers each string with no byte
   * order mark, unless /Encoding names another. In XFDF it counts only where the bytes contradict
   * the encoding that the file declares, or UTF-8 if it declares none.
   *
   * @param path the file
   * @param charset the charset of text that does not state its own
   * @return the data
   * @throws FormDataException if it is not valid form data, or is over a limit
   * @throws IOException if it cannot be read
   */
  public static FormData read(Path path, Charset charset) throws IOException {
    try (InputStream in = Files.newInputStream(path)) {
      return read(in, charset);
    }
  }

  /**
   * As {@link #read(Path, Charset)}, from a stream.
   *
   * @param in read to its end and left open
   * @param charset the charset of text that does not state its own
   * @return the data
   * @throws FormDataException if it is not valid form data, or is over a limit
   * @throws IOException if it cannot be read
   */
  public static FormData read(InputStream in, Charset charset) throws IOException {
    return read(in.readNBytes(Limits.BYTES + 1), charset);
  }

  /**
   * As {@link #read(Path, Charset)}, from bytes.
   *
   * @param bytes the whole file, which is neither changed nor kept
   * @param charset the charset of text that does not state its own
   * @return the data
   * @throws FormDataException if it is not valid form data, or is over a limit
   */
  public static FormData read(byte[] bytes, Charset charset) throws FormDataException {
    return parse(bytes, Objects.requireNonNull(charset, "charset"));
  }

  private static FormData parse(byte[] bytes, @Nullable Charset charset) throws FormDataException {
    try {
      Limits.checkFileSize(bytes.length);
      int header = FileStart.fdfHeader(bytes);
      Contents read =
          header >= 0 ? FdfReader.read(bytes, header, charset) : XfdfReader.read(bytes, charset);
      return of(read);
    } catch (Refusal e) {
      throw new FormDataException(e);
    }
  }

  /**
   * Creates or replaces a file. If this throws, the file is as it was.
   *
   * @param path the file
   * @param format the format, whatever the file's extension
   * @throws FormDataException if the format cannot hold the data, or it is over a limit
   * @throws IOException if the file cannot be written
   */
  public void write(Path path, FormFormat format) throws IOException {
    AtomicFile.write(path, out -> write(out, format));
  }

  /**
   * As {@link #write(Path, FormFormat)}, to a stream.
   *
   * @param out flushed and left open
   * @param format the format
   * @throws FormDataException before anything is written, if the format cannot hold the data
   * @throws IOException if the stream fails
   */
  public void write(OutputStream out, FormFormat format) throws IOException {
    FormWriter writer =
        switch (format) {
          case FDF -> new FdfWriter();
          case XFDF -> new XfdfWriter();
        };
    try {
      for (byte[] piece : writer.write(this, entries(annotations))) {
        out.write(piece);
      }
    } catch (Refusal e) {
      throw new FormDataException(e);
    }
    out.flush();
  }

  /** {@return the fields in order, unmodifiable; a parent is listed only if it has a value} */
  public List<FormField> fields() {
    return fields;
  }

  /**
   * Looks a field up in constant time.
   *
   * @param name the exact full name
   * @return its first value, {@link FieldValue#NONE} if it is listed with none, or else empty
   */
  public Optional<FieldValue> get(String name) {
    Map<String, FieldValue> index = byName;
    if (index == null) {
      index = new HashMap<>();
      for (FormField field : fields) {
        index.merge(
            field.name(),
            field.value(),
            (first, later) -> first instanceof FieldValue.None ? later : first);
      }
      byName = index;
    }
    return Optional.ofNullable(index.get(Objects.requireNonNull(name)));
  }

  /**
   * Returns the values as plain text, in the form that {@link #of(Map)} takes. A state gives its
   * name, and several choices are joined with LF; {@link #fields} keeps them apart.
   *
   * @return a new map in the order of the fields, with the first value of each name that has one
   */
  public Map<String, String> toMap() {
    Map<String, String> map = new LinkedHashMap<>();
    for (FormField field : fields) {
      if (!(field.value() instanceof FieldValue.None)) {
        map.putIfAbsent(field.name(), String.join("\n", field.value().texts()));
      }
    }
    return map;
  }

  /** {@return the annotations in order, replies among them, unmodifiable} */
  public List<Annotation> annotations() {
    return annotations;
  }

  /** {@return the annotations as a viewer lists them: each comment with what answers it} */
  public List<AnnotationThread> threads() {
    return AnnotationThread.of(annotations);
  }

  /**
   * {@return why each malformed annotation is left out, with its position in the file} Importing
   * annotations counts each as a problem.
   */
  public List<FormDataException> annotationErrors() {
    return annotationErrors.stream().map(FormDataException::new).toList();
  }

  /**
   * Returns a copy with other annotations, and with no {@link #annotationErrors}.
   *
   * @param annotations in place of the present ones
   * @return the copy
   * @throws IllegalArgumentException if their replies form a cycle
   */
  public FormData withAnnotations(List<Annotation> annotations) {
    return with(annotations, List.of(), ignored);
  }

  /**
   * Returns a copy with only some threads, each of them whole.
   *
   * @param keep tests the comment that starts each
   * @return the copy
   */
  public FormData filterThreads(Predicate<Annotation> keep) {
    Set<Annotation> kept = Collections.newSetFromMap(new IdentityHashMap<>());
    threads().stream()
        .filter(thread -> keep.test(thread.comment()))
        .forEach(thread -> kept.addAll(thread.annotations()));
    return with(annotations.stream().filter(kept::contains).toList(), annotationErrors, ignored);
  }

  /**
   * Returns a copy with the annotations of other data too, as importing one after the other would.
   *
   * @param other its annotations replace those with the same name and page; its fields are not used
   * @return the copy
   * @throws IllegalArgumentException if the replies would form a cycle
   */
  public FormData mergeAnnotations(FormData other) {
    List<Annotation> all = new ArrayList<>(annotations);
    List<String> ours = Replies.ids(entries(annotations));
    Map<String, Integer> places = new HashMap<>();
    for (int i = 0; i < ours.size(); i++) {
      places.putIfAbsent(ours.get(i), i);
    }
    List<String> theirs = Replies.ids(entries(other.annotations));
    for (int i = 0; i < theirs.size(); i++) {
      Integer place = places.remove(theirs.get(i));
      if (place == null) {
        all.add(other.annotations.get(i));
      } else {
        all.set(place, other.annotations.get(i));
      }
    }
    Set<IgnoredContent> both = EnumSet.noneOf(IgnoredContent.class);
    both.addAll(ignored);
    both.addAll(other.ignored);
    return with(
        all,
        Stream.concat(annotationErrors.stream(), other.annotationErrors.stream()).toList(),
        both);
  }

  private FormData with(List<Annotation> others, List<Refusal> errors, Set<IgnoredContent> left) {
    FormData copy = new FormData(fields, others, errors, file, ids, left);
    try {
      Replies.refuseCycle(entries(copy.annotations), (index, refusal) -> refusal);
    } catch (Refusal e) {
      throw new IllegalArgumentException(e.getMessage(), e);
    }
    return copy;
  }

  static List<Entries> entries(List<Annotation> annotations) {
    return annotations.stream().map(annotation -> annotation.entries).toList();
  }

  /** {@return the PDF that the data is for: FDF's /F or XFDF's f element. It is never opened} */
  public Optional<String> file() {
    return Optional.ofNullable(file);
  }

  /**
   * Returns a copy with a file reference.
   *
   * @param file the path or URL of the PDF that the data is for
   * @return the copy
   */
  public FormData withFile(String file) {
    return new FormData(
        fields, annotations, annotationErrors, Objects.requireNonNull(file), ids, ignored);
  }

  /** {@return the identifiers of the PDF that the data came from: FDF's /ID or XFDF's ids} */
  public Optional<FileIds> ids() {
    return Optional.ofNullable(ids);
  }

  /**
   * Returns a copy with file identifiers.
   *
   * @param ids the identifiers of the PDF that the data is for
   * @return the copy
   */
  public FormData withIds(FileIds ids) {
    return new FormData(
        fields, annotations, annotationErrors, file, Objects.requireNonNull(ids), ignored);
  }

  /** {@return what else the file held, which this data lacks and does not write} */
  public Set<IgnoredContent> ignored() {
    return ignored;
  }

  @Override
  @SuppressWarnings("exports") // Callers must not need JSpecify to compile.
  public boolean equals(@Nullable Object other) {
    return other instanceof FormData data
        && fields.equals(data.fields)
        && annotations.equals(data.annotations)
        && Objects.equals(file, data.file);
  }

  @Override
  public int hashCode() {
    return Objects.hash(fields, annotations, file);
  }

  @Override
  public String toString() {
    return "FormData[fields="
        + fields
        + (annotations.isEmpty() ? "" : ", annotations=" + annotations)
        + (file == null ? "" : ", file=" + file)
        + "]";
  }

  /**
   * Collects fields in order. A null value throws a {@link NullPointerException} that names its
   * field. A builder is for one thread, and can go on after {@link #build}.
   */
  public static final class Builder {
    private final List<FormField> fields = new ArrayList<>();

    private Builder() {}

    /**
     * Adds text, or the export value of one choice or radio button.
     *
     * @param name the full name
     * @param text the text; the empty text clears the field
     * @return this builder
     */
    public Builder text(String name, String text) {
      return value(name, new FieldValue.Text(FormField.nonNull(text, name)));
    }

    /**
     * Ticks or clears a check box, whatever its on-state is called.
     *
     * @param name the full name
     * @param checked true for {@link FieldValue#ON}, false for the state {@code Off}
     * @return this builder
     */
    public Builder check(String name, Boolean checked) {
      // Boxed, so that a null from a database names its field too.
      return value(
          name, FormField.nonNull(checked, name) ? FieldValue.ON : FieldValue.State.of("Off"));
    }

    /**
     * Adds the choices of a list box.
     *
     * @param name the full name
     * @param choices the export value of each; none clears the field
     * @return this builder
     */
    public Builder choices(String name, Collection<String> choices) {
      FormField.nonNull(choices, name).forEach(choice -> FormField.nonNull(choice, name));
      return value(name, new FieldValue.Multiple(List.copyOf(choices)));
    }

    /**
     * As {@link #choices(String, Collection)}.
     *
     * @param name the full name
     * @param choices the export value of each
     * @return this builder
     */
    public Builder choices(String name, String... choices) {
      return choices(name, Arrays.asList(FormField.nonNull(choices, name)));
    }

    /**
     * Adds a value of any kind.
     *
     * @param name the full name
     * @param value the value
     * @return this builder
     */
    public Builder value(String name, FieldValue value) {
      fields.add(new FormField(name, value));
      return this;
    }

    /** {@return the fields added so far} */
    public FormData build() {
      return of(fields);
    }
  }
}

package io.github.pdfdocencoding.forms;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.List;

/** Short ways to make form data and its files. */
public final class Data {
  private Data() {}

  public static FormField text(String name, String text) {
    return new FormField(name, new FieldValue.Text(text));
  }

  public static FormField state(String name, String state) {
    return new FormField(name, FieldValue.State.of(state));
  }

  public static FormField list(String name, String... texts) {
    return new FormField(name, new FieldValue.Multiple(List.of(texts)));
  }

  public static FormField none(String name) {
    return new FormField(name, FieldValue.NONE);
  }

  public static FormData of(FormField... fields) {
    return FormData.of(List.of(fields));
  }

  /** An FDF file with this content in its FDF dictionary, and these objects after it. */
  static byte[] fdfWith(String content, String objects) {
    return raw(
        "%FDF-1.2\n1 0 obj\n<</FDF<<"
            + content
            + ">>>>\nendobj\n"
            + objects
            + "\ntrailer\n<</Root 1 0 R>>\n%%EOF\n");
  }

  public static byte[] fdf(String fields) {
    return fdfWith("/Fields[" + fields + "]", "");
  }

  static byte[] xfdf(String fields) {
    return ("<xfdf><fields>" + fields + "</fields></xfdf>").getBytes(UTF_8);
  }

  static byte[] raw(String latin1) {
    return latin1.getBytes(ISO_8859_1);
  }

  public static FormData read(byte[] file) throws IOException {
    return FormData.read(new ByteArrayInputStream(file));
  }

  static List<FormField> fields(byte[] file) throws IOException {
    return read(file).fields();
  }

  static String refusal(byte[] file) {
    return assertThrows(FormDataException.class, () -> read(file)).getMessage();
  }

  public static byte[] write(FormData data, FormFormat format) throws IOException {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    data.write(out, format);
    return out.toByteArray();
  }
}

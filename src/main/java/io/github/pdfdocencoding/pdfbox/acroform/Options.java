package io.github.pdfdocencoding.pdfbox.acroform;

import io.github.pdfdocencoding.PdfTextString;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.apache.pdfbox.cos.COSArray;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSString;
import org.jspecify.annotations.Nullable;

/** The options of a choice field. */
public final class Options {
  /**
   * One of them.
   *
   * @param stored the form's own string, so that its bytes are what gets stored
   * @param index its place in /Opt
   * @param row its place in {@link #all}
   */
  public record Option(String value, String label, COSString stored, int index, int row) {}

  private final List<Option> all = new ArrayList<>();
  private final Map<String, List<Option>> byValue = new HashMap<>();
  private final NameIndex values = new NameIndex(byValue.keySet());

  @SuppressWarnings("ReferenceEquality") // PDF objects are told apart by identity.
  Options(@Nullable COSBase entry) {
    COSArray options = entry instanceof COSArray array ? array : new COSArray();
    for (int i = 0; i < options.size(); i++) {
      COSBase value = options.getObject(i);
      COSBase label = value;
      if (value instanceof COSArray pair && pair.size() > 0) {
        value = pair.getObject(0);
        label = pair.getObject(pair.size() - 1);
      }
      if (value instanceof COSString string) {
        String text = PdfTextString.decode(string.getBytes());
        String shown =
            label != value && label instanceof COSString other
                ? PdfTextString.decode(other.getBytes())
                : text;
        Option option = new Option(text, shown, string, i, all.size());
        all.add(option);
        byValue.computeIfAbsent(text, key -> new ArrayList<>(1)).add(option);
      }
    }
  }

  /** Returns them in order. */
  public List<Option> all() {
    return all;
  }

  /** Returns those with an export value, or with its one canonical equivalent. */
  public List<Option> withValue(String text) {
    return Objects.requireNonNullElse(values.unique(byValue, text), List.of());
  }

  /** Whether /V alone could fail to tell which is chosen. */
  public boolean valuesRepeat() {
    return byValue.size() < all.size();
  }
}

package io.github.pdfdocencoding.pdfbox.annotation;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.github.pdfdocencoding.forms.annotation.Budget;
import io.github.pdfdocencoding.forms.annotation.Malformed;
import io.github.pdfdocencoding.forms.annotation.PdfValue;
import io.github.pdfdocencoding.forms.annotation.Source;
import io.github.pdfdocencoding.forms.annotation.Streams;
import io.github.pdfdocencoding.forms.format.Limits;
import io.github.pdfdocencoding.forms.format.Refusal;
import io.github.pdfdocencoding.internal.Quote;
import io.github.pdfdocencoding.pdfbox.cos.Cos;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.apache.pdfbox.cos.COSArray;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSBoolean;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSInteger;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSNull;
import org.apache.pdfbox.cos.COSNumber;
import org.apache.pdfbox.cos.COSStream;
import org.apache.pdfbox.cos.COSString;
import org.apache.pdfbox.pdmodel.common.PDStream;
import org.jspecify.annotations.Nullable;

/** An object of a document, for the reader of annotations. */
final class CosSource implements Source {
  private static final Set<String> OF_FILTERS = Set.of("Filter", "DecodeParms");

  private final @Nullable COSBase object;

  /** Whether it is a stream with filters that data does not carry, which is given decoded. */
  private final boolean decoded;

  CosSource(@Nullable COSBase given) {
    object = Cos.resolve(given);
    decoded = object instanceof COSStream stream && needsDecoding(stream);
  }

  private static boolean needsDecoding(COSStream stream) {
    List<String> filters =
        Cos.items(stream.getItem(COSName.FILTER)).stream()
            .map(filter -> Cos.resolve(filter) instanceof COSName name ? name.getName() : "")
            .toList();
    boolean image = COSName.IMAGE.equals(stream.getDictionaryObject(COSName.SUBTYPE));
    return !Streams.areCarried(filters, image)
        || (!image && stream.containsKey(COSName.DECODE_PARMS));
  }

  @Override
  public Type type() {
    if (object instanceof COSDictionary) {
      return object instanceof COSStream ? Type.STREAM : Type.DICTIONARY;
    } else if (object instanceof COSArray) {
      return Type.ARRAY;
    } else if (object instanceof COSNumber) {
      return Type.NUMBER;
    } else if (object instanceof COSName) {
      return Type.NAME;
    } else if (object instanceof COSString) {
      return Type.STRING;
    }
    return object instanceof COSBoolean ? Type.BOOLEAN : Type.NULL;
  }

  @Override
  public Object identity() {
    return object == null ? COSNull.NULL : object;
  }

  @Override
  public List<String> keys() {
    return object instanceof COSDictionary dictionary
        ? dictionary.keySet().stream().map(key -> new String(key.getBytes(), ISO_8859_1)).toList()
        : List.of();
  }

  @Override
  public Source get(String key) {
    if (decoded && OF_FILTERS.contains(key)) {
      return imageFilter().isEmpty() ? PdfValue.NULL : last(key);
    }
    COSBase value = Cos.at(object, CosObjects.name(key));
    return value == null ? PdfValue.NULL : new CosSource(value);
  }

  /** Returns the filter that stays on a decoded stream, if any. */
  private String imageFilter() {
    CosSource last = last("Filter");
    return last.object instanceof COSName name && Streams.IMAGE_FILTERS.contains(name.getName())
        ? name.getName()
        : "";
  }

  private CosSource last(String key) {
    List<COSBase> items = Cos.items(Cos.at(object, CosObjects.name(key)));
    return new CosSource(items.isEmpty() ? null : items.get(items.size() - 1));
  }

  @Override
  public List<CosSource> items() {
    return object instanceof COSArray
        ? Cos.items(object).stream().map(CosSource::new).toList()
        : List.of();
  }

  @Override
  public double number() {
    if (object instanceof COSNumber number) {
      return number instanceof COSInteger ? (double) number.longValue() : number.floatValue();
    }
    return COSBoolean.TRUE.equals(object) ? 1 : 0;
  }

  @Override
  public byte[] bytes() throws Malformed, Refusal {
    if (!(object instanceof COSStream stream)) {
      return object instanceof COSName name
          ? name.getBytes()
          : ((COSString) Objects.requireNonNull(object)).getBytes();
    }
    byte[] data;
    try (InputStream in = stream.hasData() ? open(stream) : InputStream.nullInputStream()) {
      data = in.readNBytes(Limits.BYTES + 1);
    } catch (IOException e) {
      throw new Malformed("a stream cannot be read: " + Quote.of("" + e.getMessage()));
    }
    Budget.checkStream(data.length);
    return data;
  }

  private InputStream open(COSStream stream) throws IOException {
    return decoded
        ? new PDStream(stream).createInputStream(List.copyOf(Streams.IMAGE_FILTERS))
        : stream.createRawInputStream();
  }
}

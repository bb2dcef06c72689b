package io.github.pdfdocencoding.pdfbox.annotation;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.github.pdfdocencoding.forms.annotation.PdfValue;
import io.github.pdfdocencoding.forms.annotation.Source;
import io.github.pdfdocencoding.pdfbox.cos.Cos;
import java.util.HashMap;
import java.util.Map;
import org.apache.pdfbox.cos.COSArray;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSBoolean;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSFloat;
import org.apache.pdfbox.cos.COSInteger;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSNull;
import org.apache.pdfbox.cos.COSString;

/** Turns the objects of data into new objects for one document. Equal streams become one. */
final class CosObjects {
  private final Map<PdfValue, COSDictionary> indirect = new HashMap<>();

  /** Takes a name with a char for each byte. */
  static COSName name(String latin1) {
    return COSName.getPDFName(latin1.getBytes(ISO_8859_1));
  }

  /** Puts entries into a dictionary, and returns it. */
  COSDictionary fill(COSDictionary dictionary, Map<String, PdfValue> entries) {
    entries.forEach((key, value) -> dictionary.setItem(name(key), of(value)));
    return dictionary;
  }

  private COSBase of(PdfValue value) {
    return switch (value.type()) {
      case NULL -> COSNull.NULL;
      case BOOLEAN -> COSBoolean.getBoolean(value.number() != 0);
      case NUMBER ->
          value.isInteger()
              ? COSInteger.get((long) value.number())
              : new COSFloat((float) value.number());
      case NAME -> COSName.getPDFName(value.bytes());
      case STRING -> new COSString(value.bytes());
      case ARRAY -> {
        COSArray array = new COSArray();
        value.items().forEach(item -> array.add(of(item)));
        yield array;
      }
      case DICTIONARY ->
          value.get("Type").isNull() ? fill(Cos.direct(), value.entries()) : shared(value);
      case STREAM -> shared(value);
    };
  }

  private COSDictionary shared(PdfValue value) {
    COSDictionary made = indirect.get(value);
    if (made == null) {
      boolean stream = value.type() == Source.Type.STREAM;
      made = fill(stream ? Cos.stream(value.bytes()) : new COSDictionary(), value.entries());
      indirect.put(value, made);
    }
    return made;
  }
}

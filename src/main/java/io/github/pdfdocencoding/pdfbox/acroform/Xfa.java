package io.github.pdfdocencoding.pdfbox.acroform;

import io.github.pdfdocencoding.PdfTextString;
import io.github.pdfdocencoding.forms.format.Limits;
import io.github.pdfdocencoding.forms.format.Refusal;
import io.github.pdfdocencoding.forms.xml.XmlCursor;
import io.github.pdfdocencoding.forms.xml.XmlDecoder;
import io.github.pdfdocencoding.pdfbox.cos.Cos;
import io.github.pdfdocencoding.pdfbox.format.PictureClause;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSStream;
import org.apache.pdfbox.cos.COSString;
import org.jspecify.annotations.Nullable;

/**
 * What a static XFA says of a form's fields. It often holds alone their formats, margins and
 * barcodes, and in a form that an XFA program filled, their values.
 */
final class Xfa {
  private static final Set<String> PACKETS = Set.of("template", "datasets", "localeSet");

  private final XfaData data = new XfaData("data", null);
  private final Map<String, Map<String, List<String>>> localeSet = new HashMap<>();
  private final Map<List<String>, Script> formats = new HashMap<>();
  private @Nullable XfaContainer template;
  private @Nullable String fault;

  /** Reads the packets that we use, and throws only if they are past a limit. */
  Xfa(COSBase entry) throws IOException {
    List<COSBase> items = Cos.items(entry);
    List<COSStream> named = new ArrayList<>();
    List<COSStream> all = new ArrayList<>();
    for (int i = 0; i < items.size(); i++) {
      if (Cos.resolve(items.get(i)) instanceof COSStream stream && stream.hasData()) {
        all.add(stream);
        if (i > 0
            && Cos.resolve(items.get(i - 1)) instanceof COSString name
            && PACKETS.contains(PdfTextString.decode(name.getBytes()))) {
          named.add(stream);
        }
      }
    }
    if (named.isEmpty() && !all.isEmpty()) {
      read(all);
    }
    for (COSStream packet : named) {
      read(List.of(packet));
    }
  }

  /** Reads streams that together are one XML document. */
  private void read(List<COSStream> streams) throws IOException {
    ByteArrayOutputStream xml = new ByteArrayOutputStream();
    for (COSStream stream : streams) {
      try {
        xml.writeBytes(Cos.read(stream, Limits.BYTES - xml.size()));
      } catch (IOException e) {
        throw unreadable(e);
      }
    }
    try {
      XmlCursor cursor = new XmlCursor(new XmlDecoder(xml.toByteArray(), null));
      if (cursor.nextChild(0)) {
        readPacket(cursor);
      }
    } catch (Refusal e) {
      if (e.isLimit()) {
        throw unreadable(e);
      }
      fault = e.getMessage();
    }
  }

  private static IOException unreadable(IOException cause) {
    return new IOException("the form's XFA cannot be read: " + cause.getMessage());
  }

  private void readPacket(XmlCursor cursor) throws Refusal {
    String packet = cursor.name();
    if (packet.equals("template")) {
      template = new XfaContainer(cursor, "");
      return;
    }
    for (int depth = cursor.depth(); cursor.nextChild(depth); ) {
      if (packet.equals("xdp")) {
        readPacket(cursor);
      } else if (packet.equals("datasets") && cursor.name().equals("data")) {
        data.read(cursor);
      } else if (packet.equals("localeSet")) {
        Map<String, List<String>> texts = new HashMap<>();
        localeSet.put(String.valueOf(cursor.attribute("name")), texts);
        readLocale(cursor, "", texts);
      }
    }
  }

  /** A list, whose name ends in s, holds further lists or texts. */
  private static void readLocale(XmlCursor cursor, String suffix, Map<String, List<String>> texts)
      throws Refusal {
    for (int depth = cursor.depth(); cursor.nextChild(depth); ) {
      if (cursor.name().endsWith("s")) {
        readLocale(cursor, "1".equals(cursor.attribute("abbr")) ? ".abbr" : "", texts);
      } else {
        String name = cursor.attribute("name");
        String key = cursor.name() + (name == null ? suffix : "." + name);
        texts.computeIfAbsent(key, k -> new ArrayList<>()).add(cursor.text());
      }
    }
  }

  /** Gives each field what the XFA says of it. */
  void describe(List<TerminalField> fields) throws IOException {
    if (template == null) {
      return;
    }
    XfaMerge merge;
    try {
      merge = new XfaMerge(template, data);
    } catch (Refusal e) {
      throw unreadable(e);
    }
    for (TerminalField field : fields) {
      XfaMerge.Instance instance = merge.find(field.name());
      if (instance != null && instance.container.holdsValue()) {
        field.xfa =
            new XfaField(
                instance.container,
                format(instance.container),
                instance.data == null ? List.of() : instance.data.texts());
      }
    }
  }

  private Script format(XfaContainer field) {
    if (field.picture.isEmpty()) {
      return Script.NONE;
    }
    String category =
        field.ui.equals("numericEdit") || field.valueType.matches("integer|decimal|float")
            ? "num"
            : field.valueType.equals("time")
                ? "time"
                : field.ui.equals("dateTimeEdit") ? "date" : "text";
    return formats.computeIfAbsent(
        List.of(field.picture, category, field.locale),
        key -> Script.of(PictureClause.parse(field.picture, category, field.locale, localeSet)));
  }

  /** Returns why some of it is not XML, which no XFA program could read either; or null. */
  @Nullable String fault() {
    return fault;
  }
}

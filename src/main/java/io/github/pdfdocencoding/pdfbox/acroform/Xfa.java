package io.github.pdfdocencoding.pdfbox.acroform;

import io.github.pdfdocencoding.PdfTextString;
import io.github.pdfdocencoding.forms.format.Limits;
import io.github.pdfdocencoding.forms.format.Refusal;
import io.github.pdfdocencoding.forms.xml.XmlCursor;
import io.github.pdfdocencoding.forms.xml.XmlDecoder;
import io.github.pdfdocencoding.pdfbox.cos.Cos;
import io.github.pdfdocencoding.pdfbox.format.Format;
import io.github.pdfdocencoding.pdfbox.format.PictureClause;
import io.github.pdfdocencoding.pdfbox.format.Renderings;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSStream;
import org.apache.pdfbox.cos.COSString;
import org.jspecify.annotations.Nullable;

/**
 * What a static XFA says of a form's fields. It often alone holds their formats, margins and
 * barcodes, and in a form that an XFA program filled, their values.
 */
final class Xfa {
  private static final Set<String> PACKETS = Set.of("template", "datasets", "localeSet");

  private final XfaData data = new XfaData("data", null);
  private final Map<String, Map<String, List<String>>> localeSet = new HashMap<>();
  private final Map<List<String>, Script> formats = new HashMap<>();
  private @Nullable XfaContainer template;
  private @Nullable String fault;
  private boolean dataBreaksOff;

  /** Reads the packets that we use, as far as they can be read. */
  Xfa(COSBase entry) {
    List<COSBase> items = Cos.items(entry);
    Map<String, COSStream> named = new LinkedHashMap<>();
    List<COSStream> all = new ArrayList<>();
    for (int i = 0; i < items.size(); i++) {
      if (Cos.resolve(items.get(i)) instanceof COSStream stream && stream.hasData()) {
        all.add(stream);
        if (i > 0
            && Cos.resolve(items.get(i - 1)) instanceof COSString name
            && PACKETS.contains(PdfTextString.decode(name.getBytes()))) {
          named.putIfAbsent(PdfTextString.decode(name.getBytes()), stream);
        }
      }
    }
    if (named.isEmpty() && !all.isEmpty()) {
      read(all, true);
    }
    named.forEach((name, packet) -> read(List.of(packet), name.equals("datasets")));
  }

  /** Reads streams that together are one XML document. */
  private void read(List<COSStream> streams, boolean withData) {
    ByteArrayOutputStream xml = new ByteArrayOutputStream();
    boolean mayBeXfa = true;
    try {
      for (COSStream stream : streams) {
        xml.writeBytes(Cos.read(stream, Limits.BYTES - xml.size()));
      }
      // What is not XML from its first byte never held a value.
      mayBeXfa = false;
      XmlCursor cursor = new XmlCursor(new XmlDecoder(xml.toByteArray(), null));
      if (cursor.nextChild(0)) {
        mayBeXfa = true;
        readPacket(cursor);
      }
    } catch (IOException e) {
      fault = String.valueOf(e.getMessage());
      dataBreaksOff |= withData && mayBeXfa;
    }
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
  void describe(List<TerminalField> fields) {
    if (template == null) {
      return;
    }
    XfaMerge merge;
    try {
      merge = new XfaMerge(template, data);
    } catch (Refusal e) {
      fault = e.getMessage();
      template = null;
      return;
    }
    for (TerminalField field : fields) {
      XfaMerge.Instance instance = merge.find(field.name());
      if (instance != null && instance.container.holdsValue()) {
        XfaContainer container = instance.container;
        List<String> texts = instance.data == null ? List.of() : instance.data.texts();
        Format held = texts.size() == 1 ? format(container, container.dataPicture).format() : null;
        field.xfa =
            new XfaField(
                container,
                format(container, container.picture),
                held == null ? texts : List.of(Renderings.valueOf(texts.get(0), held)));
      }
    }
  }

  private Script format(XfaContainer field, String picture) {
    if (picture.isEmpty()) {
      return Script.NONE;
    }
    String category =
        field.ui.equals("numericEdit") || field.valueType.matches("integer|decimal|float")
            ? "num"
            : field.valueType.equals("time")
                ? "time"
                : field.ui.equals("dateTimeEdit") ? "date" : "text";
    return formats.computeIfAbsent(
        List.of(picture, category, field.locale),
        key -> Script.of(PictureClause.parse(picture, category, field.locale, localeSet)));
  }

  /** Returns why some of it cannot be read, or null. */
  @Nullable String fault() {
    return fault;
  }

  /** Whether the fault may keep values from their fields. */
  boolean mayHideValues() {
    return dataBreaksOff || (fault != null && template == null && data.hasValues());
  }
}

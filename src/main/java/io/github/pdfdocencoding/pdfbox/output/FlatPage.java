package io.github.pdfdocencoding.pdfbox.output;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.github.pdfdocencoding.pdfbox.acroform.FieldFlag;
import io.github.pdfdocencoding.pdfbox.acroform.Widget;
import io.github.pdfdocencoding.pdfbox.cos.Cos;
import io.github.pdfdocencoding.pdfbox.cos.Edits;
import io.github.pdfdocencoding.pdfbox.cos.Nesting;
import io.github.pdfdocencoding.pdfbox.cos.Operations;
import io.github.pdfdocencoding.pdfbox.cos.Rect;
import io.github.pdfdocencoding.pdfbox.cos.Syntax;
import io.github.pdfdocencoding.pdfbox.cos.Transform;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import org.apache.pdfbox.cos.COSArray;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSNull;
import org.apache.pdfbox.cos.COSNumber;
import org.apache.pdfbox.cos.COSStream;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.PDPageTree;
import org.jspecify.annotations.Nullable;

/** One page, ready to have its widgets drawn over its content. */
final class FlatPage {
  private static final int NO_ROTATE = 1 << 4;
  private static final int MOST_MCIDS = 1_000_000;
  private static final COSName CHECKED = COSName.getPDFName("checked");

  /**
   * A widget that shows.
   *
   * @param name its name in the page's resources
   * @param turn what keeps it upright on a rotated page, if it asks for that
   */
  private record Placement(
      Widget widget, COSName name, Rect rect, Transform turn, StructureTree.@Nullable Tag tag) {}

  private final COSDictionary page;
  private final boolean tagged;
  private final COSDictionary xObjects = new COSDictionary();
  private final List<Placement> placements = new ArrayList<>();
  private final List<COSBase> contents;
  private final Nesting nesting = new Nesting();
  private int firstFreeMcid;

  FlatPage(PDPage source, List<Widget> widgets, @Nullable StructureTree structure, Edits removal) {
    page = source.getCOSObject();
    tagged = structure != null;
    contents = Cos.items(page.getItem(COSName.CONTENTS));
    scanContent(source);

    // Copies, as other pages and the appearances themselves may share the page's resources.
    COSDictionary resources = new COSDictionary();
    if (PDPageTree.getInheritableAttribute(page, COSName.RESOURCES) instanceof COSDictionary own) {
      resources.addAll(own);
    }
    COSDictionary properties = Cos.copy(resources.getDictionaryObject(COSName.PROPERTIES));
    xObjects.addAll(Cos.copy(resources.getDictionaryObject(COSName.XOBJECT)));
    int number = 0;
    for (Widget widget : widgets) {
      COSName name;
      do {
        name = COSName.getPDFName("W" + number++);
      } while (xObjects.containsKey(name) || properties.containsKey(name));
      properties.setItem(name, widget.dictionary().getItem(COSName.OC));
      StructureTree.Tag tag =
          structure == null
              ? null
              : structure.adopt(widget.dictionary(), role(widget), page, firstFreeMcid);
      placements.add(new Placement(widget, name, widget.rect(), turn(widget, source), tag));
    }
    resources.setItem(COSName.XOBJECT, xObjects);
    resources.setItem(COSName.PROPERTIES, properties.size() == 0 ? null : properties);
    removal.set(page, COSName.RESOURCES, resources);
  }

  private void scanContent(PDPage source) {
    try (InputStream in = source.getContents()) {
      Operations operations = new Operations(in.readAllBytes());
      while (operations.next()) {
        nesting.see(operations.operator());
        if (Cos.at(operations.operand(1), COSName.MCID) instanceof COSNumber mcid) {
          firstFreeMcid = Math.max(firstFreeMcid, Math.min(mcid.intValue(), MOST_MCIDS) + 1);
        }
      }
    } catch (IOException e) {
      // Viewers too draw what comes before the damage, and what is counted so far serves for that.
    }
  }

  private static String role(Widget widget) {
    if (!COSName.BTN.equals(widget.node().get(COSName.FT))) {
      return "tv";
    }
    return widget.has(FieldFlag.PUSH_BUTTON) ? "pb" : widget.has(FieldFlag.RADIO) ? "rb" : "cb";
  }

  private static Transform turn(Widget widget, PDPage page) {
    Rect rect = widget.rect();
    return (widget.dictionary().getInt(COSName.F, 0) & NO_ROTATE) == 0
        ? Transform.IDENTITY
        : Transform.translation(-rect.left(), -rect.top())
            .then(Transform.rotation(page.getRotation()))
            .then(Transform.translation(rect.left(), rect.top()));
  }

  void touch(Edits edits) {
    edits.set(page, COSName.TYPE, COSName.PAGE);
    edits.set(xObjects, placements.get(0).name, COSNull.NULL);
    for (Placement placement : placements) {
      if (placement.tag != null && COSName.BTN.equals(placement.widget.node().get(COSName.FT))) {
        edits.set(placement.tag.attributes(), CHECKED, COSName.ON);
      }
    }
  }

  void draw(Edits edits, @Nullable COSBase defaultResources) {
    Syntax content = new Syntax(80 * placements.size()).ascii('\n').ascii(nesting.closing());
    for (Placement placement : placements) {
      COSDictionary widget = placement.widget.dictionary();
      COSBase normal = Cos.at(edits.get(widget, COSName.AP), COSName.N);
      COSName state = edits.get(widget, COSName.AS) instanceof COSName name ? name : COSName.Off;
      StructureTree.Tag tag = placement.tag;
      if (tag != null) {
        content.name(tag.type()).ascii("<</MCID").integer(tag.mcid()).ascii(">>").op("BDC");
        if (!state.equals(COSName.Off) && !(normal instanceof COSStream)) {
          edits.set(tag.attributes(), CHECKED, COSName.getPDFName("on"));
        }
      } else if (tagged) {
        content.op("/Artifact BMC");
      }
      if ((normal instanceof COSStream ? normal : Cos.at(normal, state))
          instanceof COSStream shown) {
        place(placement, shown, content, edits, defaultResources);
      }
      if (tagged) {
        content.op("EMC");
      }
    }
    COSArray all = new COSArray();
    all.add(Cos.stream(nesting.opening().getBytes(ISO_8859_1)));
    contents.forEach(all::add);
    all.add(Cos.content(content));
    edits.set(page, COSName.CONTENTS, all);
  }

  /** ISO 32000-2 12.5.5. */
  private void place(
      Placement placement,
      COSStream shown,
      Syntax content,
      Edits edits,
      @Nullable COSBase resources) {
    Rect bounds =
        Transform.of(shown.getDictionaryObject(COSName.MATRIX))
            .bounds(Rect.of(shown.getDictionaryObject(COSName.BBOX)));
    if (bounds.isEmpty() || shown.getLength() == 0) {
      return;
    }
    // Viewers let an appearance do without these, but not a page's XObject.
    if (!COSName.FORM.equals(shown.getDictionaryObject(COSName.SUBTYPE))) {
      edits.set(shown, COSName.SUBTYPE, COSName.FORM);
    }
    if (!shown.containsKey(COSName.RESOURCES)) {
      edits.set(shown, COSName.RESOURCES, resources != null ? resources : Cos.direct());
    }
    edits.set(xObjects, placement.name, shown);
    boolean optional = placement.widget.dictionary().containsKey(COSName.OC);
    if (optional) {
      content.name(COSName.OC).name(placement.name).op("BDC");
    }
    Transform.fit(bounds, placement.rect).then(placement.turn).writeTo(content.op("q"));
    content.name(placement.name).op(optional ? "Do Q EMC" : "Do Q");
  }
}

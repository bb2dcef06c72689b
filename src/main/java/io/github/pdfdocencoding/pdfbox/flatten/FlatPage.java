package io.github.pdfdocencoding.pdfbox.flatten;

import io.github.pdfdocencoding.pdfbox.Warning;
import io.github.pdfdocencoding.pdfbox.acroform.Widget;
import io.github.pdfdocencoding.pdfbox.appearance.Painter;
import io.github.pdfdocencoding.pdfbox.cos.Cos;
import io.github.pdfdocencoding.pdfbox.cos.Edits;
import io.github.pdfdocencoding.pdfbox.cos.Rect;
import io.github.pdfdocencoding.pdfbox.cos.Syntax;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.apache.pdfbox.cos.COSArray;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSStream;
import org.jspecify.annotations.Nullable;

/** One page, ready to have its widgets drawn over its content. */
final class FlatPage {
  /**
   * An annotation that may go into the page.
   *
   * @param widget null for one of the {@link Underlay}
   */
  record Item(Imposition imposition, @Nullable Widget widget, StructureTree.@Nullable Tag tag) {}

  private final COSDictionary page;
  private final int number;
  private final PageContent own;
  private final List<Item> items;
  private final boolean tagged;

  /** Takes the page's number, from 1, and the items from the lowest up. */
  FlatPage(COSDictionary page, int number, PageContent own, List<Item> items, boolean tagged) {
    this.page = page;
    this.number = number;
    this.own = own;
    this.items = items;
    this.tagged = tagged;
  }

  void touch(Edits edits) {
    edits.set(page, COSName.TYPE, COSName.PAGE);
    for (Item item : items) {
      item.imposition.touch(edits);
      if (item.tag != null && item.tag.canBeChecked()) {
        item.tag.check(edits);
      }
    }
  }

  /** Takes tests for the widgets that are drawn, and for those of them that show a value. */
  void draw(
      Edits edits,
      Predicate<Widget> drawn,
      Predicate<Widget> valued,
      Painter painter,
      Consumer<Warning> warnings) {
    Set<Item> sunk = beneathValues(valued);
    Syntax content = new Syntax(80 * items.size()).ascii(own.closing());
    for (Item item : items) {
      Imposition imposition = item.imposition;
      boolean shows = item.widget == null ? sunk.contains(item) : drawn.test(item.widget);
      COSStream shown = shows ? Imposition.appearance(imposition.annotation, edits) : null;
      if (item.tag != null) {
        content
            .name(item.tag.type())
            .ascii("<</MCID")
            .integer(item.tag.mcid())
            .ascii(">>")
            .op("BDC");
        if (item.tag.canBeChecked()
            && !Imposition.state(imposition.annotation, edits).equals(COSName.Off)) {
          item.tag.check(edits);
        }
      } else if (shown == null) {
        continue;
      } else if (tagged) {
        content.op("/Artifact BMC");
      }
      if (shown != null) {
        if (item.widget != null) {
          painter.completeResources(item.widget, shown, edits);
        } else {
          Underlay.empty(imposition, edits);
        }
        imposition.draw(shown, content, edits);
      }
      if (tagged) {
        content.op("EMC");
      }
    }
    COSArray all = new COSArray(own.streams());
    all.add(Cos.content(content));
    edits.set(page, COSName.CONTENTS, all);
    if (!sunk.isEmpty()) {
      warnings.accept(
          Warning.of(
              Warning.Kind.ADAPTED,
              "page %s: the appearance of each annotation that lay beneath a value, %s in all, is now a part of the page"
                  .formatted(number, sunk.size())));
    }
  }

  /** What lies beneath an annotation that goes into the page must go there too. */
  private Set<Item> beneathValues(Predicate<Widget> valued) {
    Set<Item> sunk = Cos.identitySet();
    Areas above = new Areas();
    int lowest = 0;
    while (lowest < items.size() && items.get(lowest).widget != null) {
      lowest++;
    }
    for (int i = items.size() - 1; i >= lowest; i--) {
      Item item = items.get(i);
      Rect rect = item.imposition.rect;
      if (item.widget != null ? valued.test(item.widget) : above.overlap(rect) && sunk.add(item)) {
        above.add(rect);
      }
    }
    return sunk;
  }
}

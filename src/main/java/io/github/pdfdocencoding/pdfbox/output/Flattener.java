package io.github.pdfdocencoding.pdfbox.output;

import io.github.pdfdocencoding.pdfbox.acroform.AcroForm;
import io.github.pdfdocencoding.pdfbox.acroform.Widget;
import io.github.pdfdocencoding.pdfbox.cos.Cos;
import io.github.pdfdocencoding.pdfbox.cos.Edits;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.apache.pdfbox.cos.COSArray;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSNull;
import org.apache.pdfbox.pdmodel.PDPage;

/** Draws what a viewer shows of the widgets into the pages, and removes the form. */
public final class Flattener {
  private final AcroForm form;
  private final Edits removal = new Edits();
  private final List<FlatPage> pages = new ArrayList<>();

  /** Works out all that does not depend on the values. */
  public Flattener(AcroForm form) {
    this.form = form;
    StructureTree structure =
        Cos.at(form.catalog(), COSName.STRUCT_TREE_ROOT) instanceof COSDictionary root
            ? new StructureTree(root, form, removal)
            : null;
    for (PDPage page : form.pages()) {
      List<COSBase> others = new ArrayList<>();
      List<Widget> widgets = new ArrayList<>();
      for (COSBase item : Cos.items(page.getCOSObject().getItem(COSName.ANNOTS))) {
        Widget widget = Cos.resolve(item) instanceof COSDictionary a ? form.widget(a) : null;
        if (widget != null) {
          widgets.add(widget);
        } else {
          others.add(item);
        }
      }
      if (!widgets.isEmpty()) {
        removal.set(
            page.getCOSObject(),
            COSName.ANNOTS,
            others.isEmpty() ? COSNull.NULL : new COSArray(others));
        widgets.removeIf(widget -> !widget.isVisible());
      }
      if (!widgets.isEmpty()) {
        pages.add(new FlatPage(page, widgets, structure, removal));
      }
    }
    if (structure != null && form.widgetCount() > 0) {
      structure.finish(form);
    }
    removal.remove(form.catalog(), COSName.ACRO_FORM);
  }

  /** Returns the edits that are the same for all values. They go with those of {@link #draw}. */
  public Edits removal() {
    return removal;
  }

  /** Returns what the removal cuts off and drawing may use. */
  public List<COSBase> spare() {
    List<COSBase> spare = new ArrayList<>();
    form.nodes().forEach(node -> spare.add(node.dictionary()));
    spare.add(form.dictionary().getItem(COSName.DR));
    spare.removeIf(Objects::isNull);
    return spare;
  }

  /** Adds the drawing of each widget as the edits leave it. */
  public void draw(Edits edits) {
    COSBase defaultResources = form.dictionary().getItem(COSName.DR);
    pages.forEach(page -> page.draw(edits, defaultResources));
  }

  /** Touches all that {@link #draw} may change. */
  public void touch(Edits edits) {
    pages.forEach(page -> page.touch(edits));
  }
}

package io.github.pdfdocencoding.pdfbox;

import io.github.pdfdocencoding.pdfbox.Choices.Switch;
import io.github.pdfdocencoding.pdfbox.DocumentRefusedException.Reason;
import io.github.pdfdocencoding.pdfbox.acroform.AcroForm;
import io.github.pdfdocencoding.pdfbox.cos.Document;
import io.github.pdfdocencoding.pdfbox.cos.Edits;
import io.github.pdfdocencoding.pdfbox.cos.PdfFile;
import io.github.pdfdocencoding.pdfbox.font.SubsetRenewal;
import io.github.pdfdocencoding.pdfbox.output.Damage;
import io.github.pdfdocencoding.pdfbox.output.DocumentRules;
import io.github.pdfdocencoding.pdfbox.output.ObjectGraph;
import io.github.pdfdocencoding.pdfbox.output.Saver;
import java.io.IOException;
import java.util.List;
import java.util.Set;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.pdmodel.PDDocument;

/**
 * A document on its way through an import: what every import does to one, before and after its own
 * work.
 */
final class Input {
  final Document document;

  /** What the report must say of it. */
  final List<String> notes;

  private final Set<COSBase> ownFonts;
  private ObjectGraph graph;

  private Input(Document document, Choices choices) throws DocumentRefusedException {
    this.document = document;
    graph = new ObjectGraph(document.objects(), List.of());
    String damage = Damage.of(document, graph);
    notes = damage == null ? List.of() : List.of("the PDF is damaged: " + damage);
    if (damage != null && !choices.has(Switch.SKIPPING_PROBLEMS)) {
      throw new DocumentRefusedException(
          Reason.DAMAGED, notes.get(0) + "; skippingProblems() takes what is left");
    }
    ownFonts = graph.all(SubsetRenewal::isSubset);
  }

  static Input of(PdfFile file, Choices choices) throws IOException {
    return new Input(Document.parse(file, choices.password()), choices);
  }

  static Input of(PDDocument document, Choices choices) throws IOException {
    return new Input(Document.of(document), choices);
  }

  /** Reads its rules, and throws if it is signed and the caller would save it. */
  DocumentRules rules(AcroForm form) throws DocumentRefusedException {
    DocumentRules rules = new DocumentRules(document, form);
    if (document.parser() == null) {
      rules.requireSafeToHandBack();
    }
    return rules;
  }

  /**
   * Makes the edits that every output is to have, and returns what saves it with more.
   *
   * @param spare what those edits cut off, and later ones may use
   */
  Saver saver(boolean signed, Edits common, List<COSBase> spare) throws IOException {
    if (!signed) {
      document.pageTree().repair(common);
    }
    if (!common.dictionaries().isEmpty()) {
      common.apply();
      graph = new ObjectGraph(document.objects(), spare);
    }
    return new Saver(document, graph, signed, common.dictionaries());
  }

  /**
   * Completes an import's edits, so that our fonts keep nothing that they no longer show. Any
   * thread may call.
   *
   * @param newOnesToo whether the fonts that the edits embed may hold more than they show
   */
  Edits finish(Edits edits, DocumentRules rules, boolean newOnesToo) {
    if (document.parser() == null) {
      document.pageTree().repair(edits);
    }
    if (!rules.isSigned() && (newOnesToo || !ownFonts.isEmpty())) {
      // Only one thread can read streams from the document.
      synchronized (this) {
        SubsetRenewal.renew(
            document.catalog(), newOnesToo ? SubsetRenewal::isSubset : ownFonts::contains, edits);
      }
    }
    return edits;
  }
}

package io.github.pdfdocencoding.pdfbox.appearance;

import io.github.pdfdocencoding.pdfbox.cos.Cos;
import io.github.pdfdocencoding.pdfbox.cos.Edits;
import io.github.pdfdocencoding.pdfbox.font.DocumentFonts;
import java.util.IdentityHashMap;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSStream;
import org.jspecify.annotations.Nullable;

/**
 * The resources that an appearance uses and does not have. Viewers find them for a widget, in the
 * form's default resources or the page's, but not for the same stream once it is page content.
 */
final class BorrowedResources {
  private final @Nullable COSBase[] lenders;

  /** For the appearance and each form within it that lacks something, all of its resources. */
  private final IdentityHashMap<COSStream, COSDictionary> completed = new IdentityHashMap<>(0);

  BorrowedResources(@Nullable COSBase... lenders) {
    this.lenders = lenders;
  }

  /** Returns a stream's resource, and borrows it if need be. */
  @SuppressWarnings("ReferenceEquality") // PDF objects are told apart by identity.
  @Nullable COSBase find(COSStream stream, COSName category, COSName name) {
    COSBase found = Cos.at(of(stream), category, name);
    if (found != null) {
      return found;
    }
    for (int i = 0; found == null && i < lenders.length; i++) {
      found =
          Cos.at(lenders[i], category) instanceof COSDictionary named ? named.getItem(name) : null;
    }
    found = found == null && category.equals(COSName.FONT) ? DocumentFonts.standIn(name) : found;
    if (found != null) {
      // Copies, as other streams may share these dictionaries.
      COSDictionary resources =
          completed.computeIfAbsent(stream, s -> Cos.copy(Cos.at(s, COSName.RESOURCES)));
      COSBase named = resources.getDictionaryObject(category);
      if (named == null || named == Cos.at(stream, COSName.RESOURCES, category)) {
        resources.setItem(category, Cos.copy(named));
      }
      resources.getCOSDictionary(category).setItem(name, found);
    }
    return Cos.resolve(found);
  }

  /** Returns a stream's resources with what it has borrowed so far. */
  @Nullable COSBase of(COSStream stream) {
    COSDictionary all = completed.get(stream);
    return all != null ? all : Cos.at(stream, COSName.RESOURCES);
  }

  /** Gives each stream what it has borrowed. */
  void addTo(Edits edits) {
    completed.forEach((stream, resources) -> edits.set(stream, COSName.RESOURCES, resources));
  }
}

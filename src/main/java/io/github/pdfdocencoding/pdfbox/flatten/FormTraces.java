package io.github.pdfdocencoding.pdfbox.flatten;

import io.github.pdfdocencoding.pdfbox.acroform.AcroForm;
import io.github.pdfdocencoding.pdfbox.acroform.Script;
import io.github.pdfdocencoding.pdfbox.cos.Cos;
import io.github.pdfdocencoding.pdfbox.cos.Edits;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.apache.pdfbox.cos.COSArray;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSNull;
import org.apache.pdfbox.cos.COSString;
import org.jspecify.annotations.Nullable;

/** Cuts every link to a form's fields, and removes the actions that need them. */
final class FormTraces {
  private static final Set<String> FORM_ACTIONS = Set.of("ResetForm", "SubmitForm", "ImportData");

  /** No real file has arrays within arrays to this depth. */
  private static final int DEEPEST = 256;

  private final Set<COSDictionary> parts = Cos.identitySet();
  private final Set<COSDictionary> kept = Cos.identitySet();
  private final IdentityHashMap<COSBase, COSBase> replacements = new IdentityHashMap<>();
  private final IdentityHashMap<COSBase, Boolean> scripts = new IdentityHashMap<>();

  FormTraces(AcroForm form) {
    parts.add(form.dictionary());
    form.nodes().forEach(node -> parts.add(node.dictionary()));
    // Some programs name one of these as a field's parent.
    kept.add(form.catalog());
    form.pages().forEach(page -> kept.add(page.dictionary()));
  }

  /** Whether it is the form, a field or a widget, even one that neither form nor page lists. */
  boolean isPartOfForm(@Nullable COSBase object) {
    return object instanceof COSDictionary dictionary
        && (parts.contains(dictionary)
            || AcroForm.hasWidgetSubtype(dictionary)
            || dictionary.getCOSName(COSName.FT) != null
            || (Cos.at(dictionary, COSName.T) instanceof COSString
                && Cos.at(dictionary, COSName.KIDS) instanceof COSArray))
        && !kept.contains(dictionary)
        && !COSName.PAGES.equals(dictionary.getCOSName(COSName.TYPE));
  }

  /** Adds the edits, for all that a trailer leads to once the other edits are made. */
  @SuppressWarnings("ReferenceEquality") // PDF objects are told apart by identity.
  void removeFrom(COSDictionary trailer, Edits edits) {
    Map<COSName, COSBase> changed = new LinkedHashMap<>();
    edits.walk(
        trailer,
        dictionary -> {
          for (Map.Entry<COSName, COSBase> entry : edits.entriesOf(dictionary)) {
            COSBase other = replacement(entry.getValue(), entry.getKey(), 0);
            if (other != entry.getValue()) {
              changed.put(entry.getKey(), other);
            }
          }
          changed.forEach((key, value) -> edits.set(dictionary, key, value));
          changed.clear();
          return true;
        });
  }

  /** Returns the item itself if it stays, and {@link COSNull} if nothing takes its place. */
  @SuppressWarnings("ReferenceEquality") // PDF objects are told apart by identity.
  private COSBase replacement(COSBase item, @Nullable COSName key, int depth) {
    COSBase value = Cos.resolve(item);
    if (isPartOfForm(value) || isPartOfForm(Cos.at(value, COSName.OBJ))) {
      return COSNull.NULL;
    }
    if (value instanceof COSArray ? depth > DEEPEST : !needsForm(value)) {
      return item;
    }
    COSBase other = replacements.get(value);
    if (other == null) {
      // This ends the search where an array holds itself.
      replacements.put(value, value);
      other = value instanceof COSArray array ? without(array, key, depth) : successors(item);
      replacements.put(value, other);
    }
    return other == value ? item : other;
  }

  /** The key is null for an array within an array, where an item's place may have a meaning. */
  @SuppressWarnings("ReferenceEquality") // PDF objects are told apart by identity.
  private COSBase without(COSArray array, @Nullable COSName key, int depth) {
    boolean pairs = COSName.NAMES.equals(key) || COSName.NUMS.equals(key);
    COSArray rest = null;
    for (int i = 0; i < array.size(); i++) {
      COSBase item = Objects.requireNonNullElse(array.get(i), COSNull.NULL);
      COSBase other = replacement(item, null, depth + 1);
      if (other != item && rest == null) {
        rest = new COSArray(Cos.items(array).subList(0, i));
      }
      if (rest != null && (other == item || other != COSNull.NULL || key == null)) {
        rest.add(other);
      } else if (rest != null && pairs && i % 2 == 1 && rest.size() > 0) {
        rest.remove(rest.size() - 1);
      }
    }
    return rest == null
        ? array
        : rest.size() == 0 && COSName.ANNOTS.equals(key) ? COSNull.NULL : rest;
  }

  private boolean needsForm(@Nullable COSBase object) {
    if (!(Cos.at(object, COSName.S) instanceof COSName type)) {
      return false;
    }
    return switch (type.getName()) {
      case "JavaScript" ->
          Cos.at(object, COSName.JS) != null
              && scripts.computeIfAbsent(Cos.at(object, COSName.JS), Script::usesFields);
      case "Hide" ->
          Cos.items(Cos.at(object, COSName.T)).stream()
              .map(Cos::resolve)
              .allMatch(target -> target instanceof COSString || isPartOfForm(target));
      default -> FORM_ACTIONS.contains(type.getName());
    };
  }

  /** Returns one action that does all that followed a removed one, and needs no form. */
  private COSBase successors(COSBase action) {
    List<COSBase> rest = new ArrayList<>();
    Set<COSBase> seen = Cos.identitySet();
    for (Deque<COSBase> pending = new ArrayDeque<>(List.of(action)); !pending.isEmpty(); ) {
      COSBase item = pending.pop();
      if (Cos.resolve(item) instanceof COSDictionary next
          && seen.add(next)
          && !isPartOfForm(next)) {
        if (needsForm(next)) {
          List<COSBase> following = Cos.items(next.getItem(COSName.NEXT));
          Collections.reverse(following);
          following.forEach(pending::push);
        } else {
          rest.add(item);
        }
      }
    }
    if (rest.size() < 2) {
      return rest.isEmpty() ? COSNull.NULL : rest.get(0);
    }
    COSDictionary first = Cos.copy(Cos.resolve(rest.remove(0)));
    first.setDirect(false);
    rest.addAll(0, Cos.items(first.getItem(COSName.NEXT)));
    first.setItem(COSName.NEXT, new COSArray(rest));
    return first;
  }
}

package io.github.pdfdocencoding.forms.format;

import io.github.pdfdocencoding.forms.FileIds;
import io.github.pdfdocencoding.forms.FormField;
import io.github.pdfdocencoding.forms.IgnoredContent;
import io.github.pdfdocencoding.forms.annotation.Entries;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What a reader has found in a file so far. */
public final class Contents {
  public final List<FormField> fields = new ArrayList<>();
  public final Set<IgnoredContent> ignored = EnumSet.noneOf(IgnoredContent.class);
  public final List<Entries> annotations = new ArrayList<>();
  public final List<Refusal> annotationErrors = new ArrayList<>();
  public @Nullable String file;
  public @Nullable FileIds ids;

  /** Notes an annotation that is left out for a fault. */
  public void malformed(Refusal refusal) {
    annotationErrors.add(refusal);
    ignored.add(IgnoredContent.ANNOTATIONS);
  }
}

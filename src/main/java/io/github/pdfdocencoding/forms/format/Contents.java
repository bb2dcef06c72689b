package io.github.pdfdocencoding.forms.format;

import io.github.pdfdocencoding.forms.FileIds;
import io.github.pdfdocencoding.forms.FormField;
import io.github.pdfdocencoding.forms.IgnoredContent;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What a reader has found in a file so far. */
public final class Contents {
  public final List<FormField> fields = new ArrayList<>();
  public final Set<IgnoredContent> ignored = EnumSet.noneOf(IgnoredContent.class);
  public @Nullable String file;
  public @Nullable FileIds ids;
}

package io.github.pdfdocencoding.forms.annotation;

import io.github.pdfdocencoding.forms.FormData;
import io.github.pdfdocencoding.forms.format.Contents;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Lets our other packages see inside the public model, which has no public door for them. */
public abstract class Bridge {
  private static volatile @Nullable Bridge instance;

  /** Only {@link FormData} makes one, when it is initialised. */
  protected Bridge() {}

  public static void install(Bridge bridge) {
    instance = bridge;
  }

  public static Bridge get() {
    if (instance == null) {
      FormData.builder();
    }
    return Objects.requireNonNull(instance);
  }

  /** Returns the entries of the data's annotations, in order. */
  public abstract List<Entries> entries(FormData data);

  public abstract FormData data(Contents contents);
}

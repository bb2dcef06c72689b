package io.github.pdfdocencoding.forms.annotation;

import io.github.pdfdocencoding.forms.format.Refusal;

/** Why one annotation cannot be carried. Unlike a {@link Refusal}, it leaves the rest readable. */
public final class Malformed extends Exception {
  private static final long serialVersionUID = 1L;

  private final Refusal refusal;

  /** Any text from a file must have passed through {@code Quote}. */
  public Malformed(String reason) {
    this(new Refusal(reason));
  }

  private Malformed(Refusal refusal) {
    super(refusal.getMessage(), null, false, false);
    this.refusal = refusal;
  }

  /** Confines a fault to the annotation in which it was found, unless it is a limit. */
  public static Malformed of(Refusal refusal) throws Refusal {
    if (refusal.isLimit()) {
      throw refusal;
    }
    return new Malformed(refusal);
  }

  /** Returns the same with a word on where it is. */
  public Malformed in(String place) {
    return new Malformed(refusal(place));
  }

  /** Returns it for the report, with the position that it has, if any. */
  public Refusal refusal(String place) {
    return new Refusal(place + ": " + getMessage()).at(refusal);
  }
}

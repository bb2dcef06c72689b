package io.github.pdfdocencoding.pdfbox;

import java.io.IOException;
import java.util.Objects;

/**
 * A document to which the work cannot be done, whatever the data. Nothing is changed or written.
 */
public final class DocumentRefusedException extends IOException {
  private static final long serialVersionUID = 1L;

  /** Why. Later releases may add reasons. */
  public enum Reason {
    /** The change, or the caller's saving of it, would break a signature. */
    SIGNED,
    /** The form is dynamic XFA, whose values are not in PDF fields. */
    DYNAMIC_XFA,
    /** The document's permissions forbid the change to anyone without the owner password. */
    FORBIDDEN,
    /**
     * The page must show every value whole, and cannot show one that the form holds or calculates.
     */
    NOT_SHOWN,
    /** Pages, their content or other objects in use are cut off or cannot be read. */
    DAMAGED
  }

  /** See {@link #reason()}. */
  private final Reason reason;

  /**
   * Makes one.
   *
   * @param reason why
   * @param message the same for people
   */
  public DocumentRefusedException(Reason reason, String message) {
    super(message);
    this.reason = Objects.requireNonNull(reason);
  }

  /** {@return why} */
  public Reason reason() {
    return reason;
  }
}

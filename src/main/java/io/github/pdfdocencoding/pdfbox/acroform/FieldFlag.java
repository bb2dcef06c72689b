package io.github.pdfdocencoding.pdfbox.acroform;

/** The bits of /Ff (ISO 32000-2 12.7.4.1 and 12.7.5). */
public enum FieldFlag {
  READ_ONLY(1),
  REQUIRED(2),
  NO_EXPORT(3),
  MULTILINE(13),
  PASSWORD(14),
  RADIO(16),
  PUSH_BUTTON(17),
  COMBO(18),
  EDITABLE(19),
  MULTI_SELECT(22),
  COMB(25),
  RADIOS_IN_UNISON(26),
  RICH_TEXT(26);

  private final int mask;

  /** Takes the bit position as the standard counts it, from 1. */
  FieldFlag(int position) {
    mask = 1 << (position - 1);
  }

  /** Returns flags with this one set. */
  public int addTo(int flags) {
    return flags | mask;
  }

  boolean in(int flags) {
    return (flags & mask) != 0;
  }
}

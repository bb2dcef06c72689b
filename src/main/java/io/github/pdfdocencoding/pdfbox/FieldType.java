package io.github.pdfdocencoding.pdfbox;

/** The types of field (ISO 32000-2 12.7.5). */
public enum FieldType {
  /** Takes text. */
  TEXT,
  /** Takes one of its options, or {@code Off}. */
  CHECK_BOX,
  /** A group of them, which takes one of its options, or {@code Off}. */
  RADIO_BUTTON,
  /** Takes one of its options, or any text if it is {@link FieldInfo.Flag#EDITABLE}. */
  COMBO_BOX,
  /** Takes one of its options, or several if it is {@link FieldInfo.Flag#MULTI_SELECT}. */
  LIST_BOX,
  /** Takes no value. */
  PUSH_BUTTON,
  /** Takes no value from form data. */
  SIGNATURE
}

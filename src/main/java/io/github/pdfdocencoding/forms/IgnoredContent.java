package io.github.pdfdocencoding.forms;

/** What a file can hold besides field values. {@link FormData} says it was there, and drops it. */
public enum IgnoredContent {
  /** Comments and other annotations. */
  ANNOTATIONS,

  /** Pages to add from templates. */
  PAGES,

  /** JavaScript and field actions. */
  SCRIPTS,

  /** Changes to the flags, options or appearances of fields. */
  FIELD_SETTINGS,

  /** The formatting of rich text. Its plain text is kept. */
  RICH_TEXT_FORMATTING,

  /** Any other key, element or attribute, such as a status message or an embedded file. */
  OTHER
}

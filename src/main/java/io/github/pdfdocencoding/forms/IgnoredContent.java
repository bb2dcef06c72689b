package io.github.pdfdocencoding.forms;

/**
 * What a file can hold besides field values and comments. {@link FormData} says it was there, and
 * drops it.
 */
public enum IgnoredContent {
  /** Annotations that are not carried: links, widgets, 3D, unknown kinds and malformed ones. */
  ANNOTATIONS,

  /** Pages to add from templates. */
  PAGES,

  /** JavaScript, actions, and links in rich text. */
  SCRIPTS,

  /** Changes to the flags, options or appearances of fields. */
  FIELD_SETTINGS,

  /**
   * The formatting of a rich-text value, or of a comment if it is malformed. Its plain text is
   * kept.
   */
  RICH_TEXT_FORMATTING,

  /** Any other key, element or attribute, such as a status message or an embedded file. */
  OTHER
}

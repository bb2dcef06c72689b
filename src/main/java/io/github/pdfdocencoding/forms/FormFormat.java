package io.github.pdfdocencoding.forms;

/** The file formats of form data. */
public enum FormFormat {
  /** Forms Data Format (ISO 32000-2 12.7.8), in PDF syntax. */
  FDF,

  /** XML Forms Data Format (ISO 19444-1). It cannot hold the control codes that XML forbids. */
  XFDF
}

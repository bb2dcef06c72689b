package io.github.pdfdocencoding.pdfbox.format;

import java.util.List;
import java.util.regex.Pattern;

/** Tells the scripts that cannot affect a filled form from those that can. */
public final class Scripts {
  private static final Pattern KEYSTROKE =
      Pattern.compile("AF(?:Number|Percent|Date|Time|Special)_Keystroke(?:Ex)?");

  private static final Pattern ASSIGNMENT =
      Pattern.compile(
          "getField\\(\\s*+[\"']([^\"']{1,999}+)[\"']\\s*+\\)\\.value\\s*+[-+*/]?=(?!=)");

  private Scripts() {}

  /** Whether the script holds only comments and standard calls that check typing, or nothing. */
  public static boolean isInert(String script) {
    List<Call> calls = CallParser.parse(script);
    return calls != null && calls.stream().allMatch(c -> KEYSTROKE.matcher(c.name()).matches());
  }

  /** Returns the fields to which a script gives values, where it names them plainly. */
  public static List<String> assignedFields(String script) {
    return ASSIGNMENT.matcher(script).results().map(found -> found.group(1)).toList();
  }
}

package io.github.pdfdocencoding.pdfbox.cos;

/** Follows what content that others wrote leaves open, so that it can be closed off from ours. */
public final class Nesting {
  private int depth;
  private int lowest;
  private int markedContent;
  private int compatibility;
  private boolean inText;
  private boolean inPath;

  /** Starts with nothing open. */
  public Nesting() {}

  /** Takes each operator in turn. */
  public void see(String operator) {
    switch (operator) {
      case "q" -> depth++;
      case "Q" -> lowest = Math.min(lowest, --depth);
      case "BMC", "BDC" -> markedContent++;
      case "EMC" -> markedContent = Math.max(0, markedContent - 1);
      case "BX" -> compatibility++;
      case "EX" -> compatibility = Math.max(0, compatibility - 1);
      case "BT" -> inText = true;
      case "ET" -> inText = false;
      case "m", "re", "W", "W*" -> inPath = true;
      default -> inPath = inPath && !operator.equals("n") && !Operations.paints(operator);
    }
  }

  /** Whether no saved state is open. */
  public boolean isOutermost() {
    return depth <= 0;
  }

  /** Whether nothing is open, and each Q so far has its q. */
  public boolean isBalanced() {
    return lowest == 0 && closing().equals("Q\n");
  }

  /** Returns what must go before the content. */
  public String opening() {
    return "q\n".repeat(1 - lowest);
  }

  /** Returns what must go after it. */
  public String closing() {
    return (inPath ? "n\n" : "")
        + (inText ? "ET\n" : "")
        + "EMC\n".repeat(markedContent)
        + "EX\n".repeat(compatibility)
        + "Q\n".repeat(1 - lowest + depth);
  }
}

package io.github.pdfdocencoding.pdfbox.cos;

/** Counts q and Q in content that others wrote, so that it can be closed off from ours. */
public final class Nesting {
  private int depth;
  private int lowest;

  /** Starts at depth 0. */
  public Nesting() {}

  /** Takes each operator in turn. */
  public void see(String operator) {
    if (operator.equals("q")) {
      depth++;
    } else if (operator.equals("Q")) {
      lowest = Math.min(lowest, --depth);
    }
  }

  /** Whether no saved state is open. */
  public boolean isOutermost() {
    return depth <= 0;
  }

  /** Whether each q so far has its Q, and each Q its q. */
  public boolean isBalanced() {
    return depth == 0 && lowest == 0;
  }

  /** Returns what must go before the content. */
  public String opening() {
    return "q\n".repeat(1 - lowest);
  }

  /** Returns what must go after it. */
  public String closing() {
    return "Q\n".repeat(1 - lowest + depth);
  }
}

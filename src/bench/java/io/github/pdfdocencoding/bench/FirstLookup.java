package io.github.pdfdocencoding.bench;

import java.nio.charset.Charset;

/** Times the first lookup of a charset name, which each JVM can do only once. */
public final class FirstLookup {
  private FirstLookup() {}

  public static void main(String[] args) {
    long start = System.nanoTime();
    boolean found = Charset.isSupported(args[0]);
    long micros = (System.nanoTime() - start) / 1000;
    System.out.println(micros + " microseconds, found: " + found);
  }
}

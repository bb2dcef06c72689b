package io.github.pdfdocencoding.it;

import static org.junit.jupiter.api.Assumptions.abort;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** The ways to put the charset jar on the boot class path, on each supported JDK. */
enum BootFlag {
  COMMAND_LINE_17(true, 17),
  COMMAND_LINE_25(true, 25),
  TOOL_OPTIONS_17(false, 17),
  TOOL_OPTIONS_25(false, 25);

  static final String FLAG = "-Xbootclasspath/a:" + Run.CHARSET_JAR;
  static final String VARIABLE = "JAVA_TOOL_OPTIONS";

  private final boolean onCommandLine;
  private final int release;

  BootFlag(boolean onCommandLine, int release) {
    this.onCommandLine = onCommandLine;
    this.release = release;
  }

  boolean onCommandLine() {
    return onCommandLine;
  }

  /** Skips the test where the JDK is absent. */
  Path jdk() {
    if (Runtime.version().feature() == release) {
      return Path.of(System.getProperty("java.home"));
    }
    File[] homes =
        new File("/usr/lib/jvm").listFiles((folder, name) -> name.contains("-" + release + "-"));
    return homes == null || homes.length == 0
        ? abort("needs JDK " + release + " in /usr/lib/jvm")
        : homes[0].toPath();
  }

  /** Runs {@code java} with the flag and these arguments, which must succeed. */
  String output(Object... arguments) throws IOException {
    List<Object> words = new ArrayList<>();
    words.add(jdk().resolve("bin/java"));
    if (onCommandLine) {
      words.add(FLAG);
    }
    words.addAll(List.of(arguments));
    return Run.of(onCommandLine ? Map.of() : Map.of(VARIABLE, FLAG), words).succeeded();
  }
}

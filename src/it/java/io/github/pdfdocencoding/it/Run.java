package io.github.pdfdocencoding.it;

import static com.google.common.truth.Truth.assertWithMessage;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;

/** A process that has ended. */
record Run(List<String> command, int status, String out, String err) {
  static final Path JAR = Path.of(System.getProperty("library.jar"));
  static final Path CHARSET_JAR = Path.of(System.getProperty("charset.jar"));
  static final Path BUILD = JAR.getParent();
  static final Path JAVA = jdkTool("java");

  static Path jdkTool(String name) {
    return Path.of(System.getProperty("java.home"), "bin", name);
  }

  /** Something that the consumer project built. */
  static Path built(String file) {
    return BUILD.resolve("it/consumer/target").resolve(file);
  }

  static String path(Object... entries) {
    return Arrays.stream(entries)
        .map(String::valueOf)
        .collect(Collectors.joining(File.pathSeparator));
  }

  static Run of(Object... words) throws IOException {
    return of(Map.of(), Arrays.asList(words));
  }

  static Run of(Map<String, String> environment, List<?> words) throws IOException {
    List<String> command = words.stream().map(String::valueOf).toList();
    Path out = Files.createTempFile(BUILD, "out", ".txt");
    Path err = Files.createTempFile(BUILD, "err", ".txt");
    ProcessBuilder builder = new ProcessBuilder(command);
    builder.environment().putAll(environment);
    Process process = builder.redirectOutput(out.toFile()).redirectError(err.toFile()).start();
    try {
      assertWithMessage("%s ended", command).that(process.waitFor(2, TimeUnit.MINUTES)).isTrue();
      return new Run(command, process.exitValue(), text(out), text(err));
    } catch (InterruptedException e) {
      throw new InterruptedIOException();
    } finally {
      process.destroyForcibly();
      Files.delete(out);
      Files.delete(err);
    }
  }

  /** Not strict, since qpdf prints the bytes of a name as they are. */
  private static String text(Path file) throws IOException {
    return new String(Files.readAllBytes(file), UTF_8);
  }

  /** Runs a command that must succeed. */
  static String output(Object... words) throws IOException {
    return of(words).succeeded();
  }

  String succeeded() {
    assertWithMessage("%s", this).that(status).isEqualTo(0);
    return out.strip();
  }
}

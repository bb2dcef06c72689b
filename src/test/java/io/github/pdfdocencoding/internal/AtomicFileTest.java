package io.github.pdfdocencoding.internal;

import static com.google.common.truth.Truth.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assumptions.abort;

import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@DisabledOnOs(OS.WINDOWS)
class AtomicFileTest {
  @TempDir Path folder;

  private Path old(String permissions) throws IOException {
    Path file = Files.writeString(folder.resolve("file"), "old and long");
    return Files.setPosixFilePermissions(file, PosixFilePermissions.fromString(permissions));
  }

  private static void replace(Path path) throws IOException {
    AtomicFile.write(path, out -> out.write("new".getBytes(UTF_8)));
    assertThat(Files.readString(path)).isEqualTo("new");
  }

  private static String permissions(Path path) throws IOException {
    return PosixFilePermissions.toString(Files.getPosixFilePermissions(path));
  }

  private static String run(String... command) throws InterruptedException {
    try {
      Process process = new ProcessBuilder(command).redirectErrorStream(true).start();
      String output = new String(process.getInputStream().readAllBytes(), UTF_8);
      return process.waitFor() == 0 ? output : abort(output);
    } catch (IOException e) {
      return abort(command[0] + " is absent");
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"rw-------", "rw-r-----", "rw-rw-r--"})
  void keepsOwnerGroupAndPermissions(String permissions) throws IOException {
    Path file = old(permissions);
    try {
      Files.setAttribute(file, "unix:uid", 1234);
      Files.setAttribute(file, "unix:gid", 5678);
    } catch (FileSystemException e) {
      abort("only root can give a file away");
    }
    replace(file);
    assertThat(Files.readAttributes(file, "unix:uid,gid"))
        .containsExactly("uid", 1234, "gid", 5678);
    assertThat(permissions(file)).isEqualTo(permissions);
  }

  @ParameterizedTest
  @ValueSource(strings = {"rw-------", "rw-r--r--"})
  void keepsTheAccessList(String permissions) throws Exception {
    Path file = old(permissions);
    run("setfacl", "-m", "u:1234:rw,u:1235:-", file.toString());
    String before = run("getfacl", file.toString());
    replace(file);
    assertThat(run("getfacl", file.toString())).isEqualTo(before);
  }

  @Test
  void theFoldersDefaultListLetsNoOneIn() throws Exception {
    Path file = old("rw-r-----");
    run("setfacl", "-d", "-m", "u:1234:r", folder.toString());
    replace(file);
    assertThat(run("getfacl", "-c", file.toString())).doesNotContain("1234");
  }

  @Test
  void onlySymbolicLinksLeadToTheNewContent() throws IOException {
    Path file = old("rw-r--r--");
    Path hard = Files.createLink(folder.resolve("hard"), file);
    replace(Files.createSymbolicLink(folder.resolve("soft"), file));
    assertThat(Files.readString(file)).isEqualTo("new");
    assertThat(Files.readString(hard)).isEqualTo("old and long");

    replace(Files.createSymbolicLink(folder.resolve("dangling"), Path.of("later")));
    assertThat(Files.readString(folder.resolve("later"))).isEqualTo("new");
    assertThat(folder.toFile().list()).hasLength(5);
  }

  @ParameterizedTest
  @ValueSource(strings = {"rw-------", "rw-r-----", "rw-r--r--"})
  void aReaderKeepsItsVersion(String permissions) throws IOException {
    Path file = old(permissions);
    try (var reader = Files.newBufferedReader(file)) {
      replace(file);
      assertThat(reader.readLine()).isEqualTo("old and long");
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"rw-------", "rw-r-----"})
  void halfWrittenContentIsHiddenAndThenGone(String permissions) throws IOException {
    Path file = old(permissions);
    AtomicFile.Content failing =
        out -> {
          out.write(new byte[200_000]);
          try (Stream<Path> all = Files.list(folder)) {
            Path temporary = all.filter(path -> !path.equals(file)).findAny().orElseThrow();
            assertThat(permissions(temporary)).isEqualTo("rwx------");
          }
          throw new IOException("stop");
        };
    assertThat(assertThrows(IOException.class, () -> AtomicFile.write(file, failing)))
        .hasMessageThat()
        .isEqualTo("stop");
    assertThat(Files.readString(file)).isEqualTo("old and long");
    assertThat(folder.toFile().list()).hasLength(1);
  }
}

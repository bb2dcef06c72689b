package io.github.pdfdocencoding.forms;

import static com.google.common.truth.Truth.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class AnyInputTest {
  @Test
  void whatTheFuzzerFound() throws IOException {
    File[] files = new File("src/test/resources/fuzzed").listFiles();
    assertThat(files).isNotEmpty();
    for (File file : files) {
      AnyInput.check(Files.readAllBytes(file.toPath()));
    }
  }

  @Test
  void casesWithDamagedBytes() throws IOException {
    Random random = new Random(11);
    List<Path> cases;
    try (Stream<Path> files = Files.walk(Path.of("src/test/resources/forms"))) {
      cases = files.filter(file -> file.toString().endsWith("fdf")).sorted().toList();
    }
    for (int i = 0; i < 5000; i++) {
      byte[] file = Files.readAllBytes(cases.get(i % cases.size()));
      for (int damage = random.nextInt(3); damage >= 0; damage--) {
        file[random.nextInt(file.length)] = file[random.nextInt(file.length)];
      }
      AnyInput.check(file);
    }
  }
}

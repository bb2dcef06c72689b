package io.github.pdfdocencoding.forms;

import static com.google.common.truth.Truth.assertThat;

import io.github.pdfdocencoding.pdfbox.Forms;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Random;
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
    List<Forms.Case> cases = Forms.cases();
    for (int i = 0; i < 5000; i++) {
      byte[] file = Files.readAllBytes(Forms.CASES.resolve(cases.get(i % cases.size()).file()));
      for (int damage = random.nextInt(3); damage >= 0; damage--) {
        file[random.nextInt(file.length)] = file[random.nextInt(file.length)];
      }
      AnyInput.check(file);
    }
  }
}

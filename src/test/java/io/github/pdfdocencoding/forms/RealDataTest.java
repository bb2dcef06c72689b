package io.github.pdfdocencoding.forms;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import io.github.pdfdocencoding.Shared;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;

class RealDataTest {
  @Test
  void everyFileReadsWholeAndConverts() throws IOException {
    for (Map.Entry<Path, Integer> file : Shared.realFiles(".*fdf").entrySet()) {
      FormData data = FormData.read(file.getKey());
      assertWithMessage("%s", file).that(data.fields()).hasSize(file.getValue());
      for (FormFormat format : FormFormat.values()) {
        assertWithMessage("%s", file).that(Data.read(Data.write(data, format))).isEqualTo(data);
      }
    }
  }

  @Test
  void aRawCarriageReturnInUtf16IsHalfOfALetter() throws IOException {
    for (Path file : Shared.realFiles("php-pdftk-.*FileTest.*").keySet()) {
      assertThat(FormData.read(file).fields().get(0).value().texts().get(0))
          .startsWith("Jürgen čárka čČ");
    }
  }

  @Test
  void annotationsAreReported() throws IOException {
    for (Path file : Shared.realFiles(".*annotations.xfdf").keySet()) {
      assertThat(FormData.read(file).ignored()).containsExactly(IgnoredContent.ANNOTATIONS);
    }
  }
}

package io.github.pdfdocencoding.forms;

import static com.google.common.truth.Truth.assertThat;
import static io.github.pdfdocencoding.forms.Data.list;
import static io.github.pdfdocencoding.forms.Data.none;
import static io.github.pdfdocencoding.forms.Data.state;
import static io.github.pdfdocencoding.forms.Data.text;

import java.util.List;
import org.junit.jupiter.api.Test;

class FormDataTest {
  @Test
  void looksUpTheFirstValueOfAName() {
    FormData data = Data.of(none("a"), text("a", "1"), text("a", "2"), none("b"));
    assertThat(data.get("a")).hasValue(new FieldValue.Text("1"));
    assertThat(data.get("b")).hasValue(FieldValue.NONE);
    assertThat(data.get("c")).isEmpty();
  }

  /** The round-trip tests rest on this. */
  @Test
  void anyDifferenceMakesDataUnequal() {
    List<FormData> all =
        List.of(
            Data.of(),
            Data.of().withFile("a"),
            Data.of(none("a")),
            Data.of(none("b")),
            Data.of(text("a", "1")),
            Data.of(text("a", "2")),
            Data.of(state("a", "1")),
            Data.of(state("a", "2")),
            Data.of(list("a", "1")),
            Data.of(list("a")));
    for (FormData data : all) {
      assertThat(all.stream().filter(data::equals).count()).isEqualTo(1);
    }
  }
}

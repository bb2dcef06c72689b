package io.github.pdfdocencoding.forms;

import static com.google.common.truth.Truth.assertThat;
import static io.github.pdfdocencoding.forms.Data.list;
import static io.github.pdfdocencoding.forms.Data.none;
import static io.github.pdfdocencoding.forms.Data.state;
import static io.github.pdfdocencoding.forms.Data.text;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.io.IOException;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class FormDataTest {
  @Test
  void looksUpTheFirstValueOfAName() {
    FormData data = Data.of(none("a"), text("a", "1"), text("a", "2"), none("b"));
    assertThat(data.get("a")).hasValue(new FieldValue.Text("1"));
    assertThat(data.get("b")).hasValue(FieldValue.NONE);
    assertThat(data.get("c")).isEmpty();
  }

  @ParameterizedTest
  @EnumSource
  void whatIsBuiltSurvivesAFile(FormFormat format) throws IOException {
    FileIds ids = FileIds.of(new byte[] {1, -1}, new byte[0]);
    FormData built =
        FormData.builder()
            .text("t", "x")
            .check("on", true)
            .check("off", false)
            .choices("l", "1", "2")
            .build();
    FormData data = FormData.read(Data.write(built.withIds(ids), format));
    assertThat(data.fields())
        .containsExactly(
            text("t", "x"),
            new FormField("on", FieldValue.ON),
            state("off", "Off"),
            list("l", "1", "2"))
        .inOrder();
    assertThat(data.ids()).hasValue(ids);
    assertThat(data.ignored()).isEmpty();
    assertThat(data).isEqualTo(built);
  }

  @ParameterizedTest
  @EnumSource
  void anEditedOnStateIsNoLongerOn(FormFormat format) throws IOException {
    byte[] file = Data.write(FormData.builder().check("a", true).build(), format);
    FormData edited = FormData.read(Data.raw(new String(file, ISO_8859_1).replace("Yes", "Off")));
    assertThat(edited.toMap()).containsExactly("a", "Off");
  }

  @Test
  void aMapHasTheFirstValueOfEachName() {
    assertThat(Data.of(none("n"), list("l", "1", "2"), state("s", "On"), text("s", "x")).toMap())
        .containsExactly("l", "1\n2", "s", "On")
        .inOrder();
  }

  @Test
  void aNullValueNamesItsField() {
    List<Executable> calls =
        List.of(
            () -> FormData.of(Collections.<String, String>singletonMap("zip", null)),
            () -> FormData.builder().check("zip", null),
            () -> FormData.builder().choices("zip", "a", null),
            () -> FormData.builder().value("zip", null));
    for (Executable call : calls) {
      assertThat(assertThrows(NullPointerException.class, call)).hasMessageThat().contains("zip");
    }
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
            Data.of(state("a", "Yes")),
            Data.of(new FormField("a", FieldValue.ON)),
            Data.of(list("a", "1")),
            Data.of(list("a")));
    for (FormData data : all) {
      assertThat(all.stream().filter(data::equals).count()).isEqualTo(1);
    }
  }
}

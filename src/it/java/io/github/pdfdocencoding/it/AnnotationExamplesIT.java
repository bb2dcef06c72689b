package io.github.pdfdocencoding.it;

import static com.google.common.truth.Truth.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Runs the two examples for annotations, and checks them with qpdf. */
class AnnotationExamplesIT {
  private static final Path SAMPLE = Path.of("examples", "sample.pdf");
  private static final Path KINDS = Path.of("src/test/resources/annotations/kinds.xfdf");

  @TempDir Path folder;

  private static Run example(String name, Path... files) throws IOException {
    String classPath = Run.path(Run.JAR, Run.BUILD.resolve("lib") + "/*");
    Stream<Object> java = Stream.of(Run.JAVA, "-cp", classPath, "examples/" + name + ".java");
    return Run.of(Stream.concat(java, Stream.of(files)).toArray());
  }

  @ParameterizedTest
  @ValueSource(strings = {"review.xfdf", "review.fdf"})
  void commentsTravel(String name) throws IOException {
    Path first = folder.resolve("first.pdf");
    Path second = folder.resolve("second.pdf");
    Path review = folder.resolve(name);
    assertThat(example("ImportAnnotations", SAMPLE, KINDS, first).succeeded())
        .contains("only a mark");
    assertThat(example("ExportAnnotations", first, review).succeeded()).startsWith("21 ");
    assertThat(example("ImportAnnotations", SAMPLE, review, second).succeeded())
        .startsWith("21 added");
    Run.output("qpdf", "--check", second);
    assertThat(Run.output("qpdf", "--json=1", second)).contains("Reviewer 1");
  }

  @Test
  void aProblemWritesNothing() throws IOException {
    Path data = folder.resolve("data.xfdf");
    Files.writeString(data, "<xfdf><annots><text page='99' rect='0,0,9,9'/></annots></xfdf>");
    Run run = example("ImportAnnotations", SAMPLE, data, folder.resolve("out.pdf"));
    assertThat(run.status()).isEqualTo(1);
    assertThat(run.err()).contains("page 100");
    assertThat(Files.exists(folder.resolve("out.pdf"))).isFalse();
  }
}

package io.github.pdfdocencoding.it;

import static com.google.common.truth.Truth.assertThat;

import io.github.pdfdocencoding.Shared;
import io.github.pdfdocencoding.pdfbox.Documents;
import io.github.pdfdocencoding.pdfbox.Faults;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** JVMs that lack memory, file descriptors, fonts or a module. */
class EnvironmentIT {
  private static final Path FORM = Documents.FOLDER.resolve("capitals.pdf");

  @TempDir Path folder;

  private List<Object> probe(String option, String job, Path form, Path... fonts) {
    List<Object> command =
        new ArrayList<>(
            List.of(
                Run.JAVA,
                option,
                "-cp",
                Run.path(
                    Run.BUILD.resolve("test-classes"), Run.JAR, Run.BUILD.resolve("lib") + "/*"),
                EnvironmentProbe.class.getName(),
                job,
                form,
                folder.resolve("out.pdf")));
    command.addAll(List.of(fonts));
    return command;
  }

  private static List<String> lines(Map<String, String> environment, List<Object> command)
      throws IOException {
    return Run.of(environment, command).succeeded().lines().toList();
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void aStreamOf100MegabytesPassesThroughAHeapOf128(boolean encrypted) throws IOException {
    byte[] noise = new byte[100 << 20];
    new Random(1).nextBytes(noise);
    Path large = folder.resolve("large.pdf");
    List<Object> make =
        new ArrayList<>(
            List.of(
                "qpdf",
                FORM,
                "--compress-streams=n",
                "--add-attachment",
                Files.write(folder.resolve("noise"), noise),
                "--",
                large));
    make.addAll(encrypted ? List.of("--encrypt", "", "owner", "256", "--") : List.of());
    Run.output(make.toArray());
    assertThat(lines(Map.of(), probe("-Xmx128m", "all", large)))
        .isEqualTo(Collections.nCopies(8, "done"));
    Run.output(
        "sh",
        "-c",
        "qpdf --show-attachment=noise \"$0\" | cmp - \"$1\"",
        folder.resolve("out.pdf"),
        folder.resolve("noise"));
  }

  @Test
  void fontsAreFoundOnceDescriptorsAreFreeAgain() throws IOException {
    List<Object> command = new ArrayList<>(List.of("sh", "-c", "ulimit -n 200; exec \"$@\"", "sh"));
    command.addAll(probe("-Xshare:auto", "descriptors", FORM));
    List<String> results = lines(Map.of(), command);
    assertThat(results.get(0)).containsMatch("IOException: cannot read fonts.*Too many open files");
    assertThat(results.get(1)).isEqualTo("done");
  }

  @Test
  void withNoFontInstalledShapingWorksOrNamesTheCause() throws IOException {
    Path none = Files.writeString(folder.resolve("fonts.conf"), "<fontconfig/>");
    List<String> results =
        lines(
            Map.of("FONTCONFIG_FILE", none.toString()),
            probe(
                "-Duser.home=" + folder,
                "arabic",
                FORM,
                Faults.noto("NotoSansArabic-Regular.ttf")));
    assertThat(results.get(0)).containsMatch("^done$|at least one installed font");
  }

  @ParameterizedTest
  @ValueSource(strings = {"java.base,java.logging", "java.base,java.logging,java.xml"})
  void withoutTheDesktopModuleACallWorksOrNamesIt(String modules) throws IOException {
    for (Path form :
        List.of(
            FORM,
            Faults.FOLDER.resolve("pdfa-2b.pdf"),
            Faults.FOLDER.resolve("encrypted-old-value.pdf"))) {
      List<String> results = lines(Map.of(), probe("--limit-modules=" + modules, "all", form));

      assertThat(results).hasSize(8);
      results.forEach(
          result -> assertThat(result).containsMatch("^done$|java\\.(desktop|xml)|forbids"));
    }
  }

  @Test
  void noCaseRunsTheGeneratedMethodsOfARecord() throws IOException {
    assertNoGeneratedMethodRuns(Documents.FOLDER);
  }

  @Test
  void noOfficialFormRunsTheGeneratedMethodsOfARecord() throws IOException {
    assertNoGeneratedMethodRuns(Shared.governmentForms().get(0).getParent());
  }

  /** The JDK caches that code, and so would keep an undeployed application in memory. */
  private void assertNoGeneratedMethodRuns(Path forms) throws IOException {
    List<String> loaded = lines(Map.of(), probe("-Xlog:class+load", "cases", forms));
    assertThat(loaded).contains("done");
    assertThat(
            loaded.stream()
                .filter(line -> line.contains("java.lang.runtime.ObjectMethods"))
                .toList())
        .isEmpty();
  }
}

package io.github.pdfdocencoding.it;

import static com.google.common.truth.Truth.assertThat;
import static io.github.pdfdocencoding.it.Run.BUILD;
import static io.github.pdfdocencoding.it.Run.JAR;
import static io.github.pdfdocencoding.it.Run.JAVA;
import static io.github.pdfdocencoding.it.Run.built;
import static io.github.pdfdocencoding.it.Run.jdkTool;
import static io.github.pdfdocencoding.it.Run.output;
import static io.github.pdfdocencoding.it.Run.path;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.jar.JarFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The rows of docs/deployments.md, each with the packaged jar in a JVM of its own. */
class DeploymentsIT {
  static final String BY_NAME = "api=true name=ours alias=ours";
  static final String API_ONLY = "api=true name=absent alias=absent";

  private static final Path APP = built("plain/app.jar");
  private static final String MAIN = "consumer.Probe";
  private static final String MODULE = "io.github.pdfdocencoding";

  @TempDir Path folder;

  @Test
  void aConsumerGetsNoOtherDependency() {
    assertThat(built("plain/dependency").toFile().list())
        .asList()
        .containsExactly(JAR.getFileName().toString());
  }

  @Test
  void classPath() throws IOException {
    assertThat(output(JAVA, "-cp", path(APP, JAR), MAIN)).isEqualTo(BY_NAME);
  }

  @Test
  void modulePath() throws IOException {
    assertThat(output(JAVA, "-p", path(APP, JAR), "-m", "app/" + MAIN)).isEqualTo(BY_NAME);
  }

  @Test
  void aModuleCompilesAgainstTheJarAloneWithNoWarning() throws IOException {
    Path descriptor =
        Files.writeString(
            folder.resolve("module-info.java"), "module app { requires " + MODULE + "; }");
    Path classes = folder.resolve("classes");
    output(
        jdkTool("javac"),
        "-encoding",
        "UTF-8",
        "-Xlint:all",
        "-Werror",
        "-p",
        JAR,
        "-d",
        classes,
        descriptor,
        "src/it/java/consumer/Probe.java");
    assertThat(output(JAVA, "-p", path(classes, JAR), "-m", "app/" + MAIN)).isEqualTo(BY_NAME);
  }

  @Test
  void sourceLauncher() throws IOException {
    assertThat(output(JAVA, "-Dfile.encoding=UTF-8", "-cp", JAR, "src/it/java/consumer/Probe.java"))
        .isEqualTo(BY_NAME);
  }

  @Test
  void jshell() throws IOException {
    Path script =
        Files.writeString(folder.resolve("probe.jsh"), MAIN + ".main(new String[0])\n/exit\n");
    assertThat(output(jdkTool("jshell"), "--class-path", path(APP, JAR), script))
        .isEqualTo(BY_NAME);
  }

  @Test
  void jlink() throws IOException {
    Path java = folder.resolve("image/bin/java");
    output(
        jdkTool("jlink"), "-p", JAR, "--add-modules", MODULE, "--output", folder.resolve("image"));
    assertThat(output(java, "--list-modules").replaceAll("@.*", "").lines().toList())
        .containsExactly("java.base", MODULE);
    assertThat(output(java, "-cp", APP, MAIN, "FDF")).isEqualTo(BY_NAME);
  }

  @ParameterizedTest
  @ValueSource(strings = {"OnlyCharset", "OnlyTextString", "OnlySyntax"})
  void shadeWithMinimizeJar(String program) throws IOException {
    Path jar = built("minimized-" + program + "/app.jar");
    try (JarFile entries = new JarFile(jar.toFile())) {
      assertThat(entries.getEntry("io/github/pdfdocencoding/forms/FormData.class")).isNull();
    }
    assertThat(output(JAVA, "-cp", jar, "consumer." + program)).isEqualTo("true");
  }

  @Test
  void shadeWithRelocationAndASecondProvider() throws IOException {
    assertThat(output(JAVA, "-cp", built("relocated/app.jar"), "consumer.SecondProvider"))
        .isEqualTo(BY_NAME + " second=true");
  }

  @Test
  void springBoot() throws IOException {
    Path fat = built("boot/app.jar");
    assertThat(output(JAVA, "-jar", fat)).isEqualTo(API_ONLY);
    output(JAVA, "-Djarmode=tools", "-jar", fat, "extract", "--destination", folder);
    assertThat(output(JAVA, "-jar", folder.resolve("app.jar"))).isEqualTo(BY_NAME);
  }

  @Test
  void felix() throws IOException {
    Path headers =
        Files.writeString(
            folder.resolve("headers"),
            "Bundle-ManifestVersion: 2\nBundle-SymbolicName: probe\nImport-Package: %s,%s.forms\n"
                .formatted(MODULE, MODULE));
    Path bundle = folder.resolve("probe.jar");
    output(jdkTool("jar"), "-c", "-f", bundle, "-m", headers, "-C", built("plain/classes"), ".");
    String host = path(BUILD.resolve("test-classes"), BUILD.resolve("tools/felix.jar"));
    assertThat(
            output(JAVA, "-cp", host, "consumer.FelixHost", folder.resolve("cache"), JAR, bundle))
        .isEqualTo(API_ONLY);
  }

  @Test
  void besidePdfBox18() throws IOException {
    Path pdfbox = BUILD.resolve("tools/pdfbox-1.8.jar");
    assertThat(output(JAVA, "-cp", path(APP, JAR, pdfbox), MAIN)).isEqualTo(BY_NAME);
    assertThat(output(JAVA, "-cp", path(APP, pdfbox, JAR), MAIN))
        .isEqualTo("api=true name=other alias=ours");
  }
}

package io.github.pdfdocencoding.it;

import static com.google.common.truth.Truth.assertThat;
import static io.github.pdfdocencoding.it.Run.BUILD;
import static io.github.pdfdocencoding.it.Run.JAR;
import static io.github.pdfdocencoding.it.Run.JAVA;
import static io.github.pdfdocencoding.it.Run.built;
import static io.github.pdfdocencoding.it.Run.jdkTool;
import static io.github.pdfdocencoding.it.Run.output;
import static io.github.pdfdocencoding.it.Run.path;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.jar.Attributes;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The rows of docs/deployments.md, each with the packaged jar in a JVM of its own. */
class DeploymentsIT {
  static final String BY_NAME = "api=true name=ours alias=ours";
  static final String API_ONLY = "api=true name=absent alias=absent";
  static final String FILLED = " filled=true";
  static final Path FORM = Path.of("examples/sample.pdf").toAbsolutePath();

  private static final Path PDFBOX = BUILD.resolve("lib");
  private static final Path APP = built("plain/app.jar");
  private static final String MAIN = "consumer.Probe";
  private static final String FILL = "consumer.FillProbe";
  private static final String FELIX =
      path(BUILD.resolve("test-classes"), BUILD.resolve("tools/felix.jar"));
  private static final String FELIX_HOST = "consumer.FelixHost";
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
    assertThat(output(JAVA, "-jar", fat, FORM)).isEqualTo(API_ONLY + FILLED);
    output(JAVA, "-Djarmode=tools", "-jar", fat, "extract", "--destination", folder);
    assertThat(output(JAVA, "-jar", folder.resolve("app.jar"), FORM)).isEqualTo(BY_NAME + FILLED);
  }

  @ParameterizedTest
  @EnumSource
  void springBootWithTheFlag(BootFlag flag) throws IOException {
    assertThat(flag.output("-jar", built("boot/app.jar"), FORM)).isEqualTo(BY_NAME + FILLED);
  }

  @Test
  void felixWithoutPdfBox() throws IOException {
    assertThat(
            output(
                JAVA,
                "-cp",
                FELIX,
                FELIX_HOST,
                folder.resolve("cache"),
                MAIN,
                "XFDF",
                JAR,
                bundle("plain", MODULE, MODULE + ".forms")))
        .isEqualTo(API_ONLY);
  }

  /** The bundle keeps its own copy of the root package, so the JVM has two. */
  @ParameterizedTest
  @EnumSource
  void felixWithTheFlag(BootFlag flag) throws IOException {
    List<Object> words =
        new ArrayList<>(
            List.of("-cp", FELIX, FELIX_HOST, folder.resolve("cache"), FILL, FORM, JAR));
    words.addAll(List.of(PDFBOX.toFile().listFiles()));
    words.add(
        bundle(
            "boot",
            MODULE,
            MODULE + ".forms",
            MODULE + ".pdfbox",
            "org.apache.pdfbox",
            "org.apache.pdfbox.pdmodel",
            "org.apache.pdfbox.pdmodel.interactive.form"));
    assertThat(flag.output(words.toArray())).isEqualTo(BY_NAME + FILLED);
  }

  /** The module also keeps its own copy of the root package. */
  @Test
  void modulePathWithTheFlag() throws IOException {
    assertThat(
            BootFlag.COMMAND_LINE_17.output(
                "-p",
                path(JAR, PDFBOX),
                "--add-modules",
                "ALL-MODULE-PATH",
                "-cp",
                built("boot/classes"),
                FILL,
                FORM))
        .isEqualTo(BY_NAME + FILLED);
  }

  @Test
  void classPathWithTheFlag() throws IOException {
    assertThat(
            BootFlag.COMMAND_LINE_17.output(
                "-cp", path(built("boot/classes"), JAR, PDFBOX + "/*"), FILL, FORM))
        .isEqualTo(BY_NAME + FILLED);
  }

  private Path bundle(String deployment, String... imports) throws IOException {
    Manifest manifest = new Manifest();
    Attributes headers = manifest.getMainAttributes();
    headers.putValue("Manifest-Version", "1.0");
    headers.putValue("Bundle-ManifestVersion", "2");
    headers.putValue("Bundle-SymbolicName", "probe");
    headers.putValue("Import-Package", String.join(",", imports));
    Path bundle = folder.resolve("probe.jar");
    try (JarOutputStream out = new JarOutputStream(Files.newOutputStream(bundle), manifest)) {
      for (File file : built(deployment + "/classes/consumer").toFile().listFiles()) {
        out.putNextEntry(new JarEntry("consumer/" + file.getName()));
        Files.copy(file.toPath(), out);
      }
    }
    return bundle;
  }

  @Test
  void besidePdfBox18() throws IOException {
    Path pdfbox = BUILD.resolve("tools/pdfbox-1.8.jar");
    assertThat(output(JAVA, "-cp", path(APP, JAR, pdfbox), MAIN)).isEqualTo(BY_NAME);
    assertThat(output(JAVA, "-cp", path(APP, pdfbox, JAR), MAIN))
        .isEqualTo("api=true name=other alias=ours");
    assertThat(BootFlag.COMMAND_LINE_17.output("-cp", path(APP, pdfbox, JAR), MAIN))
        .isEqualTo(BY_NAME);
  }
}

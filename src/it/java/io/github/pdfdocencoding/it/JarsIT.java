package io.github.pdfdocencoding.it;

import static com.google.common.truth.Truth.assertThat;
import static io.github.pdfdocencoding.it.Run.CHARSET_JAR;
import static io.github.pdfdocencoding.it.Run.JAR;
import static io.github.pdfdocencoding.it.Run.JAVA;
import static io.github.pdfdocencoding.it.Run.built;
import static io.github.pdfdocencoding.it.Run.jdkTool;
import static io.github.pdfdocencoding.it.Run.output;
import static io.github.pdfdocencoding.it.Run.path;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/** What the two jars hold and declare. */
class JarsIT {
  private static final String ROOT = "io.github.pdfdocencoding";

  @Test
  void theCharsetJarIsTheRootPackageAndItsServicesFile() throws IOException {
    String wanted = "io/github/pdfdocencoding/[^/]+|META-INF/(MANIFEST.MF|services/.+)";
    assertThat(files(CHARSET_JAR))
        .containsExactlyElementsIn(
            files(JAR).stream().filter(name -> name.matches(wanted)).toList());
    assertThat(Files.size(CHARSET_JAR)).isLessThan(48 * 1024);
  }

  /** From the boot class path it could see no other package of the library. */
  @Test
  void theCharsetJarNeedsOnlyJavaBase() throws IOException {
    List<String> needs =
        output(jdkTool("jdeps"), "-verbose:package", CHARSET_JAR)
            .lines()
            .filter(line -> line.startsWith(" ") && !line.contains("org.jspecify"))
            .map(line -> line.substring(line.lastIndexOf(' ') + 1))
            .distinct()
            .toList();
    assertThat(needs).containsExactly("java.base");
  }

  @Test
  void theCharsetJarServesAloneOnTheClassPathOrModulePath() throws IOException {
    Path classes = built("minimized-OnlyTextString/classes");
    String main = "consumer.OnlyTextString";
    assertThat(output(JAVA, "-cp", path(classes, CHARSET_JAR), main)).isEqualTo("true");
    assertThat(output(JAVA, "-p", CHARSET_JAR, "--add-modules", ROOT, "-cp", classes, main))
        .isEqualTo("true");
  }

  @Test
  void theBundleImportsOnlyAPdfBoxThatWorks() throws IOException {
    String imports;
    try (JarFile jar = new JarFile(JAR.toFile())) {
      imports = jar.getManifest().getMainAttributes().getValue("Import-Package");
    }
    List<String> clauses =
        Pattern.compile("org\\.apache\\.(pdfbox|fontbox)(\"[^\"]*\"|[^,])*")
            .matcher(imports)
            .results()
            .map(MatchResult::group)
            .toList();
    assertThat(clauses).isNotEmpty();
    for (String clause : clauses) {
      assertThat(clause).contains(";version=\"[3.0.8,4)\"");
      assertThat(clause).contains(";resolution:=optional");
    }
  }

  private static List<String> files(Path file) throws IOException {
    try (JarFile jar = new JarFile(file.toFile())) {
      return jar.stream().filter(entry -> !entry.isDirectory()).map(JarEntry::getName).toList();
    }
  }
}

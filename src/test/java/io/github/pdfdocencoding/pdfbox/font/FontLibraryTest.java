package io.github.pdfdocencoding.pdfbox.font;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.ref.WeakReference;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FontLibraryTest {
  @TempDir Path folder;

  @Test
  void aBadFontFailsAtOnceWithItsNameAndTheCause() throws IOException {
    Path file = folder.resolve("brand.ttf");
    assertThat(assertThrows(UncheckedIOException.class, () -> FontLibrary.ofFiles(List.of(file))))
        .hasMessageThat()
        .endsWith("brand.ttf\": there is no such file");
    Files.writeString(file, "<html>Not found</html>");
    assertThat(
            assertThrows(IllegalArgumentException.class, () -> FontLibrary.ofFiles(List.of(file))))
        .hasMessageThat()
        .contains("brand.ttf\": it is not a TrueType");
    List<byte[]> cut = List.of(Arrays.copyOf(Specimen.liberationSans(), 9000));
    assertThat(assertThrows(IllegalArgumentException.class, () -> FontLibrary.ofBytes(cut)))
        .hasMessageThat()
        .contains("index 0: it is cut short");
  }

  @ParameterizedTest
  @CsvSource({"2, false", "256, false", "512, false", "4, true", "6, true", "8, true"})
  void respectsThePermissionToEmbed(short fsType, boolean allowed) throws IOException {
    byte[] font = Specimen.liberationSans();
    ByteBuffer buffer = ByteBuffer.wrap(font);
    buffer.putShort(
        buffer.getInt(new String(font, StandardCharsets.ISO_8859_1).indexOf("OS/2") + 8) + 8,
        fsType);
    Files.write(folder.resolve("a.ttf"), font);
    assertThat(new InstalledFonts(List.of(folder)).inOrder(Style.REGULAR)).hasSize(allowed ? 1 : 0);
    if (!allowed) {
      assertThat(
              assertThrows(
                  IllegalArgumentException.class, () -> FontLibrary.ofBytes(List.of(font))))
          .hasMessageThat()
          .contains("forbids");
    }
  }

  @Test
  void takesTheFaceThatSuitsTheStyleAndTheLanguage() {
    FontLibrary library =
        FontLibrary.ofFiles(
            List.of(
                Specimen.noto("NotoSansThai-Bold.ttf"),
                Specimen.noto("NotoSansThai-Regular.ttf"),
                Specimen.noto("NotoSansCJK-Regular.ttc")));
    Typeface regular = Specimen.standard("Helv", library);
    assertThat(regular.shaperFor("Somchai สมชาย").substitutes())
        .containsExactly("NotoSansThai-Regular");
    assertThat(Specimen.standard("HeBo", library).shaperFor("สมชาย").substitutes())
        .containsExactly("NotoSansThai-Bold");
    assertThat(regular.shaperFor("東京").substitutes()).containsExactly("NotoSansCJKjp-Regular");
    assertThat(regular.shaperFor("东京").substitutes()).containsExactly("NotoSansCJKsc-Regular");
  }

  @ParameterizedTest
  @CsvSource({"all, 0", "java.base, 2325"})
  void shapingLeavesNothingBehindOrIsReportedMissing(String modules, int missing) throws Exception {
    List<String> command =
        new ArrayList<>(
            List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-verbose:class",
                "-Djava.io.tmpdir=" + folder,
                "-cp",
                System.getProperty("java.class.path")));
    if (!modules.equals("all")) {
      command.addAll(List.of("--limit-modules", "java.logging"));
    }
    command.addAll(
        List.of(Host.class.getName(), Specimen.noto("NotoSansDevanagari-Regular.ttf").toString()));
    String output =
        new String(Specimen.run(command.toArray(new String[0])), StandardCharsets.ISO_8859_1);

    String unshaped = output.substring(0, output.indexOf("now shaping"));
    assertThat(unshaped).doesNotContain("java.awt");
    assertThat(unshaped).doesNotContain("FontMapper");
    assertThat(output).contains("missing " + (missing == 0 ? -1 : missing));
    assertThat(output).contains("collected true");
    try (Stream<Path> left = Files.list(folder)) {
      assertThat(left.toList()).isEmpty();
    }
  }

  /** Runs an application in a class loader of its own, as a servlet container does. */
  public static final class Host {
    public static void main(String[] args) throws Exception {
      WeakReference<ClassLoader> loader = deploy(args[0]);
      // The JIT holds a class for as long as one of its methods is in its queue.
      for (int i = 0; i < 300 && loader.get() != null; i++) {
        Thread.sleep(100);
        System.gc();
      }
      System.out.println("collected " + (loader.get() == null));
    }

    private static WeakReference<ClassLoader> deploy(String font) throws Exception {
      List<URL> path = new ArrayList<>();
      for (String entry : System.getProperty("java.class.path").split(File.pathSeparator, -1)) {
        path.add(Path.of(entry).toUri().toURL());
      }
      try (URLClassLoader loader =
          new URLClassLoader(path.toArray(new URL[0]), ClassLoader.getPlatformClassLoader())) {
        Thread.currentThread().setContextClassLoader(loader);
        loader
            .loadClass(Application.class.getName())
            .getMethod("run", String.class)
            .invoke(null, font);
        Thread.currentThread().setContextClassLoader(null);
        return new WeakReference<>(loader);
      }
    }
  }

  /** Draws text that needs no shaping, and then text that does. */
  public static final class Application {
    public static void run(String font) throws IOException {
      Typeface typeface =
          Specimen.standard(
              "Helv", FontLibrary.ofBytes(List.of(Files.readAllBytes(Path.of(font)))));
      new Specimen().add(typeface, "Anna").add(typeface, "Łukasz").add(typeface, "אב");
      System.out.println("now shaping");
      new Specimen().add(typeface, "किताब");
      System.out.println("missing " + typeface.shaperFor("किताब").missing());
    }
  }
}

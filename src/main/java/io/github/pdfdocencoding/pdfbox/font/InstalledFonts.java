package io.github.pdfdocencoding.pdfbox.font;

import java.io.IOException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * The fonts of this machine. They are listed once, when text first needs one, and only in memory.
 */
final class InstalledFonts {
  private static final int MOST_FILES = 10_000;
  private static final int MOST_ENTRIES = 100_000;
  private static final int DEEPEST = 8;

  /** A file above this is tried late, so that one symbol does not load a CJK font. */
  private static final int LARGE = 8 << 20;

  private final List<Path> directories;
  private final Map<Style, List<Face>> orders = new EnumMap<>(Style.class);
  private @Nullable List<Face> faces;

  InstalledFonts(List<Path> directories) {
    this.directories = directories;
  }

  static InstalledFonts ofMachine() {
    return Machine.FONTS;
  }

  /** Returns the faces in the order in which to try them, which no listing's order affects. */
  synchronized List<Face> inOrder(Style style) {
    if (faces == null) {
      faces = scan();
    }
    List<Face> order = orders.get(style);
    if (order == null) {
      order =
          faces.stream()
              .sorted(
                  Comparator.comparingInt(InstalledFonts::rank)
                      .thenComparing(face -> face.file.size > LARGE)
                      .thenComparing(Face::group)
                      .thenComparingInt(face -> face.distance(style)))
              .toList();
      orders.put(style, order);
    }
    return order;
  }

  /** Sans-serif families go first, as most fields are in Helvetica. */
  private static int rank(Face face) {
    String family = face.group();
    return family.startsWith("Noto Sans")
        ? 0
        : family.contains("Sans") || family.startsWith("Arial") ? 1 : 2;
  }

  private List<Face> scan() {
    Set<Path> files = new TreeSet<>();
    for (Path directory : directories) {
      list(directory, files);
    }
    List<Face> found = new ArrayList<>();
    for (Path file : files.stream().limit(MOST_FILES).toList()) {
      found.addAll(read(file));
    }
    // These have a placeholder for every character, or are private to macOS.
    found.removeIf(face -> face.name.contains("LastResort") || face.family.startsWith("."));
    return found;
  }

  private static List<Face> read(Path file) {
    try {
      return Face.allOf(new FontFile(null, file));
    } catch (FontAccessException passing) {
      throw passing;
    } catch (IOException | RuntimeException unusable) {
      return List.of();
    }
  }

  private static void list(Path directory, Set<Path> files) {
    try {
      Files.walkFileTree(
          directory,
          Set.of(FileVisitOption.FOLLOW_LINKS),
          DEEPEST,
          new SimpleFileVisitor<Path>() {
            private int entries;

            @Override
            public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
              String name = file.toString().toLowerCase(Locale.ROOT);
              if (attributes.isRegularFile()
                  && (name.endsWith(".ttf")
                      || name.endsWith(".otf")
                      || name.endsWith(".ttc")
                      || name.endsWith(".otc"))) {
                files.add(file);
              }
              return ++entries < MOST_ENTRIES
                  ? FileVisitResult.CONTINUE
                  : FileVisitResult.TERMINATE;
            }

            @Override
            public FileVisitResult visitFileFailed(Path file, IOException e) {
              FontAccessException.throwIfPassing(file, e);
              return FileVisitResult.CONTINUE;
            }
          });
    } catch (IOException | SecurityException unreadable) {
      // What was listed so far still serves.
    }
  }

  private static final class Machine {
    static final InstalledFonts FONTS = new InstalledFonts(directories());

    private static List<Path> directories() {
      List<Path> directories = new ArrayList<>();
      add(
          directories,
          "/",
          "usr/share/fonts",
          "usr/local/share/fonts",
          "Library/Fonts",
          "System/Library/Fonts");
      add(
          directories,
          System.getProperty("user.home"),
          ".fonts",
          ".local/share/fonts",
          "Library/Fonts");
      add(directories, System.getenv("WINDIR"), "Fonts");
      add(directories, System.getenv("LOCALAPPDATA"), "Microsoft/Windows/Fonts");
      return directories;
    }

    private static void add(List<Path> directories, @Nullable String root, String... names) {
      try {
        for (int i = 0; root != null && i < names.length; i++) {
          directories.add(Path.of(root, names[i]));
        }
      } catch (InvalidPathException unnameable) {
        // A home folder whose name the platform's charset cannot spell holds no fonts for us.
      }
    }
  }
}

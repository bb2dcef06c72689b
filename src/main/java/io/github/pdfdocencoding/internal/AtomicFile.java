package io.github.pdfdocencoding.internal;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.concurrent.ThreadLocalRandom;

/** Writes a file whole or not at all. */
public final class AtomicFile {
  private AtomicFile() {}

  /** What goes into the file. */
  public interface Content {
    /** Writes it all, or throws. */
    void writeTo(OutputStream out) throws IOException;
  }

  /** Creates or replaces a file. A replaced file keeps its permissions and the links to it. */
  public static void write(Path path, Content content) throws IOException {
    boolean exists = Files.exists(path);
    if (exists && !Files.isRegularFile(path)) {
      // A pipe or device must not be replaced by a file.
      writeDirectly(path, content);
      return;
    }
    if (exists && !Files.isWritable(path)) {
      throw new AccessDeniedException(path.toString());
    }
    Path target = exists ? path.toRealPath() : path.toAbsolutePath();
    Path temporary = createBeside(target);
    try {
      var view = Files.getFileAttributeView(target, PosixFileAttributeView.class);
      if (exists && view != null) {
        Files.setPosixFilePermissions(temporary, view.readAttributes().permissions());
      }
      writeDirectly(temporary, content);
      Files.move(temporary, target, ATOMIC_MOVE);
    } finally {
      Files.deleteIfExists(temporary);
    }
  }

  /** Not createTempFile, whose owner-only permissions would become those of the result. */
  private static Path createBeside(Path target) throws IOException {
    String name = "." + Long.toHexString(ThreadLocalRandom.current().nextLong()) + ".tmp";
    try {
      return Files.createFile(target.resolveSibling(name));
    } catch (NoSuchFileException e) {
      throw new NoSuchFileException(target.toString(), null, "its folder does not exist");
    } catch (AccessDeniedException e) {
      throw new AccessDeniedException(target.toString(), null, "its folder is not writable");
    }
  }

  private static void writeDirectly(Path path, Content content) throws IOException {
    try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(path), 1 << 16)) {
      content.writeTo(out);
    }
  }
}

package io.github.pdfdocencoding.internal;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardCopyOption.COPY_ATTRIBUTES;
import static java.nio.file.attribute.PosixFilePermission.GROUP_EXECUTE;
import static java.nio.file.attribute.PosixFilePermission.GROUP_READ;
import static java.nio.file.attribute.PosixFilePermission.GROUP_WRITE;
import static java.nio.file.attribute.PosixFilePermission.OTHERS_EXECUTE;
import static java.nio.file.attribute.PosixFilePermission.OTHERS_READ;
import static java.nio.file.attribute.PosixFilePermission.OTHERS_WRITE;
import static java.nio.file.attribute.PosixFilePermission.OWNER_WRITE;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.AclFileAttributeView;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFileAttributes;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ThreadLocalRandom;

/**
 * Writes a file whole or not at all: the new content takes the old one's place in one rename.
 *
 * <p>A replaced file keeps its permissions and access list, and its owner and group where the
 * process may give them. A symbolic link to it leads to the new content.
 */
public final class AtomicFile {
  private static final int MOST_LINKS = 40;
  private static final Path SETFACL = Path.of("/usr/bin/setfacl");

  /** What the group may do, each with the same for others. */
  private static final Map<PosixFilePermission, PosixFilePermission> LIKE_OTHERS =
      Map.of(GROUP_READ, OTHERS_READ, GROUP_WRITE, OTHERS_WRITE, GROUP_EXECUTE, OTHERS_EXECUTE);

  private AtomicFile() {}

  /** What goes into the file. */
  public interface Content {
    /** Writes it all, or throws. */
    void writeTo(OutputStream out) throws IOException;
  }

  /** Creates or replaces a file. */
  public static void write(Path path, Content content) throws IOException {
    if (!Files.exists(path)) {
      create(followLinks(path.toAbsolutePath()), content);
    } else if (!Files.isRegularFile(path)) {
      // A pipe or device must not be replaced by a file.
      writeDirectly(path, content);
    } else if (Files.isWritable(path)) {
      replace(path.toRealPath(), content);
    } else {
      throw new AccessDeniedException(path.toString());
    }
  }

  /** A link to a file that is not there yet stays a link. */
  private static Path followLinks(Path path) throws IOException {
    Path target = path;
    for (int links = 0; Files.isSymbolicLink(target); links++) {
      if (links == MOST_LINKS) {
        throw new FileSystemException(path.toString(), null, "its symbolic links form a cycle");
      }
      target = target.resolveSibling(Files.readSymbolicLink(target));
    }
    return target;
  }

  private static void create(Path target, Content content) throws IOException {
    // Not createTempFile, whose owner-only permissions would become those of the result.
    Path temporary = createBeside(target, false);
    try {
      writeDirectly(temporary, content);
      Files.move(temporary, target, ATOMIC_MOVE);
    } finally {
      Files.deleteIfExists(temporary);
    }
  }

  private static void replace(Path target, Content content) throws IOException {
    Path folder = createBeside(target, true);
    Path fresh = folder.resolve("new");
    try {
      if (isPosix(target)) {
        writePosix(fresh, target, content);
      } else {
        Files.createFile(fresh);
        AclFileAttributeView acl = Files.getFileAttributeView(target, AclFileAttributeView.class);
        if (acl != null) {
          Files.getFileAttributeView(fresh, AclFileAttributeView.class).setAcl(acl.getAcl());
        }
        writeDirectly(fresh, content);
      }
      Files.move(fresh, target, ATOMIC_MOVE);
    } finally {
      Files.deleteIfExists(fresh);
      Files.delete(folder);
    }
  }

  private static void writePosix(Path fresh, Path target, Content content) throws IOException {
    PosixFileAttributes old = Files.readAttributes(target, PosixFileAttributes.class);
    Set<PosixFilePermission> mode = new HashSet<>(old.permissions());
    // Those whom an inherited access list names get what the group has.
    if (LIKE_OTHERS.keySet().stream()
        .anyMatch(right -> mode.contains(right) && !mode.contains(LIKE_OTHERS.get(right)))) {
      removeDefaultAcl(Objects.requireNonNull(fresh.getParent()));
    }
    // Java's only way to carry a POSIX access list over.
    Files.copy(target, fresh, COPY_ATTRIBUTES);
    PosixFileAttributeView view = Files.getFileAttributeView(fresh, PosixFileAttributeView.class);
    if (!Files.isWritable(fresh)) {
      view.setPermissions(Set.of(OWNER_WRITE));
    }
    writeDirectly(fresh, content);
    try {
      view.setGroup(old.group());
    } catch (FileSystemException e) {
      // People now count as the group who did not, and the other way round.
      LIKE_OTHERS.forEach((group, others) -> {
        if (!mode.containsAll(List.of(group, others))) {
          mode.removeAll(List.of(group, others));
        }
      });
    }
    if (!view.readAttributes().permissions().equals(mode)) {
      view.setPermissions(mode);
    }
  }

  /** Java can neither see nor remove such a list, so this takes the program that makes them. */
  private static void removeDefaultAcl(Path folder) throws IOException {
    if (Files.isExecutable(SETFACL) && folder.getFileSystem().equals(SETFACL.getFileSystem())) {
      // It fails only where the file system has no access lists.
      new ProcessBuilder(SETFACL.toString(), "-k", folder.toString())
          .redirectErrorStream(true)
          .redirectOutput(ProcessBuilder.Redirect.DISCARD)
          .start()
          .onExit()
          .join();
    }
  }

  /** Creates a file, or a folder that on POSIX no one else may enter. */
  private static Path createBeside(Path target, boolean folder) throws IOException {
    String name = "." + Long.toHexString(ThreadLocalRandom.current().nextLong()) + ".tmp";
    Path path = target.resolveSibling(name);
    try {
      if (folder && isPosix(target)) {
        return Files.createDirectory(
            path,
            PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rwx------")));
      }
      return folder ? Files.createDirectory(path) : Files.createFile(path);
    } catch (NoSuchFileException e) {
      throw new NoSuchFileException(target.toString(), null, "its folder does not exist");
    } catch (AccessDeniedException e) {
      throw new AccessDeniedException(target.toString(), null, "its folder is not writable");
    }
  }

  private static boolean isPosix(Path path) {
    return Files.getFileAttributeView(path, PosixFileAttributeView.class) != null;
  }

  private static void writeDirectly(Path path, Content content) throws IOException {
    try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(path), 1 << 16)) {
      content.writeTo(out);
    }
  }
}

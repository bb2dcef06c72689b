package io.github.pdfdocencoding.internal;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardCopyOption.COPY_ATTRIBUTES;
import static java.nio.file.attribute.PosixFilePermission.GROUP_READ;
import static java.nio.file.attribute.PosixFilePermission.OTHERS_READ;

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
import java.nio.file.attribute.PosixFilePermissions;
import java.util.concurrent.ThreadLocalRandom;

/**
 * Writes a file whole or not at all. The content is complete before the file is touched.
 *
 * <p>A replaced file keeps its owner, group, permissions and access list, and every symbolic or
 * hard link to it leads to the new content. Where a new file can be given all of that, it takes the
 * old one's place in one step. Otherwise the old one is overwritten, and restored if that fails.
 */
public final class AtomicFile {
  private static final int MOST_LINKS = 40;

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
      if (copyAccess(target, fresh)) {
        writeDirectly(fresh, content);
        Files.move(fresh, target, ATOMIC_MOVE);
      } else {
        Files.deleteIfExists(fresh);
        createEmpty(fresh, target);
        writeDirectly(fresh, content);
        overwrite(target, fresh, folder.resolve("old"));
      }
    } finally {
      Files.deleteIfExists(fresh);
      if (!Files.exists(folder.resolve("old"))) {
        Files.delete(folder);
      }
    }
  }

  /** Prepares a file to stand for the target, and returns whether it can. */
  private static boolean copyAccess(Path target, Path copy) throws IOException {
    if (!isPosix(target)) {
      // On Windows, Java sees neither hard links nor whether an access list inherits.
      return Files.getFileAttributeView(target, AclFileAttributeView.class) == null;
    }
    PosixFileAttributes old = Files.readAttributes(target, PosixFileAttributes.class);
    boolean hardLinks =
        target.getFileSystem().supportedFileAttributeViews().contains("unix")
            && (int) Files.getAttribute(target, "unix:nlink") > 1;
    // A new file inherits its folder's default ACL, which Java can neither see nor remove. The
    // users in it get what the group has, so they could read what was closed to them.
    boolean mayLeak =
        old.permissions().contains(GROUP_READ) && !old.permissions().contains(OTHERS_READ);
    if (hardLinks || mayLeak) {
      return false;
    }
    // Java's only way to carry a POSIX ACL over. It skips in silence what it may not set.
    Files.copy(target, copy, COPY_ATTRIBUTES);
    PosixFileAttributes made = Files.readAttributes(copy, PosixFileAttributes.class);
    return made.owner().equals(old.owner())
        && made.group().equals(old.group())
        && made.permissions().equals(old.permissions());
  }

  /** Makes a file in our own folder, which on Windows needs an access list of its own. */
  private static void createEmpty(Path file, Path target) throws IOException {
    Files.createFile(file);
    AclFileAttributeView acl = Files.getFileAttributeView(target, AclFileAttributeView.class);
    if (acl != null) {
      Files.getFileAttributeView(file, AclFileAttributeView.class).setAcl(acl.getAcl());
    }
  }

  private static void overwrite(Path target, Path fresh, Path backup) throws IOException {
    boolean intact = true;
    try {
      createEmpty(backup, target);
      pour(target, backup);
      try {
        intact = false;
        pour(fresh, target);
        intact = true;
      } catch (IOException e) {
        // If the disk is full, this makes room.
        Files.delete(fresh);
        try {
          pour(backup, target);
          intact = true;
        } catch (IOException again) {
          throw new IOException(
              "cannot write " + target + "; its old content is in " + backup, again);
        }
        throw e;
      }
    } finally {
      if (intact) {
        Files.deleteIfExists(backup);
      }
    }
  }

  private static void pour(Path from, Path to) throws IOException {
    writeDirectly(to, out -> Files.copy(from, out));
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

package org.shiftlens.io.write;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.channels.ClosedByInterruptException;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileStore;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFileAttributes;
import java.util.Objects;
import java.util.concurrent.CancellationException;
import org.shiftlens.io.disk.Disk;
import org.shiftlens.text.Refusal;
import org.shiftlens.text.Texts;

/** Saves a file in one step, so that nobody ever finds half of it. */
public final class AtomicFile {
  private static final Texts TEXTS = Texts.of(AtomicFile.class);

  /** Past this size, waiting for the disk would take longer than making the file again. */
  private static final long MOST_BYTES_FORCED = 8 << 20;

  private static final long NEARLY_NO_SPACE = 64 << 10;
  private static final int MOST_LINKS = 40;

  /** What a file holds. It may close the stream, but need not. */
  @FunctionalInterface
  public interface Content {
    void writeTo(OutputStream out) throws IOException;
  }

  private AtomicFile() {}

  /**
   * Writes beside the file, then takes its place, keeping its permissions and any link to it. If
   * that fails or the content throws, an existing file stays whole and nothing else is left.
   *
   * @throws Refusal naming the file and the cause
   */
  public static void write(Path file, Content content) {
    write(file, content, MOST_BYTES_FORCED);
  }

  /**
   * For a file that cannot be made again: it is on the disk, whatever its size, before the old one
   * goes.
   */
  public static void writeDurably(Path file, Content content) {
    write(file, content, Long.MAX_VALUE);
  }

  private static void write(Path file, Content content, long mostForced) {
    refuseReserved(file);
    Path target = file.toAbsolutePath();
    try {
      if (Files.isDirectory(target)) {
        throw new Refusal(message("save.isFolder", target, ""));
      }
      if (Disk.isDevice(target)) {
        // A pipe or a device must not be replaced.
        fill(Files.newOutputStream(target), content);
      } else {
        target = followLinks(target);
        replace(target, content, mostForced);
      }
    } catch (IOException e) {
      throw refusal(target, e);
    }
  }

  static void refuseReserved(Path file) {
    if (Disk.isReserved(file)) {
      throw new Refusal(message("save.reservedName", file, ""));
    }
  }

  private static void replace(Path target, Content content, long mostForced) throws IOException {
    boolean exists = Files.exists(target);
    if (exists && isReadOnly(target)) {
      throw new Refusal(message("save.readOnlyFile", target, ""));
    }

    try (Draft draft = new Draft(target)) {
      try (OutputStream out = Files.newOutputStream(draft.path(), StandardOpenOption.CREATE_NEW)) {
        draft.hide();
        if (exists) {
          copyPermissions(target, draft.path());
        }
        fill(out, content);
        forceIfSmall(draft.path(), mostForced);
        draft.show();
        move(draft.path(), target);
      } catch (ClosedByInterruptException e) {
        throw new CancellationException();
      } catch (IOException e) {
        // Asked here, while the draft still takes its space.
        throw refusal(target, e);
      }
    }
  }

  /** Tried, since {@link Files#isWritable} can be false on a network share that takes the file. */
  private static boolean isReadOnly(Path file) {
    try {
      Files.newByteChannel(file, StandardOpenOption.WRITE).close();
      return false;
    } catch (IOException e) {
      // Any other cause may pass, and if it does not, the replacement meets it too.
      return e instanceof AccessDeniedException;
    }
  }

  static void fill(OutputStream file, Content content) throws IOException {
    try (OutputStream out = new BufferedOutputStream(file, 1 << 16)) {
      content.writeTo(out);
    } catch (UncheckedIOException e) {
      throw new IOException(e.getMessage(), e);
    }
  }

  private static void forceIfSmall(Path draft, long mostForced) throws IOException {
    if (Files.size(draft) <= mostForced) {
      try (FileChannel channel =
          Disk.patiently(draft, () -> FileChannel.open(draft, StandardOpenOption.WRITE))) {
        channel.force(false);
      }
    }
  }

  private static void move(Path draft, Path target) throws IOException {
    try {
      Disk.patiently(
          target,
          () ->
              Files.move(
                  draft,
                  target,
                  StandardCopyOption.ATOMIC_MOVE,
                  StandardCopyOption.REPLACE_EXISTING));
    } catch (FileSystemException e) {
      // The folder took the draft, so what stands in the way is the file itself.
      if (Files.exists(target)) {
        throw new Refusal(message("save.locked", target, ""), e);
      }
      throw e;
    }
  }

  /** Unlike {@link Path#toRealPath}, this also follows a link to a file that is yet to be made. */
  private static Path followLinks(Path path) throws IOException {
    for (int links = 0; Files.isSymbolicLink(path); links++) {
      if (links == MOST_LINKS) {
        return path.toRealPath();
      }
      path = path.resolveSibling(Files.readSymbolicLink(path));
    }
    return path;
  }

  private static void copyPermissions(Path from, Path to) throws IOException {
    PosixFileAttributeView view = Files.getFileAttributeView(to, PosixFileAttributeView.class);
    if (view == null) {
      return;
    }
    PosixFileAttributes old = Files.readAttributes(from, PosixFileAttributes.class);
    try {
      view.setPermissions(old.permissions());
      view.setGroup(old.group());
      view.setOwner(old.owner());
    } catch (FileSystemException notAllowed) {
      // Some drives have no permissions, and only an administrator may give a file away.
    }
  }

  static Refusal refusal(Path target, IOException e) {
    String reason = e instanceof FileSystemException named ? named.getReason() : e.getMessage();
    String detail = Objects.requireNonNullElse(reason, e.getClass().getSimpleName());
    return new Refusal(message(causeKey(folderOf(target), e, detail), target, detail), e);
  }

  private static String causeKey(Path folder, IOException e, String detail) {
    if (e instanceof AccessDeniedException) {
      return "save.readOnlyFolder";
    }
    if (!Files.isDirectory(folder)) {
      return "save.noFolder";
    }
    if (!Disk.isWindows(folder) && !Files.isWritable(folder)) {
      return "save.readOnlyFolder";
    }
    // The system words its message in its own language, so the free space is asked as well.
    return isFull(folder) || detail.contains("No space left") || detail.contains("not enough space")
        ? "save.diskFull"
        : "save.failed";
  }

  private static boolean isFull(Path folder) {
    try {
      FileStore drive = Files.getFileStore(folder);
      return drive.getTotalSpace() > 0 && drive.getUsableSpace() < NEARLY_NO_SPACE;
    } catch (IOException unknown) {
      return false;
    }
  }

  static String message(String key, Path target, String detail) {
    return TEXTS.get(
        key, Objects.requireNonNullElse(target.getFileName(), target), folderOf(target), detail);
  }

  private static Path folderOf(Path target) {
    return Objects.requireNonNullElse(target.getParent(), target);
  }
}

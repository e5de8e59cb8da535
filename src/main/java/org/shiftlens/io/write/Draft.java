package org.shiftlens.io.write;

import java.io.IOException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Objects;
import java.util.concurrent.ThreadLocalRandom;
import java.util.regex.Pattern;
import org.shiftlens.io.disk.Disk;

/** A file or folder that is written out of sight, beside the one that it is to become. */
final class Draft implements AutoCloseable {
  private static final Pattern NAME = Pattern.compile("\\.shiftlens-[0-9a-f]{1,16}\\.tmp");
  private static final String HIDDEN = "dos:hidden";

  /** A younger draft may be that of a colleague's program, which is still writing. */
  private static final Duration LONGEST_SAVE = Duration.ofHours(1);

  private final Path path;
  private boolean markedHidden;

  /** Takes a free name. The caller makes the file or folder, then calls {@link #hide}. */
  Draft(Path target) {
    deleteAbandoned(Objects.requireNonNullElse(target.getParent(), target));
    path =
        target.resolveSibling(
            ".shiftlens-" + Long.toHexString(ThreadLocalRandom.current().nextLong()) + ".tmp");
    if (path.getFileSystem().equals(FileSystems.getDefault())) {
      path.toFile().deleteOnExit();
    }
  }

  Path path() {
    return path;
  }

  /** On Windows a leading dot hides nothing. */
  void hide() {
    if (Disk.isWindows(path)) {
      try {
        Files.setAttribute(path, HIDDEN, true);
        markedHidden = true;
      } catch (IOException notOnThisDrive) {
        // A draft that shows for a moment is no reason not to save.
      }
    }
  }

  /** To be called before the draft is renamed, or the result would stay hidden. */
  void show() throws IOException {
    if (markedHidden) {
      Disk.patiently(path, () -> Files.setAttribute(path, HIDDEN, false));
    }
  }

  /** Deletes whatever still has the draft's name. */
  @Override
  public void close() {
    try {
      Disk.patiently(path, () -> delete(path));
    } catch (IOException inUse) {
      // A later save tries again.
    }
  }

  /** A killed program leaves its draft, with people's data in it, where nobody sees it. */
  private static void deleteAbandoned(Path folder) {
    Instant longAgo = Instant.now().minus(LONGEST_SAVE);
    deleteIn(
        folder,
        file ->
            NAME.matcher(String.valueOf(file.getFileName())).matches()
                && Files.getLastModifiedTime(file).toInstant().isBefore(longAgo));
  }

  private static void deleteIn(Path folder, DirectoryStream.Filter<Path> which) {
    try (DirectoryStream<Path> files = Files.newDirectoryStream(folder, which)) {
      for (Path file : files) {
        try {
          delete(file);
        } catch (IOException notOursOrInUse) {
          // The others can still go.
        }
      }
    } catch (IOException | DirectoryIteratorException unlisted) {
      // A later save tries again.
    }
  }

  private static boolean delete(Path draft) throws IOException {
    if (Files.isDirectory(draft, LinkOption.NOFOLLOW_LINKS)) {
      deleteIn(draft, file -> !Files.isDirectory(file));
    }
    return Files.deleteIfExists(draft);
  }
}

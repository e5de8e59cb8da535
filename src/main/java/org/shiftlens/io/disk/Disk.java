package org.shiftlens.io.disk;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.CancellationException;
import java.util.regex.Pattern;

/** Where files behave differently on Windows. */
public final class Disk {
  private static final Pattern DEVICE =
      Pattern.compile("(?is)(con|prn|aux|nul|(com|lpt)[0-9¹²³]|conin\\$|conout\\$) *(\\..*)?");

  /** Pauses double from the first to the last, which makes 1.3 seconds in all. */
  private static final int FIRST_PAUSE_MILLIS = 10;

  private static final int LAST_PAUSE_MILLIS = 640;

  /** Something done to a file, which leaves nothing behind if it fails. */
  @FunctionalInterface
  public interface Attempt<T> {
    T make() throws IOException;
  }

  private Disk() {}

  public static boolean isWindows(Path path) {
    return path.getFileSystem().getSeparator().equals("\\");
  }

  /** Whether Windows takes the name for a device, as it does CON and nul.csv. */
  public static boolean isReservedName(String name) {
    return DEVICE.matcher(name).matches();
  }

  public static boolean isReserved(Path path) {
    return isWindows(path) && isReservedName(String.valueOf(path.getFileName()));
  }

  /**
   * Whether it is a pipe or a device. On Windows only the name tells: Java counts the files of
   * OneDrive and of deduplicated drives as irregular too.
   */
  public static boolean isDevice(Path path) {
    return isWindows(path)
        ? isReserved(path)
        : Files.exists(path) && !Files.isRegularFile(path) && !Files.isDirectory(path);
  }

  /** Whether it exists, and is neither a folder nor a device. */
  public static boolean isFile(Path path) {
    return !isDevice(path) && Files.exists(path) && !Files.isDirectory(path);
  }

  /**
   * Tries again for a moment while Windows says that the file is in use, since virus scanners and
   * OneDrive hold each file that has just been written.
   */
  public static <T> T patiently(Path path, Attempt<T> attempt) throws IOException {
    for (int pause = FIRST_PAUSE_MILLIS; ; pause *= 2) {
      try {
        return attempt.make();
      } catch (FileSystemException e) {
        // A sharing violation has no class of its own, and a file in use may also deny access.
        boolean inUse =
            e.getClass() == FileSystemException.class || e instanceof AccessDeniedException;
        if (!inUse || !isWindows(path) || pause > LAST_PAUSE_MILLIS) {
          throw e;
        }
      }
      try {
        Thread.sleep(pause);
      } catch (InterruptedException e) {
        Thread.currentThread().interrupt();
        throw new CancellationException();
      }
    }
  }
}

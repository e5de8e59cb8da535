package org.shiftlens.project;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.shiftlens.io.disk.Disk;

/** How a project names a source, so that it opens on any system. */
final class StoredPath {
  private static final Pattern NOT_ON_WINDOWS = Pattern.compile("[<>:\"|?*\\x01-\\x1f]| (?=/|$)");

  /** Such a character is held this far up, among the private ones, as Linux on Windows does. */
  private static final int STAND_IN = 0xF000;

  private static final Pattern STAND_INS = Pattern.compile("[\\x{F001}-\\x{F07F}]");

  private StoredPath() {}

  /** Relative to the folder, with slashes. A file on another drive keeps its whole path. */
  static String of(Path path, Path folder) {
    Path whole = path.toAbsolutePath().normalize();
    Path written =
        Objects.equals(whole.getRoot(), folder.getRoot()) ? folder.relativize(whole) : whole;
    return Disk.isWindows(path)
        ? shift(written.toString().replace('\\', '/'), STAND_INS, -STAND_IN)
        : written.toString();
  }

  /** A name that Windows cannot have makes a missing file, and is stored again as it was. */
  static Path resolve(String stored, Path folder) {
    try {
      return folder.resolve(stored).normalize();
    } catch (InvalidPathException e) {
      return folder.resolve(shift(stored, NOT_ON_WINDOWS, STAND_IN)).normalize();
    }
  }

  private static String shift(String text, Pattern characters, int by) {
    return characters
        .matcher(text)
        .replaceAll(
            found -> Matcher.quoteReplacement(Character.toString(found.group().charAt(0) + by)));
  }
}

package org.shiftlens.io.write;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.function.ObjIntConsumer;
import java.util.stream.Stream;
import org.shiftlens.io.disk.Disk;
import org.shiftlens.text.Refusal;
import org.shiftlens.work.Chunks;
import org.shiftlens.work.Progress;

/**
 * Makes a folder of files in one step. Since it is new, none of them replaces anything, and none is
 * left over from an earlier export.
 */
public final class NewFolder {
  private NewFolder() {}

  /** The name, or the name with the first number that makes it free. */
  public static Path freeIn(Path parent, String name) {
    String plain = FileNames.plain(name);
    Path folder = parent.resolve(plain);
    for (int number = 2; Files.exists(folder, LinkOption.NOFOLLOW_LINKS); number++) {
      folder = parent.resolve(plain + " (" + number + ")");
    }
    return folder;
  }

  /** Refuses a name that is taken by anything but an empty folder. */
  public static void check(Path folder) {
    AtomicFile.refuseReserved(folder);
    if (Files.exists(folder, LinkOption.NOFOLLOW_LINKS) && !isEmptyFolder(folder)) {
      throw new Refusal(AtomicFile.message("save.folderTaken", folder.toAbsolutePath(), ""));
    }
  }

  /**
   * If anything fails or is cancelled, nothing is left.
   *
   * @param names as {@link FileNames} gives them
   * @param writer fills the file of an index; several threads call it at once
   */
  public static void write(
      Path folder, List<String> names, ObjIntConsumer<Target> writer, Progress progress) {
    Path target = folder.toAbsolutePath();
    check(target);
    try (Draft draft = new Draft(target)) {
      Files.createDirectory(draft.path());
      draft.hide();
      Chunks.each(
          names.size(),
          progress,
          index -> writer.accept(within(draft.path(), names.get(index), target), index));
      progress.report(1);
      if (Files.isDirectory(target, LinkOption.NOFOLLOW_LINKS)) {
        Files.delete(target);
      }
      draft.show();
      Disk.patiently(target, () -> Files.move(draft.path(), target));
    } catch (IOException e) {
      throw AtomicFile.refusal(target, e);
    }
  }

  /** A drive that takes two of the names for one refuses the second. */
  private static Target within(Path draft, String name, Path folder) {
    return content -> {
      try {
        AtomicFile.fill(
            Files.newOutputStream(draft.resolve(name), StandardOpenOption.CREATE_NEW), content);
      } catch (IOException e) {
        throw AtomicFile.refusal(folder, e);
      }
    };
  }

  private static boolean isEmptyFolder(Path folder) {
    if (!Files.isDirectory(folder, LinkOption.NOFOLLOW_LINKS)) {
      return false;
    }
    try (Stream<Path> files = Files.list(folder)) {
      return files.findAny().isEmpty();
    } catch (IOException unlisted) {
      return false;
    }
  }
}

package org.shiftlens.ui.projects;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;
import javafx.beans.InvalidationListener;
import org.jspecify.annotations.Nullable;
import org.shiftlens.project.Project;
import org.shiftlens.project.ProjectFile;
import org.shiftlens.text.Refusal;
import org.shiftlens.ui.support.Tasks;
import org.shiftlens.ui.workspace.ProjectModel;

/**
 * Keeps a copy of unsaved edits on disk, and finds the copies of runs that ended in a crash. Each
 * copy is named after its process, so that a second window never takes a living one's. The copies
 * hold notes and pasted tables, so they and their folder are for their owner alone.
 */
public final class Recovery {
  /**
   * Edits that were never saved.
   *
   * @param origin the project file they were made to, if any
   */
  public record Draft(Path file, Optional<Path> origin) {}

  /** What a draft holds, with the saved project to which the edits were made. */
  record Edits(Project unsaved, Project saved) {}

  private static final String ORIGIN = ".origin";
  private static final String SAVED = ".saved";

  private final Path folder;
  private final Path own;
  private final AtomicLong latest = new AtomicLong();

  public Recovery(Path folder, ProjectModel model, Tasks tasks) {
    this.folder = folder;
    this.own = folder.resolve(nameOf(ProcessHandle.current()));
    InvalidationListener keep =
        changed -> {
          long number = latest.incrementAndGet();
          Edits unsaved =
              model.changedProperty().get() ? new Edits(model.get(), model.saved()) : null;
          Optional<Path> origin = model.fileProperty().get();
          tasks.quietly(() -> store(number, unsaved, origin), stored -> {});
        };
    model.projectProperty().addListener(keep);
    model.changedProperty().addListener(keep);
    model.fileProperty().addListener(keep);
  }

  /** The copy of a run that is no more, if there is one. Asks the file system. */
  public Optional<Draft> findDraft() {
    try (Stream<Path> files = Files.list(folder)) {
      restrict(folder, "rwx------");
      Optional<Path> orphan =
          files
              .filter(ProjectFile::isProject)
              .filter(file -> !isAlive(String.valueOf(file.getFileName())))
              .findFirst();
      if (orphan.isEmpty()) {
        return Optional.empty();
      }
      Path note = beside(orphan.get(), ORIGIN);
      Path origin = Path.of(Files.exists(note) ? Files.readString(note) : "");
      // A relative path would lead elsewhere from this run's folder.
      return Optional.of(new Draft(orphan.get(), Optional.of(origin).filter(Path::isAbsolute)));
    } catch (IOException noFolder) {
      return Optional.empty();
    }
  }

  static Edits read(Draft draft) {
    Path saved = beside(draft.file(), SAVED);
    return new Edits(
        ProjectFile.open(draft.file()),
        Files.exists(saved) ? ProjectFile.open(saved) : Project.empty());
  }

  public void discard(Draft draft) {
    delete(draft.file());
  }

  /** For an orderly end, after which nothing is to be recovered. */
  public void close() {
    store(latest.incrementAndGet(), null, Optional.empty());
  }

  /** Writes may start out of order, so only the latest goes ahead. */
  private synchronized boolean store(long number, @Nullable Edits unsaved, Optional<Path> origin) {
    if (number != latest.get()) {
      return false;
    }
    if (unsaved == null) {
      return delete(own);
    }
    try {
      Files.createDirectories(folder);
      restrict(folder, "rwx------");
      Files.writeString(beside(own, ORIGIN), origin.map(Path::toString).orElse(""));
      ProjectFile.save(origin.isPresent() ? unsaved.saved() : Project.empty(), beside(own, SAVED));
      ProjectFile.save(unsaved.unsaved(), own);
      for (Path file : List.of(own, beside(own, ORIGIN), beside(own, SAVED))) {
        restrict(file, "rw-------");
      }
      return true;
    } catch (IOException | Refusal notWritable) {
      return false;
    }
  }

  private static boolean delete(Path copy) {
    try {
      Files.deleteIfExists(beside(copy, ORIGIN));
      Files.deleteIfExists(beside(copy, SAVED));
      return Files.deleteIfExists(copy);
    } catch (IOException notWritable) {
      return false;
    }
  }

  private static Path beside(Path copy, String ending) {
    return copy.resolveSibling(copy.getFileName() + ending);
  }

  /** Windows has no such permissions, and keeps a user's whole folder to them. */
  private static void restrict(Path path, String permissions) throws IOException {
    PosixFileAttributeView view = Files.getFileAttributeView(path, PosixFileAttributeView.class);
    if (view != null) {
      view.setPermissions(PosixFilePermissions.fromString(permissions));
    }
  }

  private static boolean isAlive(String name) {
    String pid = name.substring(0, Math.max(0, name.indexOf('-')));
    return pid.matches("\\d{1,18}")
        && ProcessHandle.of(Long.parseLong(pid)).map(Recovery::nameOf).equals(Optional.of(name));
  }

  /** With the start time, since the system reuses process numbers. */
  private static String nameOf(ProcessHandle process) {
    long started = process.info().startInstant().map(Instant::getEpochSecond).orElse(0L);
    return process.pid() + "-" + started + "." + ProjectFile.EXTENSION;
  }
}

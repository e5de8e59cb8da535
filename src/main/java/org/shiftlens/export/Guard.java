package org.shiftlens.export;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.shiftlens.project.Project;
import org.shiftlens.text.Refusal;
import org.shiftlens.text.Texts;

/**
 * Keeps the promise that nothing is written over a source or the project, under whatever name or
 * link.
 *
 * @param projects all whose sources are at stake: the open one, the saved one, and the one that
 *     gave the result
 */
public record Guard(List<Project> projects, Optional<Path> projectFile) {
  private static final Texts TEXTS = Texts.of(Guard.class);

  /** Refuses a file that must not be written. */
  public void check(Path target) {
    if (projects.stream()
        .flatMap(project -> project.sources().values().stream())
        .flatMap(source -> source.files().stream())
        .anyMatch(file -> isSame(file, target))) {
      throw new Refusal(TEXTS.get("isSource", target));
    }
    if (projectFile.filter(file -> isSame(file, target)).isPresent()) {
      throw new Refusal(TEXTS.get("isProject", target));
    }
  }

  /** A missing source keeps its place, or the project would read the export in its stead. */
  public static boolean isSame(Path one, Path other) {
    try {
      return Files.isSameFile(one, other);
    } catch (IOException eitherIsMissing) {
      return one.toAbsolutePath().normalize().equals(other.toAbsolutePath().normalize());
    }
  }
}

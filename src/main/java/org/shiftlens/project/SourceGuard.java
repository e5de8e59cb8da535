package org.shiftlens.project;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.shiftlens.text.Refusal;
import org.shiftlens.text.Texts;

/** Keeps the promise that source files are never changed. */
public final class SourceGuard {
  private SourceGuard() {}

  /** Refuses to write a file that the project reads, under whatever name or link. */
  public static void refuseSource(Project project, Path target) {
    if (project.sources().values().stream()
        .flatMap(source -> source.files().stream())
        .anyMatch(file -> isSame(file, target))) {
      throw new Refusal(Texts.of(SourceGuard.class).get("isSource", target));
    }
  }

  private static boolean isSame(Path source, Path target) {
    try {
      return Files.isSameFile(source, target);
    } catch (IOException eitherIsMissing) {
      return false;
    }
  }
}

package org.shiftlens.ui.projects;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.shiftlens.export.Team;
import org.shiftlens.project.ProjectFile;
import org.shiftlens.ui.support.Tasks;
import org.shiftlens.ui.workspace.ProjectModel;

class RecoveryTest {
  @TempDir Path folder;
  private final ProjectModel model = new ProjectModel();
  private Path copies;
  private Recovery recovery;

  @BeforeEach
  void editAProjectOpenedByARelativePath() throws IOException {
    copies = Files.createDirectory(folder.resolve("recovery"));
    recovery = new Recovery(copies, model, Tasks.immediate());
    model.open(ProjectFile.open(Team.saveIn(folder)), Path.of("April.shiftlens"));
    model.edit(project -> Team.corrected(project, Team.excuse("Cyd", "2024-04-02", "Private")));
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void onlyTheOwnerCanReadACopy() throws IOException {
    assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(copies)))
        .isEqualTo("rwx------");
    assertThat(files())
        .isNotEmpty()
        .allSatisfy(
            file ->
                assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
                    .isEqualTo("rw-------"));
  }

  @Test
  void aCopyKnowsItsProjectFromAnyFolderAndWhatWasSavedThere() throws IOException {
    crash();
    Recovery.Draft draft = recovery.findDraft().orElseThrow();
    assertThat(draft.origin()).contains(Path.of("April.shiftlens").toAbsolutePath());
    assertThat(Recovery.read(draft)).isEqualTo(new Recovery.Edits(model.get(), model.saved()));
    recovery.discard(draft);
    assertThat(copies).isEmptyDirectory();
  }

  @Test
  void aRelativeOriginIsNotTrusted() throws IOException {
    crash();
    Files.writeString(copies.resolve("1-1.shiftlens.origin"), "April.shiftlens");
    assertThat(recovery.findDraft().orElseThrow().origin()).isEmpty();
  }

  /** This process lives on, so its copy gets the name of one that does not. */
  private void crash() throws IOException {
    for (Path file : files()) {
      Files.move(file, copies.resolve(file.getFileName().toString().replaceFirst("^[^.]*", "1-1")));
    }
  }

  private List<Path> files() throws IOException {
    try (Stream<Path> files = Files.list(copies)) {
      return files.toList();
    }
  }
}

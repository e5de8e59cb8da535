package org.shiftlens.ui.workspace;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.time.ZoneId;
import org.junit.jupiter.api.Test;
import org.shiftlens.project.Project;

/** A save on a slow drive ends after the user has gone on. */
class ProjectModelTest {
  private static final Path MARCH = Path.of("march.shiftlens");

  private final ProjectModel model = new ProjectModel();

  @Test
  void anEditDuringASaveStaysUnsaved() {
    Runnable written = model.beginSaving(MARCH);
    model.edit(project -> project.withZone(ZoneId.of("Antarctica/Troll")));
    written.run();
    assertThat(model.fileProperty().get()).contains(MARCH.toAbsolutePath());
    assertThat(model.changedProperty().get()).isTrue();
  }

  @Test
  void aProjectOpenedDuringASaveKeepsItsOwnFile() {
    Path april = Path.of("april.shiftlens");
    Runnable written = model.beginSaving(MARCH);
    model.open(Project.empty().withZone(ZoneId.of("Antarctica/Troll")), april);
    written.run();
    assertThat(model.fileProperty().get()).contains(april.toAbsolutePath());
    assertThat(model.changedProperty().get()).isFalse();
  }
}

package org.shiftlens.ui.workspace;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.time.DayOfWeek;
import java.time.ZoneId;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.shiftlens.project.Project;
import org.shiftlens.text.Language;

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

  @ParameterizedTest
  @CsvSource({"en-US,SUNDAY", "de-DE,MONDAY", "ar-EG,SATURDAY", "en,MONDAY"})
  void aNewProjectsWeeksStartAsTheComputersDo(String region, DayOfWeek first) {
    Language.use(Locale.UK, Locale.forLanguageTag(region));
    try {
      ProjectModel fresh = new ProjectModel();
      assertThat(fresh.get().schedule().weekStart()).isEqualTo(first);
      assertThat(fresh.changedProperty().get()).isFalse();
      assertThat(Project.empty().schedule().weekStart()).isEqualTo(DayOfWeek.MONDAY);
    } finally {
      Language.use(Locale.UK);
    }
  }
}

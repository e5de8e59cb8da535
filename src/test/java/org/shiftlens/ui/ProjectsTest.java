package org.shiftlens.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.shiftlens.cli.CliRun;
import org.shiftlens.compare.CompareField;
import org.shiftlens.compare.CompareResult;
import org.shiftlens.drawing.Theme;
import org.shiftlens.project.ProjectFile;
import org.shiftlens.settings.Slot;
import org.shiftlens.table.Tables;
import org.shiftlens.ui.workspace.TableStore;

/** Saving, reopening and recovering projects, and what the window remembers. */
class ProjectsTest extends WindowTest {
  private Path records;
  private Path project;

  @BeforeEach
  void loadTables() throws IOException {
    records = Files.copy(SAMPLES.resolve("records.csv"), folder.resolve("records.csv"));
    project = folder.resolve("March.shiftlens");
    dropFiles(records, Files.copy(SAMPLES.resolve("schedule.csv"), folder.resolve("schedule.csv")));
    choose(CompareField.RESULT, "Times not included in intervals");
  }

  @Test
  void aSavedProjectReopensFromTheWelcomeViewAndRunsAlikeOnTheCommandLine() {
    assertThat(stage.getTitle()).isEqualTo("Untitled* – Shiftlens");
    save();
    assertThat(stage.getTitle()).isEqualTo("March – Shiftlens");
    List<String> rows = Tables.lines(result());
    restart();
    clickOn("#recent");
    settle();
    assertThat(Tables.lines(result())).isEqualTo(rows);
    assertThat(CliRun.of("run", project.toString()).out().lines().skip(1))
        .containsExactlyElementsOf(rows);
  }

  @Test
  void asksBeforeLosingChanges() {
    push(KeyCode.SHORTCUT, KeyCode.N).clickOn("Cancel");
    settle();
    assertThat(result().rowCount()).isPositive();
    willChoose(project);
    interact(window::startNew);
    clickOn("Save");
    settle();
    assertThat(lookup("#welcome").tryQuery()).isPresent();
    assertThat(ProjectFile.open(project).compare().result()).isEqualTo(CompareResult.NOT_INCLUDED);
  }

  @Test
  void editsSurviveACrash() throws IOException {
    Path recovery = folder.resolve("home").resolve("recovery");
    waitUntil(
        () ->
            drafts(recovery)
                .anyMatch(
                    draft ->
                        ProjectFile.open(draft).compare().result() == CompareResult.NOT_INCLUDED));
    // This process lives on, so its copy gets the name of one that does not.
    Files.move(drafts(recovery).findFirst().orElseThrow(), recovery.resolve("1-1.shiftlens"));
    interact(
        () -> {
          stage.hide();
          openWindow();
        });
    waitUntil(() -> lookup("#recover").tryQuery().isPresent());
    clickOn("#recover");
    settle();
    assertThat(onFx(() -> workspace().project().get().compare().result()))
        .isEqualTo(CompareResult.NOT_INCLUDED);
    assertThat(result().rowCount()).isPositive();
    assertThat(stage.getTitle()).startsWith("Untitled*");
  }

  @Test
  void aMovedFileIsLocated() throws IOException {
    save();
    int rows = result().rowCount();
    restart();
    Path moved =
        Files.move(
            records, Files.createDirectory(folder.resolve("archive")).resolve("records.csv"));
    dropFiles(project);
    waitUntil(() -> workspace().tables().freshness(Slot.INPUT) == TableStore.Freshness.GONE);
    assertThat(textOf("#result-placeholder")).contains("records.csv");
    willChoose(moved);
    clickOn("Locate…");
    settle();
    assertThat(result().rowCount()).isEqualTo(rows);
  }

  @Test
  void aDamagedProjectLeavesTheOpenOneAlone() throws IOException {
    dropFiles(write("broken.shiftlens", "{\"formatVersion\": 1, \"zone\""));
    assertThat(textOf("#toasts")).contains("broken.shiftlens is damaged");
    assertThat(result().rowCount()).isPositive();
  }

  @Test
  void remembersThemeAndSize() {
    save();
    clickOn("#menu-view").clickOn("#menu-dark");
    interact(() -> stage.setWidth(1234));
    restart();
    assertThat(workspace().services().theme().get()).isEqualTo(Theme.DARK);
    assertThat(stage.getWidth()).isEqualTo(1234);
  }

  private void save() {
    willChoose(project);
    push(KeyCode.SHORTCUT, KeyCode.S);
    settle();
  }

  private void restart() {
    interact(
        () -> {
          window.quit();
          openWindow();
        });
  }

  private static Stream<Path> drafts(Path recovery) {
    return Stream.ofNullable(recovery.toFile().listFiles())
        .flatMap(Stream::of)
        .map(File::toPath)
        .filter(ProjectFile::isProject);
  }
}

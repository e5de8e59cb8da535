package org.shiftlens.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.ZoneId;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.shiftlens.attendance.settings.Correction;
import org.shiftlens.export.Team;
import org.shiftlens.project.Project;
import org.shiftlens.project.ProjectFile;

/** Somebody else saves the project that this window has open. */
class TwoWindowsTest extends WindowTest {
  private static final Correction OURS = Team.excuse("Ada", "2024-04-02", "Ours");
  private static final Correction THEIRS = Team.excuse("Bob", "2024-04-02", "Theirs");

  private Path file;
  private Project theirs;

  @BeforeEach
  void editOnBothSides() throws IOException {
    file = Team.saveIn(folder);
    dropFiles(file);
    theirs = Team.corrected(ProjectFile.open(file), THEIRS);
    ProjectFile.save(theirs, file);
    interact(() -> workspace().project().edit(project -> Team.corrected(project, OURS)));
    settle();
  }

  @Test
  void combiningKeepsBothAndUndoCannotDropTheirs() {
    save();
    assertThat(textOf(".dialog-pane")).contains("adds 1 correction to yours.");
    assertThat(ProjectFile.open(file)).isEqualTo(theirs);
    answer("Combine and save");
    assertThat(ProjectFile.open(file).attendance().corrections()).hasSize(5).contains(OURS, THEIRS);
    assertThat(stage.getTitle()).startsWith("April –");
    interact(workspace().project()::undo);
    assertThat(workspace().project().get()).isEqualTo(ProjectFile.open(file));
  }

  @Test
  void aClashKeepsTheOtherVersionBeside() {
    theirs = theirs.withZone(ZoneId.of("Europe/Lisbon"));
    ProjectFile.save(theirs, file);
    interact(
        () -> workspace().project().edit(project -> project.withZone(ZoneId.of("Europe/Vienna"))));
    save();
    answer("Combine and save");
    assertThat(ProjectFile.open(file).zone()).hasToString("Europe/Vienna");
    assertThat(ProjectFile.open(file).attendance().corrections()).contains(OURS, THEIRS);
    assertThat(ProjectFile.open(folder.resolve("April (other version 1).shiftlens")))
        .isEqualTo(theirs);
  }

  @Test
  void closingAsksTooAndAnotherNameLeavesTheirsAlone() {
    interact(window::startNew);
    answer("Save");
    Path mine = folder.resolve("Mine.shiftlens");
    willChoose(mine);
    answer("Save under another name…");
    assertThat(ProjectFile.open(file)).isEqualTo(theirs);
    assertThat(ProjectFile.open(mine).attendance().corrections()).contains(OURS);
    assertThat(lookup("#welcome").tryQuery()).isPresent();
  }

  @Test
  void aFileThatANewerReleaseSavedIsLeftAlone() throws IOException {
    Files.writeString(file, "{\"formatVersion\": 99}");
    save();
    assertThat(textOf("#toasts")).contains("Nothing was saved", "newer");
    assertThat(file).content().contains("99");
  }

  private void save() {
    push(KeyCode.SHORTCUT, KeyCode.S);
    settle();
  }

  private void answer(String button) {
    clickOn(button);
    settle();
  }
}

package org.shiftlens.ui.roster;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.ToggleButton;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.shiftlens.attendance.settings.RulePreset;
import org.shiftlens.attendance.settings.WorkRules;
import org.shiftlens.project.AnalysisKind;
import org.shiftlens.roster.RosterEdit;
import org.shiftlens.settings.Lens;
import org.shiftlens.ui.WindowTest;
import org.shiftlens.ui.sheet.BlockGrid;

class RosterPagesTest extends WindowTest {
  private static final String ROSTER =
      "Name,2026-05-04,2026-05-05,2026-05-06\nIda,L,L,-\nJon,E,-,E\n";

  @BeforeEach
  void openAWard() throws IOException {
    dropFiles(
        write("roster.csv", ROSTER),
        write("shifts.csv", "Code,From,To\nE,06:00,14:00\nL,14:00,22:00\n"),
        write(
            "demand.csv",
            "From,To,Heads,Mon,Tue,Wed,Thu,Fri,Sat,Sun\n06:00,22:00,1,x,x,x,x,x,,\n"));
    interact(
        () ->
            workspace()
                .project()
                .edit(
                    project ->
                        project.withAttendance(
                            RulePreset.EU
                                .appliedTo(project.attendance())
                                .with(
                                    Lens.of(WorkRules.class, WorkRules::breaks)
                                        .with(RulePreset.EU.rules(), List.of())))));
    settle();
  }

  @Test
  void typingStartsAProposalWhichScorecardAndCoverFollow() throws IOException {
    assertThat(textOf("#scorecard-SHORT")).isEqualTo("16:00");
    goTo(0, 1);
    write("e").type(KeyCode.ENTER);
    settle();
    assertThat(textOf("#scorecard-RULES")).isEqualTo("0 → 1");
    goTo(1, 1);
    write("14-19").type(KeyCode.ENTER);
    settle();
    assertThat(textOf("#scorecard-SHORT")).isEqualTo("16:00 → 11:00");
    clickOn("#roster-next-broken");
    settle();
    assertThat(textOf("#roster-about")).contains("Ida", "L 14:00–22:00  →  E 06:00–14:00");
    assertThat(textOf("#roster-fault")).startsWith("Only 8:00 h of rest");
    clickOn("#tab-cover");
    settle();
    interact(() -> lookup("#cover-map").query().requestFocus());
    type(KeyCode.RIGHT);
    assertThat(textOf("#cover-level")).isEqualTo("1 there, as needed.");
    assertThat(textOf("#cover-there")).contains("Ida");
    clickOn("#cover-CURRENT");
    assertThat(textOf("#cover-level")).isEqualTo("At times only 0 there, with 1 needed.");
    assertThat(folder.resolve("roster.csv")).hasContent(ROSTER);
  }

  @Test
  void theArrowKeysChooseTheRosterThatTheyMark() {
    goTo(0, 1);
    write("e").type(KeyCode.ENTER);
    settle();
    clickOn("#roster-PROPOSED");
    assertThat(lookup("#roster-beside").query().isDisabled()).isFalse();

    type(KeyCode.LEFT);
    settle();

    assertThat(lookup("#roster-CURRENT").queryAs(ToggleButton.class).isSelected()).isTrue();
    assertThat(lookup("#roster-beside").query().isDisabled()).isTrue();
  }

  @Test
  void theArrowKeysChooseTheAnalysisThatTheyMark() {
    clickOn("#analysis-COMPARE");
    settle();

    type(KeyCode.RIGHT);
    settle();

    assertThat(lookup("#analysis-ATTENDANCE").queryAs(ToggleButton.class).isSelected()).isTrue();
    assertThat(workspace().project().get().active()).isEqualTo(AnalysisKind.ATTENDANCE);
  }

  @Test
  void aBlockIsPastedAndUndoneAsOneStep() {
    goTo(0, 0);
    press(KeyCode.SHIFT).type(KeyCode.RIGHT, 2).release(KeyCode.SHIFT);
    push(KeyCode.SHORTCUT, KeyCode.C);
    type(KeyCode.LEFT, 2).type(KeyCode.DOWN);
    push(KeyCode.SHORTCUT, KeyCode.V);
    settle();
    assertThat(edits()).extracting(RosterEdit::text).containsExactly("L", "L", "");
    clickOn("#roster-undo");
    settle();
    assertThat(edits()).isEmpty();
    goTo(0, 0);
    write("Q").type(KeyCode.ENTER);
    settle();
    assertThat(textOf("#roster-fault")).contains("“Q” is no shift");
    assertThat(edits()).isEmpty();
  }

  @Test
  void theDemandIsEditedBelowTheHeatMap() {
    clickOn("#tab-cover");
    settle();
    clickOn("#cover-edit");
    settle();
    clickOn("#add-DEMAND");
    settle();
    assertThat(textOf("#cover-scorecard-SHORT")).isEqualTo("64:00");
  }

  private void goTo(int line, int day) {
    Node grid = lookup("#sheet-ROSTER").query();
    interact(() -> ((BlockGrid) grid.getParent()).goTo(line, day));
  }

  private List<RosterEdit> edits() {
    return onFx(() -> workspace().project().get().roster().edits());
  }
}

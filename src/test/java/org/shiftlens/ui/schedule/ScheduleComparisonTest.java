package org.shiftlens.ui.schedule;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import org.shiftlens.settings.Slot;

class ScheduleComparisonTest extends ScheduleWindowTest {
  @Test
  void twoGroupsShowTheirCommonHoursAndTheirOwnTotals() throws IOException {
    openWeek(SCHEDULE);
    click("#mode-GROUPS");
    assertThat(textOf("#legend"))
        .isEqualTo("In both 4:00 h 007 only (upper bar) 12:00 h Late only (lower bar) 12:00 h");
    assertThat(textOf("#totals-first")).endsWith("15:00 h 1:00 h 1:00 h");
    assertThat(textOf("#totals-second")).endsWith("8:00 h 8:00 h 0:00 h");
    pick("#group-second", "007");
    assertThat(textOf("#legend")).startsWith("In both 16:00 h");
  }

  @Test
  void aProposedCopyIsTriedAndAdopted() throws IOException {
    openWeek(SCHEDULE);
    click("#mode-PROPOSED");
    click("#propose-copy");
    dragInWeek(1, 0, 16, 0, 15);
    assertThat(rowsOf(Slot.INTERVALS).get(0)).startsWith("007,08:00,16:00");
    assertThat(textOf("#totals-first")).endsWith("23:00 h 9:00 h 1:00 h");
    assertThat(textOf("#totals-proposed")).endsWith("All groups 22:00 h 8:00 h 2:00 h");
    click("#adopt");
    assertThat(rowsOf(Slot.PROPOSED).get(0)).startsWith("007,08:00,16:00");
    click("#tab-result");
    assertThat(textOf("#totals")).startsWith("Overlapping 22:00 h Missing 8:00 h Outside 2:00 h");
  }

  @Test
  void aProposedFileInAnotherLayoutIsReadByGuess() throws IOException {
    openWeek(SCHEDULE);
    click("#mode-PROPOSED");
    willChoose(
        write("new.csv", "Plan,Day,Start,End\n007,Mon-Tue,7:00,15:00\nLate,Mon,14:00,22:00\n"));
    clickOn("#proposed-source");
    click("#source-open");
    assertThat(textOf("#totals-proposed")).endsWith("23:00 h 1:00 h 1:00 h");
    click("#adopt");
    assertThat(result().names()).contains("Plan", "Day");
  }

  @Test
  void aProposedTemplateHasTodaysGroupsAndWorksUnderAttendanceToo() throws IOException {
    openWeek(SCHEDULE);
    keys(KeyCode.SHORTCUT, KeyCode.DIGIT2);
    click("#tab-week");
    click("#mode-PROPOSED");
    click("#propose-template");
    click("#create-schedule");
    assertThat(rowsOf(Slot.PROPOSED)).hasSize(4).startsWith("007,08:00,12:00,x,x,x,x,x,,,");
    assertThat(textOf("#totals-first")).endsWith("23:00 h 9:00 h 1:00 h");
    assertThat(textOf("#totals-proposed")).endsWith("16:00 h 16:00 h 8:00 h");
  }

  @Test
  void groupsAreComparedWithoutRecords() throws IOException {
    dropFiles(write("schedule.csv", SCHEDULE));
    fromMenu(Slot.INTERVALS, "Edit…");
    click("#mode-GROUPS");
    assertThat(textOf("#legend")).startsWith("In both 4:00 h");
  }
}

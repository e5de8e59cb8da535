package org.shiftlens.ui.schedule;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.time.ZoneId;
import java.util.List;
import javafx.event.Event;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import org.junit.jupiter.api.Test;
import org.shiftlens.export.Export;
import org.shiftlens.settings.Slot;

class ScheduleEditorTest extends ScheduleWindowTest {
  @Test
  void recordsAloneLeadToAResultThroughATemplate() throws IOException {
    dropFiles(write("records.csv", RECORDS));
    fromMenu(Slot.INTERVALS, "Create from a template…");
    click("#template-TWO_SHIFTS");
    assertThat(textOf("#template-outcome")).contains("007 (Early), Late (Late)");
    click("#create-schedule");
    assertThat(rowsOf(Slot.INTERVALS))
        .containsExactly("007,06:00,14:00,x,x,x,x,x,,,", "Late,14:00,22:00,x,x,x,x,x,,,");
    assertThat(result().rowCount()).isEqualTo(3);
    keys(KeyCode.SHORTCUT, KeyCode.Z);
    assertThat(textOf("#create-schedule")).isEqualTo("Create schedule");
    click("#mode-HOLIDAYS");
    assertThat(lookup("#first-year").queryTextInputControl().getText()).isEqualTo("2024");
  }

  @Test
  void eachGridEditIsOneStepAndLeavesTheFileAlone() throws IOException {
    openWeek(SCHEDULE);
    typeInto(Slot.INTERVALS, 0, 1, "730");
    clickOn(cell(Slot.INTERVALS, 0, 5));
    settle();
    assertThat(rowsOf(Slot.INTERVALS).get(0)).isEqualTo("007,07:30,16:00,x,x,x,,,,,");
    assertThat(textOf("#weekly-first")).isEqualTo("25:30 h a week");
    assertThat(textOf("#totals-first"))
        .isEqualTo("Overlapping Missing Outside 15:30 h 1:30 h 0:30 h");
    keys(KeyCode.SHORTCUT, KeyCode.Z);
    assertThat(textOf("#weekly-first")).isEqualTo("17:00 h a week");
    keys(KeyCode.SHORTCUT, KeyCode.Z);
    assertThat(textOf("#detail-INTERVALS")).isEqualTo("schedule.csv");
    keys(KeyCode.SHORTCUT, KeyCode.Y);
    assertThat(shownRows("sheet-INTERVALS").get(0)).startsWith("007|07:30|16:00");
    assertThat(folder.resolve("schedule.csv")).hasContent(SCHEDULE);
  }

  @Test
  void theKeyboardAloneAddsChangesAndDeletesRows() throws IOException {
    openWeek(SCHEDULE);
    clickOn(cell(Slot.INTERVALS, 1, 0));
    keys(KeyCode.SHORTCUT, KeyCode.D);
    write("Night", 0)
        .push(KeyCode.TAB)
        .write("10pm", 0)
        .push(KeyCode.TAB)
        .write("6", 0)
        .push(KeyCode.TAB);
    keys(KeyCode.SPACE);
    assertThat(rowsOf(Slot.INTERVALS).get(2)).isEqualTo("Night,22:00,06:00,,x,,,,,,");
    assertThat(textOf("#weekly-first")).isEqualTo("8:00 h a week");
    type(KeyCode.LEFT, 3).push(KeyCode.SPACE);
    keys(KeyCode.INSERT);
    assertThat(rowsOf(Slot.INTERVALS).get(3)).isEqualTo("Night,08:00,16:00,x,x,x,x,x,,,");
    keys(KeyCode.SHORTCUT, KeyCode.DELETE);
    click("#delete-INTERVALS");
    assertThat(rowsOf(Slot.INTERVALS)).containsExactlyElementsOf(SCHEDULE.lines().skip(1).toList());
  }

  @Test
  void keysThatFollowEachOtherAtOnceAllArrive() throws IOException {
    openWeek(SCHEDULE);
    clickOn(cell(Slot.INTERVALS, 0, 1));
    interact(
        () -> {
          for (String key : List.of("1", "3")) {
            Event.fireEvent(
                stage.getScene().getFocusOwner(),
                new KeyEvent(
                    KeyEvent.KEY_TYPED, key, "", KeyCode.UNDEFINED, false, false, false, false));
          }
        });
    click("#mode-GROUPS");
    assertThat(rowsOf(Slot.INTERVALS).get(0)).startsWith("007,13:00,16:00");
  }

  @Test
  void severalRowsAreSelectedAtOnceAndAnEmptyTableCanBeFilledAgain() throws IOException {
    openWeek(SCHEDULE);
    clickOn(cell(Slot.INTERVALS, 0, 0));
    keys(KeyCode.SHIFT, KeyCode.DOWN);
    click("#duplicate-INTERVALS");
    assertThat(rowsOf(Slot.INTERVALS))
        .extracting(row -> row.substring(0, 3))
        .containsExactly("007", "Lat", "007", "Lat");
    keys(KeyCode.SHORTCUT, KeyCode.A);
    click("#delete-INTERVALS");
    assertThat(rowsOf(Slot.INTERVALS)).isEmpty();
    dragInWeek(0, 0, 9, 1, 12);
    assertThat(rowsOf(Slot.INTERVALS)).containsExactly("007,09:00,12:00,x,x,,,,,,");
  }

  @Test
  void draggingCreatesMovesAndResizes() throws IOException {
    openWeek(SCHEDULE);
    dragInWeek(0, 3, 22, 4, 6);
    dragInWeek(0, 0, 12, 0, 13.5);
    dragInWeek(0, 4, 6, 4, 7.25);
    press(KeyCode.SHIFT);
    dragInWeek(0, 1, 9.5, 1, 9);
    release(KeyCode.SHIFT);
    keys(KeyCode.LEFT);
    assertThat(rowsOf(Slot.INTERVALS))
        .startsWith(
            "007,09:30,17:30,x,,,,,,,", "007,08:45,17:15,,x,,,,,,", "007,22:00,07:15,,,,x,,,,");
  }

  @Test
  void aBadRowIsFoundAndMendedAndBadTypingIsRefused() throws IOException {
    openWeek(SCHEDULE.replace("22:00", "2200h?"));
    assertThat(textOf("#trouble-INTERVALS")).contains("row 3", "not a time of day");
    click("#find-INTERVALS");
    keys(KeyCode.SPACE);
    write("late", 0);
    keys(KeyCode.ENTER);
    assertThat(textOf("#trouble-INTERVALS")).startsWith("“late” is not a time of day");
    typeInto(Slot.INTERVALS, 1, 2, "22");
    assertThat(textOf("#trouble-INTERVALS")).isEmpty();
    assertThat(result().rowCount()).isEqualTo(3);
  }

  @Test
  void holidaysComeFromACalendarAndFromTyping() throws IOException {
    openWeek(SCHEDULE);
    fromMenu(Slot.HOLIDAYS, "Take from a built-in calendar…");
    assertThat(onFx(() -> stage.getScene().getFocusOwner().getId())).isEqualTo("country");
    pick("#region", "Scotland");
    CheckBox goodFriday =
        from(lookup("#holiday-ticks").<Node>query())
            .lookup(".check-box")
            .<CheckBox>queryAll()
            .stream()
            .filter(tick -> tick.getText().endsWith("Good Friday"))
            .findFirst()
            .orElseThrow();
    interact(goodFriday::fire);
    click("#add-calendar");
    assertThat(rowsOf(Slot.HOLIDAYS))
        .anyMatch(row -> row.startsWith("2024-01-02,"))
        .noneMatch(row -> row.contains("Good Friday"));
    clickOn("#holiday-date").write("29/4/24", 0).clickOn("#holiday-name").write("Outing", 0);
    keys(KeyCode.ENTER);
    assertThat(rowsOf(Slot.HOLIDAYS)).endsWith("2024-04-29,,Outing");
    assertThat(result().rowCount()).isEqualTo(1);
    typeInto(Slot.HOLIDAYS, 0, 1, "2.1.2024");
    assertThat(shownRows("sheet-HOLIDAYS").get(0)).startsWith("01/01/2024|02/01/2024|New Year");
  }

  @Test
  void editsAreSavedWithTheProject() throws IOException {
    openWeek(SCHEDULE);
    typeInto(Slot.INTERVALS, 0, 2, "17");
    Path saved = folder.resolve("plan.shiftlens");
    willChoose(saved);
    keys(KeyCode.SHORTCUT, KeyCode.S);
    keys(KeyCode.SHORTCUT, KeyCode.N);
    dropFiles(saved);
    click("#tab-week");
    assertThat(shownRows("sheet-INTERVALS").get(0)).startsWith("007|08:00|17:00");
  }

  @Test
  void anEditedTableIsExportedButNeverOverASource() throws IOException {
    openWeek(SCHEDULE);
    typeInto(Slot.INTERVALS, 0, 2, "17");
    for (String name : List.of("records.csv", "new.csv")) {
      willChoose(folder.resolve(name));
      pick("#export-INTERVALS", Export.CSV.label());
    }
    assertThat(folder.resolve("records.csv")).hasContent(RECORDS);
    assertThat(folder.resolve("new.csv")).content().contains("007,08:00,17:00,x,x,");
  }

  @Test
  void aCalendarsEventsAreShownInTheProjectsZone() throws IOException {
    interact(
        () -> workspace().project().edit(project -> project.withZone(ZoneId.of("Europe/Berlin"))));
    openWeek(SCHEDULE);
    dropFiles(
        write(
            "closed.ics",
            """
      BEGIN:VCALENDAR
      VERSION:2.0
      BEGIN:VEVENT
      UID:1
      DTSTART:20240430T220000Z
      DTEND:20240501T220000Z
      SUMMARY:May day
      END:VEVENT
      END:VCALENDAR
      """));
    click("#mode-HOLIDAYS");
    typeInto(Slot.HOLIDAYS, 0, 2, "Closed");
    assertThat(rowsOf(Slot.HOLIDAYS))
        .singleElement()
        .asString()
        .contains("2024-05-01", "Closed")
        .doesNotContain("04-30", "22:00");
  }

  @Test
  void theWeekTurnsToTheDatesOfTheChosenRow() throws IOException {
    openWeek(
        HEADER.strip()
            + ",Valid from\n007,08:00,16:00,x,,,,,,,,2023-01-01\n007,08:00,12:00,x,,,,,,,,2024-01-01\nLate,14:00,22:00,x,,,,,,,,\n");
    assertThat(textOf("#weekly-first")).contains("4:00");
    clickOn(cell(Slot.INTERVALS, 0, 0));
    settle();
    assertThat(textOf("#weekly-first")).contains("8:00");
    pick("#era", "From 01/01/2024");
    assertThat(textOf("#weekly-first")).contains("4:00");
  }

  @Test
  void aRowBecomesFlexitimeInTheGrid() throws IOException {
    openWeek(SCHEDULE);
    click("#flexitime-INTERVALS");
    typeInto(Slot.INTERVALS, 0, 3, "6,5");
    assertThat(rowsOf(Slot.INTERVALS).get(0)).endsWith(",6:30,,");
    keys(KeyCode.UP);
    assertThat(textOf("#weekly-first")).isEqualTo("13:00 h a week");
  }
}

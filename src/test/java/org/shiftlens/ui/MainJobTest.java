package org.shiftlens.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ComboBox;
import javafx.scene.control.TableView;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import org.apache.poi.ss.usermodel.Row;
import org.apache.poi.ss.usermodel.Sheet;
import org.apache.poi.ss.usermodel.Workbook;
import org.apache.poi.ss.usermodel.WorkbookFactory;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.shiftlens.compare.CompareField;
import org.shiftlens.project.ProjectField;
import org.shiftlens.schedule.Overnight;
import org.shiftlens.schedule.ScheduleField;
import org.shiftlens.settings.Slot;
import org.shiftlens.table.Tables;

/** The job from end to end: load three tables, fill the form, read the result, export. */
class MainJobTest extends WindowTest {
  private Path records;
  private Path schedule;
  private Path holidays;

  @BeforeEach
  void writeFiles() throws IOException {
    records =
        write(
            "march.csv",
            """
            Employee,Group,From,To
            Ada,Office,2024-03-28 07:30,2024-03-28 11:00
            Bo,Night,2024-03-30 22:00,2024-03-31 06:00
            Cy,Office,2024-03-28 13:00,
            """);
    schedule =
        write(
            "plan.csv",
            """
            Plan,Start,End,Mon,Tue,Wed,Thu,Fri,Sat,Sun,Holiday
            Office,08:00,12:00,x,x,x,x,x,,,
            Night,22:00,06:00,,,,,,x,,
            """);
    holidays = write("days off.csv", "Date,Name\n2024-03-29,Good Friday\n");
  }

  @Test
  void loadsThreeTablesFillsTheFormAndExports() throws IOException {
    loadTables();
    assertThat(textOf("#RecordField-IDENTIFIERS")).isEqualTo("Group");
    assertThat(textOf("#ScheduleField-WEEKDAYS"))
        .isEqualTo("Mon, Tue, Wed, Thu, Fri, Sat, Sun, Holiday");
    assertThat(shownRows("result-grid"))
        .containsExactly(
            "Ada|Office|28/03/2024 07:30|28/03/2024 11:00|08:00|12:00|28/03/2024 08:00|28/03/2024 11:00|3:00",
            "Bo|Night|30/03/2024 22:00|31/03/2024 06:00|22:00|06:00|30/03/2024 22:00|31/03/2024 06:00|7:00");
    assertThat(textOf("#status-bad")).isEqualTo("1 bad record left out");

    choose(ScheduleField.OVERNIGHT, Overnight.SAME_DAY.label());
    choose(CompareField.RESULT, "Missing intervals (all)");
    assertThat(shownRows("result-grid"))
        .containsExactly(
            "Office|08:00|12:00|28/03/2024 11:00|28/03/2024 12:00|1:00",
            "Night|22:00|06:00|30/03/2024 00:00|30/03/2024 06:00|6:00");

    try (Workbook workbook = WorkbookFactory.create(exportWorkbook().toFile(), null, true)) {
      assertThat(workbook)
          .extracting(Sheet::getSheetName)
          .containsExactly("Result", "Problems", "Settings");
      Sheet result = workbook.getSheet("Result");
      assertThat(result.getPaneInformation().isFreezePane()).isTrue();
      assertThat(result.getLastRowNum()).isEqualTo(2);
      Row first = result.getRow(1);
      assertThat(first.getCell(0).getStringCellValue()).isEqualTo("-");
      assertThat(first.getCell(15).getLocalDateTimeCellValue()).isEqualTo("2024-03-28T11:00");
      assertThat(
              first.getCell(17).getNumericCellValue()
                  + result.getRow(2).getCell(17).getNumericCellValue())
          .isEqualTo(7);
      assertThat(workbook.getSheet("Problems").getRow(1).getCell(3).getNumericCellValue())
          .isEqualTo(4);
      assertThat(workbook.getSheet("Settings"))
          .extracting(row -> row.getCell(0) + ": " + row.getCell(1))
          .contains(
              "Result: Missing intervals (all)",
              "Time zone: Europe/Berlin",
              "Bad records left out: 1.0",
              "Input table: march.csv");
    }
    assertThat(textOf("#toasts"))
        .contains("All 2 rows were exported to export.xlsx. 1 bad record is left out.");
  }

  @Test
  void saysBesideTheFieldWhatIsWrong() {
    loadTables();
    choose(ScheduleField.WEEKDAYS, "Holiday");
    assertThat(issueOf(ScheduleField.HOLIDAY_DATE)).contains("nothing is planned on holidays");
    assertThat(onFx(() -> workspace().results().problemsProperty().get().list()))
        .anyMatch(problem -> problem.reason().startsWith("Holiday column: "));
    choose(ScheduleField.WEEKDAYS, "Sun");
    assertThat(issueOf(ScheduleField.WEEKDAYS)).endsWith("You have 6.");
    assertThat(lookup("#export").query().isDisabled()).isTrue();

    push(KeyCode.SHORTCUT, KeyCode.Z);
    settle();
    assertThat(issueOf(ScheduleField.WEEKDAYS)).isEmpty();
    assertThat(result().rowCount()).isEqualTo(2);
  }

  @Test
  void thePeriodAndTheBlankRowAreTyped() {
    loadTables();
    choose(CompareField.RESULT, "Missing intervals (all)");
    field(ScheduleField.PERIOD, Node.class);
    clickOn("#ScheduleField-PERIOD-first").write("29/3/24").push(KeyCode.ENTER);
    assertThat(issueOf(ScheduleField.PERIOD)).isEqualTo("Give both days, or neither.");
    clickOn("#ScheduleField-PERIOD-last").write("2024-03-31").push(KeyCode.ENTER);
    settle();
    assertThat(result().rowCount()).isZero();

    clickOn(field(CompareField.BLANK_ROW, CheckBox.class));
    clickOn(field(CompareField.BLANK_TEXT, TextField.class)).write("ok").push(KeyCode.ENTER);
    settle();
    assertThat(Tables.lines(result(), "Employee", "Plan", "Hours")).containsExactly("ok,ok,");
  }

  @Test
  void aProblemLeadsToItsRow() {
    loadTables();
    clickOn("#status-bad");
    assertThat(shownRows("problems-grid"))
        .containsExactly(
            "Bad record|march.csv|4|To||The record has no end, as after a forgotten clock-out.");
    clickOn("Bad record");
    TableView<?> source = lookup("#problem-source-grid").queryTableView();
    assertThat(shownRows("problem-source-grid").get(source.getSelectionModel().getSelectedIndex()))
        .isEqualTo("4|Cy|Office|28/03/2024 13:00|");
  }

  @Test
  void neverExportsOntoASource() throws IOException {
    loadTables();
    String before = Files.readString(records);
    willChoose(records);
    clickOn("#menu-file").clickOn("#menu-exportCsv");
    settle();
    assertThat(textOf("#toasts")).contains("is one of your source files");
    assertThat(records).hasContent(before);
  }

  @Test
  void theSampleShowsAResultAndItsTimelineInOneClick() {
    clickOn("#sample-COMPARE");
    settle();
    assertThat(shownRows("result-grid").get(0))
        .startsWith("Frauke Lüdders|01110|Production early|");
    assertThat(onFx(() -> workspace().results().timelineProperty().get().orElseThrow().lanes()))
        .hasSize(40);
    assertThat(window.results().timeline().getHeight()).isGreaterThan(200);
    assertThat(stage.getTitle()).isEqualTo("Untitled – Shiftlens");
  }

  private void loadTables() {
    clickOn("#start-COMPARE");
    settle();
    for (Map.Entry<Slot, Path> table :
        List.of(
            Map.entry(Slot.INPUT, records),
            Map.entry(Slot.INTERVALS, schedule),
            Map.entry(Slot.HOLIDAYS, holidays))) {
      willChoose(table.getValue());
      clickOn("#open-" + table.getKey());
      settle();
    }
    clickOn(field(ProjectField.ZONE, ComboBox.class))
        .write("Berlin")
        .push(KeyCode.DOWN)
        .push(KeyCode.ENTER);
    settle();
  }
}

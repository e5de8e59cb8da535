package org.shiftlens.ui.attendance;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.StreamSupport;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.canvas.Canvas;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.TextField;
import javafx.scene.control.TitledPane;
import javafx.scene.input.MouseButton;
import org.apache.poi.ss.usermodel.Row;
import org.apache.poi.ss.usermodel.Sheet;
import org.apache.poi.xssf.usermodel.XSSFWorkbook;
import org.junit.jupiter.api.Test;
import org.shiftlens.attendance.settings.AttendanceField;
import org.shiftlens.project.AnalysisKind;
import org.shiftlens.project.ProjectFile;
import org.shiftlens.settings.Slot;
import org.shiftlens.table.Tables;
import org.shiftlens.ui.WindowTest;

class AttendanceFlowTest extends WindowTest {
  private static final String FORGETFUL = "Emeka Nwadike,2024-03-12,";

  private String forgottenDay() {
    return Tables.lines(result(), "Employee", "Date", "Worked", "Findings").stream()
        .filter(line -> line.startsWith(FORGETFUL))
        .findFirst()
        .orElseThrow();
  }

  private void show(String page) {
    interact(() -> workspace().focus().showPage(page));
    settle();
  }

  private void enter(String query, String text) {
    interact(() -> lookup(query).queryAs(TextField.class).setText(text));
    settle();
  }

  private void press(String query) {
    interact(() -> lookup(query).queryAs(ButtonBase.class).fire());
    settle();
  }

  private static List<String> lines(Sheet sheet) {
    List<String> lines = new ArrayList<>();
    for (Row row : sheet) {
      lines.add(
          StreamSupport.stream(row.spliterator(), false)
              .map(Object::toString)
              .collect(Collectors.joining("|")));
    }
    return lines;
  }

  @Test
  void goesFromPunchesAndLeaveToACorrectedWorkbook() throws IOException {
    interact(() -> workspace().project().activate(AnalysisKind.ATTENDANCE));
    interact(
        () -> workspace().project().edit(project -> project.withZone(ZoneId.of("Europe/Berlin"))));
    dropFiles(
        SAMPLES.resolve("punches.csv"),
        SAMPLES.resolve("schedule.csv"),
        SAMPLES.resolve("holidays.csv"),
        SAMPLES.resolve("leave.csv"));
    assertThat(Tables.lines(result(), "Employee", "Date", "Leave", "Leave type", "Findings"))
        .contains("Goran Petrić,2024-03-11,8.0000,Sickness,");
    assertThat(forgottenDay()).endsWith("0.0000,Incomplete");

    show("findings");
    enter("#findings-grid-search", "Incomplete");
    clickOn(
        from(lookup("#findings-grid").queryAs(Node.class))
            .lookup("Emeka Nwadike")
            .queryAs(Node.class));
    press("#correct-finding");
    press("#fix-other");
    assertThat(textOf("#review-times"))
        .contains("Planned: 06:00–14:00", "Without a partner: 06:00");
    enter("#correction-time", "14:30");
    press("#correction-save");
    assertThat(textOf("#correction-error")).contains("note");
    enter("#correction-note", "Foreman confirms");
    press("#correction-save");
    assertThat(forgottenDay()).endsWith("8.5000,");

    interact(() -> workspace().project().undo());
    settle();
    assertThat(forgottenDay()).endsWith("Incomplete");
    interact(() -> workspace().project().redo());
    interact(() -> workspace().tables().reload(Slot.INPUT));
    settle();
    assertThat(forgottenDay()).endsWith("8.5000,");
    Path saved = folder.resolve("march.shiftlens");
    ProjectFile.save(workspace().project().get(), saved);
    assertThat(ProjectFile.open(saved)).isEqualTo(workspace().project().get());

    show("result");
    try (XSSFWorkbook workbook = new XSSFWorkbook(Files.newInputStream(exportWorkbook()))) {
      assertThat(workbook)
          .extracting(Sheet::getSheetName)
          .startsWith(
              "Summary", "Calendar", "Days", "Findings", "Weeks", "Months", "Groups", "Corrections")
          .endsWith("Problems", "Settings");
      assertThat(lines(workbook.getSheet("Corrections")))
          .last()
          .asString()
          .contains("Emeka Nwadike", "Clock-out supplied at 14:30|Foreman confirms|Applied");
      assertThat(lines(workbook.getSheet("Summary"))).contains("1 correction is included.");
      double worked =
          StreamSupport.stream(workbook.getSheet("Days").spliterator(), false)
              .skip(1)
              .mapToDouble(row -> row.getCell(3).getNumericCellValue())
              .sum();
      Sheet summary = workbook.getSheet("Summary");
      assertThat(summary.getRow(summary.getLastRowNum()).getCell(2).getNumericCellValue())
          .isCloseTo(worked, org.assertj.core.data.Offset.offset(1e-6));
    }

    show("corrections");
    clickOn(
        from(lookup("#corrections-grid").queryAs(Node.class))
            .lookup("Applied")
            .queryAs(Node.class));
    press("#remove-correction");
    assertThat(forgottenDay()).endsWith("Incomplete");
  }

  @Test
  void aClickInTheCalendarOpensThatDay() {
    dropFiles(SAMPLES.resolve("attendance.shiftlens"));
    show("overview");
    enter("#overview-search", "nwadike");
    Canvas calendar = lookup("#calendar").queryAs(Canvas.class);
    CalendarLayout layout =
        new CalendarLayout(calendar.getWidth(), calendar.getHeight(), 1, 31, 0, 0);
    moveTo(calendar.localToScreen(layout.x(11) + 5, layout.y(0) + 5));
    assertThat(textOf("#overview-story")).contains("Emeka Nwadike", "Tue 12/03/2024", "Incomplete");
    clickOn(MouseButton.PRIMARY);
    settle();
    assertThat(
            Tables.lines(result(), "Employee", "Date", "Findings")
                .get(workspace().focus().rowProperty().get()))
        .isEqualTo(FORGETFUL + "Incomplete");
    assertThat(lookup("#tab-result").queryAs(Node.class).getPseudoClassStates())
        .extracting(PseudoClass::getPseudoClassName)
        .contains("selected");
  }

  @Test
  void aPresetAddsFindingsAndTheTotalsCountThem() {
    dropFiles(SAMPLES.resolve("attendance.shiftlens"));
    interact(() -> lookup("#fold-rules").queryAs(TitledPane.class).setExpanded(true));
    settle();
    choose(AttendanceField.RULES, "Germany");
    assertThat(Tables.lines(result(), "Findings")).contains("Break too short");
    assertThat(field(AttendanceField.LONGEST_DAY, TextField.class).getText()).isEqualTo("10");
    show("sums");
    press("#sums-GROUP");
    assertThat(shownRows("sums-grid"))
        .extracting(row -> row.replaceFirst("\\|.*", ""))
        .containsExactly("Night", "Office", "Production early", "Production late");
  }
}

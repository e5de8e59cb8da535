package org.shiftlens.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.shiftlens.attendance.settings.Correction;
import org.shiftlens.export.Printed;
import org.shiftlens.export.Team;
import org.shiftlens.export.Written;
import org.shiftlens.io.write.FileNames;
import org.shiftlens.project.ProjectFile;
import org.shiftlens.settings.Slot;
import org.shiftlens.timeline.Lane;
import org.shiftlens.timeline.Timeline;
import org.shiftlens.timeline.TimelineLink;

/** Timesheets and departments, from the window. */
class TimesheetExportTest extends WindowTest {
  private static final String NOTE =
      IntStream.range(0, 900)
          .mapToObj(word -> "word" + word + ".")
          .collect(Collectors.joining(" "));

  @BeforeEach
  void openTheTeam() throws IOException {
    Path file = Team.saveIn(folder);
    write("records.csv", Files.readString(folder.resolve("records.csv")).replace("forgot", ""));
    Path staff =
        write(
            "staff.csv",
            "Employee,Department,Opening balance\nAda,Sales,2:00\nBob,Sales,\nCyd,Stores,\n");
    ProjectFile.save(
        Team.corrected(
            Team.adding(ProjectFile.open(file), Slot.STAFF, staff),
            new Correction(
                Correction.Kind.CLOCK_OUT,
                List.of("Ada"),
                LocalDateTime.parse("2024-04-03T16:20"),
                null,
                null,
                NOTE)),
        file);
    dropFiles(file);
  }

  @Test
  void timesheetsShowCorrectionsAndHoursAsTheWindowDoes() throws IOException {
    interact(() -> workspace().services().decimalHours().set(true));
    start("timesheets");
    save(folder.resolve("April.pdf"));
    Printed printed = Printed.read(folder.resolve("April.pdf"));
    assertThat(printed.everything())
        .contains(
            "Wed 3 08:00–16:20* 8.00 8.33 +0.33 * Clock-out supplied at 16:20",
            "Closing +1.83",
            "Bob",
            "Cyd")
        .contains(NOTE.split(" ", -1));
    assertThat(shownRows("result-grid")).anyMatch(row -> row.contains("Ada|03/04/2024|8.00|8.33"));
  }

  @Test
  void aChosenDepartmentNarrowsTheListsAndTheTimesheets() throws IOException {
    chooseDepartment("Stores");
    assertThat(shownRows("result-grid")).hasSize(3).allMatch(row -> row.contains("Cyd"));
    Timeline timeline = onFx(() -> workspace().results().timelineProperty().get().orElseThrow());
    assertThat(timeline.lanes()).map(Lane::name).containsExactly("Cyd");
    assertThat(timeline.link().spotOf(0)).map(TimelineLink.Spot::lane).contains(0);
    assertThat(Written.read(exportWorkbook()).everything())
        .contains("Cyd")
        .doesNotContain("Ada", "Bob", "Sales", "Therapy");
    start("timesheets");
    clickOn("#timesheets-files");
    clickInPopup("A file for each person");
    save(folder);
    assertThat(folder.resolve("Timesheets 2024-04").toFile().list()).containsExactly("Cyd.pdf");
    chooseDepartment("All departments");
    assertThat(result().rowCount()).isEqualTo(9);
  }

  @Test
  void eachDepartmentGetsItsWorkbook() throws IOException {
    Path chosen = Files.createDirectory(folder.resolve("out"));
    start("departments");
    save(chosen);
    Path made = chosen.resolve(FileNames.plain("records – Attendance"));
    assertThat(made.toFile().list()).containsExactlyInAnyOrder("Sales.xlsx", "Stores.xlsx");
    assertThat(Written.read(made.resolve("Sales.xlsx")).everything())
        .contains("Ada", "Bob", "dentist")
        .doesNotContain("Cyd", "Stores");
  }

  @Test
  void cancelWritesNothing() {
    String[] before = folder.toFile().list();
    start("timesheets");
    clickOn(lookup(".dialog-pane").lookup("Cancel").queryButton());
    settle();
    start("departments");
    save();
    assertThat(folder.toFile().list()).containsExactlyInAnyOrder(before);
  }

  private void start(String export) {
    clickOn("#export .arrow-button").clickOn("#export-" + export);
    settle();
  }

  private void save(Path... chosen) {
    willChoose(chosen);
    clickOn("Save…");
    settle();
  }

  private void chooseDepartment(String name) {
    clickOn("#department");
    clickInPopup(name);
    settle();
  }
}

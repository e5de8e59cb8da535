package org.shiftlens.ui.people;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.YearMonth;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.scene.control.TextField;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import org.shiftlens.attendance.settings.ListBy;
import org.shiftlens.cli.CliRun;
import org.shiftlens.project.AnalysisKind;
import org.shiftlens.project.ProjectFile;
import org.shiftlens.settings.Slot;
import org.shiftlens.table.Table;
import org.shiftlens.table.Tables;
import org.shiftlens.time.DateRange;
import org.shiftlens.ui.WindowTest;
import org.shiftlens.ui.sheet.SheetGrid;
import org.shiftlens.ui.workspace.Follower;
import org.shiftlens.work.Progress;

class PeoplePageTest extends WindowTest {
  private static final String RECORDS =
      """
     Name,From,To
     Ben Okoro,2024-03-04 08:00,2024-03-04 12:00
     Ada Lind,2024-03-04 08:00,2024-03-04 17:00
     Ada Lind,2024-03-06 08:00,2024-03-06 16:00
     """;
  private static final String SCHEDULE = "From,To,Days\n08:00,16:00,Mon-Fri\n";

  private void open(Path... further) throws IOException {
    interact(() -> workspace().project().activate(AnalysisKind.ATTENDANCE));
    dropFiles(
        Stream.concat(Stream.of(write("records.csv", RECORDS)), Stream.of(further))
            .toArray(Path[]::new));
    click("#tab-people");
  }

  private void click(String query) {
    clickOn(query);
    settle();
  }

  private void key(KeyCode... keys) {
    push(keys);
    settle();
  }

  private void goToCell(Slot slot, int row, int column) {
    SheetGrid grid = lookup("#sheet-" + slot).queryAs(SheetGrid.class);
    interact(
        () -> {
          grid.requestFocus();
          grid.getSelectionModel().clearAndSelect(row, grid.getColumns().get(column));
        });
  }

  private void paste(String text) {
    interact(() -> Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.PLAIN_TEXT, text)));
    key(KeyCode.SHORTCUT, KeyCode.V);
  }

  private void enter(Slot slot, String... texts) {
    click("#add-" + slot);
    write(String.join("\t", texts));
    key(KeyCode.ENTER);
  }

  private List<String> days(String... columns) {
    return Tables.lines(result(), columns);
  }

  @Test
  void aSmallFirmNeedsNeitherStaffFileNorSchedule() throws IOException {
    open();
    assertThat(shownRows("sheet-STAFF"))
        .extracting(row -> row.replaceAll("\\|+$", ""))
        .containsExactly("Ada Lind", "Ben Okoro");
    goToCell(Slot.STAFF, 0, 1);
    paste("Office\t40\t\t\t\t-2,5\t30\t2\nShop\t8\tMo-Tu\t\t4/3/2024\n");
    assertThat(days("Name", "Planned", "Department"))
        .containsExactly(
            "Ada Lind,8.0000,Office",
            "Ada Lind,8.0000,Office",
            "Ada Lind,8.0000,Office",
            "Ben Okoro,4.0000,Shop");
    goToCell(Slot.STAFF, 0, 2);
    write("35\n");
    settle();
    assertThat(days("Planned")).startsWith("7.0000");
    key(KeyCode.SHORTCUT, KeyCode.Z);
    assertThat(days("Planned")).startsWith("8.0000");

    goToCell(Slot.STAFF, 0, 0);
    click("#people-PERSON");
    assertThat(textOf("#person-time"))
        .contains("Worked 17:00", "Planned −24:00", "−2:30", "Closing −9:30");
    assertThat(textOf("#person-vacation")).contains("Left 32");
    assertThat(shownRows("person-grid"))
        .hasSize(3)
        .first()
        .asString()
        .contains("Mon 04/03/2024|08:00–17:00|8:00|9:00");
    click("#person-next");
    assertThat(textOf("#person-time")).contains("Worked 4:00", "Closing 0:00");
  }

  @Test
  void aPasteWithABadCellChangesNothingAndSaysWhy() throws IOException {
    open(write("schedule.csv", SCHEDULE));
    List<String> before = days("Name", "Date", "Planned", "Balance", "Findings");
    goToCell(Slot.STAFF, 0, 2);
    paste("40\nfull time\n");
    assertThat(textOf("#trouble-STAFF")).contains("Row 2, Weekly hours: “full time”");
    assertThat(onFx(() -> workspace().project().get().sources())).doesNotContainKey(Slot.STAFF);
    goToCell(Slot.STAFF, 0, 1);
    paste("Office");
    assertThat(days("Department")).startsWith("Office");
    assertThat(days("Name", "Date", "Planned", "Balance", "Findings")).isEqualTo(before);
  }

  @Test
  void aStaffFileIsEditedAsACopy() throws IOException {
    String staff = "Name,Weekly hours,Badge\nAda Lind,20,007\n";
    Path file = write("staff.csv", staff);
    open(file, write("schedule.csv", SCHEDULE));
    click("#add-lacking");
    enter(Slot.STAFF, "Cy Tanaka");
    assertThat(
            Tables.lines(
                onFx(() -> workspace().tables().table(Slot.STAFF).orElseThrow()), "Name", "Badge"))
        .containsExactly("Ada Lind,007", "Ben Okoro,", "Cy Tanaka,");
    assertThat(days("Name", "Planned"))
        .contains("Ada Lind,4.0000", "Ben Okoro,8.0000", "Cy Tanaka,8.0000");
    assertThat(Files.readString(file)).isEqualTo(staff);
  }

  @Test
  void leaveAndBookingsAreEnteredEditedAndSaved() throws IOException {
    open(write("schedule.csv", SCHEDULE));
    click("#people-LEAVE");
    enter(Slot.LEAVE, "okoro", "vac", "5/3/2024", "4/3/2024");
    assertThat(textOf("#trouble-LEAVE")).contains("The last day is before the first");
    interact(() -> lookup("#entry-LEAVE-3").queryAs(TextField.class).setText("6/3/2024"));
    click("#entry-add-LEAVE");
    interact(
        () ->
            Clipboard.getSystemClipboard()
                .setContent(
                    Map.of(
                        DataFormat.PLAIN_TEXT,
                        "Lind, Ada\tSick\t2024-03-05\t\thalf\nBen\tPaid leave\t2024-03-04\t\t12-14\tDentist\n")));
    click("#paste-LEAVE");
    assertThat(shownRows("sheet-LEAVE"))
        .containsExactly(
            "Ben Okoro|Vacation|05/03/2024|06/03/2024||",
            "Ada Lind|Sickness|05/03/2024||Half day|",
            "Ben Okoro|Paid leave|04/03/2024||12:00–14:00|Dentist");
    assertThat(days("Leave"))
        .containsExactly("0.0000", "4.0000", "0.0000", "2.0000", "8.0000", "8.0000");
    goToCell(Slot.LEAVE, 0, 1);
    write("holidy\n");
    settle();
    assertThat(textOf("#trouble-LEAVE")).contains("“holidy” is no type of leave");
    goToCell(Slot.LEAVE, 0, 0);
    click("#delete-LEAVE");
    assertThat(days("Leave")).endsWith("2.0000", "0.0000", "0.0000");

    click("#people-BOOKINGS");
    enter(Slot.BOOKINGS, "Nobody", "6/3/2024", "-8");
    assertThat(textOf("#trouble-BOOKINGS")).contains("Nobody is called");
    interact(() -> lookup("#entry-BOOKINGS-0").<String>queryComboBox().getEditor().setText("ada"));
    click("#entry-add-BOOKINGS");
    click("#people-PERSON");
    assertThat(textOf("#person-time")).contains("Booked 06/03/2024 −8:00", "Closing −11:00");
    Path saved = folder.resolve("march.shiftlens");
    ProjectFile.save(workspace().project().get(), saved);
    assertThat(ProjectFile.open(saved)).isEqualTo(workspace().project().get());
  }

  @Test
  void whatIsEnteredOutlastsTheMonthAndCountsOnTheCommandLine() throws IOException {
    open();
    goToCell(Slot.STAFF, 0, 1);
    paste("Office\t8\tMon\t\t\t10\t30\nShop\t4\tMon\t\t31/3/2024\n");
    click("#people-LEAVE");
    enter(Slot.LEAVE, "ada", "vac", "11/3/2024", "1/4/2024");
    click("#people-BOOKINGS");
    enter(Slot.BOOKINGS, "ada", "2/4/2024", "-3");
    interact(
        () ->
            workspace()
                .project()
                .edit(
                    project ->
                        project.withSchedule(
                            project.schedule().withPeriod(DateRange.of(YearMonth.of(2024, 3))))));
    click("#tab-accounts");
    click("#close-month");
    Path saved = folder.resolve("firm.shiftlens");
    willChoose(saved);
    click("#close-confirm");
    click("#next-month");
    willChoose(
        write(
            "april.csv",
            "Name,From,To\n"
                + Stream.of("08", "15", "22", "29")
                    .map(day -> "Ada Lind,2024-04-%s 08:00,2024-04-%s 17:00\n".formatted(day, day))
                    .collect(Collectors.joining())));
    click("#next-choose-INPUT");
    click("#next-confirm");
    key(KeyCode.SHORTCUT, KeyCode.S);

    Table accounts =
        onFx(() -> Follower.outcome(workspace()).orElseThrow().listings())
            .get(ListBy.ACCOUNT, Progress.NONE)
            .table();
    String[] columns = {"Name", "Department", "Month", "Opening", "Balance", "Booked"};
    List<String> expected =
        List.of(
            "Ada Lind,Office,2024-03,10.0000,9.0000,0.0000",
            "Ada Lind,Office,2024-04,19.0000,4.0000,-3.0000",
            "Ben Okoro,Shop,2024-03,0.0000,-12.0000,0.0000");
    assertThat(Tables.lines(accounts, columns)).isEqualTo(expected);
    assertThat(
            Tables.lines(
                Tables.of(
                    "run", CliRun.of("run", saved.toString(), "--list", "account").out().strip()),
                columns))
        .isEqualTo(expected);
    assertThat(Files.readString(folder.resolve("records.csv"))).isEqualTo(RECORDS);
    click("#tab-people");
    click("#people-PERSON");
    assertThat(textOf("#person-vacation")).contains("Left 26");
  }
}

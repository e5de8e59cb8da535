package org.shiftlens.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Map;
import java.util.stream.Stream;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import org.apache.poi.poifs.crypt.EncryptionInfo;
import org.apache.poi.poifs.crypt.EncryptionMode;
import org.apache.poi.poifs.crypt.Encryptor;
import org.apache.poi.poifs.filesystem.POIFSFileSystem;
import org.junit.jupiter.api.Test;
import org.shiftlens.records.RecordField;
import org.shiftlens.schedule.ScheduleField;
import org.shiftlens.settings.Slot;
import org.shiftlens.table.Tables;
import org.shiftlens.ui.workspace.TableStore;

/** Getting tables into the window, and what it does when a file is unclear, bad or changed. */
class SourcesTest extends WindowTest {
  private static final String HEADER = "Employee,Group,From,To\n";

  @Test
  void oneWorkbookFillsAllThreeTables() {
    dropFiles(SAMPLES.resolve("company.xlsx"));
    assertThat(Stream.of("INPUT", "INTERVALS", "HOLIDAYS").map(slot -> textOf("#detail-" + slot)))
        .containsExactly(
            "company.xlsx › Records", "company.xlsx › Schedule", "company.xlsx › Holidays");
    assertThat(result().rowCount()).isEqualTo(982);
  }

  @Test
  void monthlyFilesBecomeOneTableAndNextMonthKeepsTheMapping() throws IOException {
    dropFiles(month(1), month(2), SAMPLES.resolve("schedule.csv"));
    assertThat(textOf("#detail-INPUT")).isEqualTo("month-1.csv and 1 more");
    assertThat(result().rowCount()).isEqualTo(2);

    choose(RecordField.IDENTIFIERS, "Group");
    choose(ScheduleField.IDENTIFIERS, "Group");
    dropFiles(month(4));
    assertThat(textOf("#detail-INPUT")).isEqualTo("month-4.csv");
    assertThat(textOf("#RecordField-IDENTIFIERS")).isEqualTo("None");
    assertThat(Tables.lines(result(), "Group (2)")).containsExactly("Office", "Production early");
  }

  @Test
  void aDroppedListOfStaffIsReadAsItWillBeWhenTheProjectOpensAgain() throws IOException {
    dropFiles(
        month(1),
        write(
            "staff.csv",
            "Name,Weekly hours,From,To,From 2,To 2\nAda,20,2023-01-01,2023-06-30,2024-01-01,\nBo,40,,,,\n"));
    assertThat(workspace().tables().table(Slot.STAFF).orElseThrow().names())
        .contains("Weekly hours", "To 2");
  }

  @Test
  void recordsWithoutAScheduleLeadToTheTemplates() throws IOException {
    dropFiles(month(1));
    clickOn("#need-template");
    settle();
    clickOn("Create schedule");
    settle();
    assertThat(result().rowCount()).isPositive();
  }

  @Test
  void asksForTheDateOrderOnlyWhenNothingSettlesIt() throws IOException {
    dropFiles(
        write("us.csv", HEADER + "Ada,Office,03/05/2024 9:00,03/05/2024 10:00\n"),
        SAMPLES.resolve("schedule.csv"));
    assertThat(textOf("#import-message")).contains("us.csv").contains("03/05/2024");
    assertThat(lookup("Use this table").query().isDisabled()).isTrue();
    clickOn("#import-dateOrder");
    clickInPopup("Month first: 03/05 is 5 March");
    settle();
    clickOn("Use this table");
    settle();
    assertThat(Tables.lines(result(), "Result From")).containsExactly("2024-03-05 09:00:00");
  }

  @Test
  void thePreviewChangesHowAFileIsRead() throws IOException {
    dropFiles(month(1));
    clickOn("#menu-INPUT").clickOn("#source-preview");
    clickOn("#import-headerRow");
    clickInPopup("No header");
    settle();
    assertThat(shownRows("import-grid")).hasSize(2).first().isEqualTo("1|Employee|Group|From|To");
    clickOn("Use this table");
    settle();
    assertThat(textOf("#card-INPUT")).contains("2 rows");
  }

  @Test
  void aProtectedWorkbookAsksForItsPassword() throws Exception {
    Path locked = folder.resolve("locked.xlsx");
    try (POIFSFileSystem container = new POIFSFileSystem();
        OutputStream file = Files.newOutputStream(locked)) {
      Encryptor encryptor = new EncryptionInfo(EncryptionMode.standard).getEncryptor();
      encryptor.confirmPassword("hr");
      try (OutputStream plain = encryptor.getDataStream(container)) {
        Files.copy(SAMPLES.resolve("company.xlsx"), plain);
      }
      container.writeFilesystem(file);
    }
    dropFiles(locked);
    clickOn("#password").write("hr").clickOn("Open");
    settle();
    assertThat(result().rowCount()).isEqualTo(982);
  }

  @Test
  void cellsPastedFromExcelAreATable() {
    dropFiles(SAMPLES.resolve("schedule.csv"));
    interact(
        () ->
            Clipboard.getSystemClipboard()
                .setContent(
                    Map.of(
                        DataFormat.PLAIN_TEXT,
                        "Gruppe\tDatum\tKommen\tGehen\nOffice\t5.3.24\t0730\t09.00\n")));
    clickOn("#menu-INPUT").clickOn("#source-paste");
    settle();
    assertThat(Tables.lines(result(), "Result From", "Hours"))
        .containsExactly("2024-03-05 08:00:00,1.0000");
  }

  @Test
  void anUnusableFileKeepsTheOpenWork() throws IOException {
    dropFiles(month(1), SAMPLES.resolve("schedule.csv"));
    willChoose(write("empty.csv", ""));
    clickOn("#menu-INPUT").clickOn("#source-replace");
    settle();
    assertThat(textOf("#toasts")).contains("empty.csv");
    assertThat(textOf("#detail-INPUT")).isEqualTo("month-1.csv");
    assertThat(result().rowCount()).isEqualTo(1);
  }

  @Test
  void aChangedFileOffersToReloadAndADeletedOneKeepsItsRows() throws IOException {
    Path file = month(1);
    dropFiles(file, SAMPLES.resolve("schedule.csv"));
    Files.writeString(
        file, "Bo,Office,2024-01-16 09:00,2024-01-16 10:00\n", StandardOpenOption.APPEND);
    waitUntil(() -> workspace().tables().freshness(Slot.INPUT) == TableStore.Freshness.CHANGED);
    assertThat(result().rowCount()).isEqualTo(1);
    clickOn("Reload");
    settle();
    assertThat(result().rowCount()).isEqualTo(2);

    Files.delete(file);
    waitUntil(() -> workspace().tables().freshness(Slot.INPUT) == TableStore.Freshness.GONE);
    assertThat(textOf("#detail-INPUT")).isEqualTo("Not found: month-1.csv");
    assertThat(result().rowCount()).isEqualTo(2);
  }

  private Path month(int month) throws IOException {
    return write(
        "month-" + month + ".csv",
        HEADER
            + "Ada,Office,2024-0M-15 09:00,2024-0M-15 10:00\n"
                .replace("M", Integer.toString(month)));
  }

  @Test
  void punchesAndLeaveOpenAttendance() {
    dropFiles(
        SAMPLES.resolve("punches.csv"),
        SAMPLES.resolve("schedule.csv"),
        SAMPLES.resolve("leave.csv"));
    assertThat(textOf("#detail-LEAVE")).isEqualTo("leave.csv");
    assertThat(result().names()).contains("Worked", "Leave");
  }
}

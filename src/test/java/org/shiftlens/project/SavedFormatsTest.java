package org.shiftlens.project;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.EnumMap;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.shiftlens.attendance.settings.AccountSettings;
import org.shiftlens.attendance.settings.ListBy;
import org.shiftlens.records.punches.PunchLog;
import org.shiftlens.settings.Slot;
import org.shiftlens.table.Table;
import org.shiftlens.table.Tables;
import org.shiftlens.text.Refusal;
import org.shiftlens.work.Memo;
import org.shiftlens.work.Progress;

/** Projects that a release saved must open whole, and give the same figures, in every later one. */
class SavedFormatsTest {
  private static final Path FORMAT_1 =
      Path.of("src/test/resources/org/shiftlens/project/format-1/month.shiftlens");

  private static final Path FORMAT_2 =
      Path.of("src/test/resources/org/shiftlens/project/format-2/june.shiftlens");

  @Test
  void format1MigratesWhole(@TempDir Path folder) {
    Path saved = folder.resolve("migrated.shiftlens");
    Project project = ProjectFile.open(FORMAT_1.toAbsolutePath());
    ProjectFile.save(project, saved);
    assertThat(saved).content().contains("\"formatVersion\" : 2");
    assertThat(ProjectFile.open(saved)).isEqualTo(project);
    assertThat(project.accounts()).isEqualTo(AccountSettings.DEFAULT);
  }

  /** April and May are closed and their files gone; a difference from May is booked in June. */
  @Test
  void format2GoesOnFromItsClosedMonths() {
    assertThat(
            Tables.lines(
                list(ListBy.ACCOUNT),
                "Name",
                "Month",
                "Opening",
                "Balance",
                "Booked",
                "Over ceiling",
                "Closing",
                "Closed by"))
        .containsExactly(
            "Ada,2026-04,36.0000,6.0000,0.0000,2.0000,40.0000,Grace",
            "Ada,2026-05,40.0000,-1.0000,-10.0000,0.0000,29.0000,Grace",
            "Ada,2026-06,29.0000,0.5000,1.0000,0.0000,30.5000,",
            "Bo,2026-04,-4.5000,0.0000,0.0000,0.0000,-4.5000,Grace",
            "Bo,2026-05,-4.5000,0.0000,0.0000,0.0000,-4.5000,Grace",
            "Bo,2026-06,-4.5000,0.2500,0.0000,0.0000,-4.2500,");
    assertThat(
            Tables.lines(
                list(ListBy.VACATION), "Name", "Entitlement", "Carried", "Taken", "Ahead", "Left"))
        .containsExactly("Ada,30,2.5,3,5,24.5", "Bo,26,0,0,0,26");
    assertThat(Tables.lines(list(ListBy.SICKNESS), "Name", "Days", "Spells"))
        .containsExactly("Ada,2,1", "Bo,0,0");
    assertThat(list(ListBy.DIFFERENCE).rowCount()).isZero();
  }

  @Test
  void aListThatAClosedMonthLacksIsEmpty(@TempDir Path folder) throws IOException {
    String whole = Files.readString(FORMAT_2);
    String without = whole.replaceAll(",\\s*\"(nights|settlements)\" : \\[ ]", "");
    assertThat(without).isNotEqualTo(whole);
    assertThat(
            ProjectFile.open(Files.writeString(folder.resolve("a.shiftlens"), without)).accounts())
        .isEqualTo(ProjectFile.open(FORMAT_2).accounts());
  }

  @Test
  void closedMonthsWithAGapAreRefused(@TempDir Path folder) throws IOException {
    Path file =
        Files.writeString(
            folder.resolve("a.shiftlens"),
            Files.readString(FORMAT_2)
                .replace("\"month\" : \"2026-04\"", "\"month\" : \"2026-03\""));
    assertThatThrownBy(() -> ProjectFile.open(file))
        .isInstanceOf(Refusal.class)
        .hasMessageContaining("attendance.accounts");
  }

  @Test
  void format1Compares() {
    assertThat(Tables.lines(run(AnalysisKind.COMPARE), "Result From", "Hours"))
        .containsExactly(
            "2024-03-04 08:00:00,0.1667",
            "2024-03-05 08:00:00,8.0000",
            "2024-03-07 08:00:00,8.0000",
            "2024-03-08 08:00:00,8.0000");
  }

  @Test
  void format1CountsAttendanceWithItsCorrections() {
    assertThat(
            Tables.lines(
                run(AnalysisKind.ATTENDANCE), "Date", "Planned", "Leave", "Balance", "Findings"))
        .containsExactly(
            "2024-03-04,7.5000,0.0000,-0.1667,Late (excused)",
            "2024-03-05,7.5000,0.0000,-1.0000,Left early",
            "2024-03-07,7.5000,7.5000,0.0000,",
            "2024-03-08,7.5000,0.0000,-7.5000,Absent");
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2})
  void format1KeepsItsPunchSettings(int minutes, @TempDir Path folder) throws IOException {
    String log =
        "\"punches\" : {\"direction\": null, \"inValues\": \"\", \"pairing\": \"FIRST_LAST\", \"longestShift\": \"PT20H\", \"repeatWithin\": \"PT"
            + minutes
            + "M\"}";
    Path file =
        Files.writeString(
            folder.resolve("log.shiftlens"),
            Files.readString(FORMAT_1).replace("\"punches\" : null", log));

    assertThat(ProjectFile.open(file).records().punches())
        .isEqualTo(
            new PunchLog(
                null,
                "",
                PunchLog.Pairing.FIRST_LAST,
                Duration.ofHours(20),
                Duration.ofMinutes(minutes)));
  }

  @Test
  void format1Joins() {
    assertThat(Tables.lines(run(AnalysisKind.JOIN), "Day", "Count", "Sum of Minutes"))
        .containsExactly("2024-03-04,2,17");
  }

  @Test
  void format1ChecksTimeliness() {
    assertThat(Tables.lines(run(AnalysisKind.TIMELINESS), "Filed in time", "Days (Filed in time)"))
        .containsExactly("false,4");
  }

  private static Table list(ListBy by) {
    Project project = ProjectFile.open(FORMAT_2);
    return run(project.withAttendance(project.attendance().withList(by)));
  }

  private static Table run(AnalysisKind kind) {
    return run(ProjectFile.open(FORMAT_1).withActive(kind));
  }

  private static Table run(Project project) {
    Map<Slot, Table> tables = new EnumMap<>(Slot.class);
    project
        .sources()
        .forEach(
            (slot, source) ->
                tables.put(slot, Sources.read(source, slot, null, Progress.NONE).table()));
    return Result.compute(project, tables, new Memo(), Progress.NONE).outcome().table();
  }
}

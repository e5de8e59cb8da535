package org.shiftlens.project;

import static org.assertj.core.api.Assertions.assertThat;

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
import org.shiftlens.records.PunchLog;
import org.shiftlens.settings.Slot;
import org.shiftlens.table.Table;
import org.shiftlens.table.Tables;
import org.shiftlens.work.Memo;
import org.shiftlens.work.Progress;

/** Projects that a release saved must open whole, and give the same figures, in every later one. */
class SavedFormatsTest {
  private static final Path FORMAT_1 =
      Path.of("src/test/resources/org/shiftlens/project/format-1/month.shiftlens");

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

  private static Table run(AnalysisKind kind) {
    Project project = ProjectFile.open(FORMAT_1).withActive(kind);
    Map<Slot, Table> tables = new EnumMap<>(Slot.class);
    project
        .sources()
        .forEach(
            (slot, source) ->
                tables.put(slot, Sources.read(source, slot, null, Progress.NONE).table()));
    return Result.compute(project, tables, new Memo(), Progress.NONE).outcome().table();
  }
}

package org.shiftlens.project;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.EnumMap;
import java.util.Map;
import org.junit.jupiter.api.Test;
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

package org.shiftlens.analysis;

import java.util.List;
import java.util.Optional;
import org.shiftlens.io.write.Report;
import org.shiftlens.settings.SettingIssue;
import org.shiftlens.settings.SettingLines;
import org.shiftlens.table.Problem;
import org.shiftlens.table.Table;
import org.shiftlens.timeline.Shade;
import org.shiftlens.timeline.Timeline;
import org.shiftlens.work.Progress;

/**
 * What a run gave. The rows are ready; whatever takes a {@link Progress} is worked out when asked
 * for, so that the rows need not wait for it.
 */
public interface Outcome {
  Table table();

  /** Headers of columns that say little, which the grid hides at first. Exports hold them all. */
  default List<String> minorColumns() {
    return List.of();
  }

  /** The records that were left out. */
  List<Problem> badRecords();

  /** What the analysis noticed in its tables, beyond what reading them did. */
  List<Problem> notices(Progress progress);

  /** What the user should know about settings that do work. */
  default List<SettingIssue> advice() {
    return List.of();
  }

  /** Adds the settings as they were used, but for tables and zone. */
  void describe(SettingLines lines);

  Totals totals(Progress progress);

  /** The totals of some rows of the table, given in any order. */
  Totals totalsOf(int[] rows, Progress progress);

  /** The colour that marks a row in the grid. */
  Optional<Shade> shadeOf(int row);

  /** Empty if there is no time to show. */
  Optional<Timeline> timeline(Progress progress);

  /** The sheets of a workbook, given that of the rows to export; problems and settings follow. */
  default List<Report.Sheet> sheets(Report.Sheet rows, Progress progress) {
    return List.of(rows);
  }
}

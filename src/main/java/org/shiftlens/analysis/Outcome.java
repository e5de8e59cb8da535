package org.shiftlens.analysis;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntPredicate;
import org.shiftlens.settings.SettingIssue;
import org.shiftlens.settings.Slot;
import org.shiftlens.settings.Understanding;
import org.shiftlens.table.Problem;
import org.shiftlens.table.Table;
import org.shiftlens.timeline.Shade;
import org.shiftlens.timeline.Timeline;
import org.shiftlens.timeline.TimelineLink;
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
  default List<Problem> notices(Progress progress) {
    return List.of();
  }

  /**
   * If it lists only some people, the rows of each table that are theirs. Only the problems of
   * those rows go with it.
   */
  default Optional<Map<Slot, IntPredicate>> scope() {
    return Optional.empty();
  }

  /** What the user should know about settings that do work. */
  default List<SettingIssue> advice() {
    return List.of();
  }

  /** How its tables were understood, if the analysis reads more into them than the form shows. */
  default Optional<Understanding> understanding() {
    return Optional.empty();
  }

  /** The settings as they were used: with the columns and the period that were found. */
  Analysis used();

  Totals totals(Progress progress);

  /** The totals of some rows of the table, given in any order. */
  Totals totalsOf(int[] rows, Progress progress);

  /** The colour that marks a row in the grid. */
  Optional<Shade> shadeOf(int row);

  /** Empty if there is no time to show. */
  Optional<Timeline> timeline(Progress progress);

  /** Whether the table is {@link #table()}, or another of this outcome's lists. */
  default boolean gives(Table list) {
    return list == table();
  }

  /** What a workbook holds of one of its lists; problems and settings follow. */
  Excerpt excerpt(Listed listed, Progress progress);

  /** The lanes of its timeline in which some rows of one of its lists lie. */
  default BitSet lanesOf(Listed listed, Timeline timeline) {
    return ChosenRows.setOf(
        Arrays.stream(listed.rowNumbers())
            .map(row -> timeline.link().spotOf(row).map(TimelineLink.Spot::lane).orElse(-1)));
  }
}

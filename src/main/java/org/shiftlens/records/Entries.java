package org.shiftlens.records;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.shiftlens.settings.Setting;
import org.shiftlens.table.ColumnRef;
import org.shiftlens.table.Problem;
import org.shiftlens.table.Table;
import org.shiftlens.time.SpanList;
import org.shiftlens.time.Zone;
import org.shiftlens.work.Memo;
import org.shiftlens.work.Progress;

/**
 * The input, read: its records, and what else its rows state.
 *
 * @param work a row for each pair of times; one that is no work has no time and is not bad
 * @param sourceRows for each of those rows, that of the input; null if they are the same
 * @param breaks unpaid breaks that have times, each with its row of {@code work}
 * @param types the rows of each type that is no work
 * @param leftOut how many rows their status leaves out
 */
public record Entries(
    RowSpans work,
    int @Nullable [] sourceRows,
    SpanList breaks,
    List<Absence> absences,
    List<Rows> types,
    int leftOut,
    List<Problem> notices) {
  /**
   * A row that is leave, or an absence that is none.
   *
   * @param wholeDays whether it means the days from the one of {@code from} to the one of {@code
   *     to}
   */
  public record Absence(
      int row,
      String type,
      TimeKind kind,
      boolean pending,
      long from,
      long to,
      boolean wholeDays) {}

  /** How many rows have a type. */
  public record Rows(String type, TimeKind kind, int count) {}

  /** The step that reads them, from columns that have passed their check. */
  record Read(
      Table source,
      SpanColumns span,
      List<ColumnRef> person,
      RecordDetails details,
      Zone zone,
      Setting blamed)
      implements Memo.Step<Entries> {
    @Override
    public Entries compute(Progress progress) {
      return new EntryReader(this).read(progress);
    }
  }

  public int sourceRow(int row) {
    return sourceRows == null ? row : sourceRows[row];
  }
}

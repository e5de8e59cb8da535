package org.shiftlens.records;

import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.function.IntToDoubleFunction;
import org.jspecify.annotations.Nullable;
import org.shiftlens.records.kinds.TimeKind;
import org.shiftlens.settings.Setting;
import org.shiftlens.table.Cell;
import org.shiftlens.table.ColumnRef;
import org.shiftlens.table.Problem;
import org.shiftlens.table.SuppliedHeader;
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
 * @param hours by row of {@code work}, time that was worked at no stated time; such a record has no
 *     length, and lies at its day's start
 * @param ofTemplate the rows of {@code work} that a template left, which name nobody
 */
public record Entries(
    RowSpans work,
    int @Nullable [] sourceRows,
    SpanList breaks,
    List<Absence> absences,
    List<Rows> types,
    int leftOut,
    List<Problem> notices,
    Map<Integer, Long> hours,
    BitSet ofTemplate) {
  /**
   * A row that is leave, or an absence that is none.
   *
   * @param wholeDays whether it means the days from the one of {@code from} to the one of {@code
   *     to}. If they lie within one day and differ, it is so many hours of that day.
   * @param share the part of a whole day that it is
   */
  public record Absence(
      int row,
      String type,
      TimeKind kind,
      boolean pending,
      long from,
      long to,
      boolean wholeDays,
      double share) {
    /** A grid's {@code U/2} has half a day in a column of its own. */
    public static IntToDoubleFunction sharesIn(Table table) {
      int index = new ColumnRef(SuppliedHeader.DAYS.text()).indexIn(table);
      return row ->
          index >= 0 && table.cell(row, index) instanceof Cell.Numeric days && days.value() > 0
              ? Math.min(1, days.value())
              : 1;
    }
  }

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

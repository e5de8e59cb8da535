package org.shiftlens.attendance.totals;

import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.shiftlens.attendance.days.DayRows;
import org.shiftlens.table.Cell;
import org.shiftlens.table.Column;
import org.shiftlens.table.Table;

/** The columns of an earlier list of days, of which a correction leaves most as they are. */
final class KeptColumns {
  static final KeptColumns NONE = new KeptColumns(null, new int[0]);

  /** To compare more rows takes longer than to make the columns anew. */
  private static final int MOST_COMPARED = 10_000;

  private final @Nullable Table table;
  private final int[] recounted;

  private KeptColumns(@Nullable Table table, int[] recounted) {
    this.table = table;
    this.recounted = recounted;
  }

  /** None unless everybody's rows are where they were, and few were counted again. */
  static KeptColumns of(Table table, DayRows before, DayRows now) {
    int people = now.people().count();
    if (before.people().count() != people
        || IntStream.rangeClosed(0, people)
            .anyMatch(person -> before.firstRow(person) != now.firstRow(person))) {
      return NONE;
    }
    int[] rows =
        IntStream.range(0, people)
            .filter(person -> !now.keeps(before, person))
            .flatMap(now::rows)
            .limit(MOST_COMPARED + 1L)
            .toArray();
    return rows.length > MOST_COMPARED || rows.length == now.size()
        ? NONE
        : new KeptColumns(table, rows);
  }

  /**
   * Adds the earlier column if it has these cells for those who were counted again, or else a new
   * one.
   */
  void add(Table.Builder list, Heading id, IntFunction<Cell> cellOfRow, Supplier<Column> anew) {
    Column kept = table == null ? null : table.column(table.indexOf(id));
    list.add(
        id,
        kept != null
                && IntStream.of(recounted)
                    .allMatch(row -> kept.cell(row).equals(cellOfRow.apply(row)))
            ? kept
            : anew.get());
  }
}

package org.shiftlens.attendance.totals;

import java.util.Arrays;
import java.util.BitSet;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.shiftlens.attendance.days.DayRows;
import org.shiftlens.table.Table;

/**
 * A table whose rows stand for counted days.
 *
 * @param firstDayRow for each of its rows, the first of the days behind it, or -1
 * @param rowOfDay for each counted day, the first of its rows that tells of it, or -1
 * @param personOfRow where a row may have no day behind it: its person, or -1
 */
public record Listing(
    Table table,
    IntUnaryOperator firstDayRow,
    IntUnaryOperator rowOfDay,
    @Nullable IntUnaryOperator personOfRow) {
  public Listing(Table table, IntUnaryOperator firstDayRow, IntUnaryOperator rowOfDay) {
    this(table, firstDayRow, rowOfDay, null);
  }

  /** The people behind some of its rows. */
  IntStream peopleOf(int[] rows, DayRows days) {
    return personOfRow == null
        ? daysOf(rows, days.size()).map(days::person)
        : Arrays.stream(rows).map(personOfRow);
  }

  /** The counted days behind some of its rows, each once. */
  public IntStream daysOf(int[] rows, int dayCount) {
    BitSet chosen = new BitSet();
    Arrays.stream(rows).map(firstDayRow).filter(day -> day >= 0).map(rowOfDay).forEach(chosen::set);
    return IntStream.range(0, dayCount)
        .filter(day -> rowOfDay.applyAsInt(day) >= 0 && chosen.get(rowOfDay.applyAsInt(day)));
  }

  /** Of a row that tells of one person; -1 if no table names them. */
  int personOf(int row, DayRows days) {
    return personOfRow == null
        ? days.person(firstDayRow.applyAsInt(row))
        : personOfRow.applyAsInt(row);
  }
}

package org.shiftlens.attendance.totals;

import java.util.Arrays;
import java.util.BitSet;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.shiftlens.table.Table;

/**
 * A table whose rows stand for counted days.
 *
 * @param firstDayRow for each of its rows, the first of the days behind it
 * @param rowOfDay for each counted day, the first of its rows that tells of it, or -1
 */
public record Listing(Table table, IntUnaryOperator firstDayRow, IntUnaryOperator rowOfDay) {
  /** The counted days behind some of its rows, each once. */
  public IntStream daysOf(int[] rows, int dayCount) {
    BitSet chosen = new BitSet();
    Arrays.stream(rows).map(firstDayRow).map(rowOfDay).forEach(chosen::set);
    return IntStream.range(0, dayCount)
        .filter(day -> rowOfDay.applyAsInt(day) >= 0 && chosen.get(rowOfDay.applyAsInt(day)));
  }
}

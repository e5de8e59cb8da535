package org.shiftlens.compare;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.util.Arrays;
import org.shiftlens.table.rows.RowSort;

/**
 * The uncovered pieces that start on one day, packed small, in the order in which they are found.
 */
final class DayPieces {
  /** Enough for three days in milliseconds. */
  private static final int LENGTH_BITS = 28;

  private final long midnight;

  /** The time since midnight above the length, so that they sort by start and then by end. */
  private final LongArrayList times = new LongArrayList();

  private final IntArrayList scheduleRows = new IntArrayList();

  DayPieces(long midnight) {
    this.midnight = midnight;
  }

  int size() {
    return times.size();
  }

  void add(long from, long to, int scheduleRow) {
    times.add(((from - midnight) << LENGTH_BITS) + to - from);
    scheduleRows.add(scheduleRow);
  }

  /** Puts them by start, then end, then schedule row. */
  void copyTo(Pieces pieces, int position) {
    int[] order = order();
    for (int at = 0; at < order.length; at++) {
      long time = times.getLong(order[at]);
      long from = midnight + (time >> LENGTH_BITS);
      pieces.set(
          position + at,
          -1,
          scheduleRows.getInt(order[at]),
          from,
          from + (time & ((1 << LENGTH_BITS) - 1)),
          0);
    }
  }

  private int[] order() {
    int[] order = new int[size()];
    Arrays.setAll(order, piece -> piece);
    RowSort.byKey(order, 0, order.length, piece -> scheduleRows.getInt(piece));
    RowSort.byKey(order, 0, order.length, times::getLong);
    return order;
  }
}

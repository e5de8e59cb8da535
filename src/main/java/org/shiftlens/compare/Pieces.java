package org.shiftlens.compare;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.shiftlens.table.rows.RowSort;
import org.shiftlens.work.Memory;

/**
 * The rows of a result: pieces of time, each with its record and schedule row, or -1 for none.
 *
 * @param kinds the relations that pieces may have
 * @param relations each piece's index into {@code kinds}; empty if there is only one
 */
record Pieces(
    int[] records,
    int[] scheduleRows,
    long[] from,
    long[] to,
    List<Relation> kinds,
    int[] relations) {
  private static final int BYTES_PER_PIECE = 3 * Integer.BYTES + 2 * Long.BYTES;

  /** Enough for three days in milliseconds. */
  private static final int LENGTH_BITS = 28;

  /** Makes room for the pieces of a result, or refuses if there is none. */
  static Pieces allocate(long count, CompareResult result) {
    int size = Memory.requireRows(count, BYTES_PER_PIECE);
    List<Relation> kinds = Stream.of(Relation.values()).filter(result::lists).toList();
    return new Pieces(
        new int[size],
        new int[size],
        new long[size],
        new long[size],
        kinds,
        new int[kinds.size() > 1 ? size : 0]);
  }

  int size() {
    return from.length;
  }

  Relation relation(int piece) {
    return kinds.get(relations.length == 0 ? 0 : relations[piece]);
  }

  void set(int piece, int record, int scheduleRow, long start, long end, int relation) {
    records[piece] = record;
    scheduleRows[piece] = scheduleRow;
    from[piece] = start;
    to[piece] = end;
    if (relations.length > 0) {
      relations[piece] = relation;
    }
  }

  /**
   * Orders a stretch by start, then end, then schedule row. Its pieces must have one record and one
   * relation, and lie within three days.
   */
  void sort(int first, int end) {
    int[] order = new int[end - first];
    long[] keys = new long[order.length];
    for (int at = 0; at < order.length; at++) {
      order[at] = first + at;
    }
    RowSort.byKey(order, 0, order.length, piece -> scheduleRows[piece]);
    for (int at = 0; at < order.length; at++) {
      int piece = order[at];
      keys[at] = ((from[piece] - from[first]) << LENGTH_BITS) + to[piece] - from[piece];
    }
    moveInto(first, RowSort.sorted(order, keys));
  }

  private void moveInto(int first, int[] order) {
    int[] oldRows = Arrays.copyOfRange(scheduleRows, first, first + order.length);
    long[] oldFrom = Arrays.copyOfRange(from, first, first + order.length);
    long[] oldTo = Arrays.copyOfRange(to, first, first + order.length);
    for (int at = 0; at < order.length; at++) {
      scheduleRows[first + at] = oldRows[order[at] - first];
      from[first + at] = oldFrom[order[at] - first];
      to[first + at] = oldTo[order[at] - first];
    }
  }
}

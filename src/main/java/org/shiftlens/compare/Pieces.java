package org.shiftlens.compare;

import java.util.List;
import java.util.stream.Stream;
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
  static final int BYTES_PER_PIECE = 3 * Integer.BYTES + 2 * Long.BYTES;

  /** Makes room for the pieces of a result, or refuses if there is none. */
  static Pieces allocate(long count, CompareResult result) {
    return ofSize(Memory.requireRows(count, BYTES_PER_PIECE), result);
  }

  static Pieces ofSize(int size, CompareResult result) {
    return ofSize(size, Stream.of(Relation.values()).filter(result::lists).toList());
  }

  private static Pieces ofSize(int size, List<Relation> kinds) {
    return new Pieces(
        new int[size],
        new int[size],
        new long[size],
        new long[size],
        kinds,
        new int[kinds.size() > 1 ? size : 0]);
  }

  /** The same with room for so many in all. */
  Pieces grownTo(int size) {
    Pieces larger = ofSize(size, kinds);
    copyTo(larger, 0, size());
    return larger;
  }

  /** Copies the first so many. */
  void copyTo(Pieces other, int position, int count) {
    System.arraycopy(records, 0, other.records, position, count);
    System.arraycopy(scheduleRows, 0, other.scheduleRows, position, count);
    System.arraycopy(from, 0, other.from, position, count);
    System.arraycopy(to, 0, other.to, position, count);
    if (relations.length > 0) {
      System.arraycopy(relations, 0, other.relations, position, count);
    }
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
}

package org.shiftlens.compare;

import java.util.List;
import org.shiftlens.work.Memory;

/**
 * The rows of a result: pieces of time, each with its record and schedule row, or -1 for none.
 *
 * @param relations the ordinal of each piece's {@link Relation}
 */
record Pieces(int[] records, int[] scheduleRows, long[] from, long[] to, int[] relations) {
  private static final int BYTES_PER_PIECE = 3 * Integer.BYTES + 2 * Long.BYTES;
  private static final List<Relation> RELATIONS = List.of(Relation.values());

  /** Makes room for the pieces, or refuses if there is none. */
  static Pieces allocate(long count) {
    int size = Memory.requireRows(count, BYTES_PER_PIECE);
    return new Pieces(new int[size], new int[size], new long[size], new long[size], new int[size]);
  }

  int size() {
    return from.length;
  }

  Relation relation(int piece) {
    return RELATIONS.get(relations[piece]);
  }

  void set(int piece, int record, int scheduleRow, long start, long end, int relation) {
    records[piece] = record;
    scheduleRows[piece] = scheduleRow;
    from[piece] = start;
    to[piece] = end;
    relations[piece] = relation;
  }
}

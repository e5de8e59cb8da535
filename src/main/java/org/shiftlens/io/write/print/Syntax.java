package org.shiftlens.io.write.print;

import org.shiftlens.table.Cell;

/**
 * How a file format spells one cell, with whatever parts it from the next. The spelling never
 * depends on the cell's place, so it can be kept and reused. Several threads call it at once.
 */
public interface Syntax {
  void cell(Cell cell, Bytes out);

  /** As {@link #cell}, for a date, a time or both. */
  void stamp(long stamp, Bytes out);

  /** As {@link #cell}, for a length of time. */
  void duration(long millis, Bytes out);

  /** Spells a stamp or a length of time by its value, and tells whether the cell was one. */
  default boolean spellsAsTime(Cell cell, Bytes out) {
    if (cell instanceof Cell.Moment moment) {
      stamp(moment.stamp(), out);
      return true;
    }
    if (cell instanceof Cell.Elapsed elapsed) {
      duration(elapsed.millis(), out);
      return true;
    }
    return false;
  }
}
